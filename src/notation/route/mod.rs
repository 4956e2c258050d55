//! The places that an address can name. docs/formats.md has their keys.

mod analysis;
mod learn;
mod workshop;

use std::fmt;
use std::str::FromStr;

pub use analysis::{AnalysisRoute, At};
pub use learn::LearnRoute;
pub use workshop::{Contestant, SearchRoute, USUAL_MACHINES, WorkshopRoute};

use super::fields::{Fields, with_length};
use super::{GameId, Invitation, Link, LinkError};

/// The fragment of an address, without the `#`.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// It names no place, so the page stays as it is, or opens on the last game.
    Bare,
    Play(Link),
    Analysis(AnalysisRoute),
    Learn(LearnRoute),
    Workshop(WorkshopRoute),
    Invite(Invitation),
}

impl Route {
    /// The fragment for sending. It starts with its length, so that a copy that is cut short shows.
    pub fn to_shared(&self) -> String {
        with_length(&self.to_string())
    }

    /// Whether typed text is meant as a link, however faulty.
    pub fn looks_like_link(text: &str) -> bool {
        Fields::of(text).names_a_place()
    }

    /// Whether an address has a game after `?`, in place of `#`.
    pub fn is_in_query(query: &str) -> bool {
        // A lone `v` or `id` is more likely another site's.
        let fields = Fields::of(query);
        ["vs", "moves", "size", "game", "tricky"].iter().any(|key| fields.get(key).is_some())
    }

    /// The game that a link names, even if the link is too long to be read.
    pub fn game_id_in(text: &str) -> Option<GameId> {
        Fields::of(text).get("id").map(GameId::named)
    }
}

impl From<LearnRoute> for Route {
    fn from(route: LearnRoute) -> Self {
        Self::Learn(route)
    }
}

impl From<WorkshopRoute> for Route {
    fn from(route: WorkshopRoute) -> Self {
        Self::Workshop(route)
    }
}

impl FromStr for Route {
    type Err = LinkError;

    /// Reads a fragment, or a whole address that has one.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let link: Link = text.parse()?;
        let fields = Fields::of(text);
        if let Some(route) = WorkshopRoute::read(&fields, &link)? {
            Ok(Self::Workshop(route))
        } else if let Some(route) = LearnRoute::read(&fields, &link)? {
            Ok(Self::Learn(route))
        } else if let Some(invite) = Invitation::read(&fields, &link)? {
            Ok(Self::Invite(invite))
        } else if let Some(route) = AnalysisRoute::read(&fields, &link)? {
            Ok(Self::Analysis(route))
        } else if fields.names_a_place() {
            Ok(Self::Play(link))
        } else if fields.is_harmless() {
            Ok(Self::Bare)
        } else {
            Err(LinkError::Damaged)
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bare => Ok(()),
            Self::Play(link) => link.fmt(f),
            Self::Analysis(route) => route.fmt(f),
            Self::Learn(route) => route.fmt(f),
            Self::Workshop(route) => route.fmt(f),
            Self::Invite(invite) => invite.fmt(f),
        }
    }
}
