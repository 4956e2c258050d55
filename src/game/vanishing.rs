use super::{ByMark, Mark, Square};

/// How many marks a side holds in vanishing.
pub(crate) const MOST_MARKS: usize = 3;

/// In vanishing, each side's marks, the oldest first. In other games it stays empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Ages(ByMark<[Option<Square>; MOST_MARKS]>);

impl Ages {
    pub fn oldest_first(self, side: Mark) -> impl Iterator<Item = Square> {
        self.0[side].into_iter().flatten()
    }

    /// The mark that goes when `side` next moves.
    pub fn next_to_go(self, side: Mark) -> Option<Square> {
        let [oldest, .., newest] = self.0[side];
        newest.and(oldest)
    }

    pub fn add(&mut self, side: Mark, square: Square) {
        if let Some(free) = self.0[side].iter_mut().find(|slot| slot.is_none()) {
            *free = Some(square);
        }
    }

    pub fn remove(&mut self, square: Square) {
        self.0 = self.0.map(|marks| {
            let mut rest = marks.into_iter().flatten().filter(|&kept| kept != square);
            std::array::from_fn(|_| rest.next())
        });
    }
}
