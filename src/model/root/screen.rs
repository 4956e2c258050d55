//! The screens, and all that the rest of the root asks of one. `screen_dispatch.rs` tells them things.

use serde::{Deserialize, Serialize};
use time::Date;

use crate::game::Record;
use crate::machine::question::Question;
use crate::model::analysis::{Editor, Study};
use crate::model::learn::{Learn, Page};
use crate::model::workshop::Workshop;
use crate::notation::route::Route;

/// What fills the page. Each owns its state, except the game, which goes on behind the others.
#[derive(Debug, Serialize, Deserialize)]
pub enum Screen {
    Play,
    Analysis(Box<Study>),
    Editor(Box<Editor>),
    Learn(Box<Learn>),
    Workshop(Workshop),
}

impl Screen {
    /// Its address, unless that is the game's.
    pub(super) fn route(&self, today: Date) -> Option<Route> {
        match self {
            Self::Play => None,
            Self::Analysis(study) => Some(Route::Analysis(study.route())),
            Self::Editor(editor) => Some(Route::Analysis(editor.route())),
            Self::Learn(learn) => Some(Route::Learn(learn.route(today))),
            Self::Workshop(workshop) => Some(Route::Workshop(workshop.route())),
        }
    }

    /// What it wants of the engine.
    pub(super) fn question(&self) -> Option<Question> {
        match self {
            Self::Play => None,
            Self::Analysis(study) => study.question(),
            Self::Editor(editor) => editor.question(),
            Self::Learn(learn) => learn.question(),
            Self::Workshop(workshop) => workshop.question(),
        }
    }

    /// The moves on a board of its own, which the move field can read out.
    pub(super) fn record(&self) -> Option<&Record> {
        match self {
            Self::Analysis(study) => Some(study.line()),
            Self::Learn(learn) if let Page::Puzzle(attempt) = learn.page() => Some(&attempt.record),
            _ => None,
        }
    }

    /// For how many ms it wants to wait, before it goes on.
    pub(super) fn pause(&self) -> Option<u32> {
        match self {
            Self::Learn(learn) => learn.pause(),
            Self::Workshop(workshop) => workshop.pause(),
            _ => None,
        }
    }

    /// Whether it is changing many times a second.
    pub(super) fn is_racing(&self) -> bool {
        matches!(self, Self::Workshop(workshop) if workshop.is_racing())
    }

    /// Whether it only leads to other places.
    pub(super) fn is_a_list(&self) -> bool {
        match self {
            Self::Learn(learn) => *learn.page() == Page::Home,
            screen => matches!(screen, Self::Workshop(Workshop::Home)),
        }
    }
}
