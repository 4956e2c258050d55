//! What a mark on an empty square would make, along all four lines at once.

use std::sync::OnceLock;

use super::shapes::{Kind, SHAPES};

/// How many ways there are to choose two shapes, when their order does not matter.
pub const PAIRS: usize = 136;

/// The strongest thing that a mark on a square would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    None,
    /// A four, and nothing to follow it.
    BareFour,
    Four,
    TwoThrees,
    FourAndThree,
    /// Two ways to win at once.
    Fork,
    Win,
}

/// A square's four shapes in any order, with their threat in the low bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    /// Its number, out of 3,876.
    pub fn index(self) -> usize {
        usize::from(self.0 >> 4)
    }

    /// The [`Threat`], as a number.
    pub fn threat(self) -> usize {
        usize::from(self.0 & 7)
    }
}

/// Numbers every pattern.
pub struct Patterns {
    /// By four shapes of four bits each.
    pub of: Box<[Pattern; 1 << 16]>,
    /// For each pattern, the six pairs of its shapes. The weights are kept by pair.
    pub pairs: Vec<[usize; 6]>,
}

impl Patterns {
    /// The table is the same for every board, so it is made once.
    pub fn shared() -> &'static Self {
        static PATTERNS: OnceLock<Patterns> = OnceLock::new();
        PATTERNS.get_or_init(Self::new)
    }

    fn new() -> Self {
        let mut all = Self { of: super::filled(Pattern(0)), pairs: Vec::new() };
        for code in 0..1 << 16 {
            let mut shapes = [0, 4, 8, 12].map(|shift| code >> shift & 15);
            shapes.sort_unstable_by(|a: &usize, b| b.cmp(a));
            let [a, b, c, d] = shapes;
            // Sorted shapes have the lowest code of all their orders, so that code is filled in first.
            let first = a | b << 4 | c << 8 | d << 12;
            if code == first {
                let threat = threat(SHAPES[a].0, SHAPES[b].0) as u16;
                all.of[code] = Pattern((all.pairs.len() as u16) << 4 | threat);
                let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)];
                all.pairs.push(pairs.map(|(high, low)| high * (high + 1) / 2 + low));
            }
            all.of[code] = all.of[first];
        }
        all
    }
}

fn threat(best: Kind, second: Kind) -> Threat {
    match (best, second) {
        (Kind::Five, _) => Threat::Win,
        (Kind::OpenFour, _) | (Kind::Four, Kind::Four) => Threat::Fork,
        (Kind::Four, Kind::OpenThree) => Threat::FourAndThree,
        (Kind::Four, Kind::Three | Kind::OpenTwo | Kind::Two) => Threat::Four,
        (Kind::Four, _) => Threat::BareFour,
        (Kind::OpenThree, Kind::OpenThree) => Threat::TwoThrees,
        _ => Threat::None,
    }
}
