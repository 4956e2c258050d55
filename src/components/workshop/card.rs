//! How a card looks.

use yew::prelude::*;

use crate::components::icons::{DIE, icon};
use crate::components::thumbnail::{thumbnail_with, tiles};
use crate::game::{Mark, Position, Rules, SquareSet};
use crate::machine::cards::Card;

/// A position with X to move, in which the card itself lights the squares that it would play.
pub fn picture(card: Card) -> Html {
    // X's marks, O's marks, and a path along the lines that the card is about.
    let (x, o, lines) = match card {
        Card::Win => ("a2 b2", "", "M2 15h26"),
        Card::Block => ("", "a2 b2", "M2 15h26"),
        Card::Fork => ("b1 a2", "", "M28 5H5v23"),
        Card::StopFork => ("", "b1 a2", "M28 5H5v23"),
        Card::Pair => ("a1", "a2 b2", "M2 5h26"),
        Card::Opposite => ("", "a1", "M5 5l20 20"),
        Card::First => ("a1", "b1", "M2 5h20m-3-3 3 3-3 3"),
        Card::Centre | Card::Corner | Card::Edge => ("", "", ""),
        Card::Random => return icon(DIE, "thumbnail die"),
    };
    let named =
        |names: &str| SquareSet::from_iter(names.split(' ').filter_map(|it| it.parse().ok()));
    let position = Position::with_marks(Rules::default(), named(x), named(o), Mark::X);
    let position = position.expect("no picture has a line");
    let drawing =
        html! { <>{ tiles(card.squares(&position), "picked") }<path class="about" d={lines} /></> };
    thumbnail_with(&position, drawing)
}
