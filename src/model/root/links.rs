//! Links: those that are opened, and those on their way to a friend.

use crate::model::{Channel, Effect, Model, Notice, Problem, Screen, play, saved};
use crate::notation::route::Route;
use crate::notation::{Link, LinkError};

impl Model {
    /// A link has come in the address, so Back now leads out of it, and to nothing before it.
    pub(super) fn open_link(&mut self, text: &str) {
        match self.read_link(text) {
            // It leads nowhere, so the player is still where they were.
            None | Some(Route::Bare) if self.depth() > 0 => self.rewrite_place(),
            None | Some(Route::Bare) => self.start_visit(),
            Some(route) => {
                self.start_visit();
                self.drop_trail();
                self.go(route);
            }
        }
    }

    /// A link that cannot be read raises an alert.
    pub(super) fn read_link(&mut self, text: &str) -> Option<Route> {
        match text.parse() {
            Ok(route) => return Some(route),
            // A game that has outgrown the limits still has its own address.
            Err(LinkError::TooLong | LinkError::TooManyTurns)
                if Route::game_id_in(text) == Some(self.game().id) => {}
            Err(error) => self.problem = Some(Problem::Link(error)),
        }
        None
    }

    /// What a class is sent to. Each of them gets a game of their own, and not this one.
    pub fn route_to_hand_out(&self) -> Route {
        let of_game =
            || Route::Play(Link { hints: self.shows_hints(), ..self.game().position_link() });
        match &self.screen {
            Screen::Learn(learn) => learn.route_to_hand_out(self.clock.today).into(),
            screen => screen.route(self.clock.today).unwrap_or_else(of_game),
        }
    }

    pub(super) fn send_game(&mut self, channel: Channel) {
        if self.game().cursor() > Link::MAX_TURNS {
            self.notice = Some(Notice::TooLongToSend);
            return;
        }
        self.update_play(play::Action::Share);
        let invitation = match self.room() {
            Some(room) if self.game().outcome().is_none() => room.route(),
            _ => None,
        };
        let route = invitation.unwrap_or_else(|| Route::Play(self.game().link()));
        self.send(channel, String::new(), &route);
        self.sending = Some(self.game().id);
    }

    /// The link has left the page, or is shown so that it can be copied by hand.
    pub(super) fn note_sent(&mut self) {
        if let Some(id) = self.sending.take() {
            self.update_saved(saved::Action::SetUnsent(id, false));
        }
    }

    pub(super) fn send(&mut self, channel: Channel, text: String, route: &Route) {
        self.sending = None;
        self.effects.push(Effect::Send { channel, text, link: route.to_shared() });
    }
}
