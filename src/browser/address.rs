//! Keeps the game's link in the address, notices links pasted there, and lets Back
//! close a sheet or a puzzle.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use yew::Callback;

use crate::model::{Action, learn};
use crate::notation::Fields;

const RETRY_MS: u32 = 1000;
/// The state of each history entry that the page has written, by its depth. A pasted link has none.
const STATES: [&str; 3] = ["game", "sheet", "puzzle"];

#[derive(Default)]
pub struct Address {
    fragment: RefCell<Option<String>>,
    /// That of the browser's entry, and that of the page.
    depth: Cell<usize>,
    wanted_depth: Cell<usize>,
    /// Something has closed, and the browser is leaving its entry.
    is_going_back: Cell<bool>,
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

    /// Gives whatever is open an entry in the history, and leaves those of whatever has closed.
    pub fn follow(&self, wanted: usize) {
        self.wanted_depth.set(wanted);
        let depth = self.depth.get();
        if self.is_going_back.get() {
            return;
        }
        if wanted < depth {
            self.is_going_back.set(history().go_with_delta(wanted as i32 - depth as i32).is_ok());
        }
        for below in depth..wanted {
            // The entry may be a pasted link that the page has left as it came.
            let marked = history().replace_state(&STATES[below].into(), "");
            if marked.and_then(|()| history().push_state(&STATES[below + 1].into(), "")).is_ok() {
                self.depth.set(below + 1);
            }
        }
    }

    /// The browser has moved to another entry.
    fn arrive(self: &Rc<Self>, on_action: &Callback<Action>) {
        let state = history().state().ok().and_then(|state| state.as_string());
        let arrived = STATES.iter().position(|&it| state.as_deref() == Some(it));
        let left = self.depth.replace(arrived.unwrap_or(0));
        match (self.is_going_back.take(), arrived) {
            (true, Some(_)) => {
                self.write();
                self.follow(self.wanted_depth.get());
            }
            (_, Some(0)) if left > 0 => on_action.emit(Action::Show(None)),
            (_, Some(depth)) if depth < left => {
                on_action.emit(Action::Learn(learn::Action::GoHome))
            }
            // Forward has led to a closed sheet's entry, whose link is out of date.
            (_, Some(depth)) if depth > left && !names_a_screen(&link()) => self.follow(left),
            _ => {
                self.fragment.take();
                on_action.emit(Action::OpenLink(link()));
            }
        }
    }

    /// Browsers limit how often the address may change, by throwing or by ignoring
    /// the call. Then it is tried again later.
    fn write(self: &Rc<Self>) {
        if self.is_going_back.get() {
            return;
        }
        let state = STATES[self.depth.get()];
        let Some(wanted) = self.fragment.borrow().as_deref().map(url) else { return };
        let _ = history().replace_state_with_url(&state.into(), "", Some(&wanted));
        let address = self.clone();
        let retry = (href() != wanted).then(|| Timeout::new(RETRY_MS, move || address.write()));
        self.retry.replace(retry);
    }
}

/// Such a link says all that its screen showed.
fn names_a_screen(link: &str) -> bool {
    let fields = Fields::of(link);
    learn::address::KEYS.into_iter().chain(["analyse"]).any(|key| fields.get(key).is_some())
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
