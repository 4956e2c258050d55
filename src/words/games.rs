//! Names of the games, and how past ones are described.

use super::players::opponent_name;
use super::{number, percent, say};
use crate::game::{AtRisk, Rules, Square, Tiebreak, Tricky, Variant};
use crate::notation::Opponent;

pub fn name(rules: Rules) -> String {
    match rules.variant() {
        Variant::Standard if rules.size() > Rules::MIN_SIZE => {
            say!(
                "board.larger",
                size = number(rules.size().into()),
                line = number(rules.line().into())
            )
        }
        Variant::Ultimate(Tiebreak::Boards) => say!("tiebreak.label"),
        variant => say!("game.{}.name"[variant.name()]),
    }
}

/// How to win, in one short sentence.
pub fn goal(rules: Rules) -> String {
    say!("game.{}.goal"[rules.variant().name()], line = number(rules.line().into()))
}

pub fn chance(tricky: Tricky) -> String {
    percent(f64::from(tricky.chance()) / 100.0)
}

/// Such as "Medium · 3 in a row · Tricky 50%".
pub fn matchup(opponent: Opponent, rules: Rules) -> String {
    format!("{} · {}", opponent_name(opponent, rules), labels(rules).join(" · "))
}

/// The game, and its lightning if it has any.
pub fn labels(rules: Rules) -> Vec<String> {
    let lightning = rules.tricky().map(|tricky| match tricky.at_risk() {
        AtRisk::Any => say!("lightning.onAny", chance = chance(tricky)),
        AtRisk::Marked => say!("lightning.onMarks", chance = chance(tricky)),
    });
    [name(rules)].into_iter().chain(lightning).collect()
}

/// One of ultimate's boards, by its place: "top left".
pub fn small_board(board: Square) -> String {
    say!("place.{}"[board])
}

/// The rules in two or three sentences.
pub fn how_to_play(rules: Rules) -> String {
    say!("game.{}.rules"[rules.variant().name()], line = number(rules.line().into()))
}

/// When lightning strikes, and where.
pub fn lightning(rules: Rules) -> String {
    match rules.variant() {
        Variant::Ultimate(_) => say!("lightning.ultimate"),
        _ => say!("lightning.about"),
    }
}
