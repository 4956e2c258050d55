//! Keeps a tab's history in step with the model: one entry for each step of its trail.

use serde::{Deserialize, Serialize};

use super::Action;

/// What the browser's `history` offers.
pub trait History {
    /// The current entry's fragment.
    fn link(&self) -> String;
    /// The current entry's state. A pasted link has none.
    fn state(&self) -> Option<String>;
    /// Rewrites the current entry, and says whether the browser allowed it.
    fn replace(&self, state: &str, address: Option<&str>) -> bool;
    /// Adds an entry with the same address, and says whether the browser allowed it.
    fn push(&self, state: &str) -> bool;
    /// It arrives later, as if the person had pressed Back.
    fn go_back(&self, entries: usize);
}

/// The state of an entry that the page has written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HistoryEntry {
    pub visit: u32,
    /// How many entries of that visit come before it.
    pub depth: usize,
    /// All that the screen needs to come back as it was. An entry that was never shown has none.
    pub place: Option<String>,
}

/// What the current entry should hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    /// The fragment, which may be empty.
    pub address: String,
    pub entry: HistoryEntry,
}

pub struct HistoryWriter<H> {
    history: H,
    /// What has yet to be written.
    wanted: Option<Location>,
    /// The entry that was written last.
    written: Option<HistoryEntry>,
    /// The entry that the browser has been asked to go back to.
    heading_for: Option<HistoryEntry>,
}

impl<H: History> HistoryWriter<H> {
    pub fn new(history: H) -> Self {
        Self { history, wanted: None, written: None, heading_for: None }
    }

    /// What tells the model that the page has loaded.
    pub fn start(&self) -> Action {
        Action::Start(self.history.link(), self.entry())
    }

    pub fn follow(&mut self, location: Location) {
        self.wanted = Some(location);
        if self.heading_for.is_none() {
            self.write();
        }
    }

    /// The browser has moved to another entry. That is news, unless it was asked to.
    pub fn arrive(&mut self) -> Option<Action> {
        let entry = self.entry();
        if let Some((asked, reached)) = self.heading_for.take().zip(entry.as_ref())
            && (asked.visit, asked.depth) == (reached.visit, reached.depth)
        {
            self.write();
            return None;
        }
        self.wanted = None;
        Some(Action::Arrive(self.history.link(), entry))
    }

    /// Whether [`Self::retry`] should be called after a while.
    pub fn is_behind(&self) -> bool {
        self.wanted.is_some()
    }

    /// A browser refuses writes that come too often, and forgets its oldest entries. If it has not
    /// gone back by now, the current entry takes the place of the one that it has forgotten.
    pub fn retry(&mut self) {
        if let Some(forgotten) = self.heading_for.take() {
            self.history.replace(&json(&forgotten), None);
        }
        self.write();
    }

    fn entry(&self) -> Option<HistoryEntry> {
        serde_json::from_str(&self.history.state()?).ok()
    }

    fn write(&mut self) {
        let Some(Location { address, entry }) = &self.wanted else { return };
        let empty = |depth| HistoryEntry { visit: entry.visit, depth, place: None };
        let depth = match self.entry() {
            Some(current) if current.visit == entry.visit => current.depth,
            // The entry is that of a pasted link which led nowhere, and the visit's are behind it.
            None if let Some(last) = self.written.take_if(|it| it.visit == entry.visit) => {
                self.heading_for = Some(last);
                return self.history.go_back(1);
            }
            // The entry is a pasted link's, and becomes the first of this visit.
            _ if entry.depth == 0 || self.history.replace(&json(&empty(0)), None) => 0,
            _ => return,
        };
        if depth > entry.depth {
            self.heading_for = Some(empty(entry.depth));
            return self.history.go_back(depth - entry.depth);
        }
        let has_entries = (depth + 1..=entry.depth).all(|it| self.history.push(&json(&empty(it))));
        if has_entries && self.history.replace(&json(entry), Some(address)) {
            (self.written, self.wanted) = (Some(empty(entry.depth)), None);
        }
    }
}

fn json(entry: &HistoryEntry) -> String {
    serde_json::to_string(entry).expect("only a map can fail, and an entry has none")
}
