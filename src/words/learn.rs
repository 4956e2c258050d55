//! What puzzles and lessons say.

use super::{games, hints, number, percent, problems, say};
use crate::game::Square;
use crate::machine::question::Worth;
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
        (Status::Solved, ..) => reason(attempt, tried(0)),
        (Status::Missed(turn), ..) => {
            match worth(attempt, tried(turn)).filter(|it| it.odds().is_some()) {
                Some(worth) => prospect(worth),
                None if attempt.moves_left().is_some() => say!("puzzle.escapes"),
                None => say!("quiz.missed", square = tried(turn)),
            }
        }
        (Status::Open, ..) => match attempt.helped_move() {
            Some(_) if attempt.help == Help::Shortlist => say!("puzzle.shortlist"),
            Some(square) => reason(attempt, square),
            None if attempt.puzzle.start.rules().tricky().is_some() => say!("puzzle.stormy"),
            None => games::goal(attempt.puzzle.start.rules()),
        },
    }
}

fn reason(attempt: &Attempt, square: Square) -> String {
    match (worth(attempt, square).filter(|it| it.odds().is_some()), &attempt.hints) {
        (Some(worth), _) => prospect(worth),
        (None, Some(hints)) => hints::reason(&attempt.puzzle.start, hints),
        (None, None) => say!("why.forks", square = square),
    }
}

fn worth(attempt: &Attempt, square: Square) -> Option<Worth> {
    attempt.hints.as_ref()?.worth_of(square)
}

fn prospect(worth: Worth) -> String {
    let square = worth.square;
    match worth.odds() {
        _ if worth.is_sure(1.0) => say!("puzzle.wins", square = square),
        _ if worth.is_sure(-1.0) => say!("puzzle.loses", square = square),
        Some(odds) if odds.draw() < 1.0 => say!(
            "puzzle.odds",
            square = square,
            win = percent(odds.win()),
            lose = percent(odds.loss())
        ),
        _ => say!("puzzle.holds", square = square),
    }
}
