//! The learn pages, to and from their routes.

use strum::VariantArray;
use time::Date;

use super::{Attempt, Context, Effect, Learn, Page, Puzzles, Source, daily};
use crate::model::values::progress::{Lesson, Progress, Set};
use crate::model::values::{Goal, Problem, Puzzle};
use crate::notation::route::LearnRoute;

impl Learn {
    pub fn route(&self, today: Date) -> LearnRoute {
        match &self.page {
            Page::Home => LearnRoute::Home,
            Page::Loading(route) | Page::Finished(route) => *route,
            Page::Puzzle(attempt) => match attempt.source {
                Source::Daily(day) if day == today => LearnRoute::Daily(None),
                Source::Daily(day) => LearnRoute::Daily(Some(day)),
                Source::Set(set, 0, _) if !attempt.is_replay => LearnRoute::Set(set, None),
                Source::Set(set, place, _) => LearnRoute::Set(set, Some(place)),
                Source::Lesson(lesson, step) => LearnRoute::Lesson(lesson, step),
                Source::Practice => LearnRoute::Practice,
                Source::Question => LearnRoute::Question(attempt.puzzle.start),
            },
        }
    }

    /// The route that leads everyone to this very puzzle, whatever they have done.
    pub fn route_to_hand_out(&self, today: Date) -> LearnRoute {
        let Page::Puzzle(attempt) = &self.page else { return self.route(today) };
        match attempt.source {
            Source::Set(set, place, _) => LearnRoute::Set(set, Some(place)),
            Source::Practice => LearnRoute::Question(attempt.puzzle.start),
            _ => self.route(today),
        }
    }

    /// `None` while what the page needs is still on its way.
    pub(super) fn open(&mut self, route: LearnRoute, context: &Context) -> Option<Page> {
        let listed = |source: Source| Some((source, source.puzzle(context.puzzles)?));
        let (source, puzzle) = match route {
            LearnRoute::Home => return Some(Page::Home),
            LearnRoute::Daily(day) => listed(Source::Daily(day.unwrap_or(context.today)))?,
            LearnRoute::Set(set, Some(place)) if place >= context.puzzles?.count(set) => {
                self.effects.push(Effect::Alert(Problem::NoSuchPuzzle(place)));
                return self.open(LearnRoute::Set(set, None), context);
            }
            LearnRoute::Set(set, place) => {
                match place.or(context.puzzles?.next_to_do(set, 0, context.progress)) {
                    Some(place) => {
                        listed(Source::Set(set, place, context.puzzles?.index_at(set, place)?))?
                    }
                    None => return Some(Page::Finished(route)),
                }
            }
            LearnRoute::Lesson(lesson, step) => listed(Source::Lesson(lesson, step))?,
            LearnRoute::Practice if self.is_searching() => return None,
            LearnRoute::Practice => match self.mistake() {
                Some(puzzle) => (Source::Practice, puzzle),
                None => return Some(Page::Finished(route)),
            },
            LearnRoute::Question(start) => {
                (Source::Question, Puzzle { start, goal: Goal::BestMove })
            }
        };
        let mut attempt = Attempt::new(source, puzzle, context.today);
        attempt.is_replay = source.exercise().is_some_and(|it| context.progress.is_done(it));
        if source == Source::Practice {
            attempt.exercise = context.deck.get(puzzle.start).and_then(|card| card.exercise);
        }
        // One that is not due is here because the mistake was made again.
        let due = context.deck.get(puzzle.start).filter(|it| it.is_due(context.now, context.today));
        attempt.run = due.map_or(0, |card| card.run);
        if let (Source::Daily(day), true) = (source, attempt.is_replay) {
            let (set, index) = daily::puzzle_of(day);
            attempt.show_solved(context.puzzles?.get(set, index)?.1);
        }
        Some(Page::Puzzle(attempt.into()))
    }
}

impl Attempt {
    /// Where "Next" and "Skip" lead.
    pub fn onward(&self, puzzles: Option<&Puzzles>, progress: &Progress) -> LearnRoute {
        match self.source {
            Source::Set(set, place, _) => {
                LearnRoute::Set(set, puzzles.and_then(|it| self.next_in(set, place, it, progress)))
            }
            Source::Lesson(lesson, step) if step + 1 < Lesson::STEPS => {
                LearnRoute::Lesson(lesson, step + 1)
            }
            Source::Lesson(lesson, _) if let Some(idea) = lesson.idea() => {
                LearnRoute::Set(Set::of_idea(idea), None)
            }
            Source::Lesson(lesson, _) => match Lesson::VARIANTS.iter().find(|&&it| it > lesson) {
                Some(&next) => LearnRoute::Lesson(next, 0),
                None => LearnRoute::Home,
            },
            Source::Practice => LearnRoute::Practice,
            Source::Daily(_) | Source::Question => LearnRoute::Home,
        }
    }

    /// A set that is played again is gone through in order.
    fn next_in(&self, set: Set, place: usize, all: &Puzzles, progress: &Progress) -> Option<usize> {
        if self.is_replay && place + 1 < all.count(set) {
            return Some(place + 1);
        }
        all.next_to_do(set, place + 1, progress)
    }
}
