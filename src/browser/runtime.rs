use std::cell::{OnceCell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use web_sys::js_sys::Date;
use yew::{Callback, NodeRef};

use super::address::{self, Address};
use super::extras::ExtrasLoader;
use super::far::Far;
use super::storage::Storage;
use super::{Helpers, double_click, host};
use crate::extras::wire::write_brief;
use crate::session::{Action, Effect, Preference, Session};

/// The session, and everything that acts for it.
pub struct Runtime {
    pub move_field: NodeRef,
    session: RefCell<Session>,
    address: Rc<Address>,
    storage: Rc<Storage>,
    extras: ExtrasLoader,
    far: Far,
    helpers: Helpers,
    on_action: Callback<Action>,
    on_change: OnceCell<Callback<()>>,
}

impl Runtime {
    /// Opens the game that the address names, or else the one from the last visit.
    pub fn start() -> Rc<Self> {
        let runtime = Rc::new_cyclic(|runtime: &Weak<Self>| {
            let runtime = runtime.clone();
            let on_action = Callback::from(move |action| {
                if let Some(runtime) = runtime.upgrade() {
                    runtime.dispatch(action);
                }
            });
            Self {
                move_field: NodeRef::default(),
                session: RefCell::new(Session::new(super::dice())),
                address: Address::watch(on_action.clone()),
                storage: Storage::watch(on_action.clone()),
                extras: ExtrasLoader::new(on_action.clone()),
                far: Far::default(),
                helpers: Helpers::default(),
                on_action,
                on_change: OnceCell::new(),
            }
        });
        double_click::guard();
        runtime.storage.read_all();
        runtime.dispatch(Action::Start(address::link()));
        runtime
    }

    pub fn session(&self) -> Ref<'_, Session> {
        self.session.borrow()
    }

    pub fn callback(&self) -> Callback<Action> {
        self.on_action.clone()
    }

    pub fn on_change(&self, redraw: Callback<()>) {
        self.on_change.get_or_init(|| redraw);
    }

    pub fn dispatch(&self, action: Action) {
        let effects = self.session.borrow_mut().apply(action, Date::now() as u64);
        let has_changes_to_store = effects.iter().any(|effect| matches!(effect, Effect::Store(_)));
        for effect in effects {
            self.carry_out(effect);
        }
        if has_changes_to_store {
            self.storage.flush();
        }
        self.address.follow_sheet(self.session().sheet.is_some());
        host::show_theme(self.session().shelf.preference(Preference::Theme));
        host::show_title(self.session().is_awaited());
        self.extras.brief(write_brief(&self.session()));
        if let Some(redraw) = self.on_change.get() {
            redraw.emit(());
        }
    }

    fn carry_out(&self, effect: Effect) {
        let on_action = self.callback();
        match effect {
            Effect::Store(change) => self.storage.queue(change),
            Effect::ShowAddress(fragment) => self.address.show(fragment),
            Effect::TellRemote(command) => self.far.tell(&command, on_action),
            Effect::ClearField => self.field().iter().for_each(|field| field.set_value("")),
            Effect::FocusField => {
                // The page is inert until the sheet has gone.
                let field = self.field();
                Timeout::new(50, move || drop(field.map(|field| field.focus()))).forget();
            }
            effect => self.helpers.carry_out(effect, on_action),
        }
    }

    fn field(&self) -> Option<HtmlInputElement> {
        self.move_field.cast()
    }
}
