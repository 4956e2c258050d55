//! A search as steps, counted from 0. Any step is found at once, as each node knows how many its
//! own search takes. So going back is as easy as going on.

use super::{Branch, Node};

/// Where a search is at one step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step<'a> {
    /// The branches that lead from the root to the node.
    pub path: Vec<&'a Branch>,
    /// The node that it has come down to, or back up to.
    pub node: &'a Node,
    /// Whether the node's value is now known, and is passed up.
    pub is_done: bool,
    /// How many nodes it has visited so far.
    pub visited: u32,
}

/// How far the search of one node has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// The search has yet to come to it.
    Waiting,
    /// It is at this step of the node's own.
    At(u32),
    /// It has gone on to another.
    Passed,
}

impl Node {
    /// The step with this number, or else the last.
    pub fn step(&self, number: u32) -> Step<'_> {
        let (mut node, mut number) = (self, number.min(self.steps - 1));
        let (mut path, mut visited) = (Vec::new(), 1);
        'down: loop {
            for (branch, visit) in node.branches_at(Visit::At(number)) {
                match (&branch.node, visit) {
                    (Some(child), Visit::Passed) => visited += child.nodes,
                    (Some(child), Visit::At(own_number)) => {
                        path.push(branch);
                        (node, number, visited) = (child, own_number, visited + 1);
                        continue 'down;
                    }
                    _ => {}
                }
            }
            return Step { path, node, is_done: node.is_done(Visit::At(number)), visited };
        }
    }

    /// Each branch with how far its visit has got, given how far this node's has. One that is cut off is passed once
    /// the node is done.
    pub fn branches_at(&self, visit: Visit) -> impl Iterator<Item = (&Branch, Visit)> {
        // The node's own first step comes before its branches' steps.
        let mut next = 1;
        self.branches.iter().map(move |branch| {
            let first = next;
            next += branch.node.as_ref().map_or(0, |child| child.steps);
            match visit {
                Visit::At(number) if number < first => (branch, Visit::Waiting),
                Visit::At(number) if number < next => (branch, Visit::At(number - first)),
                Visit::At(_) | Visit::Passed => (branch, Visit::Passed),
                Visit::Waiting => (branch, Visit::Waiting),
            }
        })
    }

    /// Whether its value is known by then.
    pub fn is_done(&self, visit: Visit) -> bool {
        visit == Visit::Passed || visit == Visit::At(self.steps - 1)
    }
}
