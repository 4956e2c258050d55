//! The position in words, for whoever cannot see it.

use super::players::PlayerNames;
use super::{code, games, say, status};
use crate::game::{Mark, Outcome, Position, Setup, Square};
use crate::model::{Model, Query, Screen};

pub fn answer(query: Query, model: &Model) -> String {
    let record = model.shown_record();
    let last = record.and_then(|it| it.events()[..it.played().len()].last());
    match (query, last) {
        (Query::Board, _) if let Screen::Editor(editor) = &model.screen => marks(editor.setup()),
        (Query::Board, _) => record.map(|it| board(it.position())).unwrap_or_default(),
        (Query::Last, Some(&events)) => {
            status::happenings(events, &PlayerNames::by_mark()).join(" ")
        }
        (Query::Last, None) => say!("aloud.noMove"),
        (Query::Help, _) => say!("aloud.help", board = code("board"), last = code("last")),
    }
}

/// Where the other side would win next. In ultimate that depends on where it is sent.
pub fn threats(position: &Position) -> Option<String> {
    let threats = position.threats();
    let is_told = !threats.is_empty() && !position.rules().variant().has_small_boards();
    is_told
        .then(|| say!("aloud.threat", mark = position.to_move().other(), squares = names(threats)))
}

/// In vanishing, each side's oldest mark comes first.
fn marks(setup: &Setup) -> String {
    let of_side = |side| {
        let own = setup.marks.iter().filter(|(owner, _)| *owner == side);
        match names(own.map(|&(_, square)| square)) {
            squares if squares.is_empty() => say!("aloud.noMarks", mark = side),
            squares => say!("aloud.marks", mark = side, squares = squares),
        }
    };
    Mark::BOTH.map(of_side).join(" ")
}

fn board(position: &Position) -> String {
    let mut sentences = vec![marks(&position.setup())];
    for square in position.rules().small_boards() {
        let board = games::small_board(square);
        sentences.extend(position.board_outcome(square).map(|outcome| match outcome {
            Outcome::Won(mark) => say!("played.board", mark = mark, board = board),
            Outcome::Draw => say!("aloud.fullBoard", board = board),
        }));
    }
    let into = position.board_to_play().filter(|_| position.outcome().is_none());
    sentences.extend(into.map(|it| say!("illegal.wrongBoard", board = games::small_board(it))));
    sentences.join(" ")
}

fn names(squares: impl IntoIterator<Item = Square>) -> String {
    Vec::from_iter(squares.into_iter().map(|square| square.to_string())).join(", ")
}
