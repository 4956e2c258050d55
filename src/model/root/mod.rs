//! Where the parts meet: each action goes to its part, and each effect to whoever must hear it.

mod action;
mod dispatch;
mod effect;
mod engine_client;
mod engine_dispatch;
mod game_list;
mod go;
pub mod history;
mod links;
mod navigation;
mod offer;
mod people;
mod queries;
mod remote_dispatch;
mod rival;
mod screen;
mod screen_dispatch;
mod skill;
mod skill_stars;
mod switching;
mod valuations;
mod visit;

pub use action::{Action, Channel};
pub use effect::Effect;
pub(super) use engine_client::EngineClient;
pub use game_list::{Group, Row};
pub(super) use navigation::Crumb;
pub use offer::{LADDER, Offer};
pub use screen::Screen;
pub use valuations::Choice;
pub(super) use valuations::Valuations;
pub(super) use visit::Visit;
