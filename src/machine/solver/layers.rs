//! Solves 3 by 3 one layer at a time. docs/solver.md explains the method.
//!
//! A *start* is a board at the start of a turn, seen by the mover. A *landing*
//! is a board just after the mark lands and before chance acts, seen by the same
//! side. A turn never lowers the number of marks, so starts with `n` marks depend
//! only on each other and on fuller boards, which are solved first.

use super::classes::{Classes, FULL, Mask, View, bits};
use crate::game::{Mark, Rules};
use crate::machine::TIE;

/// Values must settle well inside `TIE`, or equal moves would not look equal.
const VALUE_TOLERANCE: f64 = 1e-12;
const DRAW_TOLERANCE: f64 = 1e-10;

/// One quantity, for every class of board.
pub(super) struct Column {
    pub starts: Vec<f64>,
    pub landings: Vec<f64>,
}

pub(super) struct Tables {
    pub value: Column,
    pub draw: Column,
}

/// Up to nine classes that a board leads to.
#[derive(Clone, Copy, Default)]
struct Links {
    classes: [u16; 9],
    len: u8,
}

impl Links {
    fn push(&mut self, class: usize) {
        self.classes[usize::from(self.len)] = class as u16;
        self.len += 1;
    }

    fn all(&self) -> &[u16] {
        &self.classes[..usize::from(self.len)]
    }

    fn sum(&self, numbers: &[f64]) -> f64 {
        let mut sum = 0.0;
        for &class in self.all() {
            sum += numbers[usize::from(class)];
        }
        sum
    }

    fn max(&self, numbers: &[f64]) -> f64 {
        let mut max = -1.0;
        for &class in self.all() {
            let number = numbers[usize::from(class)];
            max = if number > max { number } else { max };
        }
        max
    }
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

/// The starts with one number of marks, and the unfinished landings they lead to.
struct Layer {
    starts: Vec<Start>,
    landings: Vec<Landing>,
    /// The chance that a given mark is cleared, and that none is.
    hit: f64,
    spared: f64,
}

pub(super) fn solve(rules: Rules) -> Tables {
    let classes = Classes::shared();
    let column = || Column { starts: vec![0.0; classes.len()], landings: vec![0.0; classes.len()] };
    let mut tables = Tables { value: column(), draw: column() };
    for class in 0..classes.len() {
        let view = classes.example(class);
        if classes.has_line(view.own) {
            tables.value.landings[class] = rules.outcome_of_line(Mark::X).value_for(Mark::X);
        } else if view.occupied() == FULL {
            tables.draw.landings[class] = 1.0;
        }
    }
    for marks in (0..9).rev() {
        let mut layer = Layer::new(rules, marks);
        layer.settle(&mut tables.value, -1.0, VALUE_TOLERANCE, Links::max);
        layer.keep_best_moves(&tables.value);
        let mean = |moves: &Links, draws: &[f64]| moves.sum(draws) / f64::from(moves.len);
        layer.settle(&mut tables.draw, 1.0, DRAW_TOLERANCE, mean);
    }
    tables
}

impl Layer {
    fn new(rules: Rules, marks: usize) -> Self {
        let classes = Classes::shared();
        let links = |among: Mask, next: &dyn Fn(Mask) -> View| {
            let mut links = Links::default();
            for bit in bits(among) {
                links.push(classes.of(next(bit)));
            }
            links
        };

        let hit = rules.hit_probability(marks + 1);
        let spared = 1.0 - hit * (marks + 1) as f64;
        let mut layer = Self { starts: Vec::new(), landings: Vec::new(), hit, spared };
        for class in classes.layer(marks) {
            let view = classes.example(class);
            if classes.is_open(view) {
                let moves = links(FULL & !view.occupied(), &|bit| view.marking(bit));
                layer.starts.push(Start { class, moves });
            }
        }
        for class in classes.layer(marks + 1) {
            let view = classes.example(class);
            if classes.is_open(view) {
                let hits = links(view.occupied(), &|bit| view.handed_over(bit));
                layer.landings.push(Landing {
                    class,
                    spared: classes.of(view.handed_over(0)),
                    hits,
                });
            }
        }
        layer
    }

    /// Repeats one-turn look-aheads until no start moves by more than `tolerance`.
    ///
    /// `sign` is -1 for a quantity that the two sides see in reverse. The error
    /// shrinks each time by the chance of a hit, which is at most 0.9.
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
            for landing in &self.landings {
                let next =
                    self.spared * starts[landing.spared] + self.hit * landing.hits.sum(starts);
                landings[landing.class] = sign * next;
            }
            is_settled = true;
            for start in &self.starts {
                let next = choose(&start.moves, landings);
                is_settled &= (next - starts[start.class]).abs() * self.hit < tolerance;
                starts[start.class] = next;
            }
        }
    }

    /// Perfect play picks evenly among the best moves, and that fixes its odds of a draw.
    fn keep_best_moves(&mut self, value: &Column) {
        for start in &mut self.starts {
            let mut best = Links::default();
            for &class in start.moves.all() {
                if value.landings[usize::from(class)] >= value.starts[start.class] - TIE {
                    best.push(class.into());
                }
            }
            start.moves = best;
        }
    }
}
