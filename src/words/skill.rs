//! What the page says of a person's skill.

use super::players::opponent_name;
use super::{number, review, say};
use crate::game::Rules;
use crate::machine::Level;
use crate::model::Choice;
use crate::notation::Opponent;

pub fn good_moves(choices: &[Choice]) -> String {
    let good = choices.iter().filter(|it| !it.grade.is_mistake()).count();
    say!("skill.goodMoves", good = number(good), all = number(choices.len()))
}

/// A dot's label.
pub fn choice(choice: Choice) -> String {
    let told = review::fault_name(choice.grade).unwrap_or_else(|| say!("skill.good"));
    say!("link.turn", turn = number(choice.turn + 1), told = told)
}

/// Names the machine whose skill is nearest. Of two, it is the higher.
pub fn likeness(skill: u8, machines: &[(Level, u8)], rules: Rules) -> String {
    let nearest = machines.iter().rev().min_by_key(|(_, its)| its.abs_diff(skill));
    let name = nearest.map(|&(level, _)| opponent_name(Opponent::Machine(level), rules));
    name.map(|name| say!("skill.like", name = name)).unwrap_or_else(|| say!("analysis.looking"))
}
