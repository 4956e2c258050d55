//! What the person has made in the workshop.

use std::cell::OnceCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::training::Training;
use crate::machine::cards::{Card, Cards};

/// One thing, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Piece {
    Cards(Cards),
    /// A bot that was made here has reached this.
    Milestone(Milestone),
    Matchboxes(Rc<Training>),
}

/// What the page calls the goals for a bot of cards. The first four are the steps of the usual assignment.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Milestone {
    First,
    Random,
    Builder,
    Unbeaten,
    Fewest,
}

/// The latest of every piece.
#[derive(Debug, Default)]
pub struct Handiwork {
    pub cards: Cards,
    pub milestones: Vec<Milestone>,
    training: OnceCell<Rc<Training>>,
}

impl Piece {
    /// A later piece replaces an earlier one with the same key.
    pub fn key(&self) -> String {
        match self {
            Self::Cards(_) => "cards".into(),
            Self::Milestone(milestone) => format!("milestone/{milestone}"),
            Self::Matchboxes(_) => "matchboxes".into(),
        }
    }
}

impl Milestone {
    /// No bot with fewer cards than this is unbeaten.
    pub const FEWEST_CARDS: usize = 5;

    pub fn is_reached_by(self, cards: Cards, is_unbeaten: bool) -> bool {
        let cards = Vec::from_iter(cards.iter());
        match self {
            Self::First => matches!(cards[..], [Card::First, ..]),
            Self::Random => matches!(cards[..], [] | [Card::Random, ..]),
            // A Fork card after Pair is never used, since every fork is also a pair.
            Self::Builder => match cards[..] {
                [Card::Win, Card::Block, Card::Pair, ref rest @ ..] => {
                    matches!(rest.iter().find(|&&it| it != Card::Fork), None | Some(Card::Random))
                }
                _ => false,
            },
            Self::Unbeaten => is_unbeaten,
            Self::Fewest => is_unbeaten && cards.len() <= Self::FEWEST_CARDS,
        }
    }
}

impl Handiwork {
    pub fn set(&mut self, piece: Piece) {
        match piece {
            Piece::Cards(cards) => self.cards = cards,
            Piece::Milestone(it) if self.milestones.contains(&it) => {}
            Piece::Milestone(milestone) => self.milestones.push(milestone),
            Piece::Matchboxes(training) => self.training = training.into(),
        }
    }

    /// New matchboxes take a moment to fill, so that waits until they are wanted.
    pub fn training(&self) -> &Training {
        self.training.get_or_init(Rc::default)
    }
}
