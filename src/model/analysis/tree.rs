//! The moves on the analysis board: a game's own, and every variation.

use serde::{Deserialize, Serialize};

use crate::game::Turn;

/// A place in a [`Tree`], after some turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NodeId(usize);

/// The nodes are in one list, as a game can be too long to recurse through.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<Vec<Turn>>", into = "Vec<Vec<Turn>>")]
pub struct Tree(Vec<Node>);

#[derive(Clone, Debug, Default)]
struct Node {
    /// The root has none.
    parent: Option<(NodeId, Turn)>,
    /// In the order that they were tried. The first goes on with the node's own line.
    children: Vec<(Turn, NodeId)>,
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn children(&self, node: NodeId) -> &[(Turn, NodeId)] {
        &self.0[node.0].children
    }

    /// The node after these turns from the start, if they are in the tree.
    pub fn find(&self, turns: &[Turn]) -> Option<NodeId> {
        turns.iter().try_fold(Self::ROOT, |node, &turn| self.child(node, turn))
    }

    /// The turns from the start to `node`.
    pub fn path(&self, node: NodeId) -> Vec<Turn> {
        let upward = std::iter::successors(self.0[node.0].parent, |(it, _)| self.0[it.0].parent);
        let mut turns = Vec::from_iter(upward.map(|(_, turn)| turn));
        turns.reverse();
        turns
    }

    /// The turns from the start to `node`, and on to the end of its line.
    pub fn line_through(&self, mut node: NodeId) -> Vec<Turn> {
        while let Some(&(_, next)) = self.children(node).first() {
            node = next;
        }
        self.path(node)
    }

    /// Every line from the start to its end, the first one first.
    pub fn lines(&self) -> Vec<Vec<Turn>> {
        let (mut lines, mut to_visit) = (Vec::new(), vec![Self::ROOT]);
        while let Some(node) = to_visit.pop() {
            match self.children(node) {
                [] => lines.push(self.path(node)),
                children => to_visit.extend(children.iter().rev().map(|&(_, child)| child)),
            }
        }
        lines
    }

    /// Adds those of the turns that it lacks, and returns the node after them all.
    pub fn add(&mut self, turns: &[Turn]) -> NodeId {
        let mut node = Self::ROOT;
        for &turn in turns {
            node = self.child(node, turn).unwrap_or_else(|| self.add_child(node, turn));
        }
        node
    }

    /// Takes `node` out, with all that follows it.
    pub fn remove(&mut self, node: NodeId) {
        if let Some((parent, _)) = self.0[node.0].parent {
            self.0[parent.0].children.retain(|&(_, child)| child != node);
        }
    }

    fn child(&self, node: NodeId, turn: Turn) -> Option<NodeId> {
        self.children(node).iter().find(|&&(it, _)| it == turn).map(|&(_, child)| child)
    }

    fn add_child(&mut self, parent: NodeId, turn: Turn) -> NodeId {
        let child = NodeId(self.0.len());
        self.0.push(Node { parent: Some((parent, turn)), children: Vec::new() });
        self.0[parent.0].children.push((turn, child));
        child
    }
}

impl From<Vec<Vec<Turn>>> for Tree {
    fn from(lines: Vec<Vec<Turn>>) -> Self {
        let mut tree = Self(vec![Node::default()]);
        for line in lines {
            tree.add(&line);
        }
        tree
    }
}

impl From<Tree> for Vec<Vec<Turn>> {
    fn from(tree: Tree) -> Self {
        tree.lines()
    }
}
