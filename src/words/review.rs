//! What the review says. Turns are numbered from 1 through the whole game.

use super::players::PlayerNames;
use super::{number, say, status};
use crate::game::Mark;
use crate::model::Standing;
use crate::model::analysis::{Ledger, Quiz, Reason, Review};
use crate::model::danger::Danger;

/// Luck worth less than this, in all, is called even.
const EVEN_LUCK: f64 = 0.05;

/// Which line it covers, the costliest turn, and how luck fell.
pub fn summary(review: &Review) -> String {
    if !review.is_ready() {
        return say!(
            "review.looking",
            turn = number(review.turns_judged()),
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
    let lost = review.lost_from_the_start();
    sentences.extend(lost.map(|mark| say!("review.startsLost", mark = mark)));
    match review.worst_turn() {
        Some(turn) => sentences.push(say!("review.worst", turn = number(turn + 1))),
        None if lost.is_none() => sentences.push(say!("review.clean")),
        None => {}
    }
    if review.has_luck() {
        let (luck, viewer) = (review.ledger().luck, review.game.viewer());
        sentences.push(match luck {
            _ if luck.abs() < EVEN_LUCK => say!("review.evenLuck"),
            _ => say!("review.luck", mark = if luck > 0.0 { viewer } else { viewer.other() }),
        });
    }
    if !review.is_exact() {
        sentences.push(say!("review.estimates"));
    }
    sentences.join(" ")
}

/// The turn shown, what it allowed, and what was better or the question of that.
pub fn caption(review: &Review, names: &PlayerNames) -> String {
    let (turn, events) = (review.shown, review.events(review.shown));
    let told = status::happenings(events, names).join(" ");
    let mut sentences = vec![say!("link.turn", turn = number(turn + 1), told = told)];
    let rival = events.mover.other();
    let Some(mistake) = review.mistake(turn) else {
        sentences.extend(review.ignored_threat(turn).map(
            |(Danger::Win(at) | Danger::Fork(at))| {
                say!("mistake.ignored", mark = rival, square = at)
            },
        ));
        return sentences.join(" ");
    };
    sentences.extend(mistake.reason.map(|reason| self::reason(reason, rival)));
    let (played, better) = (events.placed, mistake.better);
    sentences.push(match review.quiz {
        Some(Quiz::Asked) => say!("quiz.ask"),
        Some(Quiz::Missed(square)) => say!("quiz.missed", square = square),
        Some(Quiz::Found(square)) => say!("quiz.found", square = square),
        None if mistake.threw_away_a_win => {
            say!("mistake.threwAway", played = played, better = better)
        }
        None => say!("mistake.better", better = better),
    });
    sentences.join(" ")
}

fn reason(reason: Reason, rival: Mark) -> String {
    match reason {
        Reason::MissedWin => say!("mistake.missedWin"),
        Reason::Allowed(Danger::Win(square)) => {
            say!("mistake.allowedWin", mark = rival, square = square)
        }
        Reason::Allowed(Danger::Fork(square)) => {
            say!("mistake.allowedFork", mark = rival, square = square)
        }
    }
}

/// A value in points, where a win is 100.
pub fn in_points(value: f64) -> i32 {
    (value * 100.0).round() as i32
}

/// The ledger's rows in points. The last is the sum of the others.
pub fn ledger_rows(review: &Review) -> Vec<(String, i32)> {
    let Ledger { opening, own_skill, rival_skill, luck, result } = review.ledger();
    let viewer = review.game.viewer();
    let mut parts = vec![
        (say!("points.opening"), opening),
        (say!("points.moves", mark = viewer), own_skill),
        (say!("points.moves", mark = viewer.other()), rival_skill),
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
