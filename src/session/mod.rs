//! What the player is doing, as a reducer. It touches no clock, storage or
//! browser, and its dice are passed in.

mod action;
mod game;
mod hints;
mod message;
mod mistake;
mod review;
mod settings;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

use rand::Rng;
use tricky_tic_tac_toe::game::{Rules, Square};
use tricky_tic_tac_toe::machine::roll;
use tricky_tic_tac_toe::notation::{Link, Players, parse_move};

pub use action::{Action, Ticket};
pub use game::{Game, Happening, mover_of};
pub use hints::{Hint, exact_hints};
pub use message::{Notice, Problem, Refusal};
pub use mistake::{Mistake, Reason};
pub use review::{Ledger, Review};
pub use settings::Settings;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Session {
    pub game: Game,
    pub settings: Settings,
    pub notice: Option<Notice>,
    pub problem: Option<Problem>,
    pub review: Option<Review>,
    pub ticket: Ticket,
    /// How many typed moves have been played.
    pub typed_moves: u32,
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
        match action {
            Action::Play(square) => {
                self.notice = self.play(square, dice).err().map(Notice::Refused)
            }
            Action::Type(text) => self.problem = self.play_typed(&text, dice).err(),
            Action::Reply(ticket, square) => self.reply(ticket, square, dice),
            Action::NewGame => self.start(self.game.players),
            Action::Undo => self.undo(),
            Action::Redo => self.seek(self.game.redo_target()),
            Action::SetPlayers(players) => self.set_players(players),
            Action::SetRules(rules) => self.set_rules(rules),
            Action::SetHints(hints) => self.settings.hints = hints,
            Action::OpenLink(text) => match text.parse() {
                Ok(link) => self.open(link),
                Err(error) => self.problem = Some(Problem::Link(error)),
            },
            Action::Review => self.review = Review::of(&self.game),
            Action::ReviewAt(turns) => {
                if let Some(review) = &mut self.review {
                    review.show(turns);
                }
            }
            Action::TryAgain => self.try_again(),
            Action::CloseDialog => self.review = None,
            Action::DismissProblem => self.problem = None,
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
        self.edit_game().record.play(turn)?;
        Ok(())
    }

    fn undo(&mut self) {
        let target = self.game.undo_target();
        self.seek(target);
        self.notice = target.map(|_| Notice::Undone);
    }

    fn seek(&mut self, target: Option<usize>) {
        if let Some(turns) = target {
            self.edit_game().record.seek(turns);
        }
    }

    /// A game in progress can change hands, so it is kept.
    fn set_players(&mut self, players: Players) {
        if self.game.is_in_progress() {
            self.edit_game().players = players;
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

    fn open(&mut self, link: Link) {
        self.settings.hints = link.hints;
        self.take_up(Game::from_link(link));
    }

    fn try_again(&mut self) {
        if let Some(review) = &self.review {
            self.take_up(review.before_shown_turn());
        }
    }

    fn start(&mut self, players: Players) {
        self.take_up(Game::new(self.settings.rules, players));
    }

    /// Puts another game on the board.
    fn take_up(&mut self, game: Game) {
        self.settings.set_rules(game.record.rules());
        self.review = None;
        *self.edit_game() = game;
    }

    /// The only way to change the game, so that pending work always goes stale.
    fn edit_game(&mut self) -> &mut Game {
        self.ticket = self.ticket.next();
        &mut self.game
    }
}
