//! Stands in for the real search when its worker cannot start. It is small enough
//! to come with the page, and quick enough not to stall it. It ignores chance.

use tricky_tic_tac_toe::game::{Square, SquareSet};

use super::{Estimate, Question};

const DEPTH: i32 = 4;
/// How many moves are tried in each position.
const WIDTH: usize = 5;
const WIN: i32 = 1 << 20;
/// What an open line is worth, by how many marks it lacks.
const WORTH: [i32; 6] = [0, 4096, 64, 12, 2, 1];
/// The lead that is called a value of one half.
const CLEAR_LEAD: f64 = 200.0;

pub fn short_search(&Question { position, among, .. }: &Question) -> Option<Estimate> {
    let mover = position.to_move();
    let marks = [position.marks(mover), position.marks(mover.other())];
    let (score, square) =
        best(&position.rules().lines(), marks, position.legal_moves(), among, DEPTH);
    let is_proven = position.winning_moves(mover).contains(square?);
    let value = f64::from(score) / (f64::from(score.abs()) + CLEAR_LEAD);
    Some(Estimate { square: square?, value: if is_proven { 1.0 } else { value }, is_proven })
}

/// The score and best move of the side whose marks come first.
fn best(
    lines: &[SquareSet],
    [own, rival]: [SquareSet; 2],
    free: SquareSet,
    mut among: SquareSet,
    depth: i32,
) -> (i32, Option<Square>) {
    let (mut lead, mut promise) = (0, [[0; 11]; 11]);
    for &line in lines {
        let gaps = line & free;
        let (is_ours, is_theirs) = ((line & rival).is_empty(), (line & own).is_empty());
        if is_ours && gaps.len() == 1 && gaps & among == gaps {
            return (WIN + depth, gaps.first());
        }
        let worth = WORTH[gaps.len()];
        lead += worth * (i32::from(is_ours) - i32::from(is_theirs));
        for gap in gaps.iter().filter(|_| depth > 0 && (is_ours || is_theirs)) {
            promise[usize::from(gap.row())][usize::from(gap.column())] += worth;
        }
    }
    let mut found = (lead, None);
    for _ in 0..if depth > 0 { WIDTH } else { 0 } {
        let promise_of =
            |square: &Square| promise[usize::from(square.row())][usize::from(square.column())];
        let Some(square) = among.iter().max_by_key(promise_of) else { break };
        among = among.without(square);
        let free = free.without(square);
        let score = -best(lines, [rival, own.with(square)], free, free, depth - 1).0;
        if found.1.is_none() || score > found.0 {
            found = (score, Some(square));
        }
    }
    found
}
