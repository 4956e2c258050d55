//! The marks and icons, as SVG paths on a 24 by 24 grid.

use yew::prelude::*;

use crate::game::Mark;

pub const BOLT: &str = "M14 2 5 13.5h5.5L9.5 22 19 10h-5.7z";
pub const NEW: &str = "M12 5v14M5 12h14";
pub const AGAIN: &str = "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4";
pub const UNDO: &str = "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3";
pub const REDO: &str = "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3";
pub const BULB: &str = "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z";
pub const GRAPH: &str = "M4 4v16h16M8 15l4-5 3 3 5-7";
pub const LINK: &str = "M9 7H7a5 5 0 0 0 0 10h2m6-10h2a5 5 0 0 1 0 10h-2m-7-5h8";
pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
pub const SAVE: &str = "M12 3v12m-4-4 4 4 4-4M5 15v5h14v-5";
pub const CLOSE: &str = "m6 6 12 12M18 6 6 18";
pub const BIN: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5";
pub const PENCIL: &str = "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3";
pub const SWAP: &str = "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4";
pub const QUESTION: &str = "M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 4.5v.1";
pub const CHECK: &str = "m5 13 5 5 9-11";
pub const QUESTIONS: &str =
    "M2 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 4.5v.1M14 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 4.5v.1";
pub const BACK: &str = "m15 5-7 7 7 7";
pub const FORWARD: &str = "m9 5 7 7-7 7";
pub const DOWN: &str = "m7 10 5 5 5-5";
pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const SOUND: &str = "M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12";
pub const MUTED: &str = "M4 9v6h4l5 4V5L8 9zm13 .5 5 5m0-5-5 5";
pub const CLOCK: &str = "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18m0 4v5l3 2";
pub const KEYS: &str = "M3 6h18v12H3zm5 8.5h8M7 10h.1M12 10h.1M17 10h.1";
pub const PEOPLE: &str =
    "M9 5a3 3 0 0 0 0 6 3 3 0 0 0 0-6M3 20a6 6 0 0 1 12 0m1-15a3 3 0 0 1 0 6m2 4a6 6 0 0 1 3 5";
pub const PUZZLE: &str = "M4 8h4a2.8 2.8 0 1 1 4 0h4v4a2.8 2.8 0 1 1 0 4v4H4v-4a2.5 2.5 0 1 0 0-4z";
pub const FLAG: &str = "M5 21V4m0 1h13l-3 4 3 4H5";
pub const EQUAL: &str = "M5 9h14M5 15h14";
pub const EXIT: &str = "M10 4H5v16h5m5-12 4 4-4 4m4-4H9";
pub const PRINTER: &str = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z";
pub const PLAY: &str = "M7 4v16l13-8z";
pub const PAUSE: &str = "M8 5v14m8-14v14";
pub const ORDER: &str = "M4 9h16M4 15h16M10 4 8 20m8-16-2 16";
pub const PERCENT: &str = "M19 5 5 19M7 4.5a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5m10 10a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5";
pub const TROPHY: &str =
    "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4.3 6.5M17 5h4q0 6-4.3 6.5M11 15h2v3h3v3H8v-3h3z";
pub const STAR: &str = "m12 2 3 6.6 7 .8-5.2 4.9 1.4 7.2-6.2-3.6-6.2 3.6 1.4-7.2L2 9.4l7-.8z";
pub const QR_CODE: &str = "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2m4-2v.1M14 20h.1m3.9-2v2h2";
pub const TO_START: &str = "M6 5v14M18 5l-7 7 7 7";
pub const TO_END: &str = "M18 5v14M6 5l7 7-7 7";
pub const OVER: &str = "M4 15a8 8 0 0 1 16-1m1-5-1 5-5-1m-3 5v.1";
pub const TREE: &str = "M12 3v5l-6 5-3 8m3-8 3 8m3-13 6 5-3 8m3-8 3 8";
pub const SCISSORS: &str =
    "M6 3a3 3 0 0 0 0 6 3 3 0 0 0 0-6m0 12a3 3 0 0 0 0 6 3 3 0 0 0 0-6m2.4-7.2L21 18M8.4 16.2 21 6";
pub const MATCHBOX: &str = "M2 7h11v10H2zm11 1h9v8h-9m3-5v.1m3 2v.1M5 12h5";
pub const WRENCH: &str = "M20.5 7a5 5 0 0 1-6.5 6l-7 7-3-3 7-7a5 5 0 0 1 6-6.5L14 7l3 3z";
pub const DIE: &str = "M4 4h16v16H4zm4 4v.1m8-.1v.1M12 12v.1M8 16v.1m8-.1v.1";

/// A decorative picture.
pub fn icon(path: &'static str, class: impl Into<Classes>) -> Html {
    html! { <svg class={class.into()} viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

pub fn mark(mark: Mark, class: &'static str) -> Html {
    let shape = match mark {
        Mark::X => "m6.5 6.5 11 11m0-11-11 11",
        Mark::O => "M12 5.5a6.5 6.5 0 0 0 0 13 6.5 6.5 0 0 0 0-13",
    };
    icon(shape, classes!(class, mark.name()))
}
