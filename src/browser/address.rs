//! Keeps the game's link in the address, notices links pasted there, and lets Back
//! close a sheet.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use yew::Callback;

use crate::model::Action;
use crate::notation::Fields;

const RETRY_MS: u32 = 1000;
/// The state of each history entry that the page has written. A pasted link has none.
const GAME: &str = "game";
const SHEET: &str = "sheet";

#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Game,
    /// On the entry that was added for an open sheet.
    Sheet,
    /// The sheet has closed, and the browser is leaving that entry.
    GoingBack,
}

#[derive(Default)]
pub struct Address {
    fragment: RefCell<Option<String>>,
    place: Cell<Place>,
    is_sheet_open: Cell<bool>,
    retry: RefCell<Option<Timeout>>,
}

impl Address {
    pub fn watch(on_action: Callback<Action>) -> Rc<Self> {
        let address = Rc::new(Self::default());
        let watcher = address.clone();
        EventListener::new(&window(), "popstate", move |_| watcher.arrive(&on_action)).forget();
        address
    }

    pub fn show(self: &Rc<Self>, fragment: String) {
        self.fragment.replace(Some(fragment));
        self.write();
    }

    pub fn follow_sheet(&self, is_open: bool) {
        self.is_sheet_open.set(is_open);
        match self.place.get() {
            Place::Game if is_open => {
                // The entry may be a pasted link that the page has left as it came.
                let marked = history().replace_state(&GAME.into(), "");
                if marked.and_then(|()| history().push_state(&SHEET.into(), "")).is_ok() {
                    self.place.set(Place::Sheet);
                }
            }
            Place::Sheet if !is_open && history().back().is_ok() => {
                self.place.set(Place::GoingBack)
            }
            _ => {}
        }
    }

    /// The browser has moved to another entry.
    fn arrive(self: &Rc<Self>, on_action: &Callback<Action>) {
        let state = history().state().ok().and_then(|state| state.as_string());
        match (self.place.replace(Place::Game), state.as_deref()) {
            (Place::Sheet, Some(_)) => {
                self.write();
                on_action.emit(Action::Show(None));
            }
            (Place::GoingBack, Some(_)) => {
                self.write();
                self.follow_sheet(self.is_sheet_open.get());
            }
            // Forward has led back to the analysis board, whose link says all that it showed.
            (Place::Game, Some(SHEET)) if Fields::of(&link()).get("analyse").is_some() => {
                self.place.set(Place::Sheet);
                on_action.emit(Action::OpenLink(link()));
            }
            // Forward has led to a closed sheet's entry, whose link is out of date.
            (Place::Game, Some(SHEET)) => {
                self.place.set(Place::Sheet);
                self.follow_sheet(false);
            }
            _ => {
                self.fragment.take();
                on_action.emit(Action::OpenLink(link()));
            }
        }
    }

    /// Browsers limit how often the address may change, by throwing or by ignoring
    /// the call. Then it is tried again later.
    fn write(self: &Rc<Self>) {
        let state = match self.place.get() {
            Place::Game => GAME,
            Place::Sheet => SHEET,
            Place::GoingBack => return,
        };
        let Some(wanted) = self.fragment.borrow().as_deref().map(url) else { return };
        let _ = history().replace_state_with_url(&state.into(), "", Some(&wanted));
        let address = self.clone();
        let retry = (href() != wanted).then(|| Timeout::new(RETRY_MS, move || address.write()));
        self.retry.replace(retry);
    }
}

/// The address's fragment, or its query where a game has been put there by mistake.
pub fn link() -> String {
    let hash = window().location().hash().unwrap_or_default();
    if hash.is_empty() { misplaced_link().unwrap_or_default() } else { hash }
}

/// The whole address, with this fragment.
pub fn url(fragment: &str) -> String {
    let ends: &[char] = if misplaced_link().is_some() { &['?', '#'] } else { &['#'] };
    let href = href();
    let page = href.split(ends).next().unwrap_or_default();
    if fragment.is_empty() { page.into() } else { format!("{page}#{fragment}") }
}

fn misplaced_link() -> Option<String> {
    // A lone `v` or `id` is more likely another site's.
    let is_game = |query: &String| {
        ["vs", "moves", "size", "game", "tricky"]
            .iter()
            .any(|key| Fields::of(query).get(key).is_some())
    };
    window().location().search().ok().filter(is_game)
}

fn href() -> String {
    window().location().href().unwrap_or_default()
}
