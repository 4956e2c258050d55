//! The search's steps, against a plain recursive search that writes down all that it does.

use tricky_tic_tac_toe::game::{AtRisk, Position, Rules, Variant};
use tricky_tic_tac_toe::machine::minimax::{Algorithm, Bound, Kind, Node, search};
use tricky_tic_tac_toe::machine::{Player, Solution};

use crate::plain::{EMPTY, Plain, place_of};
use crate::support::{assert_near, reachable, tricky};

const ALGORITHMS: [Algorithm; 3] =
    [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::OrderedAlphaBeta];
const UNBOUNDED: i8 = 9;

/// A board that the search comes to or leaves, how many it has seen, and any value for X.
type Entry = (Plain, u32, Option<i8>);

struct Referee<'a> {
    algorithm: Algorithm,
    /// The order of the best-first search is the solver's to give.
    solution: &'a Solution,
    log: Vec<Entry>,
    nodes: u32,
}

impl Referee<'_> {
    /// Negamax: the value is for the mover.
    fn search(&mut self, board: Plain, mut alpha: i8, beta: i8) -> i8 {
        self.nodes += 1;
        let mut best = board.result().map_or(-UNBOUNDED, |winner| winner * board.mover);
        let mut moves = board.moves();
        if !moves.is_empty() {
            self.log.push((board, self.nodes, None));
        }
        if self.algorithm == Algorithm::OrderedAlphaBeta {
            let top =
                Vec::from_iter(self.solution.best_moves(&board.position()).iter().map(place_of));
            moves.sort_by_key(|at| !top.contains(at));
        }
        for at in moves {
            best = best.max(-self.search(board.after(at), -beta, -alpha));
            alpha = alpha.max(best);
            if self.algorithm != Algorithm::Minimax && best >= beta {
                break;
            }
        }
        self.log.push((board, self.nodes, Some(best * board.mover)));
        best
    }
}

#[test]
fn the_counts_are_the_published_ones() {
    let nodes = |algorithm| search(&EMPTY.position(), algorithm).unwrap().nodes;
    assert_eq!([Algorithm::Minimax, Algorithm::AlphaBeta].map(nodes), [549_946, 18_297]);
    assert!(nodes(Algorithm::OrderedAlphaBeta) < 18_297 / 2);
}

#[test]
fn every_step_from_every_position_is_the_plain_searchs() {
    let solution = Solution::of(Rules::default()).unwrap();
    let positions = reachable(Rules::default());
    assert_eq!(positions.len(), 5478);
    for (position, algorithm) in positions.iter().flat_map(|it| ALGORITHMS.map(|by| (it, by))) {
        let (board, tree) = (Plain::of(position), search(position, algorithm).unwrap());
        let mut referee = Referee { algorithm, solution, log: Vec::new(), nodes: 0 };
        let value = referee.search(board, -UNBOUNDED, UNBOUNDED);
        assert_eq!((tree.value, tree.nodes), (value.into(), referee.nodes));
        assert_eq!(tree.steps as usize, referee.log.len());
        for (number, &entry) in (0..).zip(&referee.log) {
            let step = tree.step(number);
            let value = step.is_done.then_some(step.node.value as i8 * board.mover);
            let reached = step.path.iter().fold(board, |it, by| it.after(place_of(by.turn.square)));
            assert_eq!((reached, step.visited, value), entry, "{algorithm:?}\n{position}");
        }
    }
}

fn check_values(node: &Node, root: &Position) {
    let odds = Solution::of(root.rules()).unwrap().odds(&node.position);
    let truth = if node.position.to_move() == root.to_move() { odds } else { odds.reversed() };
    match node.bound() {
        _ if node.kind == Kind::Chance => {
            assert_near(node.branches.iter().map(|it| it.chance).sum(), 1.0, 1e-9)
        }
        Bound::Exact => assert_near(node.value, truth.value(), 1e-7),
        Bound::AtLeast => assert!(truth.value() >= node.value - 1e-7),
        Bound::AtMost => assert!(truth.value() <= node.value + 1e-7),
    }
    for branch in &node.branches {
        let Some(child) = &branch.node else { continue };
        if node.kind != Kind::Chance {
            assert_eq!(node.position.play(branch.turn), Ok(child.position));
        }
        check_values(child, root);
    }
}

#[test]
fn every_value_that_is_shown_is_true_and_so_is_every_bound() {
    let stormy = [tricky(50, AtRisk::Any), tricky(90, AtRisk::Marked)];
    let calm = [Variant::Standard, Variant::Misere].map(Rules::of);
    for rules in calm.into_iter().chain(stormy) {
        for position in reachable(rules).iter().skip(1).step_by(41) {
            for algorithm in ALGORITHMS {
                check_values(&search(position, algorithm).unwrap(), position);
            }
        }
    }
    let vanishing = Position::new(Rules::of(Variant::Vanishing));
    check_values(&search(&vanishing, Algorithm::AlphaBeta).unwrap(), &vanishing);
}

#[test]
fn under_lightning_the_first_moves_have_their_published_values() {
    let tree = search(&Position::new(tricky(50, AtRisk::Any)), Algorithm::Minimax).unwrap();
    for (place, value) in [(0, 0.145228), (1, 0.058699), (4, 0.194828)] {
        let node = tree.branches[place].node.as_ref().unwrap();
        assert_eq!(node.kind, Kind::Chance);
        assert_near(node.value, value, 1e-6);
    }
    assert!(search(&Position::new(Rules::new(4, 3).unwrap()), Algorithm::Minimax).is_none());
}

#[test]
fn the_player_that_searches_makes_the_trees_move() {
    for rules in [Rules::default(), tricky(50, AtRisk::Any)] {
        for position in reachable(rules).iter().step_by(7) {
            let found = search(position, Algorithm::AlphaBeta).unwrap().best_move();
            assert_eq!(Player::Minimax.plan(position).squares().first(), found, "{position}");
        }
    }
}
