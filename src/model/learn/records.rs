//! What an attempt leaves behind: credit for an exercise, and a card to practise.

use super::attempt::{Attempt, Event};
use super::{Context, Effect, Source};
use crate::model::values::practice::Card;
use crate::model::values::progress::{Credit, Exercise, Tries};

pub fn of(event: Event, attempt: &Attempt, context: &Context) -> Vec<Effect> {
    let mut effects = Vec::new();
    if let Some(exercise) = attempt.exercise {
        effects.extend(tries(event, exercise, context).map(|it| Effect::Tries(exercise, it)));
        effects.extend(
            credit(event, exercise, attempt, context).map(|it| Effect::Credit(exercise, it)),
        );
    }
    let record = &context.game.record;
    let was_made_here =
        record.positions().take(record.turns().len()).any(|it| it == attempt.puzzle.start);
    let (card, game) = (card(event, attempt, context), was_made_here.then_some(context.game.id));
    effects.extend(card.map(|it| Effect::Practise(Card { game, ..it }.into())));
    effects
}

/// Only a daily puzzle's are kept, until it is done.
fn tries(event: Event, exercise: Exercise, context: &Context) -> Option<Tries> {
    let so_far = context.progress.tries(exercise);
    match event {
        _ if !matches!(exercise, Exercise::Daily(_)) || context.progress.is_done(exercise) => None,
        Event::Missed => Some(Tries { misses: so_far.misses.saturating_add(1), ..so_far }),
        Event::Shown => Some(Tries { has_seen_answer: true, ..so_far }),
        Event::Solved => None,
    }
}

fn credit(
    event: Event,
    exercise: Exercise,
    attempt: &Attempt,
    context: &Context,
) -> Option<Credit> {
    let is_practice = attempt.source == Source::Practice;
    let was_shown = context.progress.was_shown(exercise);
    Some(match (event, exercise) {
        (Event::Solved, Exercise::Lesson(_)) => Credit::Solved,
        (Event::Missed, _) | (Event::Shown, Exercise::Lesson(_)) => return None,
        (Event::Shown, _) => Credit::Shown,
        // Practice makes up for a puzzle whose answer was once shown.
        (Event::Solved, _) if was_shown && is_practice && attempt.is_clean() => Credit::Solved,
        (Event::Solved, _) if was_shown || attempt.has_seen_answer => Credit::Helped,
        // A friend further east can send tomorrow's.
        (Event::Solved, Exercise::Daily(day)) if day >= attempt.opened_on => Credit::OnTheDay,
        (Event::Solved, _) => Credit::Solved,
    })
}

fn card(
    event: Event,
    attempt: &Attempt,
    &Context { now, today, deck, .. }: &Context,
) -> Option<Card> {
    let fresh = Card::new(attempt.puzzle, attempt.source.exercise(), now);
    let known = deck.get(attempt.puzzle.start);
    match (attempt.source, event) {
        (Source::Lesson(..) | Source::Question, _) => None,
        (Source::Practice, Event::Solved) => attempt
            .is_clean()
            .then(|| Card { run: attempt.run, ..known.unwrap_or(fresh) }.solved(now, today)),
        (Source::Practice, _) => Some(known.unwrap_or(fresh).missed(now)),
        (_, Event::Solved) => None,
        _ if attempt.has_seen_answer => Some(fresh.missed(now)),
        _ => Some(fresh),
    }
}
