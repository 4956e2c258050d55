use gloo::utils::window;
use yew::prelude::*;

use crate::components::button::{button, choice, switch};
use crate::components::controls::{folded, group};
use crate::components::icons::{self, BULB, CLOSE, LINK, PRINTER, PUZZLE, icon};
use crate::components::note::outlook;
use crate::components::pickers::{game_picker, picker};
use crate::components::screen::{attributes, stage, status};
use crate::components::{Dispatch, text};
use crate::game::{Mark, Outcome, Position, Record};
use crate::model::Action;
use crate::model::Model;
use crate::model::learn::study::Action::{Change, Clear, SetFirst, SetInto, SetRules, ShowOdds};
use crate::model::learn::{self, Study};
use crate::notation::Opponent;
use crate::words::players::opponent_name;
use crate::words::{games, problems, say};

fn act(action: learn::study::Action) -> Action {
    Action::Learn(learn::Action::Study(action))
}

pub fn study(study: &Study, model: &Model, dispatch: &Dispatch) -> Html {
    let (setup, position) = (&study.setup, study.position());
    let (headline, detail, tone) = match position.map(|position| position.outcome()) {
        Err(error) => (say!("study.impossible"), problems::setup(error), "wrong"),
        Ok(Some(Outcome::Draw)) => (say!("result.draw"), say!("study.how"), "draw"),
        Ok(Some(Outcome::Won(name))) => {
            (say!("result.named", name = name), say!("study.how"), name.name())
        }
        Ok(None) => (say!("turn.named", name = setup.first), say!("study.how"), setup.first.name()),
    };
    let record = Record::starting_at(position.unwrap_or(Position::new(setup.rules)));
    let movers = Mark::BOTH.map(|side| {
        choice(
            icons::mark(side, "icon"),
            say!("study.mover", mark = side),
            None,
            side == setup.first,
            act(SetFirst(side)),
        )
    });
    html! {
        <>
            { status(headline, detail, tone, model) }
            { stage(study.scene(), setup.rules, attributes(&record, "both"), Html::default(), dispatch.0.reform(|square| act(Change(square)))) }
            <div class="panel">
                <div class="segments">{ for movers }</div>
                <div class="row toolbar">
                    { switch("", BULB, say!("button.hints"), study.shows_odds, act(ShowOdds(!study.shows_odds))) }
                    { button("", CLOSE, say!("study.clear"), act(Clear)) }
                </div>
                if let Some((position, hints)) = study.playable().zip(study.hints.as_ref()) {
                    { outlook(&position, hints) }
                }
                { game_picker(setup.rules, |rules| act(SetRules(rules)), dispatch) }
                { board_picker(study, dispatch) }
                { sharing(study) }
                { folded(say!("study.playOn"), opponents(study)) }
            </div>
        </>
    }
}

fn board_picker(study: &Study, dispatch: &Dispatch) -> Html {
    let boards = study.setup.rules.small_boards();
    let options = [None].into_iter().chain(boards.iter().map(Some)).map(|board| {
        let label = board.map_or_else(|| say!("study.anyBoard"), games::small_board);
        (label, board == study.setup.into, act(SetInto(board)))
    });
    Html::from_iter((!boards.is_empty()).then(|| picker(say!("study.into"), options, dispatch)))
}

fn sharing(study: &Study) -> Html {
    let share = |link| Action::Share { text: String::new(), link };
    let link = study.link(Opponent::Friend);
    let question = study.playable().and(link.clone()).map(|link| link + "&ask=best");
    html! {
        <div class="row">
            { button("", LINK, say!("study.share"), link.map(share)) }
            { button("", PUZZLE, say!("study.ask"), question.map(share)) }
            <button type="button" onclick={|_| drop(window().print())}>
                { icon(PRINTER, "icon") }<b>{ text(say!("study.print")) }</b>
            </button>
        </div>
    }
}

fn opponents(study: &Study) -> Html {
    let rules = study.setup.rules;
    let plays =
        |opponent: &Opponent| !matches!(opponent, Opponent::Machine(level) if !level.plays(rules));
    let against = |opponent| {
        button(
            "",
            "",
            opponent_name(opponent, rules),
            study.playable().and(study.link(opponent)).map(Action::OpenLink),
        )
    };
    group("segments", say!("players.title"), Opponent::all().filter(plays).map(against).collect())
}
