//! Takes each action to its part, and each of the part's effects to the browser or to another part.

use super::screen_dispatch::News;
use crate::model::analysis::{self, Walk};
use crate::model::saved::{self, Item};
use crate::model::{
    Action, Channel, Dialog, Effect, Game, Model, Notice, Past, Preference, Problem, Refusal, Room,
    Screen, Sound, Stars, play, remote,
};
use crate::notation::{GameId, Seat};
use crate::remote::Phase;

impl Model {
    pub(in crate::model) fn dispatch(&mut self, action: Action) {
        match action {
            Action::Play(action) => match self.switch_to_confirm(&action) {
                Some(switch) => self.show(Dialog::ConfirmSwitch(switch)),
                None => self.update_play(action),
            },
            Action::Saved(action) => self.update_saved(action),
            Action::Remote(action) => self.update_remote(action),
            Action::Analysis(action) => self.update_analysis(action),
            Action::Editor(action) => self.update_editor(action),
            Action::Learn(action) => self.update_learn(action),
            Action::Workshop(action) => self.update_workshop(action),

            Action::Start(link, entry) => self.start(&link, entry),
            Action::Arrive(link, entry) => self.arrive(&link, entry),
            Action::Go(route) => self.go(*route),
            Action::Review(id) => self.review(id, analysis::Action::Review),
            Action::ReviewTurn(turn) => {
                self.review(self.game().id, analysis::Action::Walk(Walk::ToTurn(turn + 1)))
            }
            Action::Continue(id) => {
                self.open_play();
                self.update_play(play::Action::Resume(id));
            }
            // A room whose host was never heard has nobody to say goodbye to, so it is just deleted.
            Action::Show(Dialog::ConfirmLeave(id))
                if self.saved.data().room(id).and_then(Room::phase) == Some(Phase::NoHost) =>
            {
                self.show(Dialog::ConfirmDeleteRoom(id))
            }
            Action::Show(dialog) => self.show(dialog),
            Action::Revise(dialog) => self.revise(dialog),
            Action::Aim(square) => self.aim = square,
            Action::Back => self.back(),
            Action::Close => self.close(),
            Action::Choose(action) => {
                self.close_dialogs();
                self.dispatch(*action);
            }
            Action::FromRow(row, action) => {
                self.row = Some(row);
                self.dispatch(*action);
            }

            Action::Type(text) => self.take_typed(text),
            Action::Prefer(preference) => self.prefer(preference),
            Action::SetStrength(strength) => self.set_strength(strength),
            Action::Meet(picks, first_to) => {
                let lineup = self.lineup(&picks, first_to);
                self.dispatch(Action::Play(play::Action::SameDevice(lineup)));
            }
            Action::Rename(person, name) => self.save(Item::Person(person, name)),
            Action::DeleteGame(id) => self.delete_game(id),
            Action::DeleteRoom(id) => self.delete_room(id),
            Action::Switch(switch) => self.switch(switch),
            Action::FocusField => self.effects.push(Effect::FocusField),
            Action::Dismiss => {
                self.problem = None;
                self.update_saved(saved::Action::DismissProblem);
            }
            Action::SendLink(channel) => self.send_game(channel),
            Action::SwapLinks => {
                self.update_play(play::Action::SwapLinks);
                self.send_game(Channel::ShareSheet);
            }
            Action::Share(text, route) => self.send(Channel::ShareSheet, text, &route),
            Action::Copy(text) => self.effects.push(Effect::Copy(text)),
            Action::Sent(channel) => {
                self.note_sent();
                self.notice = match channel {
                    Channel::Clipboard => Some(Notice::LinkCopied),
                    Channel::Code => Some(Notice::CodeCopied),
                    Channel::ShareSheet => None,
                };
            }
            Action::NotSent(text) => {
                self.note_sent();
                self.show(Dialog::Address(text));
            }
            Action::ApartFromSafari => self.is_apart_from_safari = true,
            // `Model::request` has retried, and the clock has the date.
            Action::Retry | Action::NewDay => {}
            Action::Puzzles(text) => self.take_puzzles(text),
            Action::Answered(ticket, answer) => self.hear_engine(ticket, answer),
            Action::Paused(ticket) => {
                if self.pause.finish(ticket).is_some() {
                    self.tell_screen(News::Paused);
                }
            }
        }
    }

