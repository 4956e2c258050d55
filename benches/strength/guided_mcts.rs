//! Monte Carlo tree search with ultimate's own network in place of playouts, to weigh
//! against alpha-beta. Values are backed up by minimax, as in the strongest contest engines.

use std::time::{Duration, Instant};

use tricky_tic_tac_toe::bots::{Bot, Dice, Fault};
use tricky_tic_tac_toe::game::{Record, Square};
use tricky_tic_tac_toe::machine::ultimate::board::{Board, Move};
use tricky_tic_tac_toe::machine::ultimate::features;
use tricky_tic_tac_toe::machine::ultimate::network::{Network, Node};

const EXPLORATION: f32 = 0.25;
/// Beyond any estimate, so that a proven result is never mistaken for one.
const PROVEN: f32 = 100.0;

pub struct GuidedMcts(pub Duration);

#[derive(Default)]
struct Branch {
    chosen: Move,
    /// For the side that played `chosen`.
    value: f32,
    visits: f32,
    is_over: bool,
    children: Vec<Branch>,
}

struct Judge<'a> {
    network: &'a Network,
    first_head: usize,
    counts_boards: bool,
}

impl Bot for GuidedMcts {
    fn choose(&mut self, record: &Record, _: &mut Dice) -> Result<Square, Fault> {
        let (deadline, network, rules) =
            (Instant::now() + self.0, Network::released(), record.rules());
        let judge = Judge {
            network: &network,
            first_head: features::first_head(rules),
            counts_boards: features::counts_boards(rules),
        };
        let (start, mut root) = (network.node(Board::new(record.position())), Branch::default());
        while root.children.is_empty() || Instant::now() < deadline {
            for _ in 0..32 {
                root.visit(&mut { start }, &judge);
            }
        }
        let trust = |branch: &Branch| branch.value + 0.05 * branch.visits.ln_1p();
        Ok(root
            .children
            .iter()
            .max_by(|a, b| trust(a).total_cmp(&trust(b)))
            .expect("a move")
            .chosen
            .square())
    }
}

impl Branch {
    fn visit(&mut self, node: &mut Node, judge: &Judge) {
        self.visits += 1.0;
        if self.is_over || self.value.abs() == PROVEN {
            return;
        }
        if self.children.is_empty() {
            self.children = node.board.moves().map(|chosen| judge.branch(*node, chosen)).collect();
        } else {
            let curiosity = EXPLORATION * self.visits.ln().sqrt();
            let promise = |branch: &Self| branch.value + curiosity / (branch.visits + 1.0).sqrt();
            let child = self
                .children
                .iter_mut()
                .max_by(|a, b| promise(a).total_cmp(&promise(b)))
                .expect("a move");
            judge.network.play(node, child.chosen);
            child.visit(node, judge);
        }
        self.value = -self.children.iter().map(|child| child.value).fold(-PROVEN, f32::max);
    }
}

impl Judge<'_> {
    fn branch(&self, mut node: Node, chosen: Move) -> Branch {
        self.network.play(&mut node, chosen);
        let result = node.board.result(self.counts_boards).or(node.board.can_win().then_some(1));
        let estimate = || {
            let half_log_odds = self.network.evaluate(&node, self.first_head) as f32 / 400.0;
            half_log_odds / (1.0 + half_log_odds * half_log_odds).sqrt()
        };
        let value = -result.map_or_else(estimate, |result| result as f32 * PROVEN);
        Branch { chosen, value, is_over: result.is_some(), ..Branch::default() }
    }
}
