//! Takes actions to the screen in view, and its effects onward. An action for a screen that has
//! gone is dropped.

use crate::machine::question::{Answer, Question};
use crate::model::analysis::{Editor, editor};
use crate::model::learn::{Puzzles, attempt};
use crate::model::saved::Item;
use crate::model::workshop::Workshop;
use crate::model::{
    Action, Effect, Game, Model, Notice, Problem, Screen, analysis, learn, play, workshop,
};
use crate::notation::move_list::{self, MoveList};
use crate::notation::normalise;
use crate::notation::route::{AnalysisRoute, Route};

/// In play, two squares are more likely a slip than a list of moves.
const SHORTEST_LIST: usize = 3;

/// What any screen may be told.
pub(super) enum News {
    /// It has come into view, for the first time or again.
    Shown,
    /// The time that it asked to wait has passed.
    Paused,
    Answered(Box<(Question, Answer)>),
    Typed(String),
}

impl Model {
    pub(super) fn tell_screen(&mut self, news: News) {
        match (&self.screen, news) {
            (Screen::Play, News::Typed(text)) if move_list::is_list(&text, SHORTEST_LIST) => {
                self.take_list(text)
            }
            (Screen::Play, News::Typed(text)) => self.update_play(play::Action::Type(text)),
            (Screen::Play, _) => {}
            (Screen::Analysis(_), news) => match news {
                News::Shown => self.count_as_help(),
                News::Paused => {}
                News::Answered(it) => self.update_analysis(analysis::Action::Answered(it)),
                News::Typed(text) => self.update_analysis(analysis::Action::Type(text)),
            },
            (Screen::Editor(_), news) => match news {
                News::Shown | News::Paused => {}
                News::Answered(it) => self.update_editor(editor::Action::Answered(it)),
                News::Typed(text) => self.update_editor(editor::Action::Type(text)),
            },
            (Screen::Learn(_), news) => self.update_learn(match news {
                News::Shown => learn::Action::Shown,
                News::Paused => learn::Action::Paused,
                News::Answered(it) => learn::Action::Answered(it.1),
                News::Typed(text) => learn::Action::Attempt(attempt::Action::Type(text)),
            }),
            (Screen::Workshop(_), news) => match news {
                News::Shown => self.update_workshop(workshop::Action::Shown),
                News::Paused => self.update_workshop(workshop::Action::Paused),
                News::Answered(it) => self.update_workshop(workshop::Action::Answered(it.1)),
                News::Typed(_) => {}
            },
        }
    }

    pub(super) fn update_analysis(&mut self, action: analysis::Action) {
        let Screen::Analysis(study) = &mut self.screen else { return };
        for effect in study.update(action, &mut self.dice) {
            match effect {
                analysis::Effect::Notify(notice) => self.notice = Some(notice),
                analysis::Effect::Alert(problem) => self.problem = Some(problem),
                analysis::Effect::ClearField => self.effects.push(Effect::ClearField),
                analysis::Effect::Edit(setup) => {
                    self.open(Screen::Editor(Editor::new(setup).into()))
                }
                analysis::Effect::TryAgain(game) => {
                    self.open_play();
                    self.update_play(play::Action::TryAgain(game));
                }
            }
        }
    }

    pub(super) fn update_editor(&mut self, action: editor::Action) {
        let Screen::Editor(editor) = &mut self.screen else { return };
        for effect in editor.update(action) {
            match effect {
                editor::Effect::Alert(problem) => self.problem = Some(problem),
                editor::Effect::ClearField => self.effects.push(Effect::ClearField),
                editor::Effect::Finished(list) => {
                    self.back();
                    self.update_analysis(analysis::Action::Load(list));
                }
            }
        }
    }

