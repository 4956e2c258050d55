//! The daily puzzle. What a date gives must never change, so nothing here may.

use time::Date;

use crate::model::values::progress::Kind::{self, Five, Four, Misere, Tricky, Ultimate, Vanishing};
use crate::model::values::progress::Set;

/// From Monday on: the kinds that the day goes round, week by week, and their grade.
const WEEK: [(&[Kind], u8); 7] = [
    (&[Tricky], 1),
    (&[Four, Misere, Ultimate, Vanishing, Five], 1),
    (&[Tricky], 2),
    (&[Vanishing, Five, Four, Ultimate, Misere], 2),
    (&[Ultimate, Misere, Vanishing, Five, Four], 2),
    (&[Tricky], 3),
    (&[Five, Ultimate, Misere, Four, Vanishing], 3),
];
/// Weeks are counted from the last Monday of 1969, which is this Julian day.
const FIRST_MONDAY: i32 = 2_440_585;
/// How many of each set's puzzles the days draw on, so that a set may grow.
const TRICKY_POOL: usize = 27;
const OTHER_POOL: usize = 20;

/// The set that the day's puzzle is from, and its place there.
pub fn puzzle_of(day: Date) -> (Set, usize) {
    let week = (day.to_julian_day() - FIRST_MONDAY).div_euclid(7);
    let weekday = usize::from(day.weekday().number_days_from_monday());
    let (kinds, grade) = WEEK[weekday];
    let round = week.div_euclid(kinds.len() as i32);
    let kind = kinds[week.rem_euclid(kinds.len() as i32) as usize];
    let pool = if kind == Tricky { TRICKY_POOL } else { OTHER_POOL };
    // Two weekdays share a grade, and start from opposite ends of its pool.
    let index = (round + (weekday * pool / 2) as i32).rem_euclid(pool as i32);
    (Set { kind, grade }, index as usize)
}
