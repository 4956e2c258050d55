//! Links: those that are opened, and those on their way to a friend.

use crate::model::analysis::Study;
use crate::model::learn::{Learn, Page};
use crate::model::{Channel, Effect, Game, Model, Notice, Problem, Screen, analysis, play, remote};
use crate::notation::route::{AnalysisRoute, LearnRoute, Route};
use crate::notation::{Link, LinkError, Opponent};

impl Model {
    /// A link has come in the address, so Back now leads out of it, and to nothing before it.
    pub(super) fn open_link(&mut self, text: &str) {
        self.start_visit();
        match self.read_link(text) {
            None | Some(Route::Bare) => {}
            Some(route) => {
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

    /// Goes to a place, from wherever the player is.
    pub(super) fn go(&mut self, route: Route) {
        match route {
            Route::Bare => {}
            Route::Play(link) => {
                self.open_play();
                self.update_play(play::Action::OpenLink(link.into()));
            }
            Route::Invite(invite) => {
                self.open_play();
                self.update_remote(remote::Action::OpenInvitation(invite.into()));
            }
            Route::Analysis(route) => self.open_analysis(route),
            Route::Learn(route) => self.open_learn(route),
        }
    }

    /// Opens a game on the analysis board, with any variations that it had there a moment ago.
    pub(super) fn study(&mut self, game: &Game, opening: analysis::Action) {
        let study = self.last_study.take().filter(|study| *study.game() == game.at_end());
        let mut study = study.unwrap_or_else(|| Study::of(game).into());
        study.update(opening, &mut self.dice);
        self.open(Screen::Analysis(study));
    }

    /// If the route names a game that is known here, its moves are lines of that game.
    fn open_analysis(&mut self, route: AnalysisRoute) {
        let mut link = route.game.clone();
        let studied = self.last_study.as_ref().map(|study| study.game());
        let known = link.id.and_then(|id| self.known_game(id).or(studied.filter(|it| it.id == id)));
        let game = match known {
            Some(game) if game.forbids_help() => return self.go(Route::Play(link)),
            Some(game)
                if game.record.start() == link.record.start()
                    && !game.record.turns().is_empty() =>
            {
                game.clone()
            }
            _ => {
                if link.players.opponent == Opponent::Remote {
                    link.players.opponent = Opponent::Friend;
                }
                Game::from_link(link.id.unwrap_or_default(), link)
            }
        };
        self.study(&game, analysis::Action::Open(route.into()));
    }

    /// One puzzle takes another's place, and Back from any of them leads to the learn page.
    fn open_learn(&mut self, route: LearnRoute) {
        self.close_dialogs();
        if matches!(&self.screen, Screen::Learn(learn) if *learn.page() != Page::Home) {
            self.back();
        }
        if !matches!(self.screen, Screen::Learn(_)) && !matches!(route, LearnRoute::Watch(..)) {
            self.open(Screen::Learn(Learn::at(LearnRoute::Home).into()));
        }
        if route != LearnRoute::Home {
            self.open(Screen::Learn(Learn::at(route).into()));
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
    }

    pub(super) fn send(&mut self, channel: Channel, text: String, route: &Route) {
        self.effects.push(Effect::Send { channel, text, link: route.to_shared() });
    }
}