    pub(super) fn update_learn(&mut self, action: learn::Action) {
        let Screen::Learn(learn) = &mut self.screen else { return };
        let context = learn::Context {
            now: self.clock.now,
            today: self.clock.today,
            dice: &mut self.dice,
            puzzles: self.puzzles.as_ref(),
            progress: self.saved.data().progress(),
            deck: self.saved.data().deck(),
            reviewed: &mut self.reviewed,
            game: self.play.game(),
            past: self.saved.data(),
        };
        for effect in learn.update(action, context) {
            match effect {
                learn::Effect::FetchPuzzles => self.effects.push(Effect::FetchPuzzles),
                learn::Effect::Sound(sound) => self.sound(sound),
                learn::Effect::Credit(exercise, credit) => {
                    self.save(Item::Progress(exercise, credit))
                }
                learn::Effect::Tries(exercise, tries) => self.save(Item::Tries(exercise, tries)),
                learn::Effect::Practise(card) => self.save(Item::Practice(card.into())),
                learn::Effect::Notify(notice) => self.notice = Some(notice),
                learn::Effect::Alert(problem) => self.problem = Some(problem),
                learn::Effect::ClearField => self.effects.push(Effect::ClearField),
            }
        }
    }

    pub(super) fn update_workshop(&mut self, action: workshop::Action) {
        let Screen::Workshop(workshop) = &mut self.screen else { return };
        let context = workshop::Context {
            dice: &mut self.dice,
            handiwork: self.saved.data().handiwork(),
            effects: Vec::new(),
        };
        for effect in workshop.update(action, context) {
            match effect {
                workshop::Effect::Save(piece) => self.save(Item::Workshop(piece)),
                workshop::Effect::Sound(sound) => self.sound(sound),
                workshop::Effect::Notify(notice) => self.notice = Some(notice),
                workshop::Effect::Alert(problem) => self.problem = Some(problem),
            }
        }
        self.count_as_help();
    }

    pub(super) fn take_puzzles(&mut self, text: Option<String>) {
        self.puzzles = self.puzzles.take().or_else(|| Puzzles::read(&text?));
        if self.puzzles.is_some() {
            self.withdraw(&Problem::NoPuzzles);
            self.update_learn(learn::Action::Loaded);
        } else if matches!(self.route(), Route::Learn(route) if route.needs_puzzles()) {
            self.problem = Some(Problem::NoPuzzles);
        }
    }

    pub(super) fn take_typed(&mut self, text: String) {
        if let Ok(query) = normalise(&text).trim().parse()
            && (self.shown_record().is_some() || matches!(self.screen, Screen::Editor(_)))
        {
            self.notice = Some(Notice::Answer(query, self.clock.now));
            return self.effects.push(Effect::ClearField);
        }
        // A list's header may have a link's keys in it.
        if Route::looks_like_link(&text) && !move_list::is_list(&text, SHORTEST_LIST) {
            if let Some(route) = self.read_link(&text) {
                self.go(route);
                self.effects.push(Effect::ClearField);
            }
            return;
        }
        self.tell_screen(News::Typed(text));
    }

    /// Starts the pause that the screen wants, and drops one that it no longer does.
    pub(in crate::model) fn sync_pause(&mut self) {
        match self.screen.pause() {
            Some(ms) if self.pause.job() == Some(&ms) => {}
            Some(ms) => {
                let ticket = self.pause.start(ms);
                self.wait(ms, Action::Paused(ticket));
            }
            None => _ = self.pause.cancel(),
        }
    }

    /// Seeing the game's position on the analysis board is help, and so is a search from it.
    fn count_as_help(&mut self) {
        let position = self.game().position();
        let is_help = match &self.screen {
            Screen::Analysis(study) => study.line().positions().any(|it| it == *position),
            Screen::Workshop(Workshop::Search(bench)) => bench.route.record.position() == position,
            _ => false,
        };
        if is_help {
            self.update_play(play::Action::NoteHelp);
        }
    }

    fn take_list(&mut self, text: String) {
        if self.game().forbids_help() {
            return self.update_play(play::Action::Type(text));
        }
        match move_list::read(&text, *self.game().record.start()) {
            Ok(MoveList { record, variations }) => {
                let game = Game::unplayed(record);
                let route = AnalysisRoute { variations, ..AnalysisRoute::of(game.position_link()) };
                self.study(&game, analysis::Action::Open(route.into()));
            }
            Err(error) => self.problem = Some(Problem::MoveList(error)),
        }
    }
}
