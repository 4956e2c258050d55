use yew::prelude::*;

/// A burst from the middle of the board. The styles throw each piece outwards.
pub fn confetti() -> Html {
    // The golden angle spreads the pieces evenly, with no pattern to see.
    let piece = |count: u32| {
        html! {
            <g transform={format!("rotate({})", count * 137)}><rect width="2" height="3.4" rx=".5" /></g>
        }
    };
    html! { <svg class="confetti" viewBox="-50 -50 100 100" aria-hidden="true">{ for (0..42).map(piece) }</svg> }
}
