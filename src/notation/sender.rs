use super::GameId;

/// Who sent a link. The link's `side` is the mark that they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sender {
    /// The series of games that they are playing.
    pub series: GameId,
    /// Which of its two players they are.
    pub member: Member,
    /// Of two links that differ in a move, the one with the higher revision is the later.
    pub revision: u32,
    /// Whether the game is a second try at another, and so does not count.
    pub is_second_try: bool,
}

impl Sender {
    /// The least revision of a game with so many turns. Any other move adds only one, so a friend's
    /// answer outranks moves that were taken back before it was seen.
    pub const fn usual_revision(turns: usize) -> u32 {
        (turns as u32).saturating_mul(100)
    }
}

/// One of a series' two players, whatever their marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Member {
    /// `1` in a link.
    #[strum(serialize = "1")]
    First,
    /// `2` in a link.
    #[strum(serialize = "2")]
    Second,
}

impl Member {
    /// The other player.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}
