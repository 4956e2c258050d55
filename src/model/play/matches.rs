//! Two people at this device, and their matches.

use super::{Context, Effect, Play};
use crate::game::{Mark, Position, Record, Rules};
use crate::model::values::{Game, Lineup, Meeting, Preference, Series};
use crate::notation::Member;

impl Play {
    /// Whether a game of an unfinished match has begun, and has not ended.
    pub fn is_in_the_middle_of_a_match(&self) -> bool {
        self.game.is_in_match() && self.game.outcome().is_none() && !self.game.is_unplayed()
    }

    pub(super) fn is_between_games_of_a_match(&self, context: &Context) -> bool {
        context.past.is_in_open_match(&self.game) && !self.is_in_the_middle_of_a_match()
    }

    pub(super) fn meet(&mut self, Lineup { people, first_to }: Lineup, context: &mut Context) {
        self.effects.push(Effect::Prefer(Preference::Pair(people)));
        let (plain, rules) = (Series::same_device(people), self.game.rules());
        let is_same_match = plain.company() == self.game.series.company()
            && first_to == self.game.series.first_to()
            && self.is_between_games_of_a_match(context);
        let game = match first_to {
            _ if is_same_match => {
                let next = self.next_of_match(rules, context);
                if next.is_unplayed() && next.person(Mark::X) != Some(people.x) {
                    with_marks_swapped(next)
                } else {
                    next
                }
            }
            Some(_) => {
                let meeting = Meeting::SameDevice { people: [people.x, people.o], first_to };
                let series = Series { id: context.fresh_id(), meeting };
                Game::new(series.game_id(0), Record::new(rules), series, Mark::X)
            }
            None => Game::new(context.fresh_id(), Record::new(rules), plain, Mark::X),
        };
        self.open(game, context);
    }

    /// The match goes on from where it stands, which another tab may have changed. If it has been
    /// won, another begins.
    pub(super) fn go_on_with_match(&mut self, rules: Rules, context: &mut Context) {
        let game = if context.past.is_in_open_match(&self.game) {
            self.next_of_match(rules, context)
        } else {
            let series = Series { id: context.fresh_id(), ..self.game.series };
            Game { id: series.game_id(0), series, ..following(&self.game, rules) }
        };
        self.open(game, context);
    }

    /// The rules of a game that has not begun can still change.
    fn next_of_match(&self, rules: Rules, context: &Context) -> Game {
        let (series, played) = (self.game.series, context.past.next_number(&self.game));
        let find = |number| self.find(series.game_id(number), context);
        match find(played) {
            Some(begun) if !begun.is_unplayed() => begun,
            Some(ready) => {
                let start = Position::new(rules).handed_to(ready.position().to_move());
                Game { record: Record::starting_at(start), ..ready }
            }
            None => {
                // Games that have been deleted since the last that is left had their starters too.
                let left =
                    (0..played).rev().enumerate().find_map(|(gone, it)| Some((gone, find(it)?)));
                let (gone, last) = left.unwrap_or_else(|| (0, self.game.clone()));
                let next = (0..=gone).fold(last, |game, _| following(&game, rules));
                Game { id: series.game_id(played), ..next }
            }
        }
    }
}

/// The game after `last`, which still needs an identity. Friends take turns at starting.
pub(super) fn following(last: &Game, rules: Rules) -> Game {
    let start = Position::new(rules).handed_to(last.record.start().to_move().other());
    Game::new(last.id, Record::starting_at(start), last.series, last.first_side)
}

/// Whoever was to start still does.
fn with_marks_swapped(game: Game) -> Game {
    let start = game.position().handed_to(game.position().to_move().other());
    let (series, side) = (game.series, game.first_side);
    Game { record: Record::starting_at(start), ..game }.in_series(series, Member::Second, side)
}
