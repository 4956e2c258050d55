use strum::VariantArray;
use yew::prelude::*;

use crate::components::alert::with_code;
use crate::components::button::{Button, button};
use crate::components::controls::group;
use crate::components::icons::{BULB, CHECK, GRAPH, PUZZLE, icon};
use crate::components::thumbnail::thumbnail;
use crate::game::Position;
use crate::model::learn::{self, Source};
use crate::model::progress::{Exercise, GRADES, Kind, Lesson, Set};
use crate::model::{Action, Model, Problem};
use crate::words::{games, learn as words, number, problems, say};

/// It shows at once. The daily puzzle's picture and the counts come with the puzzles.
pub fn home(problem: Option<&Problem>, model: &Model) -> Html {
    let game = model.game();
    let lesson = |&lesson| {
        let picture =
            if model.progress().is_solved(Exercise::Lesson(lesson)) { CHECK } else { BULB };
        let first = Source::Lesson(lesson, 0);
        button("", picture, words::title(first), start(first))
    };
    html! {
        <div class="panel">
            if let Some(problem) = problem {
                <p class="failure" role="alert">{ with_code(problems::problem(problem)) }</p>
            }
            <div class="list">{ daily(model) }</div>
            { group("list pairs", say!("learn.lessons"), Lesson::VARIANTS.iter().map(lesson).collect()) }
            <div class="row">
                { button("", PUZZLE, say!("analysis.title"), (!game.forbids_help()).then_some(Action::Review(game.id))) }
                { button("", GRAPH, say!("learn.watch"), Action::Learn(learn::Action::OpenWatch)) }
            </div>
            { for Kind::VARIANTS.iter().map(|&kind| sets(kind, model)) }
        </div>
    }
}

fn start(source: Source) -> Action {
    Action::Learn(learn::Action::Start(source))
}

fn daily(model: &Model) -> Html {
    let (today, progress) = (model.clock.today, model.progress());
    let source = Source::Daily(today);
    let mut detail = say!("learn.streak", count = progress.streak(today));
    if progress.is_solved(Exercise::Daily(today)) {
        detail = format!("{} {detail}", say!("puzzle.solved"));
    }
    let position = source.puzzle(model.learn.puzzles()).map(|puzzle| puzzle.start);
    let picture = thumbnail(&position.unwrap_or(Position::new(Default::default())));
    html! { <Button class="daily" {picture} label={words::title(source)} {detail} action={start(source)} /> }
}

fn sets(kind: Kind, model: &Model) -> Html {
    let grade = |grade| {
        let set = Set { kind, grade };
        let is_solved = |&index: &usize| model.progress().is_solved(Exercise::Puzzle(set, index));
        let all = model.learn.puzzles().map(|puzzles| puzzles.count(set));
        let solved = (0..all.unwrap_or(0)).filter(is_solved).count();
        let detail =
            all.map(|all| say!("learn.solved", solved = number(solved), all = number(all)));
        html! {
            <Button
                picture={Html::from_iter((all == Some(solved)).then(|| icon(CHECK, "icon")))}
                label={say!("grade.{}"[grade])}
                detail={detail.unwrap_or("…".into())}
                action={start(Source::Set(set, 0))}
            />
        }
    };
    let title =
        if kind == Kind::Tricky { say!("lightning.switch") } else { games::name(kind.rules()) };
    group("segments grades", title, (1..=GRADES).map(grade).collect())
}
