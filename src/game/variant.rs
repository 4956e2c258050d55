/// Which game is played. Each one combines with tricky mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Whoever completes a line wins.
    #[default]
    Standard,
    /// On 3 by 3, whoever completes a line loses.
    Misere,
}

impl Variant {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Standard, Self::Misere];

    /// The name in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Misere => "misere",
        }
    }
}
