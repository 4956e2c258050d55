use std::ops::{Index, IndexMut};

use super::Mark;

/// One value for each side.
///
/// ```
/// use tricky_tic_tac_toe::game::{ByMark, Mark};
///
/// let mut wins = ByMark { x: 2, o: 0 };
/// wins[Mark::O] += 1;
/// assert_eq!(wins.map(|count| count * 10), ByMark { x: 20, o: 10 });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ByMark<T> {
    /// X's.
    pub x: T,
    /// O's.
    pub o: T,
}

impl<T> ByMark<T> {
    /// What `make` gives for X, and then for O.
    pub fn from_fn(mut make: impl FnMut(Mark) -> T) -> Self {
        Self { x: make(Mark::X), o: make(Mark::O) }
    }

    /// Indexing, for const code.
    pub(crate) const fn get(&self, side: Mark) -> &T {
        match side {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }

    /// Each side's value, changed.
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByMark<U> {
        ByMark { x: change(self.x), o: change(self.o) }
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    fn index(&self, side: Mark) -> &T {
        self.get(side)
    }
}

impl<T> IndexMut<Mark> for ByMark<T> {
    fn index_mut(&mut self, side: Mark) -> &mut T {
        match side {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }
}
