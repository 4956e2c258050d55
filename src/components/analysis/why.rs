//! A move's worth, opened into the strikes and the replies that it is made of.

use yew::prelude::*;

use super::act;
use crate::components::button::Button;
use crate::components::cell::six_decimals;
use crate::components::controls::paragraph;
use crate::components::text;
use crate::game::Square;
use crate::machine::Engine;
use crate::machine::question::Worth;
use crate::model::analysis::{Action, Branch, Study, Why};
use crate::words::{analysis as words, fine_percent, say};

pub fn opener(is_open: bool, action: Action) -> Html {
    html! { <Button class="pill" label={say!("analysis.why")} is_chosen={is_open} action={act(action)} /> }
}

pub fn why(study: &Study, why: Why, is_engine_stuck: bool) -> Html {
    let (position, branches) = (study.position(), study.branches());
    let (square, mark) = (why.square, position.to_move());
    let sum = || branches.iter().map(|it| Some(it.chance * it.value(study.findings())?)).sum();
    let proven = study.proven_worth().map(|worth| worth.value);
    let (total, is_sure) = (proven.or_else(sum), is_exact(study) || proven.is_some());
    let title = match total {
        Some(total) => say!(
            "analysis.worth",
            square = square,
            points = words::value(total, is_sure),
            mark = mark
        ),
        None if is_engine_stuck => say!("engine.stuck"),
        None => say!("analysis.looking"),
    };
    html! {
        <div class="why">
            <Title {title} opened={format!("{} {square}", study.cursor())} />
            if position.rules().tricky().is_some() {
                { paragraph("", say!("analysis.average")) }
                <ul>{ for branches.iter().map(|it| fate(study, why, it)) }</ul>
            } else if let Some(tries) = study.tries() {
                { paragraph("", say!("analysis.tries", mark = mark.other())) }
                <ul>{ for tries.iter().map(|line| refutation(square, line)) }</ul>
            } else {
                { replies(study, &branches[0]) }
            }
            { paragraph("quiet", if is_sure { say!("analysis.scale") } else { say!("analysis.rough") }) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TitleProps {
    title: String,
    /// Tells one opened move from another.
    opened: String,
}

/// It takes the focus, as the button that led here may have gone.
#[component]
fn Title(TitleProps { title, opened }: &TitleProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), opened.clone()), |(node, _)| {
        if let Some(heading) = node.cast::<web_sys::HtmlElement>() {
            let _ = heading.focus();
            heading.scroll_into_view();
        }
    });
    html! { <h3 ref={node} tabindex="-1" aria-live="polite">{ text(title) }</h3> }
}

fn fate(study: &Study, why: Why, branch: &Branch) -> Html {
    let (value, is_exact) = (branch.value(study.findings()), is_exact(study));
    let product = value.map_or("…".into(), |value| {
        let [value, share] = [value, branch.chance * value].map(|it| words::value(it, is_exact));
        format!("{} × {value} = {share}", fine_percent(branch.chance))
    });
    let is_open = why.opened == Some(branch.turn);
    let name = branch.turn.strike.map_or("none".into(), |square| square.to_string());
    let exact = if is_exact { value } else { None };
    html! {
        <li
            data-fate={exact.map(|_| name)}
            data-chance={exact.map(|_| six_decimals(branch.chance))}
            data-value={exact.map(six_decimals)}
        >
            <p>{ text(words::branch(branch)) }<small dir="ltr">{ text(product) }</small></p>
            { opener(is_open, Action::Explain(Some(Why { opened: (!is_open).then_some(branch.turn), ..why }))) }
            if is_open {
                <div class="deeper">{ replies(study, branch) }</div>
            }
        </li>
    }
}

/// A try of the defender's after `attack`, and the line that beats it.
fn refutation(attack: Square, line: &[Square]) -> Html {
    html! {
        <li class="reply" data-try={line[0].to_string()}>
            <b dir="ltr">{ text(line[0].to_string()) }</b>
            <p>{ squares(&line[1..]) }</p>
            if let [defence, answer, _, ..] = *line {
                { opener(false, Action::Refute { attack, defence, answer }) }
            }
        </li>
    }
}

pub fn squares(line: &[Square]) -> Html {
    let name = |square: &Square| html! { <><bdi>{ square.to_string() }</bdi>{ " " }</> };
    html! { <small translate="no">{ for line.iter().map(name) }</small> }
}

fn replies(study: &Study, branch: &Branch) -> Html {
    if branch.next.outcome().is_some() {
        return paragraph("", say!("why.ends", square = branch.turn.square));
    }
    let mark = branch.next.to_move();
    let Some(answer) = study.findings().get(&branch.next) else { return Html::default() };
    let reply = |worth: Worth| {
        let (points, meaning) = words::worth(&branch.next, worth, answer);
        let line = answer.line_of(worth.square).filter(|_| !is_exact(study));
        html! {
            <li class="reply">
                <b dir="ltr">{ text(format!("{} {points}", worth.square)) }</b>
                <p>{ text(meaning) }{ line.map(squares) }</p>
                { opener(false, Action::Descend(branch.turn, worth.square)) }
            </li>
        }
    };
    html! {
        <>
            { paragraph("", say!("analysis.replies", mark = mark, other = mark.other())) }
            <ul>{ for branch.replies(study.findings()).into_iter().map(reply) }</ul>
        </>
    }
}

fn is_exact(study: &Study) -> bool {
    Engine::of(study.game().rules()).is_exact()
}
