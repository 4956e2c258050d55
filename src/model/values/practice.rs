//! Mistakes that come back: soon at first, and less often once they are solved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use time::{Date, Duration};

use super::progress::Exercise;
use super::puzzle::Puzzle;
use crate::game::Position;
use crate::notation::{GameId, Link};

const MINUTE_MS: u64 = 60_000;
const DAY_MS: u64 = 24 * 60 * MINUTE_MS;
/// Long enough to forget an answer that has just been seen.
const AFTER_A_MISS_MS: u64 = 10 * MINUTE_MS;
/// By how many times running it has been solved. The last wait repeats.
const DAYS_TO_WAIT: [u8; 5] = [1, 3, 7, 21, 60];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub puzzle: Puzzle,
    /// What it was missed in, unless that was a game.
    pub exercise: Option<Exercise>,
    /// How many times running it has been solved at the first try.
    pub run: usize,
    /// In ms since 1970.
    pub due: u64,
    /// Once it has been solved, it is due from the start of this day, where the person is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due_on: Option<Date>,
    /// The game that was on the board when it was practised, whose mistake is no new one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
}

/// Every card, by its name. A mistake in a game has one only once it has been tried.
#[derive(Debug, Default)]
pub struct Deck(BTreeMap<String, Card>);

impl Card {
    /// It is due at once.
    pub fn new(puzzle: Puzzle, exercise: Option<Exercise>, now: u64) -> Self {
        Self { puzzle, exercise, run: 0, due: now, due_on: None, game: None }
    }

    pub fn name(&self) -> String {
        Link::starting_at(self.puzzle.start).to_string()
    }

    pub fn missed(self, now: u64) -> Self {
        Self { run: 0, due: now + AFTER_A_MISS_MS, due_on: None, ..self }
    }

    pub fn solved(self, now: u64, today: Date) -> Self {
        let days = days_to_wait(self.run);
        Self {
            run: self.run.saturating_add(1),
            due: now + u64::from(days) * DAY_MS,
            due_on: today.checked_add(Duration::days(days.into())),
            ..self
        }
    }

    /// When it was last practised, in ms since 1970.
    pub fn tried(&self) -> u64 {
        let wait = self
            .run
            .checked_sub(1)
            .map_or(AFTER_A_MISS_MS, |run| u64::from(days_to_wait(run)) * DAY_MS);
        self.due.saturating_sub(wait)
    }

    pub fn is_due(&self, now: u64, today: Date) -> bool {
        self.due <= now || self.due_on.is_some_and(|day| day <= today)
    }
}

fn days_to_wait(run: usize) -> u8 {
    DAYS_TO_WAIT[run.min(DAYS_TO_WAIT.len() - 1)]
}

impl Deck {
    pub fn put(&mut self, card: Card) {
        self.0.insert(card.name(), card);
    }

    pub fn get(&self, start: Position) -> Option<Card> {
        self.0.get(&Link::starting_at(start).to_string()).copied()
    }

    /// The one that has been due longest.
    pub fn due(&self, now: u64, today: Date) -> Option<Card> {
        self.0.values().copied().filter(|card| card.is_due(now, today)).min_by_key(|card| card.due)
    }
}
