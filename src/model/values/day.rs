use std::fmt;

use time::{Date, Month};

const JULIAN_1970: i32 = 2_440_588;

/// A date, as days since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    /// Its week's number, and its place in that week from Monday.
    pub fn week_and_weekday(self) -> (i32, usize) {
        // The first day of 1970 was a Thursday.
        let since_a_monday = self.0 + 3;
        (since_a_monday.div_euclid(7), since_a_monday.rem_euclid(7) as usize)
    }

    /// Its week, from Monday.
    pub fn week(self) -> [Self; 7] {
        let monday = self.0 - self.week_and_weekday().1 as i32;
        std::array::from_fn(|day| Self(monday + day as i32))
    }

    pub fn read(text: &str) -> Option<Self> {
        let [year, month, day] = Vec::from_iter(text.split(['-', '/', '.']))[..] else {
            return None;
        };
        if year.len() != 4 {
            return None;
        }
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
        Some(Self(date.to_julian_day() - JULIAN_1970))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Date::from_julian_day(self.0 + JULIAN_1970).unwrap_or(Date::MAX).fmt(f)
    }
}
