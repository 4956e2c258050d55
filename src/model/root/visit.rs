//! The model's place, to and from the browser's history.

use rand::Rng;

use super::history::{HistoryEntry, Location};
use super::navigation::Place;
use crate::model::play::OnBoard;
use crate::model::{Dialog, Effect, Model, Problem, remote};
use crate::notation::LinkError;
use crate::notation::route::{LearnRoute, Route};

/// Browsers limit how often the history may be written, so a racing screen is kept only this often.
const RACING_MS: u64 = 1000;

/// The run of entries in the history that one trail has made. A pasted link starts another.
#[derive(Debug)]
pub struct Visit {
    id: u32,
    /// What the history was last given, and when.
    recorded: Option<(Location, u64)>,
}

impl Model {
    /// The page has loaded. If the entry is its own, that was a reload.
    pub(super) fn start(&mut self, link: &str, entry: Option<HistoryEntry>) {
        let last = self.saved.data().last_game();
        match entry.and_then(read) {
            Some((visit, mut place)) => {
                // A bare address leads to the last game, which another tab may have played.
                if let Some(last) = last.filter(|last| place.board.gives_way_to(last)) {
                    *place.board = OnBoard::of(last);
                }
                self.visit = Some(Visit { id: visit, recorded: None });
                self.restore(place);
                self.listen();
                // The address names today's puzzle, and the day may have changed.
                let daily = Route::Learn(LearnRoute::Daily(None));
                if link.parse().as_ref() == Ok(&daily) && self.route() != daily {
                    self.go(daily);
                }
            }
            None => {
                self.put_back(OnBoard::of(last.unwrap_or_default()).into());
                self.listen();
                self.open_link(link);
            }
        }
    }

    /// Back, Forward or a pasted link has led to another entry.
    pub(super) fn arrive(&mut self, link: &str, entry: Option<HistoryEntry>) {
        let Some(entry) = entry else { return self.open_link(link) };
        let is_this_visit = self.visit.as_ref().is_some_and(|visit| visit.id == entry.visit);
        self.visit = Some(Visit { id: entry.visit, recorded: None });
        if is_this_visit && entry.depth <= self.trail.len() {
            while self.trail.len() > entry.depth {
                self.back();
            }
            return;
        }
        match read(entry) {
            Some((_, place)) if is_this_visit => self.go_forward(place),
            Some((_, place)) => self.restore(place),
            None => self.open_link(link),
        }
    }

    pub(super) fn start_visit(&mut self) {
        self.visit = Some(Visit { id: self.dice.next_u32(), recorded: None });
    }

    pub(super) fn rewrite_place(&mut self) {
        if let Some(visit) = &mut self.visit {
            visit.recorded = None;
        }
    }

    /// The address of what is on screen.
    pub fn route(&self) -> Route {
        if let Some(Dialog::Join(invite)) = &self.dialog {
            return Route::Invite(**invite);
        }
        self.screen.route(self.clock.today).unwrap_or_else(|| self.play.route())
    }

    /// The one place where the address and the history follow from the model.
    pub(in crate::model) fn record_place(&mut self) {
        let Some(Visit { id, recorded }) = &self.visit else { return };
        // The page has said to reload, and the newer release will need the link.
        if matches!(self.problem, Some(Problem::Link(LinkError::NewerVersion(_)))) {
            return;
        }
        let address = self.route().to_string();
        if let Some((last, when)) = recorded {
            if last.address != address {
                self.aim = None;
            } else if self.screen.is_racing()
                && last.entry.depth == self.depth()
                && self.clock.now.abs_diff(*when) < RACING_MS
            {
                return;
            }
        }
        let place = serde_json::to_string(&self.place()).ok();
        let location =
            Location { address, entry: HistoryEntry { visit: *id, depth: self.depth(), place } };
        if recorded.as_ref().is_none_or(|(last, _)| *last != location) {
            self.effects.push(Effect::Locate(location.clone()));
            self.visit = Some(Visit { id: *id, recorded: Some((location, self.clock.now)) });
        }
    }

    fn listen(&mut self) {
        self.update_remote(remote::Action::CheckRelays);
        self.update_remote(remote::Action::Listen);
    }
}

/// The entry's visit and place. Another release's place may not be readable, but its address is.
fn read(entry: HistoryEntry) -> Option<(u32, Place)> {
    Some((entry.visit, serde_json::from_str(&entry.place?).ok()?))
}
