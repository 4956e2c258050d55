//! The boards on offer, and a position that pictures each game.

use crate::game::{Mark, Position, Rules, Square, SquareSet, Variant};

/// The standard game's larger boards, as a size and a line.
pub const BOARDS: [(u8, u8); 5] = [(5, 4), (7, 4), (9, 5), (11, 5), (15, 5)];

pub fn sample(rules: Rules) -> Position {
    let named =
        |names: &str| names.split(' ').filter_map(|name| name.parse::<Square>().ok()).collect();
    let (x, o) = match rules.variant() {
        Variant::Standard => diagonal(rules),
        Variant::Misere => (named("b2 a3"), named("a1 b1 c1")),
        Variant::Vanishing => (named("a1 b2 c2"), named("c1 a2 c3")),
        Variant::Ultimate(_) => (named("a1 b2 c3 e5 h2 d7 g7"), named("g9 h8 i7 d4 f2 b5 e6")),
    };
    Position::with_marks(rules, x, o, Mark::X).unwrap_or(Position::new(rules))
}

/// X's winning line through the middle, with O's marks beside it.
fn diagonal(rules: Rules) -> (SquareSet, SquareSet) {
    let first = (rules.size() - rules.line()) / 2;
    let x: SquareSet = (first..first + rules.line()).filter_map(|at| Square::new(at, at)).collect();
    let o = x.iter().skip(1).filter_map(|square| square.offset(-1, 0)).collect();
    (x, o)
}
