//! Takes each action to its part, and each of the part's effects to the browser or to another part.

use crate::model::analysis::{self, Study, Verdict};
use crate::model::saved::{self, Item};
use crate::model::{
    Action, Channel, Dialog, Effect, Game, Model, Notice, Preference, Problem, Room, Sound, Stars,
    learn, play, remote,
};
use crate::notation::GameId;
use crate::remote::Phase;

impl Model {
    pub(in crate::model) fn route(&mut self, action: Action) {
        match action {
            Action::Play(action) if self.would_walk_out(&action) => {
                self.held_back = Some(action);
                self.show(Some(Dialog::ConfirmSwitch));
            }
            Action::Switch => self.held_back.take().into_iter().for_each(|it| self.update_play(it)),
            Action::Play(action) => self.update_play(action),
            Action::Saved(action) => self.update_saved(action),
            Action::Remote(action) => self.update_remote(action),
            Action::Analysis(action) => self.update_analysis(action),
            Action::Learn(action) => self.update_learn(action),

            Action::Start(address) => {
                self.update_play(play::Action::Return(self.saved.data().last_game().map(Box::new)));
                self.update_remote(remote::Action::CheckRelays);
                self.update_remote(remote::Action::Listen);
                self.open_link(&address);
            }
            Action::OpenLink(text) => self.open_link(&text),
            Action::Type(text) => self.take_typed(text),
            Action::Prefer(preference) => {
                let is_of_hints = matches!(preference, Preference::Hints(_));
                self.save(Item::Preference(preference));
                if is_of_hints {
                    self.update_play(play::Action::HintsChosen);
                }
            }
            Action::Review(id) => {
                if let Some(game) = self.known_game(id).filter(|game| !game.forbids_help()) {
                    self.analyse(analysis::Action::Review(game.clone().into()));
                }
            }
            Action::DeleteGame(id) => {
                if id == self.game().id {
                    self.update_play(play::Action::NewGame);
                }
                self.update_saved(saved::Action::DeleteGame(id));
                self.show(Some(Dialog::PastGames));
            }
            Action::DeleteRoom(id) => self.delete_room(id),
            // There is nobody to tell.
            Action::Show(Some(Dialog::ConfirmLeave(id)))
                if self.saved.data().room(id).and_then(Room::phase) == Some(Phase::NoHost) =>
            {
                self.show(Some(Dialog::ConfirmDeleteRoom(id)))
            }
            Action::Show(dialog) => self.show(dialog),
            Action::Choose(action) => {
                self.show(None);
                self.route(*action);
            }
            Action::NewDay => self.show_address(),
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
            Action::Share { text, link } => self.send(Channel::ShareSheet, text, &link),
            Action::Copy(text) => self.effects.push(Effect::Copy(text)),
            Action::NotSent(text) if self.analysis.study().is_some() => {
                self.update_analysis(analysis::Action::CopyByHand(text))
            }
            Action::NotSent(text) => self.show(Some(Dialog::Address(text))),
            Action::Sent(channel) => {
                self.notice = (channel == Channel::Clipboard).then_some(Notice::LinkCopied);
            }
            Action::Answered(ticket, answer) => {
                let had_failed = self.engine.has_failed();
                if let Some(answered) = self.engine.hear(ticket, answer, &mut self.effects) {
                    self.forget_engine_failure();
                    self.deliver(answered);
                } else if self.engine.has_failed() && !had_failed {
                    self.problem = Some(Problem::NoEngine);
                }
            }
        }
    }

    pub(in crate::model) fn update_play(&mut self, action: play::Action) {
        let context = play::Context {
            now: self.clock.now,
            is_room_ready: self.is_room_ready(),
            dice: &mut self.dice,
            preferences: self.saved.data().preferences(),
            saved_games: self.saved.data().listed_games(),
        };
        for effect in self.play.update(action, context) {
            match effect {
                play::Effect::Save(game) => {
                    let stars = self.stars();
                    self.save_game(*game);
                    self.has_new_star |= self.stars().map(Stars::count) > stars.map(Stars::count);
                    self.save(Item::last_game(self.game()));
                }
                play::Effect::Prefer(preference) => self.save(Item::Preference(preference)),
                play::Effect::Changed => {
                    self.notice.take_if(|notice| matches!(notice, Notice::Refused(_)));
                    self.problem.take_if(|problem| matches!(problem, Problem::Refused(_)));
                    self.verdict = Verdict::of(self.game());
                    self.show_address();
                }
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
                play::Effect::OfferInvitation => self.show(Some(Dialog::Invite)),
                play::Effect::Say(intent) => self.update_remote(remote::Action::Say(intent)),
                play::Effect::AskRematch => self.update_remote(remote::Action::Rematch),
            }
        }
    }

