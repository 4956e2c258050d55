//! Counts ultimate's move sequences on the engine's board, against the published counts.

use std::time::Instant;

use tricky_tic_tac_toe::game::{Position, Rules, Tiebreak, Variant};
use tricky_tic_tac_toe::machine::ultimate::board::Board;

const PUBLISHED: [usize; 8] = [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544, 281_067_408];

/// No game can end this soon.
fn sequences(board: Board, length: usize) -> usize {
    let after = |chosen| {
        let mut next = board;
        next.play(chosen);
        sequences(next, length - 1)
    };
    if length == 1 { board.moves().count() } else { board.moves().map(after).sum() }
}

fn main() {
    let board = Board::new(&Position::new(Rules::of(Variant::Ultimate(Tiebreak::Draw))));
    for (length, published) in (1..).zip(PUBLISHED) {
        let start = Instant::now();
        assert_eq!(sequences(board, length), published);
        println!("Length {length}: {published} sequences, in {} ms", start.elapsed().as_millis());
    }
}
