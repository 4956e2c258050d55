//! The bot's cards in their order, and the stock that they are taken from.

use strum::VariantArray;
use web_sys::Element;
use yew::prelude::*;

use super::card::picture;
use super::cards::act;
use crate::components::button::{Badge, Button, button};
use crate::components::controls::{group, paragraph};
use crate::components::icons::{BACK, BIN, FORWARD};
use crate::components::listener::use_window_listener;
use crate::components::use_dispatch;
use crate::machine::cards::{Card, Cards};
use crate::model::workshop::CardBench;
use crate::model::workshop::cards::Action::{MoveTo, Remove, Take};
use crate::words::say;

#[derive(Properties, PartialEq)]
pub struct CardRowProps {
    pub cards: Cards,
    pub held: Option<Card>,
    /// The card that has just made a move.
    pub lit: Option<Card>,
    pub blamed: Option<Card>,
}

/// A card is dragged to its place, or pressed and then moved with the buttons of [`tools`].
#[component]
pub fn CardRow(&CardRowProps { cards, held, lit, blamed }: &CardRowProps) -> Html {
    let (dispatch, is_dragging) = (use_dispatch(), use_mut_ref(|| false));
    let drop_card = || {
        let is_dragging = is_dragging.clone();
        move |_: &PointerEvent| _ = is_dragging.replace(false)
    };
    use_window_listener("pointerup", drop_card());
    use_window_listener("pointercancel", drop_card());
    let reachable = cards.iter().position(Card::always_applies).map_or(usize::MAX, |it| it + 1);
    let slot = |(place, card): (usize, Card)| {
        let onpointerdown = dispatch.reform({
            let is_dragging = is_dragging.clone();
            move |press: PointerEvent| {
                // A finger's events would all go to the card that it came down on.
                let _ = press
                    .target_unchecked_into::<Element>()
                    .release_pointer_capture(press.pointer_id());
                is_dragging.replace(press.button() == 0);
                act(Take(card))
            }
        });
        let onpointerover = {
            let (is_dragging, dispatch) = (is_dragging.clone(), dispatch.clone());
            move |event: PointerEvent| {
                // A menu or another window can swallow the release.
                if *is_dragging.borrow() && event.buttons() == 1 {
                    dispatch.emit(act(MoveTo(place)));
                }
            }
        };
        let class = classes!(
            (Some(card) == lit).then_some("lit"),
            (place >= reachable).then_some("unused"),
        );
        let blame = || Badge { sign: "??".into(), meaning: say!("deck.blamed") };
        html! {
            <li {class} data-card={card.to_string()} {onpointerdown} {onpointerover}>
                <Button
                    class="rule"
                    picture={picture(card)}
                    label={say!("card.{}.name"[card])}
                    is_chosen={Some(card) == held}
                    badge={(Some(card) == blamed).then(blame)}
                    action={act(Take(card))}
                />
            </li>
        }
    };
    html! { <ol class="deck" aria-label={say!("deck.title")}>{ for cards.iter().enumerate().map(slot) }</ol> }
}

/// What the card that is held does, and the buttons that move it.
pub fn tools(bench: &CardBench) -> Html {
    let place = bench.cards.iter().position(|it| Some(it) == bench.held);
    let earlier = place.and_then(|it| it.checked_sub(1));
    let later = place.map(|it| it + 1).filter(|&it| it < bench.cards.iter().count());
    let told = bench.held.map_or_else(|| say!("deck.how"), |card| say!("card.{}.about"[card]));
    html! {
        <div class="tools">
            <div aria-live="polite">{ paragraph("", told) }</div>
            { button("round turn repeatable", BACK, say!("deck.earlier"), earlier.map(MoveTo).map(act)) }
            { button("round turn repeatable", FORWARD, say!("deck.later"), later.map(MoveTo).map(act)) }
            { button("round", BIN, say!("deck.remove"), place.map(|_| act(Remove))) }
        </div>
    }
}

/// A card that the bot has keeps its place here, so that the others keep theirs.
pub fn stock(cards: Cards) -> Html {
    let offer = |&card: &Card| {
        html! {
            <Button
                class="rule"
                picture={picture(card)}
                label={say!("card.{}.name"[card])}
                description={say!("card.{}.about"[card])}
                action={cards.iter().all(|it| it != card).then(|| act(Take(card)))}
            />
        }
    };
    group("stock", say!("deck.stock"), Card::VARIANTS.iter().map(offer).collect())
}
