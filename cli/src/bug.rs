//! What can go wrong with a program, in words for whoever wrote it.

use std::process::ExitStatus;
use std::time::Duration;
use std::{fmt, io};

use tricky_tic_tac_toe::bots::Fault;
use tricky_tic_tac_toe::game::{IllegalTurn, Square};

use crate::plain;
use crate::process::{LONGEST_LINE, Launch, Process};

/// Of longer text, only so many characters are shown.
const LONGEST_QUOTE: usize = 400;

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("It could not be started: {0}.")]
    NotStarted(io::Error),
    #[error("It stopped without answering ({0}).")]
    Crashed(ExitStatus),
    #[error(
        "It ended without answering. A bot is started once, so it must answer in a loop until its input ends, and never call exit."
    )]
    Ended,
    /// The fault is this machine's, and must never count against the program.
    #[error("This computer could not start it: {0}.")]
    Ours(io::Error),
    #[error("It does not compile.")]
    NotBuilt,
    #[error("It was still being built after {0:.0?}.")]
    SlowBuild(Duration),
    #[error("It closed its standard output, so no answer can come.")]
    ClosedOutput,
    #[error(
        "It is too slow: it had not answered after {0:.1?}. To allow more seconds for each answer, give --time. If no time is enough, look for an endless loop."
    )]
    TooSlow(Duration),
    #[error(
        "It is too slow: its answers have taken over {0:.0?} in all, and it is asked thousands of times. Does it pause? To allow more, give --time."
    )]
    SlowInAll(Duration),
    /// Its answer came once its input had ended. [`Bug::explained`] tells whether that was chance.
    #[error(
        "It is too slow: its answer came just after the limit of {0:.1?}. To allow more seconds for each answer, give --time."
    )]
    Late(Duration),
    #[error(
        "It gave no answer in {0:.1?}, and ended once its input did. It must print one line for each line that it reads."
    )]
    Silent(Duration),
    #[error(
        "Its answer comes only when its input ends. Read one line at a time, and flush standard output after each answer."
    )]
    Unflushed,
    #[error(
        "It wrote something, but never ended the line. Print each answer with a line ending, and print no prompt."
    )]
    Unended,
    #[error(
        "It flooded its output, with over {LONGEST_LINE} bytes where one move was wanted. Is it printing in a loop?"
    )]
    Flood,
    #[error(
        "It wrote more than one line for one request. Print each answer once. Standard output is for moves alone: print debug text to standard error."
    )]
    ExtraLine,
    #[error(
        "Its answer is not a square, such as b1 or 1 2. Standard output is for moves alone: print any prompt or debug text to standard error."
    )]
    NotAMove,
    #[error(
        "Its answer is off the board. Rows and columns count from 1 to {0}, not from 0: the top left square is a1, or 1 1."
    )]
    OffBoard(u8),
    #[error("Its answer is not legal: {0}. Choose from the request's third field.")]
    Illegal(IllegalTurn),
    #[error(
        "Its answer is not legal: {0}. Did it mean {1}? Rows and columns count from 1, not from 0."
    )]
    FromZero(IllegalTurn, Square),
    #[error("Its failures and restarts have taken over {0:.0?}, so it is not asked again.")]
    Retired(Duration),
    #[error("{0}")]
    Protocol(&'static str),
}

/// A cause, with what was said on both sides.
#[derive(Debug)]
pub struct Bug {
    pub cause: Cause,
    pub request: String,
    pub answer: String,
    /// The end of its standard error.
    pub errors: String,
}

impl From<Cause> for Bug {
    fn from(cause: Cause) -> Self {
        Self { cause, request: String::new(), answer: String::new(), errors: String::new() }
    }
}

impl Cause {
    pub fn of_start(error: io::Error) -> Self {
        use io::ErrorKind::{NotFound, PermissionDenied};
        /// ENOEXEC: the file is no program.
        const NO_PROGRAM: i32 = 8;
        let is_theirs = matches!(error.kind(), NotFound | PermissionDenied)
            || error.raw_os_error() == Some(NO_PROGRAM);
        if is_theirs { Self::NotStarted(error) } else { Self::Ours(error) }
    }

    pub fn is_timeout(&self) -> bool {
        matches!(
            self,
            Self::TooSlow(_) | Self::SlowInAll(_) | Self::Late(_) | Self::Silent(_) | Self::Unended
        )
    }
}

impl Bug {
    /// Tells a program that held its answer back from one that was only slow: a fresh copy of the
    /// first has time to spare, if its input ends at once. It is sent the `earlier` request too.
    pub fn explained(self, launch: &Launch, earlier: Option<&str>) -> Self {
        let Cause::Late(limit) = self.cause else { return self };
        let requests = Vec::from_iter(earlier.into_iter().chain([&*self.request]));
        let is_quick = Process::answers_at_end_of_input(launch, &requests, limit / 2);
        if is_quick { Self { cause: Cause::Unflushed, ..self } } else { self }
    }

    /// Whether a fault is this machine's.
    pub fn is_ours(fault: &Fault) -> bool {
        fault.downcast_ref::<Self>().is_some_and(|it| matches!(it.cause, Cause::Ours(_)))
    }
}

impl std::error::Error for Bug {}

impl fmt::Display for Bug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cause)?;
        for (label, text) in [("Request:", &self.request), ("Answer: ", &self.answer)] {
            let quote = String::from_iter(text.trim().chars().take(LONGEST_QUOTE));
            if !quote.is_empty() {
                let cut = if quote.len() < text.trim().len() { "…" } else { "" };
                write!(f, "\n  {label} {}{cut}", plain(&quote))?;
            }
        }
        if !self.errors.trim().is_empty() {
            f.write_str("\n  Its standard error ended with:")?;
        }
        self.errors
            .trim_end()
            .lines()
            .try_for_each(|line| write!(f, "\n    {}", plain(&line.replace('\t', "  "))))
    }
}
