//! The analysis board's place, to and from its route.

use super::Study;
use crate::notation::route::{AnalysisRoute, At};
use crate::notation::{GameId, Opponent};

impl Study {
    pub fn route(&self) -> AnalysisRoute {
        let (mut game, line) = (self.game().link(), self.line.turns().to_vec());
        game.id.take_if(|id| *id == GameId::default());
        // A game is opened here to be looked at, whoever sent it.
        game.sender = None;
        // Moves that were only tried are no machine's.
        if self.review().is_none() {
            game.players.opponent = Opponent::Friend;
            game.record = self.record_of(&self.main_line());
        }
        let mut variations = self.variations();
        if variations.iter().all(|it| *it == line) {
            variations.clear();
        }
        let is_at_worst = self.is_asking() && self.review.worst_turn() == Some(self.cursor());
        let at =
            if self.awaits_review || is_at_worst { At::Mistake } else { At::Turns(self.cursor()) };
        AnalysisRoute { game, line, variations, at, check: self.check }
    }

    pub(super) fn open(&mut self, route: &AnalysisRoute) {
        self.check = route.check;
        if route.check.is_some() {
            self.tree.add(route.game.record.turns());
        }
        for line in route.variations.iter().chain([&route.line]) {
            self.tree.add(line);
        }
        match route.at {
            At::Turns(turns) => self.show(&route.line, turns),
            At::Mistake => self.start_review(),
        }
    }
}
