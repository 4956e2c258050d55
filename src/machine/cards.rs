//! A bot made of rules. Its cards are tried in order, and the first that applies moves.
//!
//! ```
//! use tricky_tic_tac_toe::bots::check;
//! use tricky_tic_tac_toe::game::{Record, Rules};
//! use tricky_tic_tac_toe::machine::cards::Cards;
//!
//! let mut bot: Cards = "win.block.centre".parse()?;
//! let report = check(&mut bot, &Record::new(Rules::default()), |_| false)?;
//! assert_eq!(report.mistake.ok_or("it never loses")?.game.turns().len(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumCount, EnumString, VariantArray};

use super::heuristics::unforkable;
use crate::game::{Position, Rules, Square, SquareSet, UnknownName};

/// Each corner, with the one across from it.
const CORNERS: [(Square, Square); 4] = [
    (Square::A1, Square::C3),
    (Square::C1, Square::A3),
    (Square::A3, Square::C1),
    (Square::C3, Square::A1),
];
const EDGES: [Square; 4] = [Square::B1, Square::A2, Square::C2, Square::B3];

/// One rule for 3 in a row, on 3 by 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, EnumCount, VariantArray)]
#[strum(serialize_all = "kebab-case", parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Card {
    /// Complete a line.
    Win,
    /// Take a square on which the other side would complete a line.
    Block,
    /// Make two threats at once, if the other side cannot win first.
    Fork,
    /// If the other side could fork, make a move after which it cannot.
    StopFork,
    /// Make two in a line that is still open.
    Pair,
    /// Take the centre.
    Centre,
    /// Take the corner across from one of the other side's.
    Opposite,
    /// Take a corner.
    Corner,
    /// Take the middle of an edge.
    Edge,
    /// Take the first empty square in reading order.
    First,
    /// Take any empty square.
    Random,
}

impl Card {
    /// The squares that this card would play. With none, it does not apply.
    pub fn squares(self, position: &Position) -> SquareSet {
        let (us, them) = (position.to_move(), position.to_move().other());
        let empty = position.legal_moves();
        let wanted = match self {
            Self::Win => position.winning_moves(us),
            Self::Block => position.winning_moves(them),
            Self::Fork => position.forks(us),
            Self::StopFork if position.forks(them).is_empty() => SquareSet::EMPTY,
            Self::StopFork => unforkable(position, empty),
            // A line that lacks two marks has one of ours.
            Self::Pair => position.open_lines(us, 2).into_iter().flatten().collect(),
            Self::Centre => SquareSet::EMPTY.with(Square::B2),
            Self::Opposite => CORNERS
                .into_iter()
                .filter(|&(_, across)| position.mark_at(across) == Some(them))
                .map(|(corner, _)| corner)
                .collect(),
            Self::Corner => CORNERS.into_iter().map(|(corner, _)| corner).collect(),
            Self::Edge => EDGES.into_iter().collect(),
            Self::First => empty.first().into_iter().collect(),
            Self::Random => empty,
        };
        wanted & empty
    }

    /// Whether it applies in every position, so that no card after it is ever used.
    pub fn always_applies(self) -> bool {
        matches!(self, Self::First | Self::Random)
    }
}

/// Cards in order, each at most once. They are written `win.block.centre`, or `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Cards([Option<Card>; Card::COUNT]);

impl Cards {
    /// Whether cards mean anything under `rules`: 3 in a row on 3 by 3, with or without lightning.
    pub fn plays(rules: Rules) -> bool {
        rules.with_tricky(None) == Rules::default()
    }

    /// The cards, from the first to be tried.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        self.0.into_iter().flatten()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.iter().next().is_none()
    }

    /// The first card that applies, if any does.
    pub fn card_for(self, position: &Position) -> Option<Card> {
        self.iter().find(|card| !card.squares(position).is_empty())
    }

    /// The squares that the bot picks evenly among. Where no card applies, it plays at random.
    pub fn squares(self, position: &Position) -> SquareSet {
        self.card_for(position).unwrap_or(Card::Random).squares(position)
    }
}

/// A card that comes a second time could never be used, and is left out.
impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut slots = [None; Card::COUNT];
        for card in cards {
            // The card's own slot if it has one, or else the first free one.
            if let Some(slot) = slots.iter_mut().find(|slot| slot.is_none_or(|it| it == card)) {
                *slot = Some(card);
            }
        }
        Self(slots)
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(self.iter().map(|card| card.to_string())).join(".");
        f.pad(if names.is_empty() { "none" } else { &names })
    }
}

impl FromStr for Cards {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        if text == "none" { Ok(Self::default()) } else { text.split('.').map(str::parse).collect() }
    }
}
