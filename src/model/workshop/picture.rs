//! The part of a search's tree that is drawn, laid out in rows.

use super::SearchBench;
use crate::game::{Position, Turn};
use crate::machine::minimax::{Algorithm, Bound, Kind, Node, Visit};

/// A tree of so many nodes is drawn whole. Three empty squares make no more.
const MOST_NODES: u32 = 16;
/// Of a larger one only what is open is drawn, and of that only the lowest rows.
const OPEN_ROWS: usize = 4;

#[derive(Debug)]
pub struct Picture {
    /// A parent comes before its children.
    pub boards: Vec<Drawn>,
    /// The rows that are in view.
    pub rows: std::ops::Range<usize>,
}

/// One node, as a small board.
#[derive(Clone, Debug)]
pub struct Drawn {
    pub position: Position,
    pub kind: Kind,
    pub state: State,
    pub is_current: bool,
    pub row: usize,
    /// Its centre, from 0 to 1.
    pub across: f64,
    /// The root has none.
    pub edge: Option<Edge>,
}

/// The way to a node from the one above it.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// Its place in [`Picture::boards`].
    pub parent: usize,
    pub turn: Turn,
    /// Below a node of chance, how likely it is.
    pub chance: Option<f64>,
    /// Whether the parent has taken its value from here.
    pub is_chosen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Waiting,
    /// With the best value so far, once there is one.
    Open(Option<f64>),
    Done(Bound, f64),
    CutOff,
}

/// What the search that is shown makes of a node.
#[derive(Clone, Copy)]
enum Reach<'a> {
    Searched(&'a Node, Visit),
    /// It is going to be cut off, or it has been.
    Skipped(State),
}

struct Painter {
    boards: Vec<Drawn>,
    is_whole: bool,
    /// How many boards with none below them have been placed.
    leaves: usize,
}

impl Picture {
    pub fn of(bench: &SearchBench) -> Self {
        let uncut = bench.tree_of(Algorithm::Minimax);
        let is_whole = uncut.nodes <= MOST_NODES;
        let mut painter = Painter { boards: Vec::new(), is_whole, leaves: 0 };
        let reach = Reach::Searched(bench.tree(), Visit::At(bench.route.step));
        painter.paint(uncut, reach, None, 0.5);
        let Painter { mut boards, leaves, .. } = painter;
        let rows = boards.iter().map(|it| it.row + 1).fold(OPEN_ROWS, usize::max);
        if !is_whole {
            return Self { boards, rows: rows - OPEN_ROWS..rows };
        }
        for board in &mut boards {
            board.across /= leaves as f64;
        }
        Self { boards, rows: 0..rows }
    }
}

impl Painter {
    /// It walks minimax's full tree, so that what is cut off can be drawn too.
    ///
    /// In a whole tree, leaves stand side by side and a parent stands over its children. Otherwise
    /// each row has one node's children, so they are spread across it.
    fn paint(&mut self, uncut: &Node, reach: Reach, edge: Option<Edge>, across: f64) {
        let (index, first_leaf) = (self.boards.len(), self.leaves);
        let branches = reach.branches(uncut);
        self.boards.push(Drawn {
            position: uncut.position,
            kind: uncut.kind,
            state: reach.state(),
            is_current: reach.is_open() && !branches.iter().any(|(_, it)| it.is_open()),
            row: edge.map_or(0, |edge| self.boards[edge.parent].row + 1),
            across,
            edge,
        });
        if !reach.is_open() && !self.is_whole {
            return;
        }
        let chosen = match reach {
            Reach::Searched(node, visit) if node.is_done(visit) => node.best_move(),
            _ => None,
        };
        for (place, &(turn, reach)) in branches.iter().enumerate() {
            let branch = uncut.branches.iter().find(|it| it.turn == turn);
            let Some((branch, child)) = branch.and_then(|it| Some((it, it.node.as_ref()?))) else {
                continue;
            };
            let chance = (uncut.kind == Kind::Chance).then_some(branch.chance);
            let is_chosen = chosen == Some(turn.square);
            let edge = Edge { parent: index, turn, chance, is_chosen };
            self.paint(child, reach, Some(edge), (place as f64 + 0.5) / branches.len() as f64);
        }
        if self.is_whole {
            self.leaves += usize::from(branches.is_empty());
            self.boards[index].across = (first_leaf + self.leaves) as f64 / 2.0;
        }
    }
}

impl Reach<'_> {
    fn is_open(self) -> bool {
        matches!(self, Self::Searched(_, Visit::At(_)))
    }

    fn state(self) -> State {
        match self {
            Self::Skipped(state) => state,
            Self::Searched(_, Visit::Waiting) => State::Waiting,
            Self::Searched(node, at) if node.is_done(at) => State::Done(node.bound(), node.value),
            // Part of an average means nothing.
            Self::Searched(node, _) if node.kind == Kind::Chance => State::Open(None),
            Self::Searched(node, at) => {
                let known = node.branches_at(at).filter(|(branch, at)| {
                    branch.node.as_ref().is_some_and(|child| child.is_done(*at))
                });
                State::Open(node.value_so_far(known.count()))
            }
        }
    }

    /// The turns from here, in the order that they are tried.
    fn branches(self, uncut: &Node) -> Vec<(Turn, Self)> {
        let Self::Searched(node, visit) = self else {
            return uncut.branches.iter().map(|it| (it.turn, self)).collect();
        };
        let skipped = if node.is_done(visit) { State::CutOff } else { State::Waiting };
        let branches = node.branches_at(visit).map(|(branch, at)| match &branch.node {
            Some(child) => (branch.turn, Self::Searched(child, at)),
            None => (branch.turn, Self::Skipped(skipped)),
        });
        branches.collect()
    }
}
