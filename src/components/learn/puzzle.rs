use yew::prelude::*;

use crate::components::board::DataAttributes;
use crate::components::button::button;
use crate::components::confetti::confetti;
use crate::components::controls::{paragraph, pips};
use crate::components::frame::{attributes, stage, status};
use crate::components::icons::{AGAIN, BULB, FORWARD, SHARE};
use crate::components::move_field::{Purpose, move_field};
use crate::components::pickers::picker;
use crate::components::{Dispatch, text};
use crate::game::Variant;
use crate::model::learn::attempt::Action::{Help, Play, Retry};
use crate::model::learn::{self, Attempt, Source, Status};
use crate::model::progress::{Exercise, Lesson, Set, Track};
use crate::model::{Action, Model};
use crate::notation::route::LearnRoute;
use crate::words::{date_of, games, learn as words, number, say};

fn act(action: learn::attempt::Action) -> Action {
    Action::Learn(learn::Action::Attempt(action))
}

pub fn puzzle(attempt: &Attempt, model: &Model, field: &NodeRef, dispatch: &Dispatch) -> Html {
    let (rules, side) = (attempt.puzzle.start.rules(), attempt.puzzle.start.to_move().name());
    let (state, tone) = match attempt.status {
        Status::Open => ("open", side),
        Status::Solved => ("solved", "right"),
        Status::Missed(_) => ("missed", "wrong"),
    };
    let attributes = DataAttributes { puzzle: Some(state), ..attributes(&attempt.record, side) };
    let cheer = Html::from_iter((attempt.status == Status::Solved).then(confetti));
    let mut labels = games::labels(rules);
    if let Source::Daily(day) = attempt.source {
        let streak = model.progress().streak(model.clock.today);
        labels.push(date_of(day));
        labels.extend((streak > 0).then(|| say!("learn.streak", count = streak)));
    }
    let (headline, detail) = (words::headline(attempt), words::detail(attempt));
    html! {
        <>
            { status(headline, detail, tone, model) }
            { stage(attempt.scene().aimed_at(model.aim), rules, attributes, cheer, dispatch.0.reform(|square| act(Play(square)))) }
            <div class="panel">
                if let Source::Lesson(lesson, step) = attempt.source {
                    { steps(lesson, step, attempt.status) }
                } else {
                    { paragraph("quiet", labels.join(" · ")) }
                }
                <div class="row">{ buttons(attempt, model) }</div>
                if let Some(cost) = words::cost_of_help(attempt, model.progress()) {
                    { paragraph("quiet", cost) }
                }
                if rules.variant() != Variant::Standard {
                    { paragraph("quiet", games::how_to_play(rules)) }
                }
                if let Source::Set(set, ..) = attempt.source {
                    { grades(set, dispatch) }
                }
                { move_field(Purpose::Puzzle, rules, field, model) }
            </div>
        </>
    }
}

fn steps(lesson: Lesson, step: usize, status: Status) -> Html {
    let done = step + usize::from(status == Status::Solved);
    html! {
        <p class="quiet lesson-steps" data-lesson={lesson.number().to_string()} data-step={(step + 1).to_string()} data-steps={Lesson::STEPS.to_string()}>
            { pips((0..Lesson::STEPS).map(|it| (it < done, it == step))) }
            { text(say!("learn.step", number = number(step + 1), all = number(Lesson::STEPS))) }
        </p>
    }
}

/// Nothing is locked, so any set of the track can be picked.
fn grades(set: Set, dispatch: &Dispatch) -> Html {
    let options = Track::of(set)
        .sets()
        .map(|it| (words::set(it), it == set, Action::go(LearnRoute::Set(it, None))));
    picker(say!("learn.set"), options, dispatch)
}

fn buttons(attempt: &Attempt, model: &Model) -> Html {
    let help =
        if attempt.help == learn::Help::None { say!("puzzle.hint") } else { say!("quiz.reveal") };
    let help = button("", BULB, help, (attempt.help != learn::Help::Answer).then_some(act(Help)));
    let onward = Action::go(attempt.onward(model.puzzles.as_ref(), model.progress()));
    let next = button("primary turn", FORWARD, say!("puzzle.next"), onward.clone());
    match (attempt.status, attempt.source) {
        (Status::Open, Source::Lesson(..) | Source::Set(..)) => {
            html! { <>{ help }{ button("turn", FORWARD, say!("puzzle.skip"), onward) }</> }
        }
        (Status::Open, _) => help,
        (Status::Missed(_), _) => {
            html! { <>{ button("primary", AGAIN, say!("puzzle.again"), act(Retry)) }{ help }</> }
        }
        (Status::Solved, Source::Daily(day)) => {
            let streak = say!("learn.streak", count = model.progress().streak(model.clock.today));
            let text = format!(
                "Tricky Tic-Tac-Toe {day} {} {streak}",
                model.progress().tries(Exercise::Daily(day)).emblem()
            );
            let share = Action::Share(text, Box::new(LearnRoute::Daily(Some(day)).into()));
            html! { <>{ button("", SHARE, say!("button.share"), share) }{ next }</> }
        }
        (Status::Solved, _) => next,
    }
}
