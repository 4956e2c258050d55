//! What the pages that the command writes have in common. Each is one file, and needs no site.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tricky_tic_tac_toe::game::{Mark, Position, Square};

pub fn page(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("../../../pages/page.css"))) }
            }
            body { h1 { (title) } (body) }
        }
    };
    page.into_string()
}

pub fn board(position: &Position, marked: Option<Square>) -> Markup {
    let squares = Vec::from_iter(position.rules().squares());
    let size = usize::from(position.rules().size());
    html! {
        table.board {
            tr { th {} @for column in ('a'..).take(size) { th scope="col" { (column) } } }
            @for (number, row) in (1..).zip(squares.chunks(size)) {
                tr {
                    th scope="row" { (number) }
                    @for &square in row {
                        @let mark = position.mark_at(square);
                        td class=(mark.map_or("", Mark::name)) data-square=(square) data-marked[marked == Some(square)] {
                            @if let Some(mark) = mark { (mark) }
                        }
                    }
                }
            }
        }
    }
}