    pub(super) fn update_saved(&mut self, action: saved::Action) {
        let mut rooms = Vec::new();
        for effect in self.saved.update(action, saved::Context { now: self.clock.now }) {
            match effect {
                saved::Effect::Store(change) => match self.effects.first_mut() {
                    Some(Effect::Store(changes)) => changes.push(change),
                    _ => self.effects.insert(0, Effect::Store(vec![change])),
                },
                saved::Effect::Persist => self.effects.push(Effect::Persist),
                saved::Effect::Download(text) => self.effects.push(Effect::Download(text)),
                saved::Effect::Arrived(Item::Room(room)) => rooms.push(room.id),
                saved::Effect::Arrived(Item::Game(game)) => self.follow_tab(game.id),
                saved::Effect::Arrived(_) => {}
                saved::Effect::Imported(games) => {
                    self.notice = Some(Notice::Imported(games));
                    let must_ask = self.saved.data().rooms().any(Room::is_waiting_to_connect);
                    self.show(must_ask.then_some(Dialog::ConnectImported(None)));
                }
                saved::Effect::Alert(problem) => self.problem = Some(problem),
            }
        }
        if !rooms.is_empty() {
            self.update_remote(remote::Action::Arrived(rooms));
        }
    }

    pub(in crate::model) fn update_analysis(&mut self, action: analysis::Action) {
        for effect in self.analysis.update(action, &mut self.dice) {
            match effect {
                analysis::Effect::Changed => self.show_address(),
                analysis::Effect::Notify(notice) => self.notice = Some(notice),
                analysis::Effect::Alert(problem) => self.problem = Some(problem),
                analysis::Effect::ClearField => self.effects.push(Effect::ClearField),
            }
        }
    }

    /// Shows the analysis board, with the action that opens a game on it.
    pub(super) fn analyse(&mut self, opening: analysis::Action) {
        self.show(Some(Dialog::Analysis));
        self.forget_engine_failure();
        self.update_analysis(opening);
        let position = self.game().position();
        let is_of_this_game =
            |study: &Study| study.lines.record().positions().any(|it| it == *position);
        if self.analysis.study().is_some_and(is_of_this_game) {
            self.update_play(play::Action::NoteHelp);
        }
    }

    pub(in crate::model) fn update_learn(&mut self, action: learn::Action) {
        let address = self.learn.address(self.clock.today);
        let context = learn::Context {
            now: self.clock.now,
            today: self.clock.today,
            dice: &mut self.dice,
            progress: self.saved.data().progress(),
            deck: self.saved.data().deck(),
            game: self.play.game(),
            saved_games: self.saved.data().listed_games(),
        };
        for effect in self.learn.update(action, context) {
            match effect {
                learn::Effect::FetchPuzzles => self.effects.push(Effect::FetchPuzzles),
                learn::Effect::Pause(ms, ticket) => {
                    self.wait(ms, Action::Learn(learn::Action::Paused(ticket)))
                }
                learn::Effect::Sound(sound) => self.sound(sound),
                learn::Effect::Credit(exercise, credit) => {
                    self.save(Item::Progress(exercise, credit))
                }
                learn::Effect::Practise(card) => self.save(Item::Practice(card.into())),
            }
        }
        // Browsers limit how often the address may be written.
        if self.learn.address(self.clock.today) != address {
            self.show_address();
        }
    }

    /// Opens a dialog in place of any other, and tells the part behind it.
    pub(super) fn show(&mut self, dialog: Option<Dialog>) {
        // Names are saved letter by letter, so they are only whole once their dialog closes.
        if matches!(self.dialog, Some(Dialog::Opponents | Dialog::Match)) {
            self.update_saved(saved::Action::NameResults);
        }
        self.update_analysis(analysis::Action::Close);
        self.update_learn(learn::Action::Close);
        self.dialog = dialog.clone();
        self.show_address();
        match dialog {
            Some(Dialog::Learn(link)) => {
                self.update_learn(learn::Action::Open(link));
                self.forget_engine_failure();
            }
            Some(Dialog::Backup) => self.update_saved(saved::Action::OpenBackups),
            Some(Dialog::YourGames) => self.update_remote(remote::Action::ListenForRematches),
            Some(Dialog::Opponents | Dialog::Invite | Dialog::Join(_)) => {
                self.update_remote(remote::Action::CheckRelays);
            }
            _ => {}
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
        if let Some(latest) = self.saved.data().game(id).filter(|_| id == self.game().id) {
            self.update_play(play::Action::FollowTab(latest.clone().into()));
        }
    }

    fn forget_engine_failure(&mut self) {
        self.engine.reset();
        self.problem.take_if(|problem| *problem == Problem::NoEngine);
    }

    pub(super) fn wait(&mut self, ms: u32, then: Action) {
        self.effects.push(Effect::Wait(ms, then.into()));
    }

    fn sound(&mut self, sound: Sound) {
        if !self.preferences().muted {
            self.effects.push(Effect::Sound(sound));
        }
    }
}
