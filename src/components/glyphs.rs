//! The marks and icons, as SVG paths on a 24 by 24 grid.

use tricky_tic_tac_toe::game::Mark;

use super::tag::{Tag, tag};

pub const BOLT: &str = "M14 2 5 13.5h5.5L9.5 22 19 10h-5.7z";
pub const NEW: &str = "M12 5v14M5 12h14";
pub const UNDO: &str = "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3";
pub const REDO: &str = "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3";
pub const GRAPH: &str = "M4 4v16h16M8 15l4-5 3 3 5-7";
pub const LINK: &str = "M9 7H7a5 5 0 0 0 0 10h2m6-10h2a5 5 0 0 1 0 10h-2m-7-5h8";
pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
pub const CLOSE: &str = "m6 6 12 12M18 6 6 18";
pub const BACK: &str = "m15 5-7 7 7 7";
pub const FORWARD: &str = "m9 5 7 7-7 7";
pub const STAR: &str = "m12 2 3 6.6 7 .8-5.2 4.9 1.4 7.2-6.2-3.6-6.2 3.6 1.4-7.2L2 9.4l7-.8z";

pub fn shape(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "m6.5 6.5 11 11m0-11-11 11",
        Mark::O => "M12 5.5a6.5 6.5 0 0 0 0 13 6.5 6.5 0 0 0 0-13",
    }
}

/// A decorative picture.
pub fn glyph(path: &'static str) -> Tag {
    tag("svg").attr("viewBox", "0 0 24 24").decorative().child(tag("path").attr("d", path))
}
