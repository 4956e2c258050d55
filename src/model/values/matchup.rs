use serde::{Deserialize, Serialize};

use super::game::Game;
use super::name::Name;
use crate::game::{ByMark, Mark, Rules};
use crate::notation::Opponent;

/// Who played whom, under which rules. A score belongs to one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Matchup {
    pub opponent: Opponent,
    pub rules: Rules,
    /// Only friends have names, or a side of their own when they swap links.
    pub names: ByMark<Name>,
    pub link_side: Option<Mark>,
}

/// How a result from one match-up counts in another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Same,
    /// The same two people, on each other's sides.
    Swapped,
}

impl Matchup {
    pub fn new(opponent: Opponent, rules: Rules) -> Self {
        Self { opponent, rules, names: ByMark::default(), link_side: None }
    }

    pub fn of(game: &Game) -> Self {
        let plain = Self::new(game.players.opponent, game.rules());
        if game.is_between_friends() {
            Self { names: game.names.clone(), link_side: game.link_side, ..plain }
        } else {
            plain
        }
    }

    /// If these are friends at one device, and `names` could be theirs, it has those names.
    pub fn named(&self, names: &ByMark<Name>) -> Self {
        let named = Self { names: names.clone(), ..self.clone() };
        let is_local = self.opponent == Opponent::Friend && self.link_side.is_none();
        if is_local && named.fit(self) == Some(Fit::Same) { named } else { self.clone() }
    }

    /// Whether the results of `past` count here. They follow the people, whatever their marks.
    pub fn fit(&self, past: &Self) -> Option<Fit> {
        if (self.opponent, self.rules) != (past.opponent, past.rules) {
            return None;
        }
        // Friends who swap links know only which side is their own, and must agree on the score.
        if let Some(own) = self.link_side {
            return Some(if past.link_side? == own { Fit::Same } else { Fit::Swapped });
        }
        // Whoever played with no name may since have given one.
        let could_be = |now: &Name, then: &Name| then.is_empty() || now.is(then);
        let (ByMark { x, o }, ByMark { x: past_x, o: past_o }) = (&self.names, &past.names);
        if could_be(x, past_x) && could_be(o, past_o) {
            return Some(Fit::Same);
        }
        let has_swapped = x.is(past_o) || o.is(past_x);
        (has_swapped && could_be(x, past_o) && could_be(o, past_x)).then_some(Fit::Swapped)
    }
}
