//! The parts of the page. They draw plain values and report input as actions.
//!
//! Small parts with no state are plain functions, as each Yew component adds
//! its own copy of the lifecycle code to the download.

mod alert;
mod board;
mod board_keys;
mod board_selector;
mod cell;
mod controls;
mod glyphs;
mod modal;
mod mode_selector;
mod move_field;
mod odds_bar;
mod past_games;
mod prompts;
mod review_graph;
mod review_panel;
mod review_turns;
mod score_card;
mod status_bar;
mod switches;
mod table;
pub mod tag;
mod toolbar;

pub use alert::alert;
pub use board::Board;
pub use modal::modal;
pub use mode_selector::ModeSelector;
pub use move_field::move_field;
pub use odds_bar::odds_bar;
pub use past_games::past_games;
pub use prompts::{confirm_reset, copy_by_hand};
pub use review_panel::review_panel;
pub use score_card::score_card;
pub use status_bar::StatusBar;
pub use switches::switches;
pub use toolbar::toolbar;
