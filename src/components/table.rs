use yew::Html;

use super::tag::{Tag, list, tag};

pub fn table(headings: &[&'static str], rows: Vec<Html>) -> Tag {
    let mut head = tag("tr");
    for &heading in headings {
        head = head.child(tag("th").attr("scope", "col").child(heading));
    }
    tag("table").child(tag("thead").child(head)).child(tag("tbody").child(list(rows)))
}

pub fn row(heading: Html, cells: Vec<String>) -> Html {
    let mut row = tag("tr").child(tag("th").attr("scope", "row").child(heading));
    for cell in cells {
        row = row.child(tag("td").child(cell));
    }
    row.into()
}
