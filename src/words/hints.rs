//! What hints say.

use super::{advice, number, percent, say};
use crate::game::{Mark, Position, Square};
use crate::machine::Odds;
use crate::machine::judge::{self, Outlook};
use crate::machine::question::{Answer, Basis, Worth};
use crate::machine::reason::Merit;
use crate::model::Term;

/// The lines written on a square. An estimate has none.
pub fn on_square(worth: Worth) -> Vec<String> {
    let (Basis::Exact { turns_left, .. }, Some(odds)) = (worth.basis, worth.odds()) else {
        return Vec::new();
    };
    match turns_left {
        // A win is counted in the mover's own moves.
        Some(turns) if worth.is_sure_win() => {
            vec![say!("hint.wins", moves = number(turns.div_ceil(2).into()))]
        }
        Some(_) if worth.is_sure_loss() => vec![say!("hint.loses")],
        _ if odds.draw() == 1.0 => vec![say!("hint.draw")],
        _ => vec![
            say!("hint.win", odds = percent(odds.win())),
            say!("hint.lose", odds = percent(odds.loss())),
        ],
    }
}

/// The chances that X wins, of a draw, and that O wins, each with its words.
pub fn odds(odds: Odds, mover: Mark) -> [(f64, String); 3] {
    let for_x = if mover == Mark::X { odds } else { odds.reversed() };
    let wins =
        |mark: Mark, share| (share, say!("hint.sideWins", mark = mark, odds = percent(share)));
    let draw = (for_x.draw(), say!("hint.drawOdds", odds = percent(for_x.draw())));
    [wins(Mark::X, for_x.win()), draw, wins(Mark::O, for_x.loss())]
}

/// Why the starred move is the best.
pub fn reason(position: &Position, hints: &Answer) -> String {
    let Some(top) = hints.top() else { return String::new() };
    let square = top.square;
    let shown_win = |worth: &Worth| worth.odds().map(|odds| (odds.win() * 100.0).round());
    match hints.worths.iter().find(|other| shown_win(other) > shown_win(&top)) {
        _ if top.is_sure_loss() => say!("why.lost", square = square),
        Some(bolder) => say!("why.safer", square = square, other = bolder.square),
        None if top.odds().is_some() && is_outdone(position, square) => advice::prospect(top),
        None if top.odds().is_some() => advice::merit(position, square),
        None => {
            format!("{} {}", advice::merit(position, square), outlook(position, top, hints))
        }
    }
}

/// Whether all that can be said of a move is its open lines, where another square has more.
fn is_outdone(position: &Position, square: Square) -> bool {
    let Merit::OpenLines(lines) = Merit::of(position, square) else { return false };
    position.legal_moves().iter().any(|other| position.open_lines_through(other) > lines.len())
}

/// How the search sees one of the moves in its answer.
pub fn outlook(position: &Position, worth: Worth, answer: &Answer) -> String {
    let (mover, square) = (position.to_move(), worth.square);
    let mark = if worth.value > 0.0 { mover } else { mover.other() };
    let moves = |count: usize| say!("estimate.moves", count = count);
    if let Some(most @ 2..) = worth.moves_to_win().map(usize::from) {
        return match (Term::of_win(position, square, answer), answer.line_of(square)) {
            (Some(Term::WinByFours), Some(line)) => {
                say!("estimate.byFours", mark = mark, moves = moves(line.len().div_ceil(2)))
            }
            (Some(_), _) => say!("estimate.byThreats", mark = mark, moves = moves(most)),
            (None, _) => say!("estimate.within", mark = mark, moves = moves(most)),
        };
    }
    match (worth.basis, judge::outlook(worth)) {
        (Basis::Proven { .. }, Outlook::Level) => say!("estimate.provenDraw"),
        (Basis::Proven { .. }, _) => say!("estimate.proven", mark = mark),
        (_, Outlook::Level) => say!("estimate.even"),
        _ if worth.value.abs() < 0.5 => say!("estimate.ahead", mark = mark),
        _ => say!("estimate.wellAhead", mark = mark),
    }
}
