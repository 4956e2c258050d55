//! The language being spoken. The page's comes from a catalogue and the browser's `Intl`.

use std::cell::Cell;
use std::fmt::Display;

pub trait Language {
    fn message(&self, key: &str) -> Option<String>;
    /// The CLDR plural category of `count`, such as `one` or `few`.
    fn plural(&self, count: usize) -> String;
    fn format(&self, value: f64, style: Style) -> String;
    fn is_right_to_left(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Number,
    /// A share from 0 to 1, as a whole percent.
    Percent,
    /// A whole number with its sign, unless it is zero.
    Signed,
    /// The same two with two decimals, for sums that are to be checked by hand.
    FinePercent,
    FineSigned,
    /// From ms since 1970.
    Date,
    /// The same, but for a day of the calendar, which no time zone moves.
    Day,
    /// From ms that have passed, in the largest unit that fits.
    Ago,
}

type Placeholders<'a> = &'a [(&'a str, &'a dyn Display)];

thread_local! {
    static SPOKEN: Cell<Option<&'static dyn Language>> = const { Cell::new(None) };
}

pub fn speak(language: &'static dyn Language) {
    SPOKEN.set(Some(language));
}

fn spoken() -> &'static dyn Language {
    SPOKEN.get().expect("a language is chosen before anything is said")
}

pub fn fill(key: &str, placeholders: Placeholders) -> String {
    let message = spoken().message(key).unwrap_or_else(|| key.into());
    // One pass, so that a name with braces in it stays a name.
    let mut parts = message.split("{{");
    let mut text = String::from(parts.next().unwrap_or_default());
    for (name, rest) in parts.filter_map(|part| part.split_once("}}")) {
        let value = placeholders.iter().find(|(known, _)| *known == name);
        let value = value.map(|(_, value)| value.to_string()).unwrap_or_default();
        // Isolated, a name or a square keeps its own direction, and turns nothing around it.
        let is_mixed = spoken().is_right_to_left() || value.chars().any(runs_right_to_left);
        text += &if is_mixed { format!("\u{2068}{value}\u{2069}") } else { value };
        text += rest;
    }
    text
}

/// Whether it is in one of Unicode's blocks for such scripts.
fn runs_right_to_left(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}'
    )
}

pub fn counted(key: &str, count: usize, placeholders: Placeholders) -> String {
    let written = number(count);
    let placeholders = [placeholders, &[("count", &written)]].concat();
    // Portuguese counts 0 with 1, but has a form of its own for it.
    let has_zero = count == 0 && spoken().message(&format!("{key}_zero")).is_some();
    let form = if has_zero { "zero".into() } else { spoken().plural(count) };
    fill(&format!("{key}_{form}"), &placeholders)
}

pub fn number(count: usize) -> String {
    // A small number is the same in every language, and a large board has hundreds.
    if count < 1000 { count.to_string() } else { spoken().format(count as f64, Style::Number) }
}

pub fn percent(share: f64) -> String {
    spoken().format(share, Style::Percent)
}

pub fn points(points: i32) -> String {
    spoken().format(points.into(), Style::Signed)
}

pub fn fine_percent(share: f64) -> String {
    spoken().format(share, Style::FinePercent)
}

pub fn fine_points(points: f64) -> String {
    spoken().format(points, Style::FineSigned)
}

pub fn date(ms: u64) -> String {
    spoken().format(ms as f64, Style::Date)
}

pub fn ago(ms: u64) -> String {
    spoken().format(ms as f64, Style::Ago)
}

pub fn date_of(day: time::Date) -> String {
    spoken().format(1000.0 * day.midnight().as_utc().unix_timestamp() as f64, Style::Day)
}
