//! Keeps the save in `localStorage`, and never writes over what it cannot read.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::Callback;

use crate::session::save::{self, Save, SaveError};
use crate::session::{Action, Session, StorageProblem};

const KEY: &str = "tricky-tic-tac-toe";

pub struct Storage {
    /// The text that this tab last read or wrote.
    known: Option<String>,
    /// Why the stored text must be left alone, if it must.
    lock: Option<StorageProblem>,
    _listener: EventListener,
}

impl Storage {
    /// Asks for a refresh whenever another tab saves.
    pub fn watch(on_action: Callback<Action>) -> Self {
        let refresh = move |_: &_| on_action.emit(Action::Refresh);
        Self {
            known: None,
            lock: None,
            _listener: EventListener::new(&window(), "storage", refresh),
        }
    }

    /// The session as the last visit left it.
    pub fn restore(&mut self) -> Session {
        let read = self.read();
        let problem = read.as_ref().err().copied();
        let mut session = Session::from_save(read.ok().flatten().unwrap_or_default());
        session.warning.report(problem);
        session
    }

    /// Takes in what other tabs have saved, and says whether that needs mending.
    pub fn catch_up(&mut self, session: &mut Session) -> bool {
        let read = self.read().inspect_err(|&problem| session.warning.report(Some(problem)));
        read.ok().flatten().is_some_and(|save| session.adopt(save.shelf))
    }

    pub fn save(&mut self, session: &mut Session) {
        let written = self.write(save::write(&session.settings, &session.shelf));
        session.warning.report(written.err());
    }

    /// The save, if it has changed since this tab last saw it.
    fn read(&mut self) -> Result<Option<Save>, StorageProblem> {
        let area = area()?;
        let text = area.get_item(KEY).map_err(|_| StorageProblem::Blocked)?;
        if text == self.known {
            return Ok(None);
        }
        (self.known, self.lock) = (text, None);
        let Some(text) = &self.known else { return Ok(Some(Save::default())) };
        let lock = match save::read(text) {
            Ok(save) => return Ok(Some(save)),
            Err(SaveError::NewerVersion) => StorageProblem::NewerVersion,
            Err(SaveError::Unreadable) if set_aside(&area, text).is_some() => {
                self.known = None;
                return Err(StorageProblem::SetAside);
            }
            Err(SaveError::Unreadable) => StorageProblem::Full,
        };
        Err(*self.lock.insert(lock))
    }

    fn write(&mut self, text: String) -> Result<(), StorageProblem> {
        self.lock.map_or(Ok(()), Err)?;
        if self.known.as_ref() != Some(&text) {
            area()?.set_item(KEY, &text).map_err(|_| StorageProblem::Full)?;
            self.known = Some(text);
        }
        Ok(())
    }
}

fn area() -> Result<web_sys::Storage, StorageProblem> {
    window().local_storage().ok().flatten().ok_or(StorageProblem::Blocked)
}

/// Moves `text` to the first spare key.
fn set_aside(area: &web_sys::Storage, text: &str) -> Option<()> {
    let mut keys = (1u32..).map(|number| format!("{KEY}.unreadable.{number}"));
    let spare = keys.find(|key| !matches!(area.get_item(key), Ok(Some(_))))?;
    area.set_item(&spare, text).ok()?;
    area.remove_item(KEY).ok()
}
