//! A reason, in a sentence. Under lightning, one that looks ahead says that it may not hold.

use super::{games, percent, say, terms};
use crate::game::{Position, Square, Variant};
use crate::machine::question::Worth;
use crate::machine::reason::{Flaw, Merit, Shape, standing_fork};
use crate::model::Term;

/// What a move does, and the trap that it leaves standing, if it does.
pub fn merit(position: &Position, square: Square) -> String {
    let (told, mark) = (what_it_does(position, square), position.to_move().other());
    match standing_fork(position, square) {
        Some(fork) => format!("{told} {}", say!("why.trapStays", square = fork, mark = mark)),
        None => told,
    }
}

fn what_it_does(position: &Position, square: Square) -> String {
    let (rules, mark) = (position.rules(), position.to_move().other());
    let name = |shape| terms::name(Term::Shape(shape, rules.line()));
    let small = games::small_board;
    match Merit::of(position, square) {
        Merit::Wins => say!("why.wins", square = square),
        Merit::Ends => say!("why.ends", square = square),
        Merit::Forks if is_calm(position) => say!("why.forks", square = square),
        Merit::Forks => hedged(position, say!("why.trap", square = square)),
        Merit::Blocks if Shape::exist_in(rules) => {
            say!("why.mustBlock", square = square, mark = mark)
        }
        Merit::Blocks => say!("why.blocks", square = square),
        Merit::StopsFork(fork) if fork == square => {
            say!("why.takesTrap", square = square, mark = mark)
        }
        Merit::StopsFork(fork) => say!("why.guards", square = square, other = fork),
        Merit::Threatens(win) if Shape::exist_in(rules) => {
            say!("why.four", square = square, shape = name(Shape::Four), other = win)
        }
        Merit::Threatens(win) => say!("why.threatens", square = square, other = win),
        Merit::Makes(shape) => say!("why.makes", square = square, shape = name(shape)),
        Merit::Prevents(shape, at) if at == square => {
            say!("why.takes", square = square, shape = name(shape), mark = mark)
        }
        Merit::Prevents(shape, at) => {
            say!("why.prevents", square = square, shape = name(shape), other = at, mark = mark)
        }
        Merit::Prepares(shape, at) => {
            say!("why.prepares", square = square, shape = name(shape), other = at)
        }
        Merit::LeavesSafe(safe) => {
            hedged(position, say!("why.leaves", count = safe.len(), square = square, mark = mark))
        }
        Merit::WinsBoard(board) => say!("why.board", square = square, board = small(board)),
        Merit::ThreatensGame(board) => {
            say!("why.threatensGame", square = square, board = small(board))
        }
        Merit::BlocksGame(board) => {
            say!("why.blocksGame", square = square, board = small(board), mark = mark)
        }
        Merit::Forbids(replies) => {
            let other = replies.first().expect("it forbids a reply");
            hedged(position, say!("why.forbids", square = square, other = other, mark = mark))
        }
        Merit::SavesBoard(board) => {
            say!("why.savesBoard", square = square, board = small(board), mark = mark)
        }
        Merit::ThreatensBoard(at) => say!("why.threatensBoard", square = square, other = at),
        Merit::EarnsFreeMove => hedged(position, say!("why.earnsFree", square = square)),
        Merit::DeniesFreeMove => say!("why.deniesFree", square = square, mark = mark),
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
        Flaw::GivesFreeMove => say!("mistake.gaveFree", mark = mark),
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
