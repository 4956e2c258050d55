//! What the review says. Turns are numbered from 1 through the whole game.

use super::players::PlayerNames;
use super::{advice, number, say, status};
use crate::game::Position;
use crate::machine::idea::Idea;
use crate::machine::judge::Grade;
use crate::machine::question::Basis;
use crate::machine::reason::Flaw;
use crate::model::Standing;
use crate::model::analysis::{Blame, Ledger, Quiz, Review};

/// Luck worth less than this, in all, is called even.
const EVEN_LUCK: f64 = 0.05;

/// Which line it covers, the costliest turn, and how luck fell.
pub fn summary(review: &Review) -> String {
    if !review.is_ready() {
        return say!(
            "review.looking",
            turn = number(review.turns().min(review.turns_judged() + 1)),
            turns = number(review.turns())
        );
    }
    let mut sentences = Vec::new();
    if review.game.standing == Standing::SecondTry {
        sentences.push(say!("review.secondTry"));
    }
    if !review.is_finished() {
        sentences.push(say!("review.soFar", turn = number(review.turns())));
    }
    let lost = review.first_lost_turn().map(|turn| (turn, review.events(turn).mover));
    if let Some((0 | 1, mark)) = lost {
        sentences.push(say!("review.startsLost", mark = mark));
    }
    sentences.extend(match (review.worst_turn(), lost) {
        (Some(turn), _) => Some(say!("review.worst", turn = number(turn + 1))),
        (None, Some((0 | 1, _))) => None,
        (None, Some((turn, mark))) => {
            Some(say!("review.lostBy", turn = number(turn + 1), mark = mark))
        }
        (None, None) => Some(match (0..review.turns()).find(|&turn| review.is_mistake(turn)) {
            Some(rivals) => say!("review.cleanFor", mark = review.events(rivals).mover.other()),
            None => say!("review.clean"),
        }),
    });
    if review.has_luck() {
        let (luck, viewer) = (review.ledger().luck, review.game.viewer());
        sentences.push(match luck {
            _ if review.game.record.turns().iter().all(|it| it.strike.is_none()) => {
                say!("review.neverStruck")
            }
            _ if luck.abs() < EVEN_LUCK => say!("review.evenLuck"),
            _ => say!("review.luck", mark = if luck > 0.0 { viewer } else { viewer.other() }),
        });
    }
    if !review.is_exact() {
        sentences.push(say!("review.estimates"));
    }
    sentences.join(" ")
}

/// A turn: its move, what that allowed, what else happened, and what was better.
pub fn caption(review: &Review, turn: usize, quiz: Option<Quiz>, names: &PlayerNames) -> String {
    let events = review.events(turn);
    let mut sentences = status::happenings(events, names);
    sentences[0] = say!("link.turn", turn = number(turn + 1), told = sentences[0]);
    let (before, mistake) = (review.before(turn), review.blame(turn));
    // A flaw is of the board as the move left it, so it comes before any strike.
    let before_strike = sentences.len() - usize::from(events.struck.is_some());
    let flaw = match (mistake, review.ignored_threat(turn)) {
        (Some(mistake), _) => fault(before, mistake),
        (None, Some(Flaw::AllowsWin(at) | Flaw::AllowsFork(at))) => {
            Some(say!("mistake.ignored", mark = events.mover.other(), square = at))
        }
        (None, _) => Flaw::of(before, events.placed)
            .filter(|&it| it == Flaw::LosesAtOnce)
            .map(|it| advice::flaw(before, it)),
    };
    sentences.splice(before_strike..before_strike, flaw);
    sentences.extend(mistake.map(|Blame { better, threw_away_a_win, .. }| match quiz {
        Some(Quiz::Asked | Quiz::Checking(_)) => say!("quiz.ask"),
        Some(Quiz::Missed(square, _)) => say!("quiz.missed", square = square),
        Some(Quiz::Better(square, _)) => say!("quiz.better", square = square),
        Some(Quiz::Found(square, _)) if square == better => say!("quiz.found", square = square),
        Some(Quiz::Found(square, _)) => say!("quiz.foundAnother", square = square),
        _ if threw_away_a_win => say!("mistake.threwAway", played = events.placed, better = better),
        _ => say!("mistake.better", better = better),
    }));
    let idea = mistake.and_then(|it| Idea::missed(before, events.placed, it.better));
    sentences.extend(idea.map(|it| say!("review.idea", title = say!("idea.{}.title"[it]))));
    sentences.extend(match (quiz, mistake) {
        (Some(Quiz::Found(square, _)), _)
        | (Some(Quiz::Revealed), Some(Blame { better: square, .. })) => {
            Some(advice::merit(before, square))
        }
        _ => None,
    });
    sentences.join(" ")
}

/// What a mistake allowed, or else what it leads to if that is known.
pub fn fault(before: &Position, Blame { flaw, played, .. }: Blame) -> Option<String> {
    let prospect = || (played.basis != Basis::Estimate).then(|| advice::prospect(played));
    flaw.map(|flaw| advice::flaw(before, flaw)).or_else(prospect)
}

pub fn fault_name(grade: Grade) -> Option<String> {
    match grade {
        Grade::Best | Grade::Good => None,
        Grade::Mistake => Some(say!("review.mistake")),
        Grade::Blunder => Some(say!("review.blunder")),
    }
}

/// A value in points, where a win is 100.
pub fn in_points(value: f64) -> i32 {
    (value * 100.0).round() as i32
}

/// The ledger's rows in points. The last is the sum of the others.
pub fn ledger_rows(review: &Review) -> Vec<(String, i32)> {
    let Ledger { opening, own_skill, other_skill, luck, result } = review.ledger();
    let viewer = review.game.viewer();
    let mut parts = vec![
        (say!("points.opening"), opening),
        (say!("points.moves", mark = viewer), own_skill),
        (say!("points.moves", mark = viewer.other()), other_skill),
    ];
    parts.extend(review.has_luck().then(|| (say!("points.luck"), luck)));
    // Rounding the running total, not each part, keeps the column adding up.
    let (mut rows, mut total) = (Vec::new(), 0.0);
    for (label, part) in parts {
        rows.push((label, in_points(total + part) - in_points(total)));
        total += part;
    }
    rows.push((say!("points.total"), in_points(result)));
    rows
}
