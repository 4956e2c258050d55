//! A reason, in a sentence. Under lightning, one that looks ahead says that it may not hold.

use super::{games, percent, say};
use crate::game::{Position, Square, Variant};
use crate::machine::question::Worth;
use crate::machine::reason::{Flaw, Merit};

pub fn merit(position: &Position, square: Square) -> String {
    let mark = position.to_move().other();
    match Merit::of(position, square) {
        Merit::Wins => say!("why.wins", square = square),
        Merit::Ends => say!("why.ends", square = square),
        Merit::Forks if is_calm(position) => say!("why.forks", square = square),
        Merit::Forks => hedged(position, say!("why.trap", square = square)),
        Merit::Blocks => say!("why.blocks", square = square),
        Merit::StopsFork(fork) if fork == square => {
            say!("why.takesTrap", square = square, mark = mark)
        }
        Merit::StopsFork(fork) => say!("why.guards", square = square, other = fork),
        Merit::Threatens(win) => {
            let told = say!("why.threatens", square = square, other = win);
            match Merit::fork_left(position, square) {
                Some(fork) => {
                    format!("{told} {}", say!("why.trapStays", square = fork, mark = mark))
                }
                None => told,
            }
        }
        Merit::LeavesSafe(safe) => {
            hedged(position, say!("why.leaves", count = safe.len(), square = square, mark = mark))
        }
        Merit::WinsBoard(board) => {
            say!("why.board", square = square, board = games::small_board(board))
        }
        Merit::SendsSafely => hedged(position, say!("why.sends", square = square, mark = mark)),
        Merit::OpenLines(lines) => say!("why.open", count = lines.len(), square = square),
        Merit::InTheWay(lines) if lines.is_empty() => say!("why.spare", square = square),
        Merit::InTheWay(_) => say!("why.spoils", square = square, mark = mark),
    }
}

/// `position` is the one that the move was played in.
pub fn flaw(position: &Position, flaw: Flaw) -> String {
    let mark = position.to_move().other();
    match flaw {
        Flaw::MissesWin(_) => say!("mistake.missedWin"),
        Flaw::LosesAtOnce if position.rules().variant() == Variant::Misere => {
            say!("mistake.madeLine")
        }
        Flaw::LosesAtOnce => say!("mistake.ended", mark = mark),
        Flaw::AllowsWin(square) if is_calm(position) => {
            say!("mistake.allowedWin", mark = mark, square = square)
        }
        Flaw::AllowsWin(square) => say!("mistake.riskedWin", mark = mark, square = square),
        Flaw::AllowsFork(square) if is_calm(position) => {
            say!("mistake.allowedFork", mark = mark, square = square)
        }
        Flaw::AllowsFork(square) => say!("mistake.riskedFork", mark = mark, square = square),
        Flaw::GivesBoard(square) => {
            hedged(position, say!("mistake.gaveBoard", mark = mark, square = square))
        }
    }
}

/// What a move leads to. It is not for an estimate.
pub fn prospect(worth: Worth) -> String {
    let square = worth.square;
    match worth.odds() {
        _ if worth.is_sure_win() => say!("puzzle.wins", square = square),
        _ if worth.is_sure_loss() => say!("puzzle.loses", square = square),
        Some(odds) if odds.draw() < 1.0 => say!(
            "puzzle.odds",
            square = square,
            win = percent(odds.win()),
            lose = percent(odds.loss())
        ),
        _ => say!("puzzle.holds", square = square),
    }
}

fn hedged(position: &Position, sentence: String) -> String {
    if is_calm(position) { sentence } else { format!("{sentence} {}", say!("why.unless")) }
}

fn is_calm(position: &Position) -> bool {
    position.rules().tricky().is_none()
}
