//! Turning to links, and back.

use super::{Context, Effect, Play};
use crate::game::{Mark, Position, Record, Rules};
use crate::model::values::{Game, Meeting, PersonId, Series};
use crate::notation::{Member, Sender};

impl Play {
    /// With no series, it is the first game against someone new.
    pub(super) fn start_by_link(&mut self, series: Option<Series>, context: &mut Context) {
        let series = series.unwrap_or_else(|| Series::by_link(context.fresh_id(), Member::First));
        let last = context.past.recent_games().into_iter().find(|it| it.series == series);
        let own = last.unwrap_or(&self.game).players().side;
        self.next_by_link(series, own, self.game.rules(), context);
    }

    /// Whoever starts the game moves first, and so has a move to send.
    pub(super) fn next_by_link(
        &mut self,
        series: Series,
        own: Mark,
        rules: Rules,
        context: &mut Context,
    ) {
        let record = Record::starting_at(Position::new(rules).handed_to(own));
        let game = Game::new(context.fresh_id(), record, series, own);
        self.open(game.in_series(series, series.own_member(), own), context);
    }

    /// Whoever sends a friend a game from this device has made the last move in it.
    pub(super) fn share(&mut self, context: &mut Context) {
        let game = self.game.clone();
        let is_under_way = game.outcome().is_none() && game.cursor() > 0;
        if game.people_here().is_some() && !game.is_in_match() && is_under_way {
            let sent = game.clone().by_link_as(game.position().to_move().other());
            self.game = self.turn_to_links(game, &sent, context);
            self.effects.push(Effect::Unsent(self.game.id, true));
            self.save();
        }
    }

    /// A game goes on in the series of `like`. Its players keep their names.
    pub(super) fn turn_to_links(&mut self, game: Game, like: &Game, context: &Context) -> Game {
        let people = context.past.people();
        for side in Mark::BOTH {
            let name = &people.names_in(&game)[side];
            if let Some(person) = like.person(side)
                && people.given_name(person).is_none()
                && !name.is_empty()
            {
                self.effects.push(Effect::Name(person, name.clone()));
            }
        }
        let (revision, begun_by) =
            (Sender::usual_revision(game.record.turns().len()), game.people_here());
        Game { revision, begun_by, ..game.seated_like(like) }
    }

    /// A remote game goes on by link. If it is over, the next game of its series starts by link.
    pub(super) fn swap_links(&mut self, context: &mut Context) {
        let Meeting::ByRelay(ends) = self.game.series.meeting else { return };
        let series = Series { meeting: Meeting::ByLink(ends), ..self.game.series };
        if self.game.outcome().is_some() {
            return self.next_by_link(series, self.game.players().side, self.game.rules(), context);
        }
        // Where the room's copy differs in a strike, this one stands.
        let revision = self.game.revision + 1;
        self.effects.push(Effect::Unsent(self.game.id, true));
        self.open(Game { series, revision, ..self.game.clone() }, context);
    }

    /// The game takes a new identity, so that the friend never takes its moves for this person's.
    pub(super) fn play_both_sides(&mut self, context: &mut Context) {
        if self.game.is_by_link() && self.game.outcome().is_none() {
            let old = self.game.clone();
            (self.game.id, self.game.begun_by) = (context.fresh_id(), None);
            self.open(
                self.game.clone().between(old.begun_by.unwrap_or(PersonId::UNNAMED)),
                context,
            );
            self.effects.push(Effect::Delete(old.id));
        }
    }
}
