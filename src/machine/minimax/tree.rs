//! What a search leaves behind.

use std::rc::Rc;

use crate::game::{Position, Square, Turn};
use crate::machine::TIE;

/// A position that the search has visited.
#[derive(Debug)]
#[non_exhaustive]
pub struct Node {
    /// At a node of chance, the mark has been made and lightning has yet to strike.
    pub position: Position,
    /// How it comes by its value.
    pub kind: Kind,
    /// At Max and Min, the window that the search came here with.
    pub window: Window,
    /// In the order that they were tried. Any that were cut off come last.
    pub branches: Vec<Branch>,
    /// What it passes up.
    pub value: f64,
    /// How many nodes the search visited from here, this one included.
    pub nodes: u32,
    /// How many steps that took: 1 for a leaf, or else its children's and 2 more, down and back up.
    pub steps: u32,
    /// Whether anything below it was cut off.
    pub has_cut_off: bool,
}

/// How a node comes by its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The highest of its branches.
    Max,
    /// The lowest of them.
    Min,
    /// Their average, each weighed by its chance.
    Chance,
    /// The game is over.
    End,
    /// The search goes no deeper, and the solver gives the exact value.
    Limit,
}

/// A move, or one thing that lightning may do after it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Branch {
    /// What happens along it.
    pub turn: Turn,
    /// Below a node of chance, how likely it is. Elsewhere it is 1.
    pub chance: f64,
    /// Where it leads, unless it was cut off.
    pub node: Option<Rc<Node>>,
}

/// What each side can already get, by another move on the way here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// Max will not settle for less.
    pub alpha: f64,
    /// Min will not allow more.
    pub beta: f64,
}

/// What a node's value says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// It is the true value.
    Exact,
    /// The true value may be higher.
    AtLeast,
    /// The true value may be lower.
    AtMost,
}

impl Window {
    /// Neither side is sure of anything yet.
    pub const OPEN: Self = Self { alpha: f64::NEG_INFINITY, beta: f64::INFINITY };

    /// The window once a node of this kind has found a move worth `value`.
    #[must_use]
    pub fn after(self, kind: Kind, value: f64) -> Self {
        match kind {
            Kind::Max => Self { alpha: self.alpha.max(value), ..self },
            Kind::Min => Self { beta: self.beta.min(value), ..self },
            Kind::Chance | Kind::End | Kind::Limit => self,
        }
    }
}

impl Node {
    pub(super) fn leaf(position: Position, kind: Kind, value: f64) -> Self {
        let (window, branches) = (Window::OPEN, Vec::new());
        Self { position, kind, window, branches, value, nodes: 1, steps: 1, has_cut_off: false }
    }

    /// The node above these branches. This is where values are passed up.
    pub(super) fn inner(
        position: Position,
        kind: Kind,
        window: Window,
        branches: Vec<Branch>,
    ) -> Self {
        let mut node = Self { window, branches, steps: 2, ..Self::leaf(position, kind, 0.0) };
        node.value = node.value_so_far(node.branches.len()).expect("one branch is always tried");
        for branch in &node.branches {
            match &branch.node {
                Some(child) => {
                    node.nodes += child.nodes;
                    node.steps += child.steps;
                    node.has_cut_off |= child.has_cut_off;
                }
                None => node.has_cut_off = true,
            }
        }
        node
    }

    /// The value of its first `count` branches, or `None` if none of them was searched.
    pub fn value_so_far(&self, count: usize) -> Option<f64> {
        let tried = self.branches.iter().take(count);
        let values = tried.filter_map(|it| Some(it.chance * it.node.as_ref()?.value));
        match self.kind {
            Kind::Max => values.reduce(f64::max),
            Kind::Min => values.reduce(f64::min),
            Kind::Chance | Kind::End | Kind::Limit => values.reduce(|sum, share| sum + share),
        }
    }

    /// Once a value is outside the window, the search does not find out how far outside. But
    /// nothing is better than a win, or worse than a loss.
    pub fn bound(&self) -> Bound {
        match self.has_cut_off {
            true if self.value >= self.window.beta && self.value < 1.0 => Bound::AtLeast,
            true if self.value <= self.window.alpha && self.value > -1.0 => Bound::AtMost,
            _ => Bound::Exact,
        }
    }

    /// Where a side has a choice, the first move that gave the node its value.
    pub fn best_move(&self) -> Option<Square> {
        if !matches!(self.kind, Kind::Max | Kind::Min) {
            return None;
        }
        let gives_value = |branch: &&Branch| {
            branch.node.as_ref().is_some_and(|it| (it.value - self.value).abs() < TIE)
        };
        Some(self.branches.iter().find(gives_value)?.turn.square)
    }
}
