//! What an attempt leaves behind: credit for an exercise, and a card to practise.

use super::attempt::{Attempt, Event};
use super::{Context, Effect, Source};
use crate::model::values::practice::Card;
use crate::model::values::progress::{Credit, Exercise};

pub fn of(event: Event, attempt: &Attempt, context: &Context) -> Vec<Effect> {
    let credit = credit(event, attempt, context).map(|(it, credit)| Effect::Credit(it, credit));
    credit
        .into_iter()
        .chain(card(event, attempt, context).map(|it| Effect::Practise(it.into())))
        .collect()
}

fn credit(event: Event, attempt: &Attempt, context: &Context) -> Option<(Exercise, Credit)> {
    let is_practice = attempt.source == Source::Practice;
    let exercise = if is_practice {
        context.deck.get(attempt.puzzle.start)?.exercise?
    } else {
        attempt.source.exercise()?
    };
    let was_shown = context.progress.credit(exercise).is_some_and(|it| it < Credit::Solved);
    let credit = match (event, exercise) {
        (Event::Solved, Exercise::Lesson(_)) => Credit::Solved,
        (Event::Missed, _) | (Event::Shown, Exercise::Lesson(_)) => return None,
        (Event::Shown, _) => Credit::Shown,
        // Practice makes up for a puzzle whose answer was once shown.
        (Event::Solved, _) if was_shown && is_practice && attempt.is_clean() => Credit::Solved,
        (Event::Solved, _) if was_shown || attempt.has_seen_answer => Credit::Helped,
        // A friend further east can send tomorrow's.
        (Event::Solved, Exercise::Daily(day)) if day >= attempt.opened_on => Credit::OnTheDay,
        (Event::Solved, _) => Credit::Solved,
    };
    Some((exercise, credit))
}

fn card(event: Event, attempt: &Attempt, &Context { now, deck, .. }: &Context) -> Option<Card> {
    let fresh = Card::new(attempt.puzzle, attempt.source.exercise(), now);
    let known = deck.get(attempt.puzzle.start);
    match (attempt.source, event) {
        (Source::Lesson(..) | Source::Question, _) => None,
        (Source::Practice, Event::Solved) => {
            attempt.is_clean().then(|| known.unwrap_or(fresh).solved(now))
        }
        (Source::Practice, _) => Some(known.unwrap_or(fresh).missed(now)),
        (_, Event::Solved) => None,
        _ if attempt.has_seen_answer => Some(fresh.missed(now)),
        _ => Some(fresh),
    }
}
