//! A plain threat search for the games in a row, on an array of its own, written from the rules.

use std::collections::BTreeSet;

use tricky_tic_tac_toe::game::{Mark, Position, Square};

const DIRECTIONS: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
/// A search that has tried so many moves has no opinion.
const MOST_TRIES: usize = 3000;

/// A row and a column.
type Place = (i32, i32);

pub struct Grid {
    cells: [[Option<Mark>; 15]; 15],
    size: i32,
    line: i32,
    /// Every run of squares that is as long as a line.
    runs: Vec<Vec<Place>>,
    tries: usize,
}

/// What the attacker's moves may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Attack {
    Fours,
    Threats,
}

fn place(square: Square) -> Place {
    (square.row().into(), square.column().into())
}

fn step((row, column): Place, (down, across): (i32, i32), steps: i32) -> Place {
    (row + steps * down, column + steps * across)
}

impl Grid {
    pub fn of(position: &Position) -> Self {
        let (size, line) = (position.rules().size().into(), position.rules().line().into());
        let mut grid = Self { cells: Default::default(), size, line, runs: Vec::new(), tries: 0 };
        for square in position.rules().squares() {
            grid.set(place(square), position.mark_at(square));
            for direction in DIRECTIONS {
                let run = Vec::from_iter((0..line).map(|it| step(place(square), direction, it)));
                if run.iter().all(|&it| grid.has(it)) {
                    grid.runs.push(run);
                }
            }
        }
        grid
    }

    /// The key of the shape that a mark of `side`'s on `square` would make.
    pub fn shape(&mut self, side: Mark, square: Square) -> Option<&'static str> {
        let at = place(square);
        if self.get(at).is_some() {
            return None;
        }
        let counts = self.with(at, side, |grid| {
            DIRECTIONS.map(|direction| {
                let wins = grid.wins_along(side, at, direction, 0);
                let makes_two_wins = |next| {
                    let then = step(at, direction, next);
                    grid.is_empty(then)
                        && grid.with(then, side, |it| it.wins_along(side, at, direction, next) > 1)
                };
                (wins, wins == 0 && (-4..=4).any(makes_two_wins))
            })
        });
        let wins: usize = counts.iter().map(|it| it.0).sum();
        match (wins, counts.iter().filter(|it| it.1).count()) {
            (0, 1) => Some("openThree"),
            (0, 2..) => Some("doubleThree"),
            (1, 0) => Some("four"),
            (1, 1..) => Some("fourThree"),
            _ => None,
        }
    }

    /// Whether `side` wins by playing `square`, within so many moves. `None` if that takes too long to tell.
    pub fn wins_with(
        &mut self,
        side: Mark,
        square: Square,
        moves: u32,
        by: Attack,
    ) -> Option<bool> {
        self.settled(|grid| (1..=moves).any(|moves| grid.attack(side, place(square), moves, by)))
    }

    /// The same, for any first move.
    pub fn wins(&mut self, side: Mark, moves: u32, by: Attack) -> Option<bool> {
        self.settled(|grid| (1..=moves).any(|moves| grid.has_attack(side, moves, by)))
    }

    fn settled(&mut self, search: impl FnOnce(&mut Self) -> bool) -> Option<bool> {
        self.tries = 0;
        let wins = search(self);
        (wins || self.tries < MOST_TRIES).then_some(wins)
    }

    fn has_attack(&mut self, side: Mark, moves: u32, by: Attack) -> bool {
        if !self.gaps(side, 1).is_empty() {
            return true;
        }
        let mut places = Vec::from_iter(self.gaps(side.other(), 1));
        if places.is_empty() {
            places.extend(self.gaps(side, 2));
            if by == Attack::Threats && moves > 2 {
                places.extend(&self.gaps(side, 3) - &self.gaps(side, 2));
            }
        }
        moves > 1 && places.into_iter().any(|at| self.attack(side, at, moves, by))
    }

    fn attack(&mut self, side: Mark, at: Place, moves: u32, by: Attack) -> bool {
        self.tries += 1;
        if self.tries >= MOST_TRIES {
            return false;
        }
        if self.gaps(side, 1).contains(&at) {
            return true;
        }
        moves > 1
            && self.with(at, side, |grid| {
                let mut defences = grid.gaps(side, 1);
                if defences.is_empty() && by == Attack::Threats && moves > 2 && grid.has_fork(side)
                {
                    // Any other reply leaves the fork, and forces nothing.
                    defences = &grid.gaps(side, 2) | &grid.gaps(side.other(), 2);
                }
                let fails = |reply| {
                    grid.gaps(side.other(), 1).is_empty()
                        && grid.with(reply, side.other(), |it| it.has_attack(side, moves - 1, by))
                };
                !defences.is_empty() && defences.into_iter().all(fails)
            })
    }

    fn has_fork(&mut self, side: Mark) -> bool {
        self.gaps(side, 2)
            .into_iter()
            .any(|at| self.with(at, side, |it| it.gaps(side, 1).len() > 1))
    }

    /// The empty squares of the runs that have only `side`'s marks, and just so many empty squares.
    fn gaps(&self, side: Mark, empty: i32) -> BTreeSet<Place> {
        let count =
            |run: &[Place], mark| run.iter().filter(|&&it| self.get(it) == mark).count() as i32;
        let fits = |run: &&Vec<Place>| {
            count(run, Some(side)) == self.line - empty && count(run, None) == empty
        };
        self.runs.iter().filter(fits).flatten().copied().filter(|&it| self.is_empty(it)).collect()
    }

    /// How many squares would complete a line through `at` and the square `next` steps from it.
    fn wins_along(&self, side: Mark, at: Place, direction: (i32, i32), next: i32) -> usize {
        let starts = (next.max(0) + 1 - self.line)..=next.min(0);
        let last_square = |start: i32| {
            let run = (start..start + self.line).map(|it| step(at, direction, it));
            let lacking =
                Vec::from_iter(run.filter(|&it| !self.has(it) || self.get(it) != Some(side)));
            (lacking.len() == 1 && self.is_empty(lacking[0])).then(|| lacking[0])
        };
        BTreeSet::from_iter(starts.filter_map(last_square)).len()
    }

    fn with<T>(&mut self, at: Place, side: Mark, look: impl FnOnce(&mut Self) -> T) -> T {
        self.set(at, Some(side));
        let seen = look(self);
        self.set(at, None);
        seen
    }

    fn has(&self, (row, column): Place) -> bool {
        (0..self.size).contains(&row) && (0..self.size).contains(&column)
    }

    fn is_empty(&self, at: Place) -> bool {
        self.has(at) && self.get(at).is_none()
    }

    fn get(&self, (row, column): Place) -> Option<Mark> {
        self.cells[row as usize][column as usize]
    }

    fn set(&mut self, (row, column): Place, mark: Option<Mark>) {
        self.cells[row as usize][column as usize] = mark;
    }
}
