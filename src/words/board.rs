//! Squares in words.

use super::{games, hints, number, say};
use crate::game::Outcome;
use crate::machine::judge::Grade;
use crate::model::scene::Spot;

/// What a screen reader says of one.
pub fn square(spot: &Spot) -> String {
    let [row, column] =
        [spot.square.row(), spot.square.column()].map(|at| number(usize::from(at) + 1));
    let mut parts = vec![match spot.mark {
        Some(mark) => say!("square.marked", row = row, column = column, mark = mark),
        None => say!("square.empty", row = row, column = column),
    }];
    // It is the name that every sentence uses.
    parts.push(spot.square.to_string());
    let remarks = [
        spot.is_last_move.then(|| say!("square.last")),
        spot.ghost.and_then(|it| it.number).map(|it| say!("square.step", number = number(it))),
        spot.age.map(|age| say!("square.age", number = number(age))),
        spot.turn.map(|turn| say!("square.turn", number = number(turn))),
        spot.is_fading.then(|| say!("square.fading")),
        spot.is_in_line.then(|| say!("square.inLine")),
        (!spot.strikes.is_empty()).then(|| say!("square.struck")),
        (spot.grade == Some(Grade::Best)).then(|| say!("square.best")),
        spot.grade.is_some_and(Grade::is_mistake).then(|| say!("square.bad")),
    ];
    parts.extend(remarks.into_iter().flatten());
    parts.extend(spot.closed.map(|outcome| match outcome {
        Outcome::Won(mark) => say!("square.wonBoard", mark = mark),
        Outcome::Draw => say!("square.fullBoard"),
    }));
    parts.extend(spot.sends_to.first().map(|board| match spot.sends_to.len() {
        1 => say!("square.sends", board = games::small_board(board)),
        _ => say!("square.frees"),
    }));
    parts.extend(spot.worth.into_iter().flat_map(hints::on_square));
    parts.join(", ")
}
