use time::{Date, Month};

/// Reads a date such as `2027-01-31`, whose parts may also be joined by `/` or `.`.
pub fn read_date(text: &str) -> Option<Date> {
    let [year, month, day] = Vec::from_iter(text.split(['-', '/', '.']))[..] else {
        return None;
    };
    if year.len() != 4 {
        return None;
    }
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
}
