//! Every sentence on the page, made from typed messages and the catalogue in `locales/`.

pub mod board;
pub mod games;
pub mod hints;
mod language;
pub mod learn;
pub mod players;
pub mod problems;
pub mod review;
pub mod status;

pub use language::{Language, Style, counted, date, date_of, fill, number, percent, points, speak};

/// The message with this key, its placeholders filled in. `count` picks its plural form.
macro_rules! say {
    ($key:expr, count = $count:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::counted($key, $count as usize, &[$((stringify!($name), &$value)),*])
    };
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::fill($key, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use say;
