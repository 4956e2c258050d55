//! Each screen's link. docs/formats.md has the keys.

use strum::VariantArray;
use time::Date;

use super::{Screen, Source};
use crate::game::{IllegalTurn, Position};
use crate::model::values::progress::{Lesson, Set};
use crate::notation::{Fields, Link, LinkError, read_date};

pub const KEYS: [&str; 4] = ["learn", "lesson", "puzzle", "ask"];
pub const WATCH: &str = "learn=watch";

/// What a link asks for.
pub enum Destination {
    Home,
    Watch,
    Puzzle(Source),
    Question(Position),
}

pub fn read(link: &str, today: Date) -> Result<Destination, LinkError> {
    let fields = Fields::of(link);
    if let Some(name) = fields.get("puzzle") {
        let source = match name {
            "daily" => Some(Source::Daily(today)),
            "mistakes" => Some(Source::Practice),
            _ => Set::all().find(|set| set.name() == name).map(|set| Source::Set(set, 0)),
        };
        let source = source.or(read_date(name).map(Source::Daily));
        let refusal = || fields.refuse("puzzle", "daily, mistakes, tricky-1 or 2027-01-31");
        return source.map(Destination::Puzzle).ok_or_else(refusal);
    }
    if let Some(number) = fields.get("lesson") {
        let lesson = Lesson::VARIANTS.iter().find(|it| number.parse() == Ok(it.number()));
        let first_step = lesson.map(|&it| Destination::Puzzle(Source::Lesson(it, 0)));
        return first_step.ok_or_else(|| fields.refuse("lesson", "1, 2, 3, 4, 5 or 6"));
    }
    if fields.get("ask").is_some() {
        let record = link.parse::<Link>()?.record;
        return match record.position().outcome() {
            Some(_) => Err(LinkError::Illegal(record.turns().len() + 1, IllegalTurn::GameOver)),
            None => Ok(Destination::Question(*record.position())),
        };
    }
    match fields.get("learn") {
        None | Some("on") => Ok(Destination::Home),
        Some("watch") => Ok(Destination::Watch),
        Some(_) => Err(fields.refuse("learn", "on or watch")),
    }
}

pub fn write(screen: &Screen, today: Date) -> String {
    let source = match screen {
        Screen::Home(_) => return "learn=on".into(),
        Screen::Watch(_) => return WATCH.into(),
        Screen::Puzzle(attempt) if attempt.source == Source::Question => {
            return format!("{}&ask=best", Link::starting_at(attempt.puzzle.start));
        }
        Screen::Puzzle(attempt) => attempt.source,
        Screen::Loading(source) | Screen::Finished(source) => *source,
    };
    match source {
        Source::Daily(day) if day == today => "puzzle=daily".into(),
        Source::Daily(day) => format!("puzzle={day}"),
        Source::Set(set, _) => format!("puzzle={}", set.name()),
        Source::Lesson(lesson, _) => format!("lesson={}", lesson.number()),
        // A question is never loaded or finished, so it has returned above.
        Source::Practice | Source::Question => "puzzle=mistakes".into(),
    }
}
