//! The threats that players of five in a row have names for.

use crate::game::{Mark, Position, Rules, Square, SquareSet, Variant};

/// What a mark makes. The names are for five in a row: with lines of four, each has one mark fewer.
/// Shapes sort from weaker to stronger.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "camelCase")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Shape {
    /// One more mark would win, on just one square.
    Four,
    /// One more mark in its line would leave two squares that win.
    OpenThree,
    /// Open threes in two directions.
    DoubleThree,
    /// A four, and an open three in another direction.
    FourThree,
}

/// The lines that one side is near to filling, each with the squares that it lacks.
pub(crate) struct Prospects(Vec<(SquareSet, SquareSet)>);

impl Shape {
    /// Whether these rules have shapes. With lines of three, a lone mark would be an open three.
    pub(crate) fn exist_in(rules: Rules) -> bool {
        rules.variant() == Variant::Standard && rules.line() > 3
    }

    /// Whether it is two threats at once.
    pub(super) fn is_double(self) -> bool {
        self >= Self::DoubleThree
    }
}

impl Prospects {
    pub fn of(position: &Position, side: Mark) -> Self {
        let (own, theirs) = (position.marks(side), position.marks(side.other()));
        let open = position.rules().lines().into_iter().filter(|&line| (line & theirs).is_empty());
        Self(open.map(|line| (line, line - own)).filter(|(_, gap)| gap.len() <= 3).collect())
    }

    /// What a mark on `square` would make. One that leaves two squares to win on is a fork, and has none.
    pub fn shape_at(&self, square: Square) -> Option<Shape> {
        let wins = self.completions(SquareSet::EMPTY.with(square));
        let mut threes =
            Vec::from_iter(self.forks_after(square).iter().map(|it| direction(square, it)));
        threes.retain(|&three| wins.iter().all(|win| direction(square, win) != three));
        let is_double = threes.iter().any(|&three| three != threes[0]);
        match wins.len() {
            0 if is_double => Some(Shape::DoubleThree),
            0 if !threes.is_empty() => Some(Shape::OpenThree),
            1 if !threes.is_empty() => Some(Shape::FourThree),
            1 => Some(Shape::Four),
            _ => None,
        }
    }

    /// Each square on which a mark would make a shape, with that shape.
    pub fn shapes(&self) -> impl Iterator<Item = (Shape, Square)> {
        let squares = self.0.iter().fold(SquareSet::EMPTY, |all, &(_, gap)| all | gap);
        squares.iter().filter_map(|square| Some((self.shape_at(square)?, square)))
    }

    /// The lines that the shape on `square` lies in.
    #[cfg(feature = "model")]
    pub fn lines_at(&self, square: Square) -> Vec<SquareSet> {
        let forks = self.forks_after(square);
        let is_part = |gap: SquareSet| gap.len() == 2 || !(gap & forks).is_empty();
        let parts = self.0.iter().filter(|&&(_, gap)| gap.contains(square) && is_part(gap));
        parts.map(|&(line, _)| line).collect()
    }

    /// The squares that would then complete a line that has all of `marks` in it.
    fn completions(&self, marks: SquareSet) -> SquareSet {
        let gaps = self.0.iter().map(|&(_, gap)| gap);
        let through = gaps.filter(|&gap| (marks - gap).is_empty() && gap.len() == marks.len() + 1);
        through.fold(SquareSet::EMPTY, |all, gap| all | (gap - marks))
    }

    /// The squares in line with `square` on which one more mark would leave two that win.
    fn forks_after(&self, square: Square) -> SquareSet {
        let gaps = self.0.iter().map(|&(_, gap)| gap).filter(|gap| gap.contains(square));
        let near = gaps.fold(SquareSet::EMPTY, |all, gap| all | gap).without(square);
        near.filter(|next| self.completions(SquareSet::EMPTY.with(square).with(next)).len() > 1)
    }
}

/// The same for any two squares of one row, of one column, or of diagonals that lean alike.
fn direction(a: Square, b: Square) -> [std::cmp::Ordering; 2] {
    let (first, last) = (a.min(b), a.max(b));
    [first.row().cmp(&last.row()), first.column().cmp(&last.column())]
}
