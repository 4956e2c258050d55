//! The 19,683 ways to fill a 3 by 3 board, grouped by its eight symmetries.

use std::ops::Range;
use std::sync::OnceLock;

use super::space::{Links, MIRRORED, Space, TURNED};
use crate::game::{Position, Rules, Square, SquareSet};

/// A set of squares on 3 by 3, as nine bits in reading order.
pub(super) type Mask = u16;

pub(super) const FULL: Mask = 0b111_111_111;
const MASKS: usize = FULL as usize + 1;

fn bit(square: Square) -> Mask {
    1 << square.place()
}

fn mask(squares: SquareSet) -> Mask {
    squares.iter().fold(0, |mask, square| mask | bit(square))
}

/// Each of a mask's bits, alone.
pub(super) fn bits(mut mask: Mask) -> impl Iterator<Item = Mask> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// A board seen by one side. X and O obey the same rules, so it has no colours.
#[derive(Clone, Copy)]
struct View {
    pub own: Mask,
    pub rival: Mask,
}

impl View {
    pub fn of_mover(position: &Position) -> Self {
        let mover = position.to_move();
        Self { own: mask(position.marks(mover)), rival: mask(position.marks(mover.other())) }
    }

    pub fn occupied(self) -> Mask {
        self.own | self.rival
    }

    pub fn marking(self, bit: Mask) -> Self {
        Self { own: self.own | bit, ..self }
    }

    /// The board as the other side finds it, once `cleared` is wiped.
    pub fn handed_over(self, cleared: Mask) -> Self {
        Self { own: self.rival & !cleared, rival: self.own & !cleared }
    }
}

/// Numbers the classes of symmetric boards, those with the fewest marks first.
pub(in crate::machine) struct Classes {
    /// Each mask's bits, read as digits in base 3.
    base3: Vec<u16>,
    class_by_code: Vec<u16>,
    examples: Vec<View>,
    has_line: Vec<bool>,
    layer_starts: [usize; 11],
}

impl Classes {
    pub fn shared() -> &'static Self {
        static CLASSES: OnceLock<Classes> = OnceLock::new();
        CLASSES.get_or_init(Self::new)
    }

    fn new() -> Self {
        const UNSEEN: u16 = u16::MAX;
        let lines: Vec<Mask> = Rules::default().lines().into_iter().map(mask).collect();
        let mut classes = Self {
            base3: sums([1, 3, 9, 27, 81, 243, 729, 2187, 6561]),
            class_by_code: vec![UNSEEN; 3usize.pow(9)],
            examples: Vec::new(),
            has_line: (0..=FULL).map(|marks| lines.iter().any(|line| line & !marks == 0)).collect(),
            layer_starts: [0; 11],
        };
        let turned = sums(TURNED.map(|to| 1 << to));
        let mirrored = sums(MIRRORED.map(|to| 1 << to));
        for marks in 0..=9 {
            for occupied in (0..=FULL).filter(|occupied| occupied.count_ones() == marks) {
                for own in subsets(occupied) {
                    let view = View { own, rival: occupied & !own };
                    if classes.class_by_code[classes.code(view)] == UNSEEN {
                        classes.add(view, &turned, &mirrored);
                    }
                }
            }
            classes.layer_starts[marks as usize + 1] = classes.len();
        }
        classes
    }

    fn add(&mut self, mut view: View, turned: &[Mask], mirrored: &[Mask]) {
        let class = self.len() as u16;
        self.examples.push(view);
        for step in 0..8 {
            let code = self.code(view);
            self.class_by_code[code] = class;
            let map = if step == 3 { mirrored } else { turned };
            view = View { own: map[usize::from(view.own)], rival: map[usize::from(view.rival)] };
        }
    }

    fn code(&self, view: View) -> usize {
        usize::from(self.base3[usize::from(view.own)] + 2 * self.base3[usize::from(view.rival)])
    }

    fn of(&self, view: View) -> usize {
        usize::from(self.class_by_code[self.code(view)])
    }

    pub(super) fn has_line(&self, marks: Mask) -> bool {
        self.has_line[usize::from(marks)]
    }
}

impl Space for Classes {
    fn len(&self) -> usize {
        self.examples.len()
    }

    fn class_of(&self, position: &Position, played: Option<Square>) -> usize {
        self.of(View::of_mover(position).marking(played.map_or(0, bit)))
    }

    fn is_open(&self, class: usize) -> bool {
        let view = self.examples[class];
        !self.has_line(view.own) && !self.has_line(view.rival) && view.occupied() != FULL
    }

    fn has_own_line(&self, class: usize) -> bool {
        self.has_line(self.examples[class].own)
    }

    fn moves(&self, class: usize) -> Links {
        let view = self.examples[class];
        bits(FULL & !view.occupied()).map(|bit| self.of(view.marking(bit))).collect()
    }

    fn spared(&self, class: usize) -> usize {
        self.of(self.examples[class].handed_over(0))
    }

    fn hits(&self, class: usize) -> Links {
        let view = self.examples[class];
        bits(view.occupied()).map(|bit| self.of(view.handed_over(bit))).collect()
    }

    /// A turn never lowers the number of marks, so the fullest boards are solved first.
    fn layers(&self) -> Vec<(Range<usize>, Range<usize>)> {
        self.layer_starts.windows(3).rev().map(|at| (at[0]..at[1], at[1]..at[2])).collect()
    }
}

/// For each mask, the sum of the weights of its bits.
fn sums(weights: [u16; 9]) -> Vec<u16> {
    let mut sums = vec![0; MASKS];
    for mask in 1..MASKS {
        sums[mask] = sums[mask & (mask - 1)] + weights[mask.trailing_zeros() as usize];
    }
    sums
}

fn subsets(mask: Mask) -> impl Iterator<Item = Mask> {
    std::iter::successors(Some(mask), move |subset| Some(subset.checked_sub(1)? & mask))
}
