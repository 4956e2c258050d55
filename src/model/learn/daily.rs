//! The daily puzzle. What a date gives must never change, so nothing here may.

use std::fmt;

use time::{Date, Month};

use super::puzzle::Set;
use crate::model::saved::SavedData;

/// From Monday on: the kinds that the day goes round, week by week, and their grade.
const WEEK: [(&[&str], u8); 7] = [
    (&["tricky"], 1),
    (&["four", "misere", "ultimate", "vanishing", "five"], 1),
    (&["tricky"], 2),
    (&["vanishing", "five", "four", "ultimate", "misere"], 2),
    (&["ultimate", "misere", "vanishing", "five", "four"], 2),
    (&["tricky"], 3),
    (&["five", "ultimate", "misere", "four", "vanishing"], 3),
];
/// How many of each set's puzzles the days draw on, so that a set may grow.
const TRICKY_POOL: usize = 27;
const OTHER_POOL: usize = 20;
/// The value of a day's progress starts with this if it was solved on that day.
pub const ON_THE_DAY: &str = "on-the-day";
const JULIAN_1970: i32 = 2_440_588;

/// A date, as days since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Day(pub i32);

impl Day {
    pub fn read(text: &str) -> Option<Self> {
        let [year, month, day] = Vec::from_iter(text.split(['-', '/', '.']))[..] else {
            return None;
        };
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        let date = Date::from_calendar_date(
            year.parse().ok().filter(|_| year.len() == 4)?,
            month,
            day.parse().ok()?,
        );
        Some(Self(date.ok()?.to_julian_day() - JULIAN_1970))
    }

    pub fn puzzle(self) -> (Set, usize) {
        // The first day of 1970 was a Thursday.
        let (week, weekday) = ((self.0 + 3).div_euclid(7), (self.0 + 3).rem_euclid(7) as usize);
        let (kinds, grade) = WEEK[weekday];
        let (round, kind) = (
            week.div_euclid(kinds.len() as i32),
            kinds[week.rem_euclid(kinds.len() as i32) as usize],
        );
        let pool = if kind == "tricky" { TRICKY_POOL } else { OTHER_POOL };
        // Two weekdays share a grade, and start from opposite ends of its pool.
        let index = (round + (weekday * pool / 2) as i32).rem_euclid(pool as i32);
        (Set { kind, grade }, index as usize)
    }

    /// The run of days solved on the day that reaches to today, or to yesterday. It may
    /// also end tomorrow, for someone who has since flown west.
    pub fn streak(self, saved: &SavedData) -> usize {
        let is_kept =
            |day: &i32| saved.named_preference(&Self(*day).progress_name()).starts_with(ON_THE_DAY);
        let last = [self.0 + 1, self.0, self.0 - 1].into_iter().find(is_kept);
        last.map_or(0, |last| (i32::MIN..=last).rev().take_while(is_kept).count())
    }

    pub fn progress_name(self) -> String {
        format!("daily-{self}")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Date::from_julian_day(self.0 + JULIAN_1970).unwrap_or(Date::MAX).fmt(f)
    }
}
