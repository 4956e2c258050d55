/// Which game is played. Each one combines with tricky mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Whoever completes a line wins.
    #[default]
    Standard,
    /// On 3 by 3, whoever completes a line loses.
    Misere,
    /// On 3 by 3, a side holds three marks at most: with a fourth, its oldest goes.
    Vanishing,
    /// Nine small boards form a large one, and each move names the board for the next.
    Ultimate(Tiebreak),
}

/// How ultimate ends when every small board is closed, with no line of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tiebreak {
    /// It is a draw.
    #[default]
    Draw,
    /// Whoever has won more boards wins.
    Boards,
}

impl Tiebreak {
    /// The name in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Boards => "boards",
        }
    }
}

impl Variant {
    /// Every game, with its usual options.
    pub const ALL: &[Self] =
        &[Self::Standard, Self::Misere, Self::Vanishing, Self::Ultimate(Tiebreak::Draw)];

    /// The name in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Misere => "misere",
            Self::Vanishing => "vanishing",
            Self::Ultimate(_) => "ultimate",
        }
    }
}
