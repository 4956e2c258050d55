//! What puzzles and lessons say.

use super::{advice, games, number, say};
use crate::game::Square;
use crate::machine::question::{Answer, Basis, Worth};
use crate::machine::reason::Flaw;
use crate::model::Goal;
use crate::model::learn::{Attempt, Help, Source, Status};
use crate::model::progress::{Exercise, Kind, Lesson, Progress, Set};
use crate::notation::route::LearnRoute;

pub fn title(source: Source) -> String {
    match source {
        Source::Daily(_) => say!("learn.daily"),
        Source::Set(_, place, _) => say!("puzzle.title", number = number(place + 1)),
        Source::Lesson(lesson, _) if let Some(idea) = lesson.idea() => say!("idea.{}.title"[idea]),
        Source::Lesson(lesson, _) => say!("lesson.{}.title"[lesson]),
        Source::Practice => say!("practice.title"),
        Source::Question => say!("puzzle.question"),
    }
}

/// The title of a page that shows no one puzzle.
pub fn topic(route: LearnRoute) -> String {
    match route {
        LearnRoute::Home => say!("button.learn"),
        LearnRoute::Daily(_) => say!("learn.daily"),
        LearnRoute::Set(it, _) => set(it),
        LearnRoute::Lesson(lesson, step) => title(Source::Lesson(lesson, step)),
        LearnRoute::Practice => title(Source::Practice),
        LearnRoute::Question(_) => title(Source::Question),
    }
}

pub fn kind(kind: Kind) -> String {
    if matches!(kind, Kind::Tricky | Kind::Idea) {
        say!("lightning.switch")
    } else {
        games::name(kind.rules())
    }
}

pub fn grade(set: Set) -> String {
    match (set.idea(), set.kind) {
        (Some(idea), _) => say!("idea.{}.title"[idea]),
        (None, Kind::Classic) => say!("basics.{}.name"[set.grade]),
        (None, _) => say!("grade.{}"[set.grade]),
    }
}

pub fn set(set: Set) -> String {
    format!("{} · {}", kind(set.kind), grade(set))
}

pub fn headline(attempt: &Attempt) -> String {
    let mark = attempt.puzzle.start.to_move();
    match (attempt.status, attempt.moves_left()) {
        (Status::Solved, _) => say!("puzzle.solved"),
        (Status::Missed(_), _) => say!("puzzle.missed"),
        (Status::Open, _) if attempt.has_no_answer() => say!("puzzle.lost", mark = mark),
        // A lesson's question stays below it.
        (Status::Open, _)
            if let (Source::Lesson(..), Some(square)) = (attempt.source, attempt.helped_move()) =>
        {
            if attempt.help == Help::Shortlist {
                shortlist(attempt)
            } else {
                say!("puzzle.answer", square = square)
            }
        }
        (Status::Open, Some(moves)) => say!("puzzle.winIn", count = moves, mark = mark),
        (Status::Open, None) if attempt.puzzle.goal.is_judged() => {
            say!("puzzle.best", mark = mark)
        }
        (Status::Open, None) => say!("turn.you", mark = mark),
    }
}

