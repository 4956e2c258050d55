//! What a mark on an empty square would make, along one line through it.
//!
//! The names are those of five in a row. With a shorter line they count back from
//! the win in the same way: a *four* is always one mark short.

/// How far a window reaches on each side of its square.
pub const REACH: usize = 4;

/// The eight squares around one square on a line, two bits each: 0 if empty, 1
/// for X, 2 for O and 3 off the board.
pub type Window = u16;

/// An *open* kind can grow into a win that no single reply stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

/// The sixteen shapes: a kind, and the fewest squares on which it can grow.
pub const SHAPES: [(Kind, u32); 16] = [
    (Kind::Dead, 0),
    (Kind::One, 0),
    (Kind::OpenOne, 0),
    (Kind::OpenOne, 5),
    (Kind::Two, 0),
    (Kind::Two, 4),
    (Kind::OpenTwo, 0),
    (Kind::OpenTwo, 3),
    (Kind::OpenTwo, 4),
    (Kind::Three, 0),
    (Kind::Three, 3),
    (Kind::OpenThree, 0),
    (Kind::OpenThree, 2),
    (Kind::Four, 0),
    (Kind::OpenFour, 0),
    (Kind::Five, 0),
];

const WINDOWS: usize = 1 << 16;

/// Every window's shapes, for one length of line.
pub struct Shapes {
    /// An index into `SHAPES` for X, and 16 bits higher one for O.
    pub of: Box<[u32; WINDOWS]>,
    /// For X and for O, the window's squares on which its shape grows best.
    pub growth: Box<[[u8; 2]; WINDOWS]>,
}

impl Shapes {
    pub fn new(line: u8) -> Self {
        let by_masks = classify_all(line);
        let mut shapes = Self { of: super::filled(0), growth: super::filled([0; 2]) };
        let spread: Vec<usize> =
            (0..256).map(|mask| (0..8).map(|bit| (mask >> bit & 1) << (2 * bit)).sum()).collect();
        for low in 0..256 {
            for high in 0..256 {
                let (x, o) = (by_masks[low & !high][high], by_masks[high & !low][low]);
                let window = spread[low] | spread[high] << 1;
                shapes.of[window] = u32::from(x.0) | u32::from(o.0) << 16;
                shapes.growth[window] = [x.1, o.1];
            }
        }
        shapes
    }
}

/// The shape and its growth squares, for each mask of own and of blocked squares.
fn classify_all(line: u8) -> Vec<[(u8, u8); 256]> {
    let mut all = vec![[(0, 0); 256]; 256];
    // A shape follows from those with one more mark, so they come first.
    for own in (0..256usize).rev() {
        let run = 1 + ((own as u8) << REACH).leading_ones() + (own >> REACH).trailing_ones();
        for blocked in (0..256).filter(|blocked| blocked & own == 0) {
            let free = (0..8).map(|bit| 1 << bit).filter(|bit| (own | blocked) & bit == 0);
            let kind_after = |bit: usize| SHAPES[usize::from(all[own | bit][blocked].0)].0;
            let best = free.clone().map(kind_after).max().unwrap_or(Kind::Dead);
            let growth: usize = free.filter(|&bit| kind_after(bit) == best).sum();
            let ways = growth.count_ones();
            let kind = if run >= line.into() { Kind::Five } else { one_short_of(best, ways) };
            let shape = SHAPES.iter().rposition(|&shape| shape <= (kind, ways)).unwrap_or(0);
            all[own][blocked] = (shape as u8, growth as u8);
        }
    }
    all
}

fn one_short_of(kind: Kind, ways: u32) -> Kind {
    match kind {
        Kind::Five if ways > 1 => Kind::OpenFour,
        Kind::Five => Kind::Four,
        Kind::OpenFour => Kind::OpenThree,
        Kind::Four => Kind::Three,
        Kind::OpenThree => Kind::OpenTwo,
        Kind::Three => Kind::Two,
        Kind::OpenTwo => Kind::OpenOne,
        Kind::Two => Kind::One,
        Kind::OpenOne | Kind::One | Kind::Dead => Kind::Dead,
    }
}
