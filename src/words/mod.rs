//! Every sentence on the page, made from typed messages and the catalogue in `locales/`.

pub mod advice;
pub mod aloud;
pub mod analysis;
pub mod board;
pub mod games;
pub mod goal;
pub mod hints;
mod language;
pub mod learn;
pub mod players;
pub mod problems;
pub mod remote;
pub mod review;
pub mod skill;
pub mod status;
pub mod terms;
pub mod workshop;

pub use language::{
    Language, Style, ago, counted, date, date_of, fill, fine_percent, fine_points, number, percent,
    points, speak,
};

/// Code stands between these, which are Unicode's marks for an island of left-to-right text.
pub const CODE_MARKS: [char; 2] = ['\u{2066}', '\u{2069}'];

/// Marks a link's key or value, which is the same in every language.
fn code(text: &str) -> String {
    format!("{}{text}{}", CODE_MARKS[0], CODE_MARKS[1])
}

/// The message with this key, its placeholders filled in. `count` picks its plural form.
///
/// The key is always written out, so that `tests/page/languages.rs` can check it in every
/// catalogue. One of a family of keys has gaps: `say!("game.{}.name"[variant])`.
macro_rules! say {
    ($key:literal, count = $count:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::counted($key, $count as usize, &[$((stringify!($name), &$value)),*])
    };
    ($key:literal $([$($gap:expr),+])? $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::fill(&format!($key $($(, $gap)+)?), &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use say;
