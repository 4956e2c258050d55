//! The puzzles. `./dev puzzles` wrote the file, and docs/puzzles.md has its form.

use crate::game::{Position, Square, SquareSet};
use crate::model::progress::Set;
use crate::notation::Link;

const FILE: &str = include_str!("../../../web/puzzles.txt");

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub start: Position,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Any move that the game's engine finds as good as the best.
    BestMove,
    /// A forced win in so many moves, of which only this one can be the first.
    WinIn(u8, Square),
    OneOf(SquareSet),
}

impl Set {
    #[expect(clippy::len_without_is_empty, reason = "no set is empty")]
    pub fn len(self) -> usize {
        self.lines().count()
    }

    /// The puzzle, and its one right first move.
    pub fn puzzle(self, index: usize) -> Option<(Puzzle, Square)> {
        let [moves, answer, link] = Vec::from_iter(self.lines().nth(index)?.split(' '))[..] else {
            return None;
        };
        let answer = answer.parse().ok()?;
        let goal = moves.parse().map_or(Goal::BestMove, |moves| Goal::WinIn(moves, answer));
        Some((Puzzle { start: *link.parse::<Link>().ok()?.record.position(), goal }, answer))
    }

    fn lines(self) -> impl Iterator<Item = &'static str> {
        let section = FILE.split_once(&format!("[{}]\n", self.name())).map_or("", |(_, rest)| rest);
        section.lines().take_while(|line| !line.is_empty())
    }
}
