use std::fmt;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use time::Date;

use crate::game::{IllegalTurn, Position};
use crate::notation::fields::Fields;
use crate::notation::syllabus::{Lesson, Set};
use crate::notation::{Link, LinkError, read_date};

/// The learn page, or something that it leads to. Puzzles and steps are counted from 0 here, and
/// from 1 in a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LearnRoute {
    Home,
    /// With no date, it is today's.
    Daily(Option<Date>),
    /// With no puzzle, it is the first that is not done.
    Set(Set, Option<usize>),
    Lesson(Lesson, usize),
    Practice,
    Question(Position),
}

impl LearnRoute {
    /// Whether it shows any of the listed puzzles, which have to be downloaded.
    pub fn needs_puzzles(self) -> bool {
        matches!(self, Self::Home | Self::Daily(_) | Self::Set(..))
    }

    /// `None` if the link is for another place.
    pub(super) fn read(fields: &Fields, link: &Link) -> Result<Option<Self>, LinkError> {
        if let Some(name) = fields.get("puzzle") {
            return read_puzzle(name, fields).map(Some);
        }
        if let Some(number) = fields.get("lesson") {
            return read_lesson(number, fields).map(Some);
        }
        if fields.get("ask").is_some() {
            let (position, turns) = (*link.record.position(), link.record.turns().len());
            return match position.outcome() {
                Some(_) => Err(LinkError::Illegal(turns + 1, IllegalTurn::GameOver)),
                None => Ok(Some(Self::Question(position))),
            };
        }
        match fields.get("learn") {
            None => Ok(None),
            Some("on") => Ok(Some(Self::Home)),
            Some(_) => {
                Err(fields.refuse("learn", "on, workshop, cards, search, matchboxes or watch"))
            }
        }
    }
}

fn read_puzzle(name: &str, fields: &Fields) -> Result<LearnRoute, LinkError> {
    if let Some(set) = Set::all().find(|set| set.name() == name) {
        return Ok(LearnRoute::Set(set, read_index(fields, "number", "1, 2, 3…")?));
    }
    match (name, read_date(name)) {
        ("daily", _) => Ok(LearnRoute::Daily(None)),
        ("mistakes", _) => Ok(LearnRoute::Practice),
        (_, Some(date)) => Ok(LearnRoute::Daily(Some(date))),
        (_, None) => Err(fields.refuse("puzzle", "daily, mistakes, tricky-1 or 2027-01-31")),
    }
}

fn read_lesson(number: &str, fields: &Fields) -> Result<LearnRoute, LinkError> {
    const STEPS: &str = "1 or 2";
    let Some(&lesson) = Lesson::VARIANTS.iter().find(|it| number.parse() == Ok(it.number())) else {
        return Err(fields.refuse("lesson", "1…9"));
    };
    match read_index(fields, "step", STEPS)?.unwrap_or(0) {
        step @ ..Lesson::STEPS => Ok(LearnRoute::Lesson(lesson, step)),
        _ => Err(fields.refuse("step", STEPS)),
    }
}

/// A number that a link counts from 1, as an index.
fn read_index(
    fields: &Fields,
    key: &'static str,
    expected: &'static str,
) -> Result<Option<usize>, LinkError> {
    Ok(fields.parse::<NonZeroU16>(key, expected)?.map(|number| usize::from(number.get()) - 1))
}

impl fmt::Display for LearnRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Home => f.write_str("learn=on"),
            Self::Daily(None) => f.write_str("puzzle=daily"),
            Self::Daily(Some(date)) => write!(f, "puzzle={date}"),
            Self::Set(set, None) => write!(f, "puzzle={}", set.name()),
            Self::Set(set, Some(index)) => write!(f, "puzzle={}&number={}", set.name(), index + 1),
            Self::Lesson(lesson, 0) => write!(f, "lesson={}", lesson.number()),
            Self::Lesson(lesson, step) => write!(f, "lesson={}&step={}", lesson.number(), step + 1),
            Self::Practice => f.write_str("puzzle=mistakes"),
            Self::Question(position) => write!(f, "{}&ask=best", Link::starting_at(position)),
        }
    }
}
