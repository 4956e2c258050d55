//! The bench where a search is stepped through.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Context, Effect};
use crate::game::{Position, Record, Rules, Setup, Square, Turn};
use crate::machine::minimax::{Algorithm, Node, Step, search};
use crate::model::values::{Notice, Refusal};
use crate::notation::route::SearchRoute;

/// X's three moves draw, lose and win. The tree is small enough to see whole, alpha-beta cuts some
/// of it off, and trying the best move first cuts more.
const EXAMPLE: [Square; 6] =
    [Square::A1, Square::B1, Square::B3, Square::C2, Square::A2, Square::C3];

#[derive(Debug, Serialize, Deserialize)]
pub struct SearchBench {
    pub route: SearchRoute,
    /// One for each algorithm, so that their counts can be compared.
    #[serde(skip)]
    trees: Vec<Rc<Node>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Walk(Walk),
    Use(Algorithm),
    /// The rest change the position that is searched.
    Tap(Square),
    Undo,
    Clear,
    SetRules(Rules),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Walk {
    Start,
    Back,
    Forward,
    /// To where the next value is passed up, past all that lies below it.
    Over,
    End,
}

impl SearchBench {
    pub(super) fn new(route: Option<Box<SearchRoute>>) -> Self {
        let example = || {
            let mut record = Record::new(Rules::default());
            for square in EXAMPLE {
                record.play(Turn::new(square)).expect("a legal move");
            }
            SearchRoute { record, algorithm: Algorithm::default(), step: 0 }
        };
        Self { route: route.map_or_else(example, |route| *route), trees: Vec::new() }
    }

    pub fn tree_of(&self, algorithm: Algorithm) -> &Node {
        &self.trees[algorithm as usize]
    }

    pub fn tree(&self) -> &Node {
        self.tree_of(self.route.algorithm)
    }

    pub fn step(&self) -> Step<'_> {
        self.tree().step(self.route.step)
    }

    /// The step that a walk leads to, unless it is this one.
    pub fn target(&self, walk: Walk) -> Option<u32> {
        let (now, last) = (self.route.step, self.tree().steps - 1);
        let target = match walk {
            Walk::Start => 0,
            Walk::Back => now.saturating_sub(1),
            Walk::Forward => now + 1,
            Walk::Over => {
                let from = now + u32::from(now == 0 || self.step().is_done);
                let step = self.tree().step(from);
                if step.is_done { from } else { from + step.node.steps - 1 }
            }
            Walk::End => last,
        };
        (target.min(last) != now).then_some(target.min(last))
    }

    /// The trees are not saved, so they are worked out again after a reload.
    pub(super) fn show(&mut self) {
        let position = self.route.record.position();
        let tree = |&algorithm| search(position, algorithm).expect("the board is 3 by 3");
        self.trees = Algorithm::VARIANTS.iter().map(tree).collect();
        self.route.step = self.route.step.min(self.tree().steps - 1);
    }

    pub(super) fn update(&mut self, action: Action, cx: &mut Context) {
        let mut record = self.route.record.clone();
        match action {
            Action::Walk(walk) => self.route.step = self.target(walk).unwrap_or(self.route.step),
            Action::Use(algorithm) => {
                // Finished trees are the ones to compare.
                let was_finished = self.target(Walk::End).is_none();
                self.route.algorithm = algorithm;
                self.route.step = if was_finished { self.tree().steps - 1 } else { 0 };
            }
            Action::Tap(square) => {
                if let Err(cause) = record.play(Turn::new(square)) {
                    cx.effects.push(Effect::Notify(Notice::Refused(Refusal::Illegal(cause))));
                }
            }
            Action::Undo => {
                record.seek(record.played().len().saturating_sub(1));
                record.drop_undone();
            }
            Action::Clear => record = Record::new(record.rules()),
            Action::SetRules(rules) => record = with_rules(&record, rules),
        }
        if record != self.route.record {
            (self.route.record, self.route.step) = (record, 0);
            self.show();
        }
    }
}

/// The same position, with lightning turned on or off. Its turns stay if they are still legal.
fn with_rules(record: &Record, rules: Rules) -> Record {
    let moved = |it: &Position| {
        Record::starting_at(Position::set_up(&Setup { rules, ..it.setup() }).unwrap_or(*it))
    };
    let mut replayed = moved(record.start());
    let is_legal = record.played().iter().all(|&turn| replayed.play(turn).is_ok());
    if is_legal { replayed } else { moved(record.position()) }
}
