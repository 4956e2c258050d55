//! Write a player, and have it checked. `examples/bot.rs` is a whole program.
//!
//! A [`Position`] knows the
//! [winning moves](crate::game::Position::winning_moves), the
//! [threats](crate::game::Position::threats) and the [forks](crate::game::Position::forks).
//!
//! ```
//! use tricky_tic_tac_toe::bots::{Bot, Dice, Fault, check};
//! use tricky_tic_tac_toe::game::{Record, Rules, Square};
//!
//! struct FirstFree;
//!
//! impl Bot for FirstFree {
//!     fn choose(&mut self, game: &Record, _: &mut Dice) -> Result<Square, Fault> {
//!         Ok(game.position().legal_moves().first().ok_or("the board is full")?)
//!     }
//! }
//!
//! let report = check(&mut FirstFree, &Record::new(Rules::default()), |it| it.rounds < 2)?;
//! assert_eq!(report.mistake.ok_or("it never loses")?.game.turns().len(), 5);
//! # Ok::<(), Fault>(())
//! ```

mod chance;
mod check;
mod examiner;
mod likeness;
mod report;
mod walk;

use std::error::Error;

pub use check::{check, check_as};
pub use likeness::{check_like, check_like_as};
pub use report::{Bias, CheckError, Mistake, Report};

use crate::game::{Position, Record, Square, SquareSet, Turn};
use crate::machine::cards::Cards;
use crate::machine::matchboxes::Matchboxes;
use crate::machine::{Level, pick};

/// A bot's source of chance. [`pick`] takes it.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// Why a bot could not give a move.
pub type Fault = Box<dyn Error + Send + Sync>;

/// Anything that can play.
pub trait Bot {
    /// Its move in `game`, which is not over. It may be asked about any game, in any order.
    fn choose(&mut self, game: &Record, dice: &mut Dice) -> Result<Square, Fault>;

    /// Forgets all that it has been asked, as a program does when it is started again.
    fn restart(&mut self) {}

    /// Every square that it might pick, each as likely. It is only for a bot that depends on the
    /// position alone. A check then follows them all, so a pass is a proof though the bot varies.
    fn options(&self, _position: &Position) -> Option<SquareSet> {
        None
    }
}

impl Bot for Level {
    fn choose(&mut self, game: &Record, dice: &mut Dice) -> Result<Square, Fault> {
        Ok(Level::choose(*self, game.position(), dice).ok_or("the game is over")?)
    }
}

impl Bot for Cards {
    fn choose(&mut self, game: &Record, dice: &mut Dice) -> Result<Square, Fault> {
        Ok(pick(self.squares(game.position()), dice).ok_or("the game is over")?)
    }

    fn options(&self, position: &Position) -> Option<SquareSet> {
        Some(self.squares(position))
    }
}

impl Bot for Matchboxes {
    fn choose(&mut self, game: &Record, dice: &mut Dice) -> Result<Square, Fault> {
        Ok(self.draw_bead(game.position(), dice).ok_or("its box is empty, so it resigns")?)
    }
}

/// The bot's move, if it gives one and that is legal.
pub fn ask(bot: &mut dyn Bot, game: &Record, dice: &mut Dice) -> Result<Square, Fault> {
    let square = bot.choose(game, dice)?;
    game.position().play(Turn::new(square))?;
    Ok(square)
}
