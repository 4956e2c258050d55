//! Our own protocol: a line that asks, and a line that answers. docs/bots.md describes it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tricky_tic_tac_toe::bots::{Bot, Dice, Fault};
use tricky_tic_tac_toe::game::{Mark, Position, Record, Rules, Square, Turn};
use tricky_tic_tac_toe::notation::{Link, MoveError, Opponent, Players, on_keypad, parse_move};

use super::{TIME_TO_START, running};
use crate::bug::{Bug, Cause};
use crate::process::{Launch, Process};

/// A program may lose as much time as this many starts that never answer. Then it holds up no more games.
const STARTS_TO_LOSE: u32 = 3;

/// Its copies share one process, which serves all of their games.
#[derive(Clone)]
pub struct Program(Arc<Mutex<Shared>>);

struct Shared {
    launch: Launch,
    time: Duration,
    /// The bot is started when it is first needed, and again after a bug that leaves it out of step.
    process: Option<Process>,
    time_lost: Duration,
}

impl Program {
    /// `time` is the limit for each answer.
    pub fn new(launch: Launch, time: Duration) -> Self {
        Self(Arc::new(Mutex::new(Shared {
            launch,
            time,
            process: None,
            time_lost: Duration::ZERO,
        })))
    }
}

impl Bot for Program {
    fn choose(&mut self, game: &Record, _: &mut Dice) -> Result<Square, Fault> {
        Ok(self.0.lock().ask(game)?)
    }
}

impl Shared {
    fn ask(&mut self, game: &Record) -> Result<Square, Bug> {
        let first_limit = self.time + TIME_TO_START;
        if self.time_lost >= STARTS_TO_LOSE * first_limit {
            return Err(Cause::Retired(STARTS_TO_LOSE * first_limit).into());
        }
        let (asked_at, is_new) = (Instant::now(), self.process.is_none());
        let (process, limit) = running(&mut self.process, &self.launch, self.time)?;
        let answer = exchange(process, game, limit);
        let is_in_step = answer.as_ref().err().is_none_or(|bug| {
            matches!(bug.cause, Cause::OffBoard(_) | Cause::Illegal(_) | Cause::FromZero(..))
        });
        if !is_in_step {
            self.process = None;
        }
        if is_new || !is_in_step {
            self.time_lost += asked_at.elapsed();
        }
        answer
    }
}

fn exchange(process: &mut Process, game: &Record, limit: Duration) -> Result<Square, Bug> {
    process.expect_quiet()?;
    process.send(request(game));
    let answer = process.line(Instant::now(), limit)?;
    let square = legal_square(&answer, game.position());
    // Debug text before the move must be reported as such, and not the move as an extra line.
    if process.is_flooding() || !matches!(square, Err(Cause::NotAMove)) {
        process.expect_quiet()?;
    }
    square.map_err(|cause| process.bug(cause))
}

fn request(game: &Record) -> String {
    let (position, size) = (game.position(), usize::from(game.rules().size()));
    let sign = |square| position.mark_at(square).map_or(".", Mark::name);
    let signs = Vec::from_iter(game.rules().squares().iter().map(sign));
    let rows = Vec::from_iter(signs.chunks(size).map(<[_]>::concat)).join("/");
    let legal = Vec::from_iter(position.legal_moves().iter().map(|it| it.to_string())).join(",");
    let link = Link::new(game.clone(), Players::new(Opponent::Friend, position.to_move()));
    format!("{} {rows} {legal} {link}\n", position.to_move().name())
}

/// Reads a square in any form that the page's move field takes.
pub fn read_square(text: &str, rules: Rules) -> Result<Square, MoveError> {
    on_keypad(text, rules.size()).map_or_else(|| parse_move(text, rules), Ok)
}

fn legal_square(answer: &str, position: &Position) -> Result<Square, Cause> {
    let rules = position.rules();
    let square = match read_square(answer, rules) {
        Ok(square) => square,
        Err(MoveError::OffBoard(..)) => return Err(Cause::OffBoard(rules.size())),
        Err(_) if answer == "0" => return Err(Cause::OffBoard(rules.size())),
        Err(_) => return Err(Cause::NotAMove),
    };
    let Err(illegal) = position.play(Turn::new(square)) else { return Ok(square) };
    let is_numbers = answer.len() > 1 && !answer.contains(char::is_alphabetic);
    match square.offset(1, 1).filter(|&it| is_numbers && position.legal_moves().contains(it)) {
        Some(meant) => Err(Cause::FromZero(illegal, meant)),
        None => Err(Cause::Illegal(illegal)),
    }
}
