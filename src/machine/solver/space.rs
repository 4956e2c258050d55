//! What the solver needs to know of a 3 by 3 game.

use std::ops::Range;
use std::panic::RefUnwindSafe;

use arrayvec::ArrayVec;

use crate::game::{Position, Square};

/// A game's boards, seen by one side and grouped by the eight symmetries into numbered classes.
pub trait Space: Sync + RefUnwindSafe {
    fn len(&self) -> usize;
    /// The class of a position, seen by its mover, with `played` marked if it is given.
    fn class_of(&self, position: &Position, played: Option<Square>) -> usize;
    /// Whether play goes on from this board.
    fn is_open(&self, class: usize) -> bool;
    fn has_own_line(&self, class: usize) -> bool;
    /// The landings that a start leads to.
    fn moves(&self, class: usize) -> Links;
    /// The other side's start after a landing, if chance clears nothing.
    fn spared(&self, class: usize) -> usize;
    /// The same, for each mark that chance may clear.
    fn hits(&self, class: usize) -> Links;
    /// The starts of each layer and its landings, in the order that they can be solved.
    fn layers(&self) -> Vec<(Range<usize>, Range<usize>)>;
}

/// Where each square goes when the board is turned, and when it is mirrored.
pub const TURNED: [u8; 9] = [2, 5, 8, 1, 4, 7, 0, 3, 6];
pub const MIRRORED: [u8; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];

/// Up to nine classes that a board leads to.
pub struct Links(ArrayVec<u16, 9>);

impl Links {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn classes(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&class| class.into())
    }

    // Plain loops stay quick in the page, which is built for size.
    pub fn sum(&self, numbers: &[f64]) -> f64 {
        let mut sum = 0.0;
        for &class in self.0.as_slice() {
            sum += numbers[usize::from(class)];
        }
        sum
    }

    pub fn max(&self, numbers: &[f64]) -> f64 {
        let mut max = -1.0;
        for &class in self.0.as_slice() {
            let number = numbers[usize::from(class)];
            max = if number > max { number } else { max };
        }
        max
    }

    pub fn mean(&self, numbers: &[f64]) -> f64 {
        self.sum(numbers) / self.len() as f64
    }
}

impl FromIterator<usize> for Links {
    fn from_iter<I: IntoIterator<Item = usize>>(classes: I) -> Self {
        Self(classes.into_iter().map(|class| class as u16).collect())
    }
}
