//! The ways to take a position elsewhere.

use gloo::utils::window;
use yew::prelude::*;

use super::act;
use crate::components::address_field::AddressField;
use crate::components::button::button;
use crate::components::controls::{folded, group, paragraph};
use crate::components::icons::{KEYS, LINK, NEW, PRINTER, PUZZLE, icon};
use crate::components::text;
use crate::game::{Position, Record};
use crate::model::Action;
use crate::model::analysis::{self, Study};
use crate::notation::{Link, Opponent, Players, move_list};
use crate::words::players::opponent_name;
use crate::words::say;

pub fn sharing(study: &Study, has_copied: bool) -> Html {
    let share = |link| Action::Share { text: String::new(), link };
    let playable = study.position().filter(|it| it.outcome().is_none());
    let is_lost = study.answer().is_some_and(|it| it.is_lost());
    let question = playable.filter(|_| !is_lost).map(|it| link(it, Opponent::Friend) + "&ask=best");
    let turns = study.lines.record().turns();
    html! {
        <>
            <div class="list pairs">
                if study.editor.is_none() {
                    { button("", NEW, say!("analysis.setUp"), act(analysis::Action::StartEditing)) }
                    { button("", KEYS, say!("analysis.copy"), (!turns.is_empty()).then(|| Action::Copy(move_list::write(turns)))) }
                }
                { button("", LINK, say!("study.share"), study.position().map(|_| share(study.address()))) }
                { button("", PUZZLE, say!("study.ask"), question.map(share)) }
                <button type="button" onclick={|_| drop(window().print())}>
                    { icon(PRINTER, "icon") }<b>{ text(say!("study.print")) }</b>
                </button>
            </div>
            // The status says so too, but may have scrolled away.
            if has_copied {
                { paragraph("quiet", say!("learn.copied")) }
            }
            if let Some(text) = &study.to_copy {
                <AddressField key={text.clone()} name="link" label={say!("link.byHand")} url={text.clone()} />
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

/// The link to play on from here, on the side that is to move.
fn link(position: Position, opponent: Opponent) -> String {
    Link::new(Record::starting_at(position), Players::new(opponent, position.to_move())).to_string()
}

fn opponents(position: Position) -> Html {
    let rules = position.rules();
    let plays =
        |opponent: &Opponent| !matches!(opponent, Opponent::Machine(level) if !level.plays(rules));
    let against = |opponent| {
        button("", "", opponent_name(opponent, rules), Action::OpenLink(link(position, opponent)))
    };
    group("segments", say!("players.title"), Opponent::all().filter(plays).map(against).collect())
}
