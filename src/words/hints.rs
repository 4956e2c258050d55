//! What hints say.

use super::{number, percent, say};
use crate::game::{Mark, Position};
use crate::machine::Odds;
use crate::machine::question::{Answer, Basis, Worth};

/// The lines written on a square. An estimate has none.
pub fn on_square(worth: Worth) -> Vec<String> {
    let (Basis::Exact { turns_left, .. }, Some(odds)) = (worth.basis, worth.odds()) else {
        return Vec::new();
    };
    match turns_left {
        // A win is counted in the mover's own moves.
        Some(turns) if worth.is_sure(1.0) => {
            vec![say!("hint.wins", moves = number(turns.div_ceil(2).into()))]
        }
        Some(_) if worth.is_sure(-1.0) => vec![say!("hint.loses")],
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
    let (mover, square) = (position.to_move(), top.square);
    let shown_win = |worth: &Worth| worth.odds().map(|odds| (odds.win() * 100.0).round());
    let bolder = hints.worths.iter().find(|other| shown_win(other) > shown_win(&top));
    let reason = if position.winning_moves(mover).contains(square) {
        say!("why.wins", square = square)
    } else if let Some(bolder) = bolder {
        say!("why.safer", square = square, other = bolder.square)
    } else if position.winning_moves(mover.other()).contains(square) {
        say!("why.blocks", square = square)
    } else if position.forks(mover).contains(square) {
        say!("why.forks", square = square)
    } else if top.odds().is_some() {
        say!("why.perfect")
    } else {
        say!("why.suggested", square = square)
    };
    if top.odds().is_some() { reason } else { format!("{reason} {}", judgement(top, mover)) }
}

/// How the search sees the position.
fn judgement(top: Worth, mover: Mark) -> String {
    let mark = if top.value > 0.0 { mover } else { mover.other() };
    match top.value.abs() {
        _ if top.basis == Basis::Proven && top.value == 0.0 => say!("estimate.provenDraw"),
        _ if top.basis == Basis::Proven => say!("estimate.proven", mark = mark),
        ..0.15 => say!("estimate.even"),
        ..0.5 => say!("estimate.ahead", mark = mark),
        _ => say!("estimate.wellAhead", mark = mark),
    }
}
