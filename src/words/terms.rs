//! The name of each term, and its meaning in one line.

use super::say;
use crate::model::Term;

/// A term's name, with its article, as a sentence has it.
pub fn name(term: Term) -> String {
    match term {
        Term::Shape(shape, 5) => say!("shape.{}.ofFive"[shape]),
        Term::Shape(shape, _) => say!("shape.{}.ofFour"[shape]),
        Term::Trap => say!("term.trap.name"),
        Term::ForcedBlock => say!("term.block.name"),
        Term::WinByFours => say!("term.fours.name"),
        Term::WinByThreats => say!("term.threats.name"),
        Term::GameThreat => say!("term.game.name"),
        Term::ForbiddenSquare => say!("term.forbidden.name"),
        Term::FreeMove => say!("term.free.name"),
    }
}

pub fn meaning(term: Term) -> String {
    match term {
        Term::Shape(shape, _) => say!("shape.{}.meaning"[shape]),
        Term::Trap => say!("term.trap.meaning"),
        Term::ForcedBlock => say!("term.block.meaning"),
        Term::WinByFours => say!("term.fours.meaning"),
        Term::WinByThreats => say!("term.threats.meaning"),
        Term::GameThreat => say!("term.game.meaning"),
        Term::ForbiddenSquare => say!("term.forbidden.meaning"),
        Term::FreeMove => say!("term.free.meaning"),
    }
}
