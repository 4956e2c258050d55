//! Wires the session to the browser. An action goes through the reducer, the
//! effects follow the new state, and the page is drawn from it.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::address::{self, Address};
use crate::browser::machine::Machine;
use crate::browser::screen::Screen;
use crate::browser::searcher::Searcher;
use crate::browser::share::Sharer;
use crate::browser::storage::Storage;
use crate::browser::{self, Dice, shortcuts};
use crate::page;
use crate::session::{Action, Session};

#[derive(Properties, PartialEq)]
pub struct AppProps {
    /// What index.html shows until the game is ready.
    pub outline: Element,
}

pub struct App {
    /// Opening the game and first drawing it are a task each, so that neither is long.
    /// The outline stays until this timer, or any other action, ends the wait.
    first_drawing: Option<Timeout>,
    session: Session,
    dice: Dice,
    address: Address,
    storage: Storage,
    sharer: Sharer,
    machine: Machine,
    searcher: Searcher,
    screen: Screen,
    on_action: Callback<Action>,
    _shortcuts: EventListener,
}

impl Component for App {
    type Message = Action;
    type Properties = AppProps;

    fn create(context: &Context<Self>) -> Self {
        let on_action = context.link().callback(|action| action);
        let mut storage = Storage::watch(on_action.clone());
        let mut app = Self {
            first_drawing: None,
            session: storage.restore(),
            dice: browser::dice(),
            address: Address::watch(on_action.clone()),
            storage,
            sharer: Sharer::new(&on_action),
            machine: Machine::default(),
            searcher: Searcher::default(),
            screen: Screen::default(),
            _shortcuts: shortcuts::watch(on_action.clone()),
            on_action,
        };
        Component::update(&mut app, context, address::link());
        app.session.solve_for_hints();
        app.first_drawing = Some(browser::later(0, Action::Refresh, &app.on_action));
        app
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        self.first_drawing = None;
        let session = &mut self.session;
        if let Action::SendLink(channel) = action
            && session.can_send_link()
        {
            self.sharer.send(&address::url(session), channel);
        }
        self.searcher.hear(&action);
        // A tab that answered every save with its own would never stop.
        let must_save = self.storage.catch_up(session) || action.may_change_the_save();
        session.apply(action, &mut self.dice);
        if must_save {
            self.storage.save(session);
        }
        self.address.show(session, &self.on_action);
        self.searcher.follow(session, &self.on_action);
        self.machine.follow(session, self.on_action.clone());
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        match self.first_drawing {
            Some(_) => Html::VRef(context.props().outline.clone().into()),
            None => page::view(&self.session, &self.on_action),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.screen.follow(&self.session);
    }
}
