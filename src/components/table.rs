use yew::prelude::*;

/// A table whose rows each start with their heading.
pub fn table(class: &'static str, headings: &[&'static str], rows: Vec<Vec<Html>>) -> Html {
    html! {
        <table {class}>
            <thead>
                <tr>for heading in headings { <th scope="col">{ *heading }</th> }</tr>
            </thead>
            <tbody>
                for row in rows {
                    <tr>
                        for (column, cell) in row.into_iter().enumerate() {
                            if column == 0 { <th scope="row">{ cell }</th> } else { <td>{ cell }</td> }
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
