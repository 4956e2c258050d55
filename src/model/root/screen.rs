use serde::{Deserialize, Serialize};

use crate::model::analysis::{Editor, Study};
use crate::model::learn::Learn;

/// What fills the page. Each owns its state, except the game, which goes on behind the others.
#[derive(Debug, Serialize, Deserialize)]
pub enum Screen {
    Play,
    Analysis(Box<Study>),
    Editor(Box<Editor>),
    Learn(Box<Learn>),
}

impl Screen {
    /// For how many ms it wants to wait, before it goes on.
    pub(super) fn pause(&self) -> Option<u32> {
        match self {
            Self::Learn(learn) => learn.pause(),
            Self::Play | Self::Analysis(_) | Self::Editor(_) => None,
        }
    }

    /// Whether it is changing many times a second.
    pub(super) fn is_racing(&self) -> bool {
        matches!(self, Self::Learn(learn) if learn.is_racing())
    }
}
