//! What the screens other than the game are made of.

use std::rc::Rc;

use yew::prelude::*;

use super::board::{Board, DataAttributes};
use super::button::button;
use super::icons::{BACK, CLOSE, QR_CODE};
use super::status_bar::StatusBar;
use super::text;
use crate::game::{Record, Rules, Square};
use crate::model::scene::Scene;
use crate::model::{Action, Dialog, Model, Notice};
use crate::notation::{Link, Opponent, Players};
use crate::words::status::{Sentence, answer};
use crate::words::{games, problems, say};

#[derive(Properties, PartialEq)]
pub struct HeadingProps {
    pub title: String,
}

/// It takes the focus, as whatever had it has just left the page.
#[component]
pub fn Heading(HeadingProps { title }: &HeadingProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), title.clone()), |(node, _)| {
        if let Some(heading) = node.cast::<web_sys::HtmlElement>() {
            let _ = heading.focus();
        }
    });
    html! { <h1 ref={node} tabindex="-1">{ text(title) }</h1> }
}

/// The top of a page. An activity has a way back to the list that it is on, and a QR code.
pub fn masthead(title: String, is_activity: bool) -> Html {
    html! {
        <header class="masthead">
            if is_activity {
                { button("round turn", BACK, say!("learn.back"), Action::Back) }
            }
            <Heading {title} />
            if is_activity {
                { button("round", QR_CODE, say!("qr.show"), Action::Show(Dialog::QrCode)) }
            }
            { button("round", CLOSE, say!("button.close"), Action::Close) }
        </header>
    }
}

pub fn status(headline: String, detail: String, tone: &'static str, model: &Model) -> Html {
    let text = match model.notice {
        Some(Notice::LinkCopied) => say!("learn.copied"),
        Some(Notice::Refused(cause)) => problems::refusal(cause),
        _ => detail,
    };
    let news = vec![answer(model).unwrap_or(Sentence::plain(text))];
    html! { <StatusBar {news} {headline} {tone} is_over=false /> }
}

/// A board whose turns are all acted out, with `extra` over it.
pub fn stage(
    scene: Scene,
    rules: Rules,
    attributes: DataAttributes,
    extra: Html,
    on_square: Callback<Square>,
) -> Html {
    html! {
        <div class="stage">
            <Board
                scene={Rc::new(scene)}
                label={say!("board.label", game = games::name(rules))}
                {on_square}
                {attributes}
                takes_arrows=true
                coordinates=true
            />
            { extra }
        </div>
    }
}

pub fn attributes(record: &Record, seat: &'static str) -> DataAttributes {
    let players = Players::new(Opponent::Friend, Default::default());
    DataAttributes::of(&Link::new(record.clone(), players), seat)
}
