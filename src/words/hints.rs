//! What a hint says.

use tricky_tic_tac_toe::game::Mark;

use super::numbers::{percent, six_decimals};
use crate::session::{Estimate, Hint, Worth};

/// A hint, ready to show on its square.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HintText {
    pub is_best: bool,
    pub main: String,
    pub detail: String,
    /// The rest of the square's accessible name.
    pub spoken: String,
    /// The value to six decimals, where it is exact.
    pub exact_value: Option<String>,
}

pub fn hint(hint: &Hint) -> HintText {
    let value = match hint.worth {
        Worth::Exact(value) => value,
        // A large board's squares have room only for the star.
        Worth::Suggested => {
            return HintText {
                is_best: true,
                spoken: "Suggested move".into(),
                ..Default::default()
            };
        }
    };
    let odds = value.odds;
    let (main, detail) = match value.turns_left {
        Some(turns) => (verdict(odds.value(), turns), String::new()),
        None => {
            (format!("win {}%", percent(odds.win())), format!("lose {}%", percent(odds.loss())))
        }
    };
    let best = if hint.is_best { "Best move" } else { "Hint" };
    let comma = if detail.is_empty() { "" } else { ", " };
    let spoken = format!("{best}: {main}{comma}{detail}");
    HintText {
        is_best: hint.is_best,
        main,
        detail,
        spoken,
        exact_value: Some(six_decimals(odds.value())),
    }
}

/// A sure result. A win is counted in the mover's own moves.
fn verdict(value: f64, turns_left: u8) -> String {
    if value > 0.0 {
        format!("wins in {}", turns_left.div_ceil(2))
    } else {
        if value < 0.0 { "loses" } else { "draw" }.into()
    }
}

/// The search's move, and how it judges the position.
pub fn suggestion(Estimate { square, value, is_proven }: Estimate, mover: Mark) -> String {
    let leader = if value > 0.0 { mover } else { mover.other() };
    let judgement = match percent(value.abs()) {
        _ if is_proven => format!("Proven: {leader} wins with best play."),
        ..15 => "Estimate: about even.".into(),
        15..50 => format!("Estimate: {leader} is a little ahead."),
        _ => format!("Estimate: {leader} is well ahead."),
    };
    format!("Suggested move: {square}. {judgement}")
}
