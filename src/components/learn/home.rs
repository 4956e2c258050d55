//! The learn page: today's puzzle, the next lesson, practice, the workshop, and a row for each game.

use strum::VariantArray;
use time::{Date, Duration};
use yew::prelude::*;

use crate::components::button::Button;
use crate::components::controls::pips;
use crate::components::icons::{AGAIN, BOLT, WRENCH, icon};
use crate::components::mode_selector::picture;
use crate::components::text;
use crate::components::thumbnail::thumbnail;
use crate::game::Position;
use crate::model::learn::{Learn, Source};
use crate::model::progress::{ENOUGH, Exercise, Kind, Lesson, TRACKS, Track};
use crate::model::{Action, Model};
use crate::notation::route::{LearnRoute, WorkshopRoute};
use crate::words::{learn as words, number, say};

/// It shows at once, and nothing moves when the pictures that need the puzzles or a search come.
pub fn home(learn: &Learn, model: &Model) -> Html {
    html! {
        <div class="panel">
            <div class="path">{ daily(model) }{ lesson(model) }{ lessons(model) }{ practice(learn, model) }{ workshop() }</div>
            <div class="path tracks">{ for TRACKS.map(|it| track(it, model)) }</div>
        </div>
    }
}

fn daily(model: &Model) -> Html {
    let (today, progress) = (model.clock.today, model.progress());
    let source = Source::Daily(today);
    let detail = match progress.streak(today) {
        0 if progress.is_done(Exercise::Daily(today)) => say!("learn.tomorrow"),
        0 => say!("learn.everyDay"),
        days => say!("learn.streak", count = days),
    };
    let is_own = |it| progress.is_done(it) && !progress.tries(it).has_seen_answer;
    let week = week_of(today).map(|day| (is_own(Exercise::Daily(day)), day == today));
    let picture = html! { <>{ board(source, model) }{ pips(week) }</> };
    html! { <Button class="daily" {picture} label={words::title(source)} {detail} action={Action::go(LearnRoute::Daily(None))} /> }
}

/// From Monday.
fn week_of(day: Date) -> [Date; 7] {
    let monday = day - Duration::days(day.weekday().number_days_from_monday().into());
    std::array::from_fn(|nth| monday + Duration::days(nth as i64))
}

fn lesson(model: &Model) -> Html {
    let next = model.progress().lesson_to_take();
    let source = Source::Lesson(next, 0);
    let pip = |&it: &Lesson| (model.progress().is_done(Exercise::Lesson(it)), it == next);
    let picture = html! { <>{ board(source, model) }{ pips(Lesson::VARIANTS.iter().map(pip)) }</> };
    let detail = say!("learn.lesson", number = number(next.number()));
    html! { <Button {picture} label={words::title(source)} {detail} action={Action::go(LearnRoute::Lesson(next, 0))} /> }
}

/// A lesson that is done stays one tap away.
fn lessons(model: &Model) -> Html {
    let is_done = |&&it: &&Lesson| model.progress().is_done(Exercise::Lesson(it));
    let lesson = |&it: &Lesson| {
        html! {
            <Button
                picture={text(number(it.number()))}
                label={format!("{}. {}", number(it.number()), words::title(Source::Lesson(it, 0)))}
                action={Action::go(LearnRoute::Lesson(it, 0))}
            />
        }
    };
    html! { <div class="lessons">{ for Lesson::VARIANTS.iter().filter(is_done).map(lesson) }</div> }
}

fn practice(learn: &Learn, model: &Model) -> Html {
    let mistake = learn.mistake();
    let detail = match mistake {
        Some(_) => say!("practice.due"),
        None if model.is_engine_stuck() => say!("engine.stuck"),
        None if learn.is_searching() => say!("analysis.looking"),
        None => say!("practice.none"),
    };
    html! {
        <Button
            picture={mistake.map_or_else(|| icon(AGAIN, "thumbnail plain"), |it| thumbnail(&it.start))}
            label={words::title(Source::Practice)}
            {detail}
            action={mistake.and(Some(Action::go(LearnRoute::Practice)))}
        />
    }
}

fn workshop() -> Html {
    html! {
        <Button
            picture={icon(WRENCH, "thumbnail plain")}
            label={say!("workshop.title")}
            detail={say!("workshop.about")}
            action={Action::go(WorkshopRoute::Home)}
        />
    }
}

fn track(track: Track, model: &Model) -> Html {
    let (progress, set) = (model.progress(), model.progress().set_to_play(track));
    let solved: usize = track.sets().map(|set| progress.solved_in(set).min(ENOUGH)).sum();
    let picture = html! {
        <>
            { picture(set.kind.rules()) }
            if matches!(set.kind, Kind::Tricky | Kind::Idea) {
                { icon(BOLT, "logo") }
            }
            <progress aria-hidden="true" value={solved.to_string()} max={(track.sets().count() * ENOUGH).to_string()} />
        </>
    };
    let mut detail = words::grade(set);
    if let solved @ 1.. = progress.solved_in(set) {
        detail = format!("{detail} · {}", say!("learn.solved", number = number(solved)));
    }
    html! { <Button {picture} label={words::kind(set.kind)} {detail} action={Action::go(LearnRoute::Set(set, None))} /> }
}

fn board(source: Source, model: &Model) -> Html {
    let position = source.puzzle(model.puzzles.as_ref()).map(|puzzle| puzzle.start);
    thumbnail(&position.unwrap_or(Position::new(Default::default())))
}
