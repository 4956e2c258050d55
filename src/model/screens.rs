//! The review, and the screens for learning.

use super::saved::{self, Item};
use super::{Action, Effect, Model, Sheet, analysis, learn, remote};

impl Model {
    pub(super) fn open_screen(&mut self) {
        self.update_learn(learn::Action::Close);
        self.analysis.update(analysis::Action::Close);
        match &self.sheet {
            Some(Sheet::Review(id)) => {
                if let Some(game) = self.game_named(*id) {
                    self.analysis.update(analysis::Action::Open(game.clone().into()));
                }
            }
            Some(Sheet::Learn(link)) => self.update_learn(learn::Action::Open(link.clone())),
            Some(Sheet::Backup) => return self.update_saved(saved::Action::OpenBackups),
            Some(Sheet::Opponents | Sheet::Invite | Sheet::Join(_)) => {
                return self.update_remote(remote::Action::CheckRelays);
            }
            _ => return,
        }
        self.try_engine_again();
    }

    pub(super) fn update_learn(&mut self, action: learn::Action) {
        let context = learn::Context {
            today: self.today,
            dice: &mut self.dice,
            progress: self.saved.data().progress(),
            game: &self.game,
        };
        for effect in self.learn.update(action, context) {
            match effect {
                learn::Effect::FetchPuzzles => self.effects.push(Effect::FetchPuzzles),
                learn::Effect::Pause(ms, ticket) => {
                    let done = Action::Learn(learn::Action::Paused(ticket));
                    self.effects.push(Effect::Wait(ms, done.into()));
                }
                learn::Effect::Play(_) if self.preferences().muted => {}
                learn::Effect::Play(sound) => self.effects.push(Effect::Play(sound)),
                learn::Effect::Solved(exercise, credit) => {
                    self.save(Item::Progress(exercise, credit))
                }
            }
        }
    }
}
