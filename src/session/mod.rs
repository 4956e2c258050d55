//! What the player is doing, as a reducer. It touches no clock, storage or
//! browser, and its dice are passed in.

mod action;
mod game;
mod hints;
mod keeping;
mod message;
mod mistake;
mod question;
mod review;
pub mod save;
mod scores;
mod settings;
mod shelf;
mod short_search;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

use rand::Rng;
use tricky_tic_tac_toe::game::{Rules, Square};
use tricky_tic_tac_toe::machine::roll;
use tricky_tic_tac_toe::notation::{Link, Players, parse_move};

pub use action::{Action, Channel, Ticket};
pub use game::{Game, Happening, mover_of};
pub use hints::{Hint, Worth};
pub use message::{Notice, Problem, Refusal, StorageProblem, Warning};
pub use mistake::{Mistake, Reason};
pub use question::{Estimate, Question, Worker};
pub use review::{Ledger, Review};
pub use scores::{Score, Scores, Tally};
pub use settings::Settings;
pub use shelf::Shelf;
pub use short_search::short_search;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Session {
    pub game: Game,
    pub settings: Settings,
    pub shelf: Shelf,
    pub notice: Option<Notice>,
    pub problem: Option<Problem>,
    pub warning: Warning,
    pub dialog: Option<Dialog>,
    pub ticket: Ticket,
    /// How many typed moves have been played.
    pub typed_moves: u32,
    pub worker: Worker,
    answer: Option<(Question, Estimate)>,
    unconfirmed: Option<keeping::Unconfirmed>,
}

/// What is open over the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Review(Box<Review>),
    PastGames,
    ConfirmReset,
    Link,
}

impl Session {
    pub fn link(&self) -> Link {
        self.game.link(self.settings.hints)
    }

    pub fn apply(&mut self, action: Action, dice: &mut impl Rng) {
        if action.is_a_fresh_request() {
            self.notice = None;
            self.problem = None;
        }
        let before = self.game.clone();
        self.perform(action, dice);
        if self.game != before {
            self.ticket = self.ticket.next();
            self.answer = None;
            self.keep_game(&before, dice);
        }
    }

    /// Whether another copy of the game would open the link.
    pub fn can_send_link(&self) -> bool {
        self.game.cursor() <= Link::MAX_TURNS
    }

    fn perform(&mut self, action: Action, dice: &mut impl Rng) {
        match action {
            Action::Play(square) => {
                self.notice = self.play(square, dice).err().map(Notice::Refused)
            }
            Action::Type(text) => self.problem = self.play_typed(&text, dice).err(),
            Action::Reply(ticket, square) => self.reply(ticket, square, dice),
            Action::Answer(question, estimate) => self.take_answer(question, estimate),
            Action::WorkerFailed => self.worker = Worker::Failed,
            Action::NewGame => self.start(self.game.players),
            Action::Undo => self.undo(),
            Action::Redo => self.seek(self.game.redo_target()),
            Action::SetPlayers(players) => self.set_players(players),
            Action::SetRules(rules) => self.set_rules(rules),
            Action::SetHints(hints) => self.settings.hints = hints,
            Action::OpenLink(text) => match text.parse() {
                Ok(link) => self.open(link),
                // A game that has outgrown the limits still has its own link after a reload.
                Err(_) if text.ends_with(&self.link().to_string()) && !self.can_send_link() => {}
                Err(error) => self.problem = Some(Problem::Link(error)),
            },
            Action::Review => self.review(self.game.clone()),
            Action::ReviewAt(turns) => {
                if let Some(Dialog::Review(review)) = &mut self.dialog {
                    review.show(turns);
                }
            }
            Action::TryAgain => {
                if let Some(Dialog::Review(review)) = &self.dialog {
                    self.take_up(review.before_shown_turn());
                }
            }
            Action::ShowPastGames => self.dialog = Some(Dialog::PastGames),
            Action::ReviewPast(id) => {
                self.shelf.game(id).map(Game::at_end).map_or((), |game| self.review(game))
            }
            Action::Resume(id) => {
                self.shelf.game(id).cloned().map_or((), |game| self.take_up(game))
            }
            Action::AskToResetScore => self.dialog = Some(Dialog::ConfirmReset),
            Action::ResetScore => {
                self.shelf.scores.reset(&self.game);
                self.dialog = None;
            }
            Action::SendLink(_) => {
                self.notice = (!self.can_send_link()).then_some(Notice::TooLongToSend);
            }
            Action::LinkCopied => self.notice = Some(Notice::LinkCopied),
            Action::ShowLink => self.dialog = Some(Dialog::Link),
            Action::CloseDialog => self.dialog = None,
            Action::DismissProblem => {
                self.problem = None;
                self.warning.dismiss();
                if self.worker == Worker::Failed {
                    self.worker = Worker::GivenUp;
                }
            }
            Action::Refresh => {}
        }
    }

