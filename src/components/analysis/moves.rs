//! The list of moves with their branches, and the choice of what lightning did.

use std::ops::Range;

use yew::prelude::*;

use super::act;
use super::guide::walk;
use crate::components::Dispatch;
use crate::components::button::{Button, button};
use crate::components::controls::group;
use crate::components::icons::{BOLT, icon};
use crate::components::pickers::picker;
use crate::game::{Mark, Turn};
use crate::machine::judge::Grade;
use crate::model::analysis::{Action, Branch, Split, Study, Walk};
use crate::words::{analysis as words, say};

/// A longer game is listed a page at a time. The graph and the arrows reach the rest.
const PAGE: usize = 150;

/// The turns that are listed along with this one.
pub fn page(turn: usize, turns: usize) -> Range<usize> {
    let first = turn / PAGE * PAGE;
    first..turns.min(first + PAGE)
}

pub fn turn_name(turn: usize, mover: Mark, played: Turn) -> String {
    format!("{}. {mover} {played}", turn + 1)
}

pub fn list(study: &Study) -> Html {
    let splits = Vec::from_iter((0..study.lines.all().len()).map(|line| study.lines.split(line)));
    let has_moves = !study.lines.all()[0].is_empty();
    Html::from_iter(
        has_moves.then(|| group("turns", say!("analysis.moves"), line(study, 0, &splits))),
    )
}

/// A line's own turns. Each variation comes after the turn that it takes the place of.
fn line(study: &Study, index: usize, splits: &[Option<Split>]) -> Html {
    let (length, first) = (study.lines.all()[index].len(), splits[index].map_or(0, |it| it.turns));
    let item = |turn: usize| {
        let leaves_here =
            |split: Split| split.parent == index && split.turns.min(length - 1) == turn;
        let variations = (0..splits.len()).filter(|&other| splits[other].is_some_and(leaves_here));
        html! {
            <>
                { turn_button(study, index, turn) }
                <>{ for variations.map(|other| html! { <div class="turns">{ line(study, other, splits) }</div> }) }</>
            </>
        }
    };
    page(study.lines.cursor().saturating_sub(1), length)
        .filter(|&turn| turn >= first)
        .map(item)
        .collect()
}

fn turn_button(study: &Study, line: usize, turn: usize) -> Html {
    let (turns, record) = (&study.lines.all()[line][..=turn], study.lines.record());
    let first = record.start().to_move();
    let mover = if turn.is_multiple_of(2) { first } else { first.other() };
    let review = study.review.as_ref().filter(|_| line == 0);
    let (class, detail) = match review.and_then(|it| it.grade(turn)) {
        None | Some(Grade::Best | Grade::Good) => ("", None),
        Some(Grade::Mistake) => ("mistake", Some(say!("review.mistake"))),
        Some(Grade::Blunder) => ("mistake blunder", Some(say!("review.blunder"))),
    };
    let is_chosen = match study.shown_review() {
        Some(review) => line == 0 && turn == review.shown,
        None => turns == record.played(),
    };
    html! {
        <Button
            {class}
            picture={Html::from_iter(turns[turn].strike.map(|_| icon(BOLT, "logo")))}
            label={turn_name(turn, mover, turns[turn])}
            {detail}
            {is_chosen}
            action={walk(Walk::To(line, turn + 1))}
        />
    }
}

/// Under lightning, the player picks what strikes after the last move, or rolls.
pub fn lightning(study: &Study, dispatch: &Dispatch) -> Html {
    let branches = study.last_branches();
    if branches.len() < 2 || study.review.as_ref().is_some_and(|it| it.quiz.is_some()) {
        return Html::default();
    }
    let shown = study.lines.record().position();
    let option =
        |it: &Branch| (words::branch(it), it.next == *shown, act(Action::Strike(it.turn.strike)));
    html! {
        <div class="row lightning">
            { picker(say!("analysis.lightning", square = branches[0].turn.square), branches.iter().map(option), dispatch) }
            { button("repeatable", BOLT, say!("analysis.roll"), act(Action::Roll)) }
        </div>
    }
}
