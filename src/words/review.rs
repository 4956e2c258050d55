//! What the review says.

use tricky_tic_tac_toe::notation::Opponent;

use super::hints::suggestion;
use super::numbers::{ordinal, percent};
use super::players::{possessive, side_name};
use super::status::happening;
use crate::session::{Ledger, Mistake, Reason, Review, mover_of};

/// Luck worth less than this, in all, is called even.
const EVEN_LUCK: f64 = 0.05;

/// The costliest move, and how luck fell.
pub fn summary(review: &Review) -> String {
    if !review.is_ready() {
        return format!("Looking at turn {} of {}…", review.values.len(), review.turns());
    }
    let players = review.game.players;
    let is_friend = players.opponent == Opponent::Friend;
    let skill = match review.worst_mistake() {
        Some(mistake) => format!(
            "{} {} move cost {}most: {}",
            possessive(players, mover_of(mistake.turn)),
            ordinal(mistake.turn / 2 + 1),
            if is_friend { "" } else { "you " },
            advice(mistake),
        ),
        None if !review.is_exact() => "No clear mistake was found.".into(),
        None if is_friend => "Neither side gave anything away.".into(),
        None => "You gave nothing away.".into(),
    };
    let luck = review.ledger().luck;
    let luck = match (is_friend, luck > 0.0) {
        _ if !review.has_luck() => "",
        _ if luck.abs() < EVEN_LUCK => " Luck was about even.",
        (false, true) => " Luck was on your side.",
        (false, false) => " Luck was against you.",
        (true, true) => " Luck was on X’s side.",
        (true, false) => " Luck was on O’s side.",
    };
    format!("{}{skill}{luck}", if review.is_exact() { "" } else { "Estimate: " })
}

/// The turn shown, and what would have been better.
pub fn caption(review: &Review) -> String {
    let Some(turn) = review.game.cursor().checked_sub(1) else { return "The empty board.".into() };
    let told = happening(review.game.players, &review.game.happening(turn));
    let comment = match review.estimates.get(turn) {
        Some(&estimate) => suggestion(estimate, mover_of(turn)),
        None => review.mistake(turn).map(advice).unwrap_or_default(),
    };
    format!("Turn {}: {told} {comment}", turn + 1)
}

fn advice(Mistake { better, reason, .. }: Mistake) -> String {
    match reason {
        None => format!("{better} was better."),
        Some(Reason::MissedWin) => format!("{better} was better. It would have won at once."),
        Some(Reason::MissedBlock) => format!("{better} was better. It would have blocked a line."),
        Some(Reason::AllowedFork(fork)) => {
            format!(
                "{better} was better. It would have stopped a fork: two threats at once, from {fork}."
            )
        }
    }
}

/// The ledger's rows in points, where a win is 100. The last is the sum of the others.
pub fn ledger_rows(review: &Review) -> Vec<(String, i32)> {
    let Ledger { opening, own_skill, rival_skill, luck, result } = review.ledger();
    let skill_of = |side| format!("{} moves", possessive(review.game.players, side));
    let mut parts = vec![
        ("Opening".into(), opening),
        (skill_of(review.game.viewer()), own_skill),
        (skill_of(review.game.viewer().other()), rival_skill),
    ];
    if review.has_luck() {
        parts.push(("Luck".into(), luck));
    }
    // Rounding the running total, not each part, keeps the column adding up.
    let (mut rows, mut total) = (Vec::new(), 0.0);
    for (label, part) in parts {
        rows.push((label, percent(total + part) - percent(total)));
        total += part;
    }
    rows.push((if review.is_finished() { "Result" } else { "So far" }.into(), percent(result)));
    rows
}

/// Explains the points.
pub fn scale(review: &Review) -> String {
    let viewer = side_name(review.game.players, review.game.viewer());
    let viewer = if viewer == "You" { "you" } else { viewer };
    let basis = if review.is_exact() { "with perfect play from then on" } else { "as estimates" };
    format!("Points are for {viewer}, {basis}: a sure win is +100 and a sure loss is −100.")
}
