//! The list of moves with their branches, and the choice of what lightning did.

use std::ops::Range;

use yew::prelude::*;

use super::act;
use super::guide::walk;
use crate::components::Dispatch;
use crate::components::button::{Button, button, switch};
use crate::components::controls::group;
use crate::components::icons::{BOLT, ORDER, icon};
use crate::components::pickers::picker;
use crate::game::{Mark, Turn};
use crate::machine::judge::Grade;
use crate::model::analysis::{Action, Branch, NodeId, Review, Study, Tree, Walk};
use crate::words::{analysis as words, say};

/// A longer game is listed a page at a time. The graph and the arrows reach the rest.
const PAGE: usize = 150;

/// The turns that are listed along with this one.
pub fn page(turn: usize) -> Range<usize> {
    let first = turn / PAGE * PAGE;
    first..first + PAGE
}

pub fn turn_name(turn: usize, mover: Mark, played: Turn) -> String {
    format!("{}. {mover} {played}", turn + 1)
}

pub fn list(study: &Study) -> Html {
    let main = study.main_line();
    if main.is_empty() {
        return Html::default();
    }
    let list = List {
        study,
        chosen: match study.explained_turn() {
            Some(turn) => study.tree().find(&main[..=turn]),
            None => Some(study.node()),
        },
        page: page(study.cursor().saturating_sub(1)),
    };
    let flip = act(Action::ShowOrder(!study.shows_order()));
    html! {
        <>
            { group("turns", say!("analysis.moves"), list.main_line(&main)) }
            { switch("pill order", ORDER, say!("analysis.order"), study.shows_order(), flip) }
        </>
    }
}

struct List<'a> {
    study: &'a Study,
    chosen: Option<NodeId>,
    page: Range<usize>,
}

impl List<'_> {
    /// Moves that were tried after the game's last are variations too.
    fn main_line(&self, main: &[Turn]) -> Html {
        let tree = self.study.tree();
        let beyond = tree.find(main).map_or(&[][..], |end| tree.children(end));
        html! {
            <>
                { self.line(0..main.len(), tree.children(Tree::ROOT), self.study.review()) }
                { self.variations(main.len(), beyond) }
            </>
        }
    }

    /// These turns of a line, from the first of `tried` on. The others come after it as variations.
    fn line<'a>(
        &'a self,
        turns: Range<usize>,
        mut tried: &'a [(Turn, NodeId)],
        review: Option<&Review>,
    ) -> Html {
        let mut items = Vec::new();
        for turn in turns.start..turns.end.min(self.page.end) {
            let Some((&(played, node), others)) = tried.split_first() else { break };
            if self.page.contains(&turn) {
                let grade = review.and_then(|review| review.grade(turn));
                items.push(html! { <>{ self.button(turn, played, node, grade) }{ self.variations(turn, others) }</> });
            }
            tried = self.study.tree().children(node);
        }
        items.into_iter().collect()
    }

    fn variations(&self, turn: usize, tried: &[(Turn, NodeId)]) -> Html {
        let variation = |first| html! { <div class="turns">{ self.line(turn..self.page.end, first, None) }</div> };
        if self.page.contains(&turn) {
            tried.chunks(1).map(variation).collect()
        } else {
            Html::default()
        }
    }

    fn button(&self, turn: usize, played: Turn, node: NodeId, grade: Option<Grade>) -> Html {
        let first = self.study.line().start().to_move();
        let mover = if turn.is_multiple_of(2) { first } else { first.other() };
        let class = match grade {
            None | Some(Grade::Best | Grade::Good) => "",
            Some(Grade::Mistake) => "mistake",
            Some(Grade::Blunder) => "mistake blunder",
        };
        let detail = grade.and_then(crate::words::review::fault_name);
        html! {
            <Button
                {class}
                picture={Html::from_iter(played.strike.map(|_| icon(BOLT, "logo")))}
                label={turn_name(turn, mover, played)}
                {detail}
                is_chosen={self.chosen == Some(node)}
                action={walk(Walk::To(node))}
            />
        }
    }
}

/// Under lightning, the player picks what strikes after the last move, or rolls.
pub fn lightning(study: &Study, dispatch: &Dispatch) -> Html {
    let branches = study.last_branches();
    if branches.len() < 2 || study.quiz().is_some() {
        return Html::default();
    }
    let shown = study.position();
    let option =
        |it: &Branch| (words::branch(it), it.next == *shown, act(Action::Strike(it.turn.strike)));
    html! {
        <div class="row lightning">
            { picker(say!("analysis.lightning", square = branches[0].turn.square), branches.iter().map(option), dispatch) }
            { button("repeatable", BOLT, say!("analysis.roll"), act(Action::Roll)) }
        </div>
    }
}