    pub(super) fn update_play(&mut self, action: play::Action) {
        let context = play::Context {
            now: self.clock.now,
            is_room_ready: self.is_room_ready(),
            dice: &mut self.dice,
            preferences: self.saved.data().preferences(),
            past: self.saved.data(),
        };
        for effect in self.play.update(action, context) {
            match effect {
                play::Effect::Save(game) => {
                    let (stars, was_scored) = (self.stars(), self.saved.data().is_scored(game.id));
                    self.retire_room_of(game.series);
                    self.save_game(Game::clone(&game));
                    if !was_scored && self.saved.data().is_scored(game.id) {
                        self.move_rating(&game);
                    }
                    self.has_new_star |= self.stars().map(Stars::count) > stars.map(Stars::count);
                    self.save(Item::last_game(self.game()));
                }
                play::Effect::Delete(id) => self.update_saved(saved::Action::DeleteGame(id)),
                play::Effect::Unsent(id, is_unsent) => {
                    self.update_saved(saved::Action::SetUnsent(id, is_unsent))
                }
                play::Effect::Name(person, name) => self.save(Item::Person(person, name)),
                play::Effect::Prefer(preference) => self.save(Item::Preference(preference)),
                play::Effect::Changed => self.outdate_refusals(),
                play::Effect::Replaced => {
                    self.has_new_star = false;
                    self.forget_engine_failure();
                    self.update_remote(remote::Action::BoardChanged);
                }
                play::Effect::Pause(ms, ticket) => {
                    self.wait(ms, Action::Play(play::Action::Paused(ticket)))
                }
                play::Effect::Sound(sound) => self.sound(sound),
                play::Effect::Notify(notice) => self.notice = Some(notice),
                play::Effect::Alert(problem) => self.problem = Some(problem),
                play::Effect::ClearField => self.effects.push(Effect::ClearField),
                play::Effect::OfferInvitation if self.dialog.is_some() => {}
                play::Effect::OfferInvitation => self.show(Dialog::FarAway),
                play::Effect::Say(intent) => self.update_remote(remote::Action::Say(intent)),
                play::Effect::AskRematch => self.update_remote(remote::Action::Rematch),
            }
        }
    }

    pub(super) fn update_saved(&mut self, action: saved::Action) {
        let mut rooms = Vec::new();
        for effect in self.saved.update(action, saved::Context { now: self.clock.now }) {
            match effect {
                saved::Effect::Store(change) => self.changes.push(change),
                saved::Effect::Persist => self.effects.push(Effect::Persist),
                saved::Effect::Download(text) => self.effects.push(Effect::Download(text)),
                saved::Effect::Arrived(Item::Room(room)) => rooms.push(room.id),
                saved::Effect::Arrived(Item::Game(game)) => self.follow_tab(game.id),
                saved::Effect::Arrived(_) => {}
                saved::Effect::Imported(arrivals) => {
                    self.notice = Some(Notice::Imported(arrivals));
                    let must_ask = self.saved.data().rooms().any(Room::is_waiting_to_connect);
                    self.close_dialogs();
                    if must_ask {
                        self.show(Dialog::ConnectImported(None));
                    }
                }
                saved::Effect::Alert(problem) => self.problem = Some(problem),
            }
        }
        if !rooms.is_empty() {
            self.update_remote(remote::Action::Arrived(rooms));
        }
    }

    pub(super) fn save(&mut self, item: Item) {
        self.update_saved(saved::Action::Save(item));
    }

    pub(super) fn save_game(&mut self, game: Game) {
        self.save(Item::Game(game.into()));
    }

    /// The copy that arrived may be an unfinished one of a game that has ended.
    fn follow_tab(&mut self, id: GameId) {
        if id == self.game().id
            && let Some(latest) = self.saved.data().game(id)
        {
            self.update_play(play::Action::FollowTab(latest.clone().into()));
        }
    }

    /// A browser may put a question over the page, so it is not asked while a result shows.
    pub(in crate::model) fn use_quiet_moment(&mut self) {
        let is_quiet = match &self.screen {
            Screen::Play => self.game().is_unplayed(),
            screen => screen.is_a_list(),
        };
        if is_quiet && self.visit.is_some() {
            self.update_saved(saved::Action::QuietMoment);
        }
    }

    fn review(&mut self, id: GameId, opening: analysis::Action) {
        if let Some(game) = self.known_game(id).filter(|game| !game.forbids_help()) {
            self.study(&game.clone(), opening);
        }
    }

    fn prefer(&mut self, preference: Preference) {
        let is_of_hints = matches!(preference, Preference::Hints(_));
        self.save(Item::Preference(preference));
        if is_of_hints {
            self.update_play(play::Action::HintsChosen);
        }
    }

    fn delete_game(&mut self, id: GameId) {
        if id == self.game().id {
            self.update_play(play::Action::Clear);
        }
        self.update_saved(saved::Action::DeleteGame(id));
        self.forget_displaced(id);
        if self.dialog == Some(Dialog::ConfirmDelete(id)) {
            self.back();
        }
    }

    /// A refusal, or the answer to `board`, is about the board as it was. A typed move that came too
    /// early is still in its field.
    fn outdate_refusals(&mut self) {
        self.notice.take_if(|notice| matches!(notice, Notice::Refused(_) | Notice::Answer(..)));
        let was_early = matches!(
            self.problem,
            Some(Problem::Refused(Refusal::NotYourTurn | Refusal::FriendsTurn))
        );
        match self.game().seat_to_move() {
            Some(Seat::Here) if was_early => self.problem = Some(Problem::TypedEarly),
            Some(_) if was_early => {}
            _ => {
                _ = self
                    .problem
                    .take_if(|it| matches!(it, Problem::Refused(_) | Problem::TypedEarly))
            }
        }
    }

    /// Takes down the alert, if it is about this.
    pub(super) fn withdraw(&mut self, problem: &Problem) {
        self.problem.take_if(|shown| shown == problem);
    }

    pub(super) fn wait(&mut self, ms: u32, then: Action) {
        self.effects.push(Effect::Wait(ms, then.into()));
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if !self.preferences().muted {
            self.effects.push(Effect::Sound(sound));
        }
    }
}
