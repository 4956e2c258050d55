//! The dots at the end of a game, and the person's skill beside the machines'.

use yew::prelude::*;

use super::button::button;
use super::cell::six_decimals;
use super::controls::{group, paragraph};
use super::faces::face;
use super::icons::{CHECK, QUESTION};
use super::text;
use crate::machine::Level;
use crate::model::{Action, Choice, Model, Mood, RATED_GAMES};
use crate::words::{number, say, skill as words};

/// Of a longer game, only the last choices have a dot.
const MOST_DOTS: usize = 12;

/// One for each real choice. The status says as much in words, so they are not announced.
pub fn dots(model: &Model) -> Html {
    let Some(choices) = model.choices() else { return Html::default() };
    let dot = |&choice: &Choice| {
        let (class, icon) =
            if choice.grade.is_mistake() { ("wrong", QUESTION) } else { ("right", CHECK) };
        button(class, icon, words::choice(choice), Action::ReviewTurn(choice.turn))
    };
    html! {
        <div
            class="dots"
            aria-live="off"
            data-skill={model.game().machine().map(|_| "")}
            data-choices={choices.len().to_string()}
            data-cost={six_decimals(choices.iter().map(|it| it.cost.given).sum())}
        >
            { for choices[choices.len().saturating_sub(MOST_DOTS)..].iter().map(dot) }
        </div>
    }
}

/// The graph and the faces share one scale, from 0 at the foot to 100 at the top.
pub fn rating(model: &Model) -> Html {
    let (history, machines) = (model.skill_history(), model.machines_skills().unwrap_or_default());
    let Some(&skill) = history.last() else { return Html::default() };
    let across = |game: usize| 100 * (game + 1) / history.len();
    let points = history
        .iter()
        .enumerate()
        .map(|(game, skill)| format!(" {} {}", across(game), 100 - skill));
    let curve = format!("M0 {}{}", 100 - history[0], String::from_iter(points));
    let grid =
        String::from_iter(machines.iter().map(|(_, skill)| format!("M0 {}H100", 100 - skill)));
    let machine = |&(level, skill): &(Level, u8)| {
        html! {
            <svg viewBox="2 0 20 100"><svg y={(88 - i16::from(skill)).to_string()} width="24" height="24">{ face(level, Mood::Calm) }</svg></svg>
        }
    };
    let content = html! {
        <>
            <div>
                <strong>{ text(number(skill.into())) }</strong>
                { paragraph("", words::likeness(skill, &machines, model.game().rules())) }
            </div>
            <div class="scale" dir="ltr" aria-hidden="true">
                <svg class="history" viewBox="0 0 100 100" preserveAspectRatio="none">
                    <path class="grid" d={grid} />
                    <path d={curve} />
                </svg>
                { for machines.iter().map(machine) }
            </div>
            { paragraph("quiet", say!("skill.about", games = number(RATED_GAMES))) }
        </>
    };
    group("rating", say!("skill.title"), content)
}
