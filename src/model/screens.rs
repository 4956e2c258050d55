//! The review, and the screens for learning.

use super::analysis;
use super::saved::{self, Item};
use super::{Action, Effect, Model, Sheet, Ticket};
use crate::model::learn::{Screen, Wish};

impl Model {
    pub(super) fn open_screen(&mut self) {
        self.screen = None;
        self.analysis.update(analysis::Action::Close);
        match &self.sheet {
            Some(Sheet::Review(id)) => {
                if let Some(game) = self.game_named(*id) {
                    self.analysis.update(analysis::Action::Open(game.clone().into()));
                }
            }
            Some(Sheet::Learn(link)) => self.screen = Some(Screen::open(link, self.today)),
            Some(Sheet::Backup) => return self.update_saved(saved::Action::OpenBackups),
            _ => return,
        }
        self.try_engine_again();
    }

    pub(super) fn end_screen_pause(&mut self, ticket: Ticket) {
        if let Some(((), screen)) = self.screen_pause.finish(ticket).zip(self.screen.as_mut()) {
            screen.end_pause();
        }
    }

    pub(super) fn follow_screen(&mut self) {
        match self.screen.as_ref().and_then(Screen::pause) {
            Some(ms) if self.screen_pause.job().is_none() => {
                let done = Action::ScreenWaited(self.screen_pause.start(()));
                self.effects.push(Effect::Wait(ms, Box::new(done)));
            }
            Some(_) => {}
            None => _ = self.screen_pause.cancel(),
        }
        let Some(screen) = &mut self.screen else { return };
        for wish in screen.wishes(self.today) {
            match wish {
                Wish::Play(_) if self.preferences().muted => {}
                Wish::Play(sound) => self.effects.push(Effect::Play(sound)),
                Wish::Solved(exercise, credit) => self.save(Item::Progress(exercise, credit)),
            }
        }
    }
}
