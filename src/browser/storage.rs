//! `localStorage`, as the store that every tab shares.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::StorageEvent;
use web_sys::js_sys::Object;
use yew::Callback;

use crate::model::Action;
use crate::model::saved::{Change, StorageProblem, Store, WriteQueue};

const RETRY_MS: u32 = 2000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<JsValue, JsValue>;
}

pub struct Storage {
    queue: RefCell<WriteQueue<Local>>,
    retry: RefCell<Option<Timeout>>,
    has_asked_to_persist: Cell<bool>,
    on_action: Callback<Action>,
}

impl Storage {
    pub fn watch(on_action: Callback<Action>) -> Rc<Self> {
        let queue = RefCell::new(WriteQueue::new(Local(window().local_storage().ok().flatten())));
        let (retry, has_asked_to_persist) = Default::default();
        let storage = Rc::new(Self { queue, retry, has_asked_to_persist, on_action });
        let watcher = storage.clone();
        let on_change = move |event: &web_sys::Event| {
            let key = event.unchecked_ref::<StorageEvent>().key();
            let actions = watcher.queue.borrow_mut().read(key.as_slice());
            watcher.report(actions);
        };
        EventListener::new(&window(), "storage", on_change).forget();
        // A page that comes back from the browser's cache has heard nothing meanwhile.
        let watcher = storage.clone();
        let on_return = move |event: &web_sys::Event| {
            if event.unchecked_ref::<web_sys::PageTransitionEvent>().persisted() {
                watcher.read_all();
            }
        };
        EventListener::new(&window(), "pageshow", on_return).forget();
        storage
    }

    pub fn read_all(self: &Rc<Self>) {
        let actions = self.queue.borrow_mut().read_all();
        self.report(actions);
    }

    pub fn queue(&self, change: Change) {
        // Once there is a result to lose, the browser is asked not to clear the site's data.
        let is_result = matches!(&change, Change::Put(entry) if entry.item.result().is_some());
        if is_result && !self.has_asked_to_persist.replace(true) {
            let _ = persist();
        }
        self.queue.borrow_mut().queue(change);
    }

    pub fn flush(self: &Rc<Self>) {
        let outcome = self.queue.borrow_mut().flush();
        let storage = self.clone();
        let is_full = outcome == Action::Storage(Some(StorageProblem::Full));
        self.retry.replace(is_full.then(|| Timeout::new(RETRY_MS, move || storage.flush())));
        self.on_action.emit(outcome);
    }

    fn report(self: &Rc<Self>, actions: Vec<Action>) {
        actions.into_iter().for_each(|action| self.on_action.emit(action));
        if self.queue.borrow().has_unsaved() {
            self.flush();
        }
    }
}

/// It is `None` where the browser blocks storage.
struct Local(Option<web_sys::Storage>);

impl Store for Local {
    fn keys(&self) -> Result<Vec<String>, StorageProblem> {
        let keys =
            Object::keys(self.0.as_ref().ok_or(StorageProblem::Blocked)?.unchecked_ref::<Object>());
        Ok(keys.iter().filter_map(|key| key.as_string()).collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageProblem> {
        let area = self.0.as_ref().ok_or(StorageProblem::Blocked)?;
        area.set_item(key, value).map_err(|_| StorageProblem::Full)
    }

    fn remove(&self, key: &str) {
        if let Some(area) = &self.0 {
            let _ = area.remove_item(key);
        }
    }
}
