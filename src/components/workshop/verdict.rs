//! How good a bot of cards is: the checker's verdict, or its odds, and the goals.

use strum::VariantArray;
use yew::prelude::*;

use super::cards::act;
use crate::components::button::button;
use crate::components::controls::pips;
use crate::components::icons::{AGAIN, CHECK, QUESTIONS, TROPHY, icon};
use crate::components::text;
use crate::game::{ByMark, Mark, Position, Rules};
use crate::machine::{Odds, Solution};
use crate::model::Milestone;
use crate::model::workshop::CardBench;
use crate::model::workshop::cards::{Action, Verdict};
use crate::notation::{Link, Opponent, Players};
use crate::words::{percent, say};

pub fn verdict(bench: &CardBench) -> Html {
    let (name, picture, headline, detail) = match &bench.verdict {
        None => return Html::default(),
        Some(Verdict::Odds(odds)) => return odds_table(*odds, bench.rules()),
        Some(Verdict::Unbeaten) => ("unbeaten", TROPHY, say!("deck.unbeaten"), say!("deck.proof")),
        Some(Verdict::Beaten(loss)) => {
            let blame = |card| say!("deck.blame", card = say!("card.{}.name"[card]));
            let detail = loss.card.map_or_else(|| say!("deck.noBlame"), blame);
            ("beaten", QUESTIONS, say!("deck.beaten"), detail)
        }
    };
    let players = Players::new(Opponent::Friend, Mark::X);
    let link = bench.loss().map(|loss| Link::new(loss.game.clone(), players).to_string());
    html! {
        <div class="verdict" data-verdict={name} data-link={link}>
            { icon(picture, "icon") }
            <p aria-live="polite"><b>{ text(headline) }</b>{ " " }<small>{ text(detail) }</small></p>
            if bench.loss().is_some() {
                { button("round", AGAIN, say!("deck.replay"), act(Action::Replay)) }
            }
        </div>
    }
}

/// The bot's odds against Perfect as each side, over those that Perfect would have in its place.
fn odds_table(odds: ByMark<Option<Odds>>, rules: Rules) -> Html {
    let of_x = Solution::of(rules).map(|solution| solution.odds(&Position::new(rules)));
    let perfect = ByMark { x: of_x, o: of_x.map(Odds::reversed) };
    let row = |name: String, side: Mark, odds: Option<Odds>| {
        let cell = |share: fn(Odds) -> f64| match odds {
            Some(odds) => html! { <td>{ text(percent(share(odds))) }</td> },
            None => html! { <td class="unknown">{ "…" }</td> },
        };
        html! {
            <tr>
                <th scope="row" class={side.name()}>{ text(say!("deck.as", name = name, mark = side)) }</th>
                { for [Odds::win, Odds::draw, Odds::loss].map(cell) }
            </tr>
        }
    };
    let rows = |side: Mark| {
        html! {
            <tbody>
                { row(say!("deck.bot"), side, odds[side]) }
                { row(say!("opponent.perfect"), side, perfect[side]) }
            </tbody>
        }
    };
    let heading = |name: String| html! { <th scope="col">{ text(name) }</th> };
    html! {
        <table class="bot-odds">
            <thead>
                <tr>{ for [say!("deck.odds"), say!("deck.wins"), say!("watch.draws"), say!("deck.losses")].map(heading) }</tr>
            </thead>
            { for Mark::BOTH.map(rows) }
        </table>
    }
}

/// Folded, it shows the goal after the hardest that has been reached.
pub fn milestones(reached: &[Milestone]) -> Html {
    let all = || Milestone::VARIANTS.iter().map(|it| (*it, reached.contains(it)));
    let next = all().rev().take_while(|&(_, is_reached)| !is_reached).last().map(|(it, _)| it);
    let row = |(milestone, is_reached): (Milestone, bool)| {
        html! {
            <li>
                { text(say!("milestone.{}"[milestone])) }
                if is_reached {
                    { icon(CHECK, "icon right") }
                    <span class="unseen">{ text(say!("players.done")) }</span>
                }
            </li>
        }
    };
    let goal = |next| say!("deck.goal", goal = say!("milestone.{}"[next]));
    html! {
        <details class="milestones">
            <summary>
                { pips(all().map(|(it, is_reached)| (is_reached, Some(it) == next))) }
                { text(next.map_or_else(|| say!("deck.lastGoal"), goal)) }
            </summary>
            <ol>{ for all().map(row) }</ol>
        </details>
    }
}
