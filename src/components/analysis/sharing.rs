//! The ways to take a position elsewhere.

use gloo::utils::window;
use yew::prelude::*;

use super::act;
use crate::components::button::button;
use crate::components::controls::{folded, group, paragraph};
use crate::components::icons::{KEYS, LINK, NEW, PRINTER, PUZZLE, QR_CODE, TREE, icon};
use crate::components::text;
use crate::game::{Position, Record};
use crate::machine::Engine;
use crate::model::analysis::{self, Editor, Study};
use crate::model::{Action, Dialog, Model, Notice};
use crate::notation::route::{AnalysisRoute, LearnRoute, Route, WorkshopRoute};
use crate::notation::{Link, Opponent, Players, move_list};
use crate::words::players::opponent_name;
use crate::words::say;

/// A position that can be taken elsewhere.
struct Shown {
    position: Position,
    route: AnalysisRoute,
    /// Whether every move is known to lose.
    is_lost: bool,
}

pub fn of_study(study: &Study, model: &Model) -> Html {
    let turns = study.line().turns();
    let own_buttons = html! {
        <>
            { button("", NEW, say!("analysis.setUp"), act(analysis::Action::SetUp)) }
            { button("", KEYS, say!("analysis.copy"), (!turns.is_empty()).then(|| Action::Copy(move_list::write_whole(study.line())))) }
        </>
    };
    let is_lost = study.answer().is_some_and(|it| it.is_lost());
    sharing(
        Some(Shown { position: *study.position(), route: study.route(), is_lost }),
        own_buttons,
        model,
    )
}

pub fn of_editor(editor: &Editor, model: &Model) -> Html {
    let shown = |position| Shown { position, route: editor.route(), is_lost: editor.is_lost() };
    sharing(editor.position().ok().map(shown), Html::default(), model)
}

fn sharing(shown: Option<Shown>, own_buttons: Html, model: &Model) -> Html {
    let playable = shown.as_ref().map(|it| it.position).filter(|it| it.outcome().is_none());
    let is_lost = shown.as_ref().is_some_and(|it| it.is_lost);
    let show_code = shown.is_some().then_some(Action::Show(Dialog::QrCode));
    let question = if is_lost { None } else { playable.map(LearnRoute::Question) };
    html! {
        <>
            <div class="list pairs">
                { own_buttons }
                { button("", LINK, say!("study.share"), shown.map(|it| Action::share(Route::Analysis(it.route)))) }
                { button("", PUZZLE, say!("study.ask"), question.map(Action::share)) }
                { button("", QR_CODE, say!("qr.show"), show_code) }
                if let Some(position) = playable.filter(|it| Engine::of(it.rules()) == Engine::Solver) {
                    { button("", TREE, say!("search.tree"), Action::go(WorkshopRoute::search(Record::starting_at(position)))) }
                }
                <button type="button" onclick={|_| drop(window().print())}>
                    { icon(PRINTER, "icon") }<b>{ text(say!("study.print")) }</b>
                </button>
            </div>
            // The status says so too, but may have scrolled away.
            if model.notice == Some(Notice::LinkCopied) {
                { paragraph("quiet", say!("learn.copied")) }
            }
            if is_lost {
                { paragraph("quiet", say!("puzzle.noAnswer")) }
            }
            if let Some(position) = playable {
                { folded(say!("study.playOn"), opponents(position)) }
            }
        </>
    }
}

/// Each plays on from here, against the side that is to move.
fn opponents(position: Position) -> Html {
    let rules = position.rules();
    let plays =
        |opponent: &Opponent| !matches!(opponent, Opponent::Machine(level) if !level.plays(rules));
    let against = |opponent| {
        let players = Players::new(opponent, position.to_move());
        let game = Route::Play(Link::new(Record::starting_at(position), players));
        button("", "", opponent_name(opponent, rules), Action::go(game))
    };
    group("segments", say!("players.title"), Opponent::all().filter(plays).map(against).collect())
}
