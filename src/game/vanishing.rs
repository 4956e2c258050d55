use super::{Mark, Square};

/// How many marks a side holds in vanishing.
pub(crate) const MOST_MARKS: usize = 3;

/// In vanishing, each side's marks, the oldest first. In other games it stays empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Ages([[Option<Square>; MOST_MARKS]; 2]);

impl Ages {
    pub fn oldest_first(self, side: Mark) -> impl Iterator<Item = Square> {
        self.0[side as usize].into_iter().flatten()
    }

    /// The mark that goes when `side` next moves.
    pub fn next_to_go(self, side: Mark) -> Option<Square> {
        let [oldest, .., newest] = self.0[side as usize];
        newest.and(oldest)
    }

    pub fn add(&mut self, side: Mark, square: Square) {
        if let Some(free) = self.0[side as usize].iter_mut().find(|slot| slot.is_none()) {
            *free = Some(square);
        }
    }

    pub fn remove(&mut self, square: Square) {
        for marks in &mut self.0 {
            let mut rest =
                marks.map(|slot| slot.filter(|&kept| kept != square)).into_iter().flatten();
            *marks = [(); MOST_MARKS].map(|()| rest.next());
        }
    }
}