/// The question, or why the move tried was right or wrong.
pub fn detail(attempt: &Attempt) -> String {
    let tried = |turn: usize| attempt.record.turns()[turn].square;
    let is_by_fours = matches!(attempt.puzzle.goal, Goal::WinByFours(..));
    match (attempt.status, attempt.source) {
        (Status::Solved, Source::Lesson(lesson, step)) => moral(lesson, step),
        (Status::Open, Source::Lesson(lesson, step)) => match lesson.idea() {
            Some(idea) => say!("idea.{}.ask"[idea]),
            None => say!("lesson.{}.ask{}"[lesson, step + 1]),
        },
        (Status::Solved, _) => praise(attempt, tried(0)),
        (Status::Missed(_), _) if matches!(attempt.puzzle.goal, Goal::WinIn(1, _)) => {
            say!("mistake.missedWin")
        }
        (Status::Missed(turn), _) if is_by_fours => {
            let after = attempt.record.positions().nth(turn + 1);
            if after.is_some_and(|it| it.threats().is_empty()) {
                say!("puzzle.noFour")
            } else {
                say!("puzzle.foursEnd")
            }
        }
        (Status::Missed(_), _) if attempt.moves_left().is_some() => say!("puzzle.escapes"),
        (Status::Missed(turn), Source::Lesson(lesson, step)) => match flaw(attempt, tried(turn)) {
            Some(flaw) => advice::flaw(&attempt.puzzle.start, flaw),
            None => moral(lesson, step),
        },
        (Status::Missed(turn), _) => blame(attempt, tried(turn)),
        (Status::Open, _) if attempt.has_no_answer() => say!("puzzle.noAnswer"),
        (Status::Open, _) => match attempt.helped_move() {
            Some(_) if attempt.help == Help::Shortlist => shortlist(attempt),
            Some(square) => praise(attempt, square),
            None if let Source::Set(Set { kind: Kind::Classic, grade }, ..) = attempt.source => {
                // Once a fork is made, what is left is the first grade's task.
                let grade = if attempt.record.turns().is_empty() { grade } else { 1 };
                say!("basics.{}.ask"[grade])
            }
            None if let Source::Set(set, ..) = attempt.source
                && let Some(idea) = set.idea() =>
            {
                say!("idea.{}.ask"[idea])
            }
            None if is_by_fours => say!("puzzle.byFours"),
            None if attempt.source == Source::Practice => {
                format!("{} {}", say!("practice.ask"), games::goal(attempt.puzzle.start.rules()))
            }
            None if attempt.puzzle.start.rules().tricky().is_some() => say!("puzzle.stormy"),
            None => games::goal(attempt.puzzle.start.rules()),
        },
    }
}

/// On the day, seeing a daily puzzle's answer costs the streak.
pub fn cost_of_help(attempt: &Attempt, progress: &Progress) -> Option<String> {
    let Some(Exercise::Daily(day)) = attempt.exercise else { return None };
    match progress.credit(Exercise::Daily(day)) {
        _ if day < attempt.opened_on => None,
        _ if day > attempt.opened_on => {
            (attempt.help != Help::None).then(|| say!("learn.helpAhead"))
        }
        None => (attempt.help == Help::Shortlist).then(|| say!("learn.helpWarning")),
        Some(_) => {
            progress.tries(Exercise::Daily(day)).has_seen_answer.then(|| say!("learn.helpUsed"))
        }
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
        None if matches!(attempt.puzzle.goal, Goal::WinIn(2.., _) | Goal::WinByFours(..)) => {
            say!("puzzle.wins", square = square)
        }
        _ => merit(),
    }
}

fn blame(attempt: &Attempt, square: Square) -> String {
    let start = &attempt.puzzle.start;
    match (flaw(attempt, square), attempt.win_missed(square), worth(attempt, square)) {
        (Some(Flaw::LosesAtOnce), ..) => advice::flaw(start, Flaw::LosesAtOnce),
        (_, Some(moves), _) => {
            let moves = say!("estimate.moves", count = moves);
            say!("puzzle.hadWin", mark = start.to_move(), moves = moves)
        }
        (.., Some(worth)) if worth.basis != Basis::Estimate => advice::prospect(worth),
        (Some(flaw), ..) => advice::flaw(start, flaw),
        (None, ..) => say!("quiz.missed", square = square),
    }
}

fn flaw(attempt: &Attempt, square: Square) -> Option<Flaw> {
    let top = attempt.hints.as_ref().and_then(Answer::top);
    let better = top.map(|top| top.square).or_else(|| attempt.right_moves().first())?;
    Flaw::against(&attempt.puzzle.start, square, better)
}

/// What a lesson's step teaches.
fn moral(lesson: Lesson, step: usize) -> String {
    match lesson.idea() {
        Some(idea) => say!("idea.{}.why"[idea]),
        None => say!("lesson.{}.why{}"[lesson, step + 1]),
    }
}

fn worth(attempt: &Attempt, square: Square) -> Option<Worth> {
    attempt.hints.as_ref()?.worth_of(square)
}

/// It names the squares too, for whoever cannot see the ticks.
fn shortlist(attempt: &Attempt) -> String {
    let squares = attempt.shortlist().iter().map(|square| square.to_string());
    format!("{} {}", say!("puzzle.shortlist"), Vec::from_iter(squares).join(" · "))
}
