//! The bench for a bot of cards.

use yew::prelude::*;

use super::deck::{CardRow, stock, tools};
use super::tone;
use super::verdict::{milestones, verdict};
use crate::components::Dispatch;
use crate::components::button::{Button, button};
use crate::components::controls::paragraph;
use crate::components::frame::{attributes, stage, status};
use crate::components::icons::{PLAY, SAVE, SHARE, mark};
use crate::components::pickers::lightning_switch;
use crate::game::{ByMark, Mark};
use crate::machine::{Level, Player};
use crate::model::workshop::cards::Action::{Keep, NewGame, SetRules, Tap};
use crate::model::workshop::{self, CardBench};
use crate::model::{Action, Model, Notice};
use crate::notation::route::WorkshopRoute;
use crate::words::{say, workshop as words};

pub fn act(action: workshop::cards::Action) -> Action {
    Action::Workshop(workshop::Action::Cards(action))
}

pub fn bench(bench: &CardBench, model: &Model, dispatch: &Dispatch) -> Html {
    let (bout, rules, cards) = (&bench.bout, bench.rules(), bench.cards);
    let seat = if bench.is_replay() { "none" } else { bout.machine.other().name() };
    let tone = tone(bout.position().outcome(), bout.position().to_move());
    let new_game = |side: Mark, label: String| {
        html! { <Button picture={mark(side, "icon")} {label} action={act(NewGame(side.other()))} /> }
    };
    // A bot from a friend's link meets the person's own.
    let own = Some(model.handiwork().cards).filter(|&own| own != cards && !own.is_empty());
    let opponent = own.map_or(Level::default().into(), Player::Cards);
    let meeting = ByMark { x: Player::Cards(cards), o: opponent }.map(Into::into);
    html! {
        <>
            { status(words::card_headline(bench), words::card_news(bench), tone, model) }
            { stage(bench.scene(), rules, attributes(&bout.record, seat), Html::default(), dispatch.0.reform(|it| act(Tap(it)))) }
            <div class="row starts">
                { new_game(Mark::X, say!("deck.youStart")) }
                { new_game(Mark::O, say!("deck.botStarts")) }
            </div>
            <div class="panel">
                { milestones(&model.handiwork().milestones) }
                { verdict(bench) }
                <CardRow {cards} held={bench.held} lit={bench.card_in_use()} blamed={bench.loss().and_then(|it| it.card)} />
                { tools(bench) }
                { stock(cards) }
            </div>
            <div class="row onward">
                { lightning_switch(rules, |rules| act(SetRules(rules))) }
                { button("", PLAY, say!("deck.meet"), Action::go(WorkshopRoute::Watch(meeting, Some(rules)))) }
                { button("", SHARE, say!("button.share"), Action::share(WorkshopRoute::Cards(Some(cards), rules))) }
                if own.is_some() {
                    { button("keep primary", SAVE, say!("deck.keep"), act(Keep)) }
                }
                // The status says so too, but may have scrolled away.
                if model.notice == Some(Notice::LinkCopied) {
                    { paragraph("quiet", say!("learn.copied")) }
                }
            </div>
        </>
    }
}
