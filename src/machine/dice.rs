use rand::{Rng, RngExt};

use crate::game::{IllegalTurn, Position, Square, SquareSet, Turn};

/// The turn that playing `square` becomes, once chance has had its say.
pub fn roll(position: &Position, square: Square, rng: &mut impl Rng) -> Result<Turn, IllegalTurn> {
    turn_at(position, square, rng.random())
}

/// The turn that a `draw` from 0 up to 1 gives. Remote games rely on this never changing.
pub(crate) fn turn_at(
    position: &Position,
    square: Square,
    mut draw: f64,
) -> Result<Turn, IllegalTurn> {
    let fate = position.fates(square)?.into_iter().find(|fate| {
        draw -= fate.probability;
        draw < 0.0
    });
    Ok(Turn::new(square).with_strike(fate.and_then(|fate| fate.strike)))
}

/// One of `squares`, each equally likely.
pub fn pick(squares: SquareSet, rng: &mut impl Rng) -> Option<Square> {
    squares.iter().nth(rng.random_range(0..squares.len().max(1)))
}
