use yew::prelude::*;

use crate::components::Dispatch;
use crate::components::board::DataAttributes;
use crate::components::button::button;
use crate::components::confetti::confetti;
use crate::components::controls::paragraph;
use crate::components::icons::{AGAIN, BULB, FORWARD, SHARE};
use crate::components::screen::{attributes, stage, status};
use crate::model::Action;
use crate::model::Model;
use crate::model::learn::attempt::Action::{Help, Play, Retry};
use crate::model::learn::{self, Attempt, Source, Status};
use crate::words::{date_of, games, learn as words, say};

fn act(action: learn::attempt::Action) -> Action {
    Action::Learn(learn::Action::Attempt(action))
}

pub fn puzzle(attempt: &Attempt, model: &Model, dispatch: &Dispatch) -> Html {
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
        labels.extend([
            date_of(day.0),
            say!("learn.streak", count = model.progress().streak(model.clock.today)),
        ]);
    }
    html! {
        <>
            { status(words::headline(attempt), words::detail(attempt), tone, model) }
            { stage(attempt.scene(), rules, attributes, cheer, dispatch.0.reform(|square| act(Play(square)))) }
            <div class="panel">
                { paragraph("quiet", labels.join(" · ")) }
                <div class="row">{ buttons(attempt, model) }</div>
            </div>
        </>
    }
}

fn buttons(attempt: &Attempt, model: &Model) -> Html {
    let help =
        if attempt.help == learn::Help::None { say!("puzzle.hint") } else { say!("quiz.reveal") };
    let help = button("", BULB, help, (attempt.help != learn::Help::Answer).then_some(act(Help)));
    let next = attempt.source.next().map_or(learn::Action::GoHome, learn::Action::Start);
    let next = button("primary turn", FORWARD, say!("puzzle.next"), Action::Learn(next));
    match (attempt.status, attempt.source) {
        (Status::Open, _) => help,
        (Status::Missed(_), _) => {
            html! { <>{ button("primary", AGAIN, say!("puzzle.again"), act(Retry)) }{ help }</> }
        }
        (Status::Solved, Source::Daily(day)) => {
            let streak = say!("learn.streak", count = model.progress().streak(model.clock.today));
            let text = format!("Tricky Tic-Tac-Toe {day} {} {streak}", attempt.emblem());
            let share = Action::Share { text, link: format!("puzzle={day}") };
            html! { <>{ button("", SHARE, say!("button.share"), share) }{ next }</> }
        }
        (Status::Solved, _) => next,
    }
}