    fn play_typed(&mut self, text: &str, dice: &mut impl Rng) -> Result<(), Problem> {
        let square = parse_move(text, self.game.record.rules()).map_err(Problem::Unreadable)?;
        self.play(square, dice).map_err(Problem::Refused)?;
        self.typed_moves += 1;
        Ok(())
    }

    fn play(&mut self, square: Square, dice: &mut impl Rng) -> Result<(), Refusal> {
        if self.game.machine_to_move().is_some() {
            return Err(Refusal::MachineToMove);
        }
        self.take_turn(square, dice)
    }

    fn reply(&mut self, ticket: Ticket, square: Square, dice: &mut impl Rng) {
        let is_awaited = ticket == self.ticket && self.game.machine_to_move().is_some();
        if is_awaited && self.take_turn(square, dice).is_ok() {
            self.notice = None;
        }
    }

    fn take_turn(&mut self, square: Square, dice: &mut impl Rng) -> Result<(), Refusal> {
        let turn = roll(self.game.position(), square, dice)?;
        self.game.record.play(turn)?;
        Ok(())
    }

    fn undo(&mut self) {
        let target = self.game.undo_target();
        self.seek(target);
        self.notice = target.map(|_| Notice::Undone);
    }

    fn seek(&mut self, target: Option<usize>) {
        if let Some(turns) = target {
            self.game.record.seek(turns);
        }
    }

    /// A game in progress can change hands, so it is kept.
    fn set_players(&mut self, players: Players) {
        if self.game.is_in_progress() {
            self.game.players = players;
            self.notice = Some(Notice::GameGoesOn);
        } else {
            self.start(players);
        }
    }

    /// A game in progress cannot change its rules, so they wait.
    fn set_rules(&mut self, rules: Rules) {
        self.settings.set_rules(rules);
        if !self.game.is_in_progress() {
            self.start(self.game.players);
        } else if rules != self.game.record.rules() {
            self.notice = Some(Notice::RulesWait);
        }
    }

    /// A reload opens the link of the game already on the board, and changes nothing.
    fn open(&mut self, link: Link) {
        self.settings.hints = link.hints;
        let linked = Game::from_link(link);
        if !linked.looks_like(&self.game) {
            let game = self.shelf.recognise(&linked).unwrap_or(linked);
            let is_shelved = self.game.is_in_progress() && game.id != self.game.id;
            self.notice = is_shelved.then_some(Notice::GameShelved);
            self.take_up(game);
        }
    }

    fn review(&mut self, game: Game) {
        self.dialog = Review::of(&game).map(|review| Dialog::Review(Box::new(review)));
    }

    fn start(&mut self, players: Players) {
        // What stopped the worker may have passed.
        self.worker = Worker::Usable;
        self.take_up(Game::new(self.settings.rules, players));
    }

    /// Puts another game on the board.
    fn take_up(&mut self, game: Game) {
        self.settings.set_rules(game.record.rules());
        self.dialog = None;
        self.game = game;
    }
}
