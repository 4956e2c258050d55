//! What the analysis board says.

use super::players::{PlayerNames, opponent_name};
use super::{fine_points, hints, number, points, review, say, status};
use crate::game::{Position, Rules};
use crate::machine::question::{Answer, Basis, Worth};
use crate::model::People;
use crate::model::analysis::{Branch, Study};
use crate::notation::{FailedCheck, Opponent};

/// What to say of the position shown: the review's word on it, or else the last turn and the best move.
pub fn sentence(study: &Study, people: &People) -> String {
    let (record, last) = (study.line(), study.cursor().checked_sub(1));
    let advised = |answer| {
        let position = record.position();
        say!("analysis.advice", mark = position.to_move(), told = hints::reason(position, answer))
    };
    let mut sentences = Vec::new();
    if let Some((game, turn)) = study.review().zip(study.explained_turn()) {
        sentences.push(review::caption(
            game,
            turn,
            study.quiz(),
            &PlayerNames::of(study.game(), people),
        ));
        sentences.extend(
            study.answer().filter(|it| it.is_lost() && !game.is_mistake(turn)).map(advised),
        );
        return sentences.join(" ");
    }
    match last {
        Some(turn) => {
            sentences = status::happenings(record.events()[turn], &PlayerNames::by_mark())
        }
        None => sentences.push(say!("analysis.how")),
    }
    if let Some((before, mistake)) = study.tried_mistake() {
        // A flaw is of the board as the move left it, so it comes before any strike.
        sentences.splice(1..1, review::fault(&before, mistake));
        sentences.push(say!("mistake.better", better = mistake.better));
    } else {
        sentences.extend(study.answer().map(advised));
    }
    sentences.join(" ")
}

/// What a bot was asked to do.
pub fn check(FailedCheck { like, turn }: FailedCheck, rules: Rules) -> String {
    match like.map(|level| opponent_name(Opponent::Machine(level), rules)) {
        Some(name) => say!("analysis.botLike", name = name, turn = number(turn)),
        None => say!("analysis.botBest", turn = number(turn)),
    }
}

/// A value in points. An estimate is too rough for decimals.
pub fn value(value: f64, is_exact: bool) -> String {
    if is_exact {
        fine_points(100.0 * value)
    } else {
        format!("≈ {}", points(review::in_points(value)))
    }
}

/// A move's worth in points, and in words.
pub fn worth(position: &Position, worth: Worth, answer: &Answer) -> (String, String) {
    let words = match worth.basis {
        Basis::Exact { .. } => hints::on_square(worth).join(" · "),
        _ => hints::outlook(position, worth, answer),
    };
    (value(worth.value, worth.basis != Basis::Estimate), words)
}

/// How far a search has got.
pub fn depth(answer: &Answer, is_deepening: bool) -> String {
    let (depth, positions) = (number(answer.depth.into()), number(answer.positions as usize));
    let so_far = say!("analysis.depth", depth = depth, positions = positions);
    if is_deepening { format!("{so_far} {}", say!("analysis.looking")) } else { so_far }
}

pub fn branch(branch: &Branch) -> String {
    match branch.cleared.zip(branch.turn.strike) {
        Some((mark, square)) => say!("analysis.cleared", mark = mark, square = square),
        None => say!("analysis.spared"),
    }
}
