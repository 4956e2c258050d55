use yew::prelude::*;

use super::step;
use crate::components::button::{Button, button};
use crate::components::controls::group;
use crate::components::icons::{BULB, CHECK, GRAPH, PUZZLE, icon};
use crate::components::text;
use crate::components::thumbnail::thumbnail;
use crate::model::Model;
use crate::model::Problem;
use crate::model::learn::daily::Day;
use crate::model::learn::lessons::{LESSONS, STEPS};
use crate::model::learn::puzzle::{GRADES, KINDS, Set};
use crate::model::learn::{Attempt, Source, Step, next_unsolved};
use crate::words::{games, learn as words, number, problems, say};

pub fn home(problem: Option<&Problem>, model: &Model) -> Html {
    let lesson = |index| {
        let is_done = Source::Lesson(index, STEPS - 1).is_solved(&model.saved);
        let (picture, first) = (if is_done { CHECK } else { BULB }, Source::Lesson(index, 0));
        button("", picture, words::title(first), step(Step::Open(first)))
    };
    html! {
        <div class="panel">
            if let Some(problem) = problem {
                <p class="failure" role="alert">{ text(problems::problem(problem)) }</p>
            }
            <div class="list">{ daily(model, model.today) }</div>
            { group("list pairs", say!("learn.lessons"), (0..LESSONS.len()).map(lesson).collect()) }
            <div class="row">
                { button("", PUZZLE, say!("learn.study"), step(Step::Study)) }
                { button("", GRAPH, say!("learn.watch"), step(Step::Watch)) }
            </div>
            { for KINDS.map(|kind| sets(kind, model)) }
        </div>
    }
}

fn daily(model: &Model, today: Day) -> Html {
    let source = Source::Daily(today);
    let done = source.is_solved(&model.saved).then(|| say!("puzzle.solved"));
    let detail = Vec::from_iter(
        done.into_iter().chain([say!("learn.streak", count = today.streak(&model.saved))]),
    );
    html! {
        <Button
            class="daily"
            picture={thumbnail(&Attempt::of(source).puzzle.start)}
            label={words::title(source)}
            detail={detail.join(" ")}
            action={step(Step::Open(source))}
        />
    }
}

fn sets(kind: &'static str, model: &Model) -> Html {
    let grade = |grade| {
        let set = Set { kind, grade };
        let solved =
            (0..set.len()).filter(|&index| Source::Set(set, index).is_solved(&model.saved)).count();
        html! {
            <Button
                picture={Html::from_iter((solved == set.len()).then(|| icon(CHECK, "icon")))}
                label={say!(&format!("grade.{grade}"))}
                detail={say!("learn.solved", solved = number(solved), all = number(set.len()))}
                action={step(Step::Open(next_unsolved(set, 0, &model.saved)))}
            />
        }
    };
    let rules = Attempt::of(Source::Set(Set { kind, grade: 1 }, 0)).puzzle.start.rules();
    let title =
        if rules.tricky().is_some() { say!("lightning.switch") } else { games::name(rules) };
    group("segments grades", title, (1..=GRADES).map(grade).collect())
}
