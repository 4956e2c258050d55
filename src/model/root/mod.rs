//! Where the parts meet: each action goes to its part, and each effect to whoever must hear it.

mod action;
mod effect;
mod engine_client;
mod offer;
mod queries;
mod remote_routing;
mod routing;
mod sharing;

pub use action::{Action, Channel};
pub use effect::Effect;
pub(super) use engine_client::EngineClient;
pub use offer::{LADDER, Offer};
