//! Value iteration, one layer at a time. docs/solver.md explains the method.
//!
//! A *start* is a board at the start of a turn, seen by the mover. A *landing* is a
//! board just after the mark lands and before chance acts, seen by the same side.

use super::space::{Links, Space};
use crate::game::{Mark, Rules};
use crate::machine::TIE;

/// Values must settle well inside `TIE`, or equal moves would not look equal.
const VALUE_TOLERANCE: f64 = 1e-12;
const DRAW_TOLERANCE: f64 = 1e-10;
/// With no lightning, each turn of delay halves a result. So the best value is also the
/// quickest win or the slowest loss, and its size tells how many turns are left.
const DELAY: f64 = 0.5;

/// One quantity, for every class of board.
pub(super) struct Column {
    pub starts: Vec<f64>,
    pub landings: Vec<f64>,
}

pub(super) struct Tables {
    pub value: Column,
    /// The chances of a draw, which only tricky play needs.
    pub draw: Column,
}

struct Start {
    class: usize,
    moves: Links,
}

struct Landing {
    class: usize,
    /// The next start, if chance clears nothing.
    spared: usize,
    /// The next start, for each mark that chance may clear.
    hits: Links,
}

/// Starts that depend only on each other and on layers already solved, and their landings.
struct Layer {
    starts: Vec<Start>,
    landings: Vec<Landing>,
    /// By the number of marks, the chance that a given one is cleared.
    hit: [f64; 10],
    /// How much a change in one start can change another in the layer.
    feedback: f64,
}

pub(super) fn solve(rules: Rules, space: &dyn Space) -> Tables {
    let column = || Column { starts: vec![0.0; space.len()], landings: vec![0.0; space.len()] };
    let mut tables = Tables { value: column(), draw: column() };
    let line = rules.outcome_of_line(Mark::X).value_for(Mark::X);
    for class in (0..space.len()).filter(|&class| !space.is_open(class)) {
        let has_line = space.has_own_line(class);
        tables.value.landings[class] = if has_line { line } else { 0.0 };
        tables.draw.landings[class] = f64::from(!has_line);
    }
    let hit = std::array::from_fn(|marks| rules.hit_probability(marks));
    for (starts, landings) in space.layers() {
        let is_cyclic = starts == landings;
        let start = |class| Start { class, moves: space.moves(class) };
        let landing =
            |class| Landing { class, spared: space.spared(class), hits: space.hits(class) };
        let landings: Vec<_> =
            landings.filter(|&class| space.is_open(class)).map(landing).collect();
        let most_hit = landings.first().map_or(0.0, |landing| hit[landing.hits.len()]);
        let starts = starts.filter(|&class| space.is_open(class)).map(start).collect();
        let mut layer =
            Layer { starts, landings, hit, feedback: if is_cyclic { 1.0 } else { most_hit } };
        if rules.tricky().is_none() {
            layer.settle(&mut tables.value, -DELAY, VALUE_TOLERANCE, Links::max);
        } else {
            layer.settle(&mut tables.value, -1.0, VALUE_TOLERANCE, Links::max);
            layer.keep_best_moves(&tables.value);
            layer.settle(&mut tables.draw, 1.0, DRAW_TOLERANCE, Links::mean);
        }
    }
    tables
}

/// How many turns a classic game lasts, the one that landed included, given its halved result.
pub(super) fn turns_left(halved: f64) -> Option<u8> {
    (1..)
        .zip(std::iter::successors(Some(1.0), |size| Some(size * DELAY)))
        .take(40)
        .find_map(|(turns, size)| (halved.abs() == size).then_some(turns))
}

impl Layer {
    /// Repeats one-turn look-aheads until no start moves by more than `tolerance`.
    ///
    /// `sign` is negative for a quantity that the two sides see in reverse.
    fn settle(
        &self,
        column: &mut Column,
        sign: f64,
        tolerance: f64,
        choose: fn(&Links, &[f64]) -> f64,
    ) {
        let (starts, landings) = (&mut column.starts[..], &mut column.landings[..]);
        let mut is_settled = false;
        while !is_settled {
            for Landing { class, spared, hits } in &self.landings {
                let hit = self.hit[hits.len()];
                let next =
                    (1.0 - hit * hits.len() as f64) * starts[*spared] + hit * hits.sum(starts);
                landings[*class] = sign * next;
            }
            is_settled = true;
            for start in &self.starts {
                let next = choose(&start.moves, landings);
                is_settled &= (next - starts[start.class]).abs() * self.feedback < tolerance;
                starts[start.class] = next;
            }
        }
    }

    /// Perfect play picks evenly among the best moves, and that fixes its odds of a draw.
    fn keep_best_moves(&mut self, value: &Column) {
        for start in &mut self.starts {
            let is_best = |&class: &usize| value.landings[class] >= value.starts[start.class] - TIE;
            start.moves = start.moves.classes().filter(is_best).collect();
        }
    }
}
