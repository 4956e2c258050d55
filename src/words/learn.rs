//! What puzzles and lessons say.

use super::{advice, games, number, problems, say};
use crate::game::Square;
use crate::machine::question::{Answer, Basis, Worth};
use crate::machine::reason::Flaw;
use crate::model::Refusal;
use crate::model::learn::{Attempt, Goal, Help, Source, Status};

pub fn title(source: Source) -> String {
    match source {
        Source::Daily(_) => say!("learn.daily"),
        Source::Set(_, index) => say!("puzzle.title", number = number(index + 1)),
        Source::Lesson(lesson, _) => say!("lesson.{}.title"[lesson]),
        Source::Question => say!("puzzle.question"),
    }
}

pub fn headline(attempt: &Attempt) -> String {
    let mark = attempt.puzzle.start.to_move();
    match (attempt.status, attempt.moves_left()) {
        (Status::Solved, _) => say!("puzzle.solved"),
        (Status::Missed(_), _) => say!("puzzle.missed"),
        (Status::Open, _) if attempt.has_no_answer() => say!("puzzle.lost", mark = mark),
        (Status::Open, Some(moves)) => say!("puzzle.winIn", count = moves, mark = mark),
        (Status::Open, None) if attempt.puzzle.goal == Goal::BestMove => {
            say!("puzzle.best", mark = mark)
        }
        (Status::Open, None) => say!("turn.you", mark = mark),
    }
}

/// The question, or why the move tried was right or wrong.
pub fn detail(attempt: &Attempt) -> String {
    let tried = |turn: usize| attempt.record.turns()[turn].square;
    match (attempt.status, attempt.source, attempt.refusal) {
        (.., Some(cause)) => problems::refusal(Refusal::Illegal(cause)),
        (Status::Solved, Source::Lesson(lesson, step), _) => {
            say!("lesson.{}.why{}"[lesson, step + 1])
        }
        (_, Source::Lesson(lesson, step), _) => say!("lesson.{}.ask{}"[lesson, step + 1]),
        (Status::Solved, ..) => praise(attempt, tried(0)),
        (Status::Missed(_), ..) if attempt.moves_left().is_some() => say!("puzzle.escapes"),
        (Status::Missed(turn), ..) => blame(attempt, tried(turn)),
        (Status::Open, ..) if attempt.has_no_answer() => say!("puzzle.noAnswer"),
        (Status::Open, ..) => match attempt.helped_move() {
            Some(_) if attempt.help == Help::Shortlist => say!("puzzle.shortlist"),
            Some(square) => praise(attempt, square),
            None if attempt.puzzle.start.rules().tricky().is_some() => say!("puzzle.stormy"),
            None => games::goal(attempt.puzzle.start.rules()),
        },
    }
}

fn praise(attempt: &Attempt, square: Square) -> String {
    let merit = || advice::merit(&attempt.puzzle.start, square);
    match worth(attempt, square) {
        Some(worth)
            if worth.basis != Basis::Estimate
                && !attempt
                    .puzzle
                    .start
                    .winning_moves(attempt.puzzle.start.to_move())
                    .contains(square) =>
        {
            format!("{} {}", merit(), advice::prospect(worth))
        }
        Some(_) => merit(),
        // The goal was a forced win.
        None => say!("puzzle.wins", square = square),
    }
}

fn blame(attempt: &Attempt, square: Square) -> String {
    let start = &attempt.puzzle.start;
    let better = attempt.hints.as_ref().and_then(Answer::top).map(|top| top.square);
    match (better.and_then(|better| Flaw::against(start, square, better)), worth(attempt, square)) {
        (Some(Flaw::LosesAtOnce), _) => advice::flaw(start, Flaw::LosesAtOnce),
        (_, Some(worth)) if worth.basis != Basis::Estimate => advice::prospect(worth),
        (Some(flaw), _) => advice::flaw(start, flaw),
        (None, _) => say!("quiz.missed", square = square),
    }
}

fn worth(attempt: &Attempt, square: Square) -> Option<Worth> {
    attempt.hints.as_ref()?.worth_of(square)
}
