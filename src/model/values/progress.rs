//! Which puzzles and lessons have been solved.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::successors;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::VariantArray;
use time::Date;

use crate::game::UnknownName;
use crate::notation::read_date;
pub use crate::notation::syllabus::{Kind, Lesson, Set};

/// So many puzzles of a set, once played out, are enough to go on to the next.
pub const ENOUGH: usize = 5;

/// The learn page's rows. Each goes through the sets of these kinds.
pub const TRACKS: [Track; 6] = [
    Track(&[Kind::Classic]),
    Track(&[Kind::Tricky, Kind::Idea]),
    Track(&[Kind::Misere]),
    Track(&[Kind::Vanishing]),
    Track(&[Kind::Four, Kind::Five, Kind::Gomoku]),
    Track(&[Kind::Ultimate]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track(pub &'static [Kind]);

/// Something that can be solved.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub enum Exercise {
    Daily(Date),
    Puzzle(Set, usize),
    Lesson(Lesson),
}

/// How far it was solved, from worse to better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Credit {
    /// Its answer has been seen.
    Shown,
    /// It was played out after that.
    Helped,
    Solved,
    /// A daily puzzle, on its own day and without seeing the answer.
    OnTheDay,
}

/// What it took to solve a daily puzzle. The greater is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Tries {
    pub has_seen_answer: bool,
    pub misses: u8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    credits: BTreeMap<Exercise, Credit>,
    tries: BTreeMap<Exercise, Tries>,
}

impl Tries {
    /// A result to share, which gives nothing away.
    pub fn emblem(self) -> String {
        "🟥".repeat(self.misses.min(10).into()) + if self.has_seen_answer { "💡" } else { "🟩" }
    }
}

impl Track {
    pub fn of(set: Set) -> Self {
        TRACKS.into_iter().find(|track| track.0.contains(&set.kind)).expect("each kind has a track")
    }

    pub fn sets(self) -> impl Iterator<Item = Set> {
        self.0.iter().flat_map(|kind| kind.sets())
    }
}

/// Such as `daily-2027-01-31`, `puzzle-five-3-0` or `lesson-fork`.
impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(day) => write!(f, "daily-{day}"),
            Self::Puzzle(set, index) => write!(f, "puzzle-{}-{index}", set.name()),
            Self::Lesson(lesson) => write!(f, "lesson-{lesson}"),
        }
    }
}

impl Exercise {
    pub fn named(name: &str) -> Option<Self> {
        Some(match Vec::from_iter(name.split('-'))[..] {
            ["daily", ..] => Self::Daily(read_date(name.strip_prefix("daily-")?)?),
            ["puzzle", kind, grade, index] => {
                let set = Set { kind: kind.parse().ok()?, grade: grade.parse().ok()? };
                Self::Puzzle(set, index.parse().ok()?)
            }
            ["lesson", lesson] => Self::Lesson(lesson.parse().ok()?),
            _ => return None,
        })
    }
}

impl FromStr for Exercise {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Self::named(name).ok_or_else(|| UnknownName::new(name))
    }
}

impl Progress {
    pub fn set(&mut self, exercise: Exercise, credit: Credit) {
        self.credits.insert(exercise, credit);
    }

    pub fn set_tries(&mut self, exercise: Exercise, tries: Tries) {
        self.tries.insert(exercise, tries);
    }

    pub fn tries(&self, exercise: Exercise) -> Tries {
        let tries = self.tries.get(&exercise).copied().unwrap_or_default();
        Tries { has_seen_answer: tries.has_seen_answer || self.was_shown(exercise), ..tries }
    }

    /// Whether its answer has been seen, and practice has not made up for that.
    pub fn was_shown(&self, exercise: Exercise) -> bool {
        self.credit(exercise).is_some_and(|it| it < Credit::Solved)
    }

    pub fn credit(&self, exercise: Exercise) -> Option<Credit> {
        self.credits.get(&exercise).copied()
    }

    pub fn is_solved(&self, exercise: Exercise) -> bool {
        self.credit(exercise) >= Some(Credit::Solved)
    }

    /// Whether it has been played out, with or without help.
    pub fn is_done(&self, exercise: Exercise) -> bool {
        self.credit(exercise) >= Some(Credit::Helped)
    }

    pub fn solved_in(&self, set: Set) -> usize {
        self.count_in(set, Credit::Solved)
    }

    /// The easiest set that has not had enough of its puzzles played, or else the one with the fewest.
    pub fn set_to_play(&self, track: Track) -> Set {
        let done = |set: &Set| self.count_in(*set, Credit::Helped);
        let unfinished = track.sets().find(|set| done(set) < ENOUGH);
        unfinished.or(track.sets().min_by_key(done)).expect("a track has sets")
    }

    /// The first that is not done or, when all are, the first.
    pub fn lesson_to_take(&self) -> Lesson {
        let mut lessons = Lesson::VARIANTS.iter().copied();
        lessons.find(|&it| !self.is_done(Exercise::Lesson(it))).unwrap_or(Lesson::Block)
    }

    fn count_in(&self, set: Set, least: Credit) -> usize {
        let puzzles =
            self.credits.range(Exercise::Puzzle(set, 0)..=Exercise::Puzzle(set, usize::MAX));
        puzzles.filter(|(_, credit)| **credit >= least).count()
    }

    /// The longest run of days solved on the day that reaches to today; or to tomorrow, for someone
    /// who has since flown west; or to yesterday, while today can still be added.
    pub fn streak(&self, today: Date) -> usize {
        let is_kept = |&day: &Date| self.credit(Exercise::Daily(day)) == Some(Credit::OnTheDay);
        let is_open = self.credit(Exercise::Daily(today)).is_none();
        let ends = [today.next_day(), Some(today), is_open.then(|| today.previous_day()).flatten()];
        let run =
            |end| successors(end, |day: &Date| day.previous_day()).take_while(is_kept).count();
        ends.map(run).into_iter().max().unwrap_or(0)
    }
}
