//! A tab's history, as a browser keeps it.

use std::cell::RefCell;
use std::rc::Rc;

use tricky_tic_tac_toe::model::history::History;

#[derive(Clone)]
pub struct Session(pub Rc<RefCell<Entries>>);

#[derive(Default)]
pub struct Entries {
    /// Each one's fragment and state.
    all: Vec<(String, Option<String>)>,
    pub index: usize,
    /// How far the page has asked to go back. A browser does that later.
    pub going_back: usize,
    /// Whether writes are ignored, as they are when too many come.
    pub is_throttled: bool,
    pub writes: usize,
}

impl Session {
    pub fn at(address: &str) -> Self {
        Self(Rc::new(Entries { all: vec![(address.into(), None)], ..Entries::default() }.into()))
    }

    pub fn paste(&self, address: &str) {
        self.add(address.into(), None);
    }

    /// Says whether there is an entry so many steps away.
    pub fn go(&self, steps: isize) -> bool {
        let mut entries = self.0.borrow_mut();
        let index = entries.index.checked_add_signed(steps).filter(|&it| it < entries.all.len());
        entries.index = index.unwrap_or(entries.index);
        index.is_some()
    }

    /// A browser keeps only so many entries.
    pub fn forget_earlier(&self) {
        let mut entries = self.0.borrow_mut();
        let index = std::mem::take(&mut entries.index);
        entries.all.drain(..index);
    }

    fn add(&self, address: String, state: Option<String>) {
        let Entries { all, index, .. } = &mut *self.0.borrow_mut();
        *index += 1;
        all.truncate(*index);
        all.push((address, state));
    }

    fn current(&self) -> (String, Option<String>) {
        let entries = self.0.borrow();
        entries.all[entries.index].clone()
    }

    fn may_write(&self) -> bool {
        self.0.borrow_mut().writes += 1;
        !self.0.borrow().is_throttled
    }
}

impl History for Session {
    fn link(&self) -> String {
        self.current().0
    }

    fn state(&self) -> Option<String> {
        self.current().1
    }

    fn replace(&self, state: &str, address: Option<&str>) -> bool {
        let entry = (address.map_or(self.link(), String::from), Some(state.into()));
        let is_allowed = self.may_write();
        if is_allowed {
            let Entries { all, index, .. } = &mut *self.0.borrow_mut();
            all[*index] = entry;
        }
        is_allowed
    }

    fn push(&self, state: &str) -> bool {
        let is_allowed = self.may_write();
        if is_allowed {
            self.add(self.link(), Some(state.into()));
        }
        is_allowed
    }

    fn go_back(&self, entries: usize) {
        self.0.borrow_mut().going_back += entries;
    }
}
