//! The top moves, each with its worth and its best line.

use yew::prelude::*;

use super::{act, why};
use crate::components::button::Button;
use crate::components::controls::paragraph;
use crate::components::{Dispatch, text};
use crate::game::{Square, Turn};
use crate::machine::Engine;
use crate::machine::question::{Answer, Worth};
use crate::model::analysis::{Action, Study, Why};
use crate::words::{analysis as words, say};

pub fn candidates(study: &Study, is_engine_stuck: bool, dispatch: &Dispatch) -> Html {
    let position = study.position();
    if position.outcome().is_some() || study.is_asking() {
        return Html::default();
    }
    let answer = study.answer();
    let rows = answer.iter().flat_map(|answer| {
        let row = |line: &Vec<Square>| {
            Some(candidate(study, answer, answer.worth_of(line[0])?, dispatch))
        };
        answer.lines.iter().filter_map(row)
    });
    html! {
        <section class="candidates">
            <h2>{ text(say!("analysis.best", mark = position.to_move())) }</h2>
            <ol>{ for rows }</ol>
            if is_engine_stuck && answer.is_none() {
                { paragraph("quiet depth", say!("engine.stuck")) }
            } else if !Engine::of(position.rules()).is_exact() {
                { paragraph("quiet depth", match answer {
                    Some(answer) => words::depth(answer, !is_engine_stuck && study.findings().deeper_look(position).is_some()),
                    None => say!("analysis.looking"),
                }) }
            }
            if let Some(opened) = study.why() {
                { why::why(study, opened, is_engine_stuck) }
            }
        </section>
    }
}

fn candidate(study: &Study, answer: &Answer, worth: Worth, dispatch: &Dispatch) -> Html {
    let square = worth.square;
    let (points, meaning) = words::worth(study.position(), worth, answer);
    let line = answer.line_of(square).unwrap_or_default();
    let names = Vec::from_iter(line.iter().map(Square::to_string));
    let point = |at| dispatch.0.reform(move |()| act(Action::Point(at)));
    let is_open = study.why().is_some_and(|why| why.square == square);
    html! {
        <li
            data-candidate={square.to_string()}
            data-line={names.join(".")}
            onpointerover={point(Some(square)).reform(drop)}
            onpointerout={point(None).reform(drop)}
            onfocusin={point(Some(square)).reform(drop)}
            onfocusout={point(None).reform(drop)}
        >
            <Button label={square.to_string()} detail={points} action={act(Action::Play(Turn::new(square)))} />
            <p>{ text(meaning) }{ why::squares(line) }</p>
            { why::opener(is_open, Action::Explain((!is_open).then_some(Why { square, opened: None }))) }
        </li>
    }
}
