use strum::VariantArray;
use yew::prelude::*;

use super::step;
use crate::components::button::{Button, button};
use crate::components::controls::group;
use crate::components::icons::{BULB, CHECK, GRAPH, PUZZLE, icon};
use crate::components::text;
use crate::components::thumbnail::thumbnail;
use crate::model::Model;
use crate::model::Problem;
use crate::model::day::Day;
use crate::model::learn::{Attempt, Source, Step, next_unsolved};
use crate::model::progress::{Exercise, GRADES, Kind, Lesson, Set};
use crate::words::{games, learn as words, number, problems, say};

pub fn home(problem: Option<&Problem>, model: &Model) -> Html {
    let lesson = |&lesson| {
        let is_done = model.progress().is_solved(Exercise::Lesson(lesson));
        let (picture, first) = (if is_done { CHECK } else { BULB }, Source::Lesson(lesson, 0));
        button("", picture, words::title(first), step(Step::Open(first)))
    };
    html! {
        <div class="panel">
            if let Some(problem) = problem {
                <p class="failure" role="alert">{ text(problems::problem(problem)) }</p>
            }
            <div class="list">{ daily(model, model.today) }</div>
            { group("list pairs", say!("learn.lessons"), Lesson::VARIANTS.iter().map(lesson).collect()) }
            <div class="row">
                { button("", PUZZLE, say!("learn.study"), step(Step::Study)) }
                { button("", GRAPH, say!("learn.watch"), step(Step::Watch)) }
            </div>
            { for Kind::VARIANTS.iter().map(|&kind| sets(kind, model)) }
        </div>
    }
}

fn daily(model: &Model, today: Day) -> Html {
    let source = Source::Daily(today);
    let done = model.progress().is_solved(Exercise::Daily(today)).then(|| say!("puzzle.solved"));
    let detail = Vec::from_iter(
        done.into_iter().chain([say!("learn.streak", count = model.progress().streak(today))]),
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

fn sets(kind: Kind, model: &Model) -> Html {
    let grade = |grade| {
        let set = Set { kind, grade };
        let solved = (0..set.len())
            .filter(|&index| model.progress().is_solved(Exercise::Puzzle(set, index)))
            .count();
        html! {
            <Button
                picture={Html::from_iter((solved == set.len()).then(|| icon(CHECK, "icon")))}
                label={say!(&format!("grade.{grade}"))}
                detail={say!("learn.solved", solved = number(solved), all = number(set.len()))}
                action={step(Step::Open(next_unsolved(set, 0, model.progress())))}
            />
        }
    };
    let rules = Attempt::of(Source::Set(Set { kind, grade: 1 }, 0)).puzzle.start.rules();
    let title =
        if rules.tricky().is_some() { say!("lightning.switch") } else { games::name(rules) };
    group("segments grades", title, (1..=GRADES).map(grade).collect())
}
