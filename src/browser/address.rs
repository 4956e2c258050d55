//! The tab's address and history.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use yew::Callback;

use crate::model::Action;
use crate::model::history::{History, HistoryWriter, Location};
use crate::notation::route::Route;

const RETRY_MS: u32 = 1000;

pub struct Address {
    writer: RefCell<HistoryWriter<Session>>,
    retry: RefCell<Option<Timeout>>,
}

impl Address {
    pub fn watch(on_action: Callback<Action>) -> Rc<Self> {
        let writer = RefCell::new(HistoryWriter::new(Session));
        let address = Rc::new(Self { writer, retry: RefCell::default() });
        let watcher = address.clone();
        let on_arrival = move |_: &web_sys::Event| {
            let news = watcher.writer.borrow_mut().arrive();
            watcher.retry_if_behind();
            if let Some(action) = news {
                on_action.emit(action);
            }
        };
        EventListener::new(&window(), "popstate", on_arrival).forget();
        address
    }

    pub fn start(&self) -> Action {
        self.writer.borrow().start()
    }

    pub fn follow(self: &Rc<Self>, location: Location) {
        self.writer.borrow_mut().follow(location);
        self.retry_if_behind();
    }

    fn retry_if_behind(self: &Rc<Self>) {
        let address = self.clone();
        let retry = move || {
            address.writer.borrow_mut().retry();
            address.retry_if_behind();
        };
        let is_behind = self.writer.borrow().is_behind();
        self.retry.replace(is_behind.then(|| Timeout::new(RETRY_MS, retry)));
    }
}

/// A browser refuses a write by throwing or by ignoring it, so each one is read back.
struct Session;

impl History for Session {
    fn link(&self) -> String {
        let hash = window().location().hash().unwrap_or_default();
        if hash.is_empty() { misplaced_link().unwrap_or_default() } else { hash }
    }

    fn state(&self) -> Option<String> {
        history().state().ok()?.as_string()
    }

    fn replace(&self, state: &str, address: Option<&str>) -> bool {
        let wanted = address.map_or_else(href, url);
        let _ = history().replace_state_with_url(&state.into(), "", Some(&wanted));
        href() == wanted && self.state().as_deref() == Some(state)
    }

    fn push(&self, state: &str) -> bool {
        let _ = history().push_state(&state.into(), "");
        self.state().as_deref() == Some(state)
    }

    fn go_back(&self, entries: usize) {
        let _ = history().go_with_delta(-(entries as i32));
    }
}

/// The whole address, with this fragment.
pub fn url(fragment: &str) -> String {
    let ends: &[char] = if misplaced_link().is_some() { &['?', '#'] } else { &['#'] };
    let href = href();
    let page = href.split(ends).next().unwrap_or_default();
    if fragment.is_empty() { page.into() } else { format!("{page}#{fragment}") }
}

/// The address to give a friend. A file on this device has none, unless the build names its site.
pub fn public_url(fragment: &str) -> Option<String> {
    let is_file = href().starts_with("file:");
    if is_file {
        option_env!("TTT_SITE_URL").map(|site| format!("{site}#{fragment}"))
    } else {
        Some(url(fragment))
    }
}

/// The address's query, where a game has been put there by mistake.
fn misplaced_link() -> Option<String> {
    window().location().search().ok().filter(|query| Route::is_in_query(query))
}

fn href() -> String {
    window().location().href().unwrap_or_default()
}
