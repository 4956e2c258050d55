//! Goes to the place that a route names.

use crate::model::analysis::Study;
use crate::model::learn::{Learn, Page};
use crate::model::workshop::Workshop;
use crate::model::{Game, Model, Screen, analysis, play, remote};
use crate::notation::Opponent;
use crate::notation::route::{AnalysisRoute, LearnRoute, Route, WorkshopRoute};

impl Model {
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
            Route::Workshop(route) => self.open_workshop(route),
        }
    }

    /// Opens a game on the analysis board, with any variations that it had there a moment ago.
    pub(super) fn study(&mut self, game: &Game, opening: analysis::Action) {
        // Opening the study may itself have marked the game as helped.
        let is_of_game =
            |it: &Game| Game { is_helped: game.is_helped, ..it.clone() } == game.at_end();
        let study = self.last_study.take().filter(|study| is_of_game(study.game()));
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
                let game = Game::from_link(link.id.unwrap_or_default(), link);
                // A review would judge a bot by another measure, and the checker's moves with it.
                if route.check.is_some() { game.setup() } else { game }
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
        if !matches!(self.screen, Screen::Learn(_)) {
            self.open(Screen::Learn(Learn::at(LearnRoute::Home).into()));
        }
        if route != LearnRoute::Home {
            self.open(Screen::Learn(Learn::at(route).into()));
        }
    }

    /// Back from a bench that a link has opened leads to the other benches.
    fn open_workshop(&mut self, route: WorkshopRoute) {
        self.close_dialogs();
        if matches!(self.screen, Screen::Play) && route != WorkshopRoute::Home {
            self.open(Screen::Workshop(Workshop::Home));
        }
        let workshop = Workshop::at(route, self.handiwork(), self.game().rules());
        self.open(Screen::Workshop(workshop));
    }
}
