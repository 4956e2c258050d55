//! Plain Monte Carlo tree search: UCT, with uniformly random playouts.

use std::time::{Duration, Instant};

use rand::seq::SliceRandom;
use tricky_tic_tac_toe::bots::{Bot, Dice, Fault};
use tricky_tic_tac_toe::game::{Position, Record, Square, Turn};
use tricky_tic_tac_toe::machine::pick;

pub struct Mcts(pub Duration);

#[derive(Default)]
struct Node {
    visits: f64,
    /// Wins and half of the draws, for the side that moved into this node.
    points: f64,
    untried: Vec<Square>,
    children: Vec<(Square, Node)>,
}

impl Bot for Mcts {
    fn choose(&mut self, record: &Record, dice: &mut Dice) -> Result<Square, Fault> {
        let deadline = Instant::now() + self.0;
        let mut root = Node::default();
        while Instant::now() < deadline || root.children.is_empty() {
            root.visit(record.position(), dice);
        }
        Ok(root.children.iter().max_by_key(|(_, child)| child.visits as u64).expect("a move").0)
    }
}

impl Node {
    /// Returns the points for the side that moved into this node.
    fn visit(&mut self, position: &Position, dice: &mut Dice) -> f64 {
        let points = if self.visits == 0.0 || position.outcome().is_some() {
            playout(position, dice)
        } else {
            let (square, child) = self.select(position, dice);
            1.0 - child.visit(&after(position, *square), dice)
        };
        self.visits += 1.0;
        self.points += points;
        points
    }

    fn select(&mut self, position: &Position, dice: &mut Dice) -> &mut (Square, Self) {
        if self.children.is_empty() {
            self.untried = shuffled_moves(position, dice);
        }
        if let Some(square) = self.untried.pop() {
            return self.children.push_mut((square, Self::default()));
        }
        let log = self.visits.ln();
        let promise = |node: &Self| node.points / node.visits + (2.0 * log / node.visits).sqrt();
        self.children
            .iter_mut()
            .max_by(|a, b| promise(&a.1).total_cmp(&promise(&b.1)))
            .expect("a move")
    }
}

fn playout(start: &Position, dice: &mut Dice) -> f64 {
    let mut position = *start;
    while let Some(square) = pick(position.legal_moves(), dice) {
        position = after(&position, square);
    }
    (1.0 - position.outcome().map_or(0.0, |outcome| outcome.value_for(start.to_move()))) / 2.0
}

fn shuffled_moves(position: &Position, dice: &mut Dice) -> Vec<Square> {
    let mut moves = Vec::from_iter(position.legal_moves());
    moves.shuffle(dice);
    moves
}

fn after(position: &Position, square: Square) -> Position {
    position.play(Turn::new(square)).expect("a legal move")
}
