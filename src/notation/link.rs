use std::fmt;
use std::str::FromStr;

use super::fields::Fields;
use super::{Ending, GameId, LinkError, Opponent, Players, Sender, is_longer_than};
use crate::game::{Mark, Position, Record, Tricky, Variant};
use crate::machine::Level;

/// A game as the fragment of an address, without the `#`. docs/formats.md has the format.
///
/// ```
/// use tricky_tic_tac_toe::notation::Link;
///
/// let link: Link = "#vs=friend&tricky=on&moves=B2,a1-b2".parse()?;
/// assert_eq!(
///     link.to_string(),
///     "v=1&size=3&line=3&vs=friend&side=x&tricky=50&clear=any&hints=off&moves=b2.a1-b2",
/// );
///
/// let refusal = "moves=b2.a1.b2".parse::<Link>().unwrap_err();
/// assert_eq!(refusal.to_string(), "Turn 3: b2 is already taken");
/// # Ok::<(), tricky_tic_tac_toe::notation::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The game. Undone turns are not written.
    pub record: Record,
    /// Who plays it.
    pub players: Players,
    /// Whether hints are on.
    pub hints: bool,
    /// Which game it is, of all those with these moves.
    pub id: Option<GameId>,
    /// Who sent it, if it is from a series of games.
    pub sender: Option<Sender>,
    /// How the players ended the game, if the board has not.
    pub ending: Option<Ending>,
}

impl Link {
    /// The most turns that a link is read with.
    pub const MAX_TURNS: usize = 10_000;
    /// The most characters that a link is read with.
    pub const MAX_CHARACTERS: usize = 100_000;

    /// A link to `record`, with hints off and no identity.
    pub const fn new(record: Record, players: Players) -> Self {
        Self { record, players, hints: false, id: None, sender: None, ending: None }
    }

    /// A link to a game that starts at `start`, between the usual players.
    pub fn starting_at(start: Position) -> Self {
        Self::new(Record::starting_at(start), Players::default())
    }

    /// Reads a link of any length. It is for one's own saves, as play can outgrow the limits.
    pub fn parse_unlimited(text: &str) -> Result<Self, LinkError> {
        Fields::of(text).link(usize::MAX)
    }

    /// The fragment that opens it on the analysis board, with so many of its turns played.
    pub fn to_analysis(&self, turns: usize) -> String {
        format!("analyse=on&at={turns}&{self}")
    }

    /// The lowest version of the format that can replay it.
    fn version(&self) -> u8 {
        const LARGEST_IN_VERSION_2: u8 = 11;
        let rules = self.record.rules();
        // Version 1 skips keys that it does not know, and so would replay another game.
        let is_version_1 = rules.variant() == Variant::Standard
            && !self.record.is_set_up()
            && self.players.opponent.is_in_version_1();
        match is_version_1 {
            _ if matches!(self.players.opponent, Opponent::Machine(Level::Rival(_))) => 4,
            _ if rules.size() > LARGEST_IN_VERSION_2 => 3,
            true => 1,
            false => 2,
        }
    }
}

impl FromStr for Link {
    type Err = LinkError;

    /// Reads a fragment, or a whole address that has one.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        if is_longer_than(text.strip_prefix('#').unwrap_or(text), Self::MAX_CHARACTERS) {
            return Err(LinkError::TooLong);
        }
        Fields::of(text).link(Self::MAX_TURNS)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, start) = (self.record.rules(), self.record.start());
        write!(f, "v={}", self.version())?;
        match rules.variant() {
            Variant::Standard => write!(f, "&size={}&line={}", rules.size(), rules.line())?,
            Variant::Ultimate(tiebreak) => write!(f, "&game=ultimate&tiebreak={tiebreak}")?,
            variant => write!(f, "&game={variant}")?,
        }
        write!(
            f,
            "&vs={}&side={}&tricky={}&clear={}&hints={}",
            self.players.opponent.name(),
            self.players.side.name(),
            rules.tricky().map_or(0, Tricky::chance),
            rules.tricky().unwrap_or_default().at_risk(),
            if self.hints { "on" } else { "off" },
        )?;
        if let Opponent::Machine(Level::Rival(Some(strength))) = self.players.opponent {
            write!(f, "&strength={strength}")?;
        }
        if let Some(id) = self.id {
            write!(f, "&id={id}")?;
        }
        if let Some(sender) = self.sender {
            write_sender(f, sender, self.record.played().len())?;
        }
        match self.ending {
            Some(Ending::AgreedDraw) => f.write_str("&end=draw")?,
            Some(Ending::Resigned(side)) => write!(f, "&end={}-resigned", side.name())?,
            None => {}
        }
        write_start(f, start)?;
        write_list(f, "moves", self.record.played().iter())
    }
}

fn write_sender(f: &mut fmt::Formatter<'_>, sender: Sender, turns: usize) -> fmt::Result {
    write!(f, "&series={}&sender={}", sender.series, sender.member)?;
    if sender.revision != Sender::usual_revision(turns) {
        write!(f, "&revision={}", sender.revision)?;
    }
    if sender.is_second_try {
        f.write_str("&retry=on")?;
    }
    Ok(())
}

pub(super) fn write_start(f: &mut fmt::Formatter<'_>, start: &Position) -> fmt::Result {
    let setup = start.setup();
    let marks = setup.marks.iter().map(|(side, square)| format!("{}{square}", side.name()));
    write_list(f, "from", marks)?;
    if setup.first == Mark::O {
        f.write_str("&first=o")?;
    }
    write_list(f, "into", setup.into.iter())
}

pub(super) fn write_list(
    f: &mut fmt::Formatter<'_>,
    key: &str,
    items: impl Iterator<Item = impl fmt::Display>,
) -> fmt::Result {
    for (index, item) in items.enumerate() {
        if index == 0 { write!(f, "&{key}={item}") } else { write!(f, ".{item}") }?;
    }
    Ok(())
}
