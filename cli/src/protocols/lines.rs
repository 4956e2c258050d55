//! Our own protocol: a line that asks, and a line that answers. docs/bots.md describes it.

use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tricky_tic_tac_toe::bots::{Bot, Dice, Fault};
use tricky_tic_tac_toe::game::{Mark, Position, Record, Rules, Square, Turn};
use tricky_tic_tac_toe::notation::{Link, MoveError, Opponent, Players, on_keypad, parse_move};

use super::{TIME_TO_START, alone, beside_others, running};
use crate::arena::Entrant;
use crate::bug::{Bug, Cause};
use crate::clock::Moment;
use crate::process::{Launch, Process};

/// A program may lose as much time as this many starts that never answer. Then it holds up no more games.
const STARTS_TO_LOSE: u32 = 3;

/// So many of a program's timeouts are tried again. More are not the machine's doing.
const RETRIES: u32 = 5;
/// Each takes three of this process's files, and some systems allow only 256.
pub const MOST_RUNNING: usize = 32;
/// How long to listen for a second line, after a program's first answer and its first illegal one.
const SECOND_LINE: Duration = Duration::from_millis(100);

/// The programs that have been started, the last one last.
static STARTED: Mutex<Vec<Weak<Mutex<Shared>>>> = Mutex::new(Vec::new());

/// Its copies share one process, which serves all of their games.
#[derive(Clone)]
pub struct Program(Arc<Mutex<Shared>>);

struct Shared {
    launch: Launch,
    time: Duration,
    /// The bot is started when it is first needed, and again after a bug that leaves it out of step.
    process: Option<Process>,
    /// The last request that it answered with a square.
    answered: Option<String>,
    has_erred: bool,
    retries: u32,
    time_lost: Duration,
    /// How long its answers have taken, and how long they may take.
    time_spent: Duration,
    time_in_all: Duration,
}

impl Program {
    /// `time` is the limit for each answer.
    pub fn new(launch: Launch, time: Duration) -> Self {
        let shared = Shared {
            launch,
            time,
            process: None,
            answered: None,
            has_erred: false,
            retries: 0,
            time_lost: Duration::ZERO,
            time_spent: Duration::ZERO,
            time_in_all: Duration::MAX,
        };
        Self(Arc::new(Mutex::new(shared)))
    }

    /// The same program, with a limit on all of its answers together.
    pub fn within(self, time_in_all: Duration) -> Self {
        self.0.lock().time_in_all = time_in_all;
        self
    }

    pub fn entrant(&self, name: &str) -> Entrant {
        let program = self.clone();
        Entrant::new(name, move || program.clone())
    }

    /// Whether it has ever named a square, and so speaks the protocol.
    pub fn has_answered(&self) -> bool {
        self.0.lock().answered.is_some()
    }

    /// Ends the programs that were started longest ago, unless they are being asked.
    fn make_way(&self) {
        let mut started = STARTED.lock();
        started.retain(|it| it.strong_count() > 0 && it.as_ptr() != Arc::as_ptr(&self.0));
        let mut surplus = (started.len() + 1).saturating_sub(MOST_RUNNING);
        started.retain(|other| {
            let end = || other.upgrade()?.try_lock().map(|mut it| it.process = None);
            let is_ended = surplus > 0 && end().is_some();
            surplus -= usize::from(is_ended);
            !is_ended
        });
        started.push(Arc::downgrade(&self.0));
    }
}

impl Bot for Program {
    fn choose(&mut self, game: &Record, _: &mut Dice) -> Result<Square, Fault> {
        let mut shared = self.0.lock();
        if shared.process.is_none() {
            self.make_way();
        }
        Ok(shared.ask(game)?)
    }

    fn restart(&mut self) {
        self.0.lock().process = None;
    }
}

impl Shared {
    fn ask(&mut self, game: &Record) -> Result<Square, Bug> {
        let allowance = STARTS_TO_LOSE * (self.time + TIME_TO_START);
        if self.time_lost >= allowance {
            return Err(Cause::Retired(allowance).into());
        } else if self.time_spent >= self.time_in_all {
            return Err(Cause::SlowInAll(self.time_in_all).into());
        }
        let time_lost = self.time_lost;
        let mut answer = beside_others(|| self.try_to_ask(game));
        // The machine may have been busy.
        if answer.as_ref().is_err_and(|bug| bug.cause.is_timeout()) && self.retries < RETRIES {
            self.time_lost = time_lost;
            answer = alone(|| self.warm_up().and_then(|()| self.try_to_ask(game)));
            self.retries = if answer.is_ok() { self.retries + 1 } else { RETRIES };
        }
        answer.map_err(|bug| bug.explained(&self.launch, self.answered.as_deref()))
    }

    /// Repeats an old request, so that the time for starting is not spent on a new one.
    fn warm_up(&mut self) -> Result<(), Bug> {
        let Some(request) = self.answered.clone() else { return Ok(()) };
        let mut process = Process::start(&self.launch)?;
        process.send(request);
        process.line(Moment::now(), self.time + TIME_TO_START)?;
        self.process = Some(process);
        Ok(())
    }

    fn try_to_ask(&mut self, game: &Record) -> Result<Square, Bug> {
        let (asked_at, request) = (Moment::now(), request(game));
        let (process, limit) = running(&mut self.process, &self.launch, self.time)?;
        let mut answer = exchange(process, &request, game.position(), limit);
        let is_first = match &answer {
            Ok(_) => self.answered.is_none(),
            Err(Bug { cause: Cause::Illegal(_), .. }) => {
                !std::mem::replace(&mut self.has_erred, true)
            }
            Err(_) => false,
        };
        // An answer that is printed twice would be taken for the next one.
        if is_first {
            answer = process.expect_quiet(SECOND_LINE).and(answer);
        }
        let is_in_step = answer.as_ref().err().is_none_or(|bug| {
            matches!(bug.cause, Cause::OffBoard(_) | Cause::Illegal(_) | Cause::FromZero(..))
        });
        if is_in_step {
            self.answered = Some(request);
            self.time_spent += asked_at.elapsed();
        } else {
            self.process = None;
            self.time_lost += asked_at.elapsed();
        }
        answer
    }
}

fn exchange(
    process: &mut Process,
    request: &str,
    position: &Position,
    limit: Duration,
) -> Result<Square, Bug> {
    process.expect_quiet(Duration::ZERO)?;
    process.send(request.into());
    let answer = process.line(Moment::now(), limit)?;
    let square = legal_square(&answer, position);
    // Debug text before the move must be reported as such, and not the move as an extra line.
    if process.is_flooding() || !matches!(square, Err(Cause::NotAMove)) {
        process.expect_quiet(Duration::ZERO)?;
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
