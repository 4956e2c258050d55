//! What can go wrong with a program, in words for whoever wrote it.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use tricky_tic_tac_toe::game::{IllegalTurn, Square};

use crate::plain;
use crate::process::LONGEST_LINE;

/// Of longer text, only so many characters are shown.
const LONGEST_QUOTE: usize = 400;

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("It could not be started: {0}.")]
    NotStarted(std::io::Error),
    #[error("It stopped without answering ({0}).")]
    Crashed(ExitStatus),
    #[error(
        "It ended without answering. A bot is started once, so it must answer in a loop, until its input ends."
    )]
    Ended,
    #[error(
        "It gave no answer in {0:.1?}, and was still running. Is there an endless loop? If it only needs longer, give --time."
    )]
    Stuck(Duration),
    #[error(
        "It gave no answer in {0:.1?}, and ended once its input did. It must print one line for each line that it reads."
    )]
    Silent(Duration),
    #[error(
        "Its answer came only after the limit of {0:.1?}, when its input was ended. Read one line at a time, and flush standard output after each answer. If it only needs longer, give --time."
    )]
    Unflushed(Duration),
    #[error(
        "It wrote something, but never ended the line. Print each answer with a line ending, and print no prompt."
    )]
    Unended,
    #[error(
        "It flooded its output, with over {LONGEST_LINE} bytes where one move was wanted. Is it printing in a loop?"
    )]
    Flood,
    #[error(
        "It wrote more than one line for one request. Standard output is for moves alone: print debug text to standard error."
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
