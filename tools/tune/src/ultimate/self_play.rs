//! The engine's games against itself, as positions with the value to learn for each.

use std::sync::Arc;

use rand::{Rng, RngExt};
use tricky_tic_tac_toe::game::{AtRisk, Position, Rules, Tiebreak, Tricky, Variant};
use tricky_tic_tac_toe::machine::ultimate::board::Board;
use tricky_tic_tac_toe::machine::ultimate::network::Network;
use tricky_tic_tac_toe::machine::ultimate::{UltimateSearch, features};
use tricky_tic_tac_toe::machine::{Thinker, pick, roll};

/// How much of a position's value comes from what happened next, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// Random moves show the network positions that good play avoids.
const WHIM: f64 = 0.04;

pub struct Lesson {
    pub board: Board,
    pub head: usize,
    /// The mover's chance of winning minus the chance of losing.
    pub value: f32,
}

pub fn games(network: Arc<Network>, count: usize, budget: u64, mut rng: impl Rng) -> Vec<Lesson> {
    let [draw, boards] =
        [Tiebreak::Draw, Tiebreak::Boards].map(|it| Rules::of(Variant::Ultimate(it)));
    let (any, marked) = (Some(Tricky::default()), Tricky::new(30, AtRisk::Marked).ok());
    // Each is a kind of game, and its share of the games in twentieths.
    let mix =
        [(boards, 11), (draw, 6), (draw.with_tricky(any), 2), (boards.with_tricky(marked), 1)];
    let (mut engine, mut lessons) = (UltimateSearch::with(network), Vec::new());
    for (rules, share) in mix {
        for _ in 0..count * share / 20 {
            lessons.extend(game(rules, &mut engine, budget, &mut rng));
        }
    }
    lessons
}

fn game(rules: Rules, engine: &mut UltimateSearch, budget: u64, rng: &mut impl Rng) -> Vec<Lesson> {
    let (mut position, mut turns) = (Position::new(rules), Vec::new());
    let opening = rng.random_range(1..8);
    while let Some(advice) =
        engine.think(&position, position.legal_moves(), rng, |seen| seen < budget)
    {
        let is_whim = turns.len() < opening || rng.random_bool(WHIM);
        let board = Board::new(&position);
        let head = features::first_head(rules) + features::phase(&board);
        turns.push((
            Lesson { board, head, value: advice.value as f32 },
            is_whim || advice.proof.is_some(),
        ));
        let square = if is_whim {
            pick(position.legal_moves(), rng).expect("a legal move")
        } else {
            advice.square
        };
        let turn = roll(&position, square, rng).expect("a legal move");
        position = position.play(turn).expect("a legal turn");
    }
    let mut next = position.outcome().map_or(0.0, |it| it.value_for(position.to_move()) as f32);
    for (lesson, stands_alone) in turns.iter_mut().rev() {
        if !*stands_alone {
            lesson.value += HINDSIGHT * (-next - lesson.value);
        }
        next = lesson.value;
    }
    // The search never asks the network about a position with a win on the board.
    turns.into_iter().map(|(lesson, _)| lesson).filter(|it| !it.board.can_win()).collect()
}
