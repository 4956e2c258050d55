//! Wires the session to the browser. An action goes through the reducer, the
//! effects follow the new state, and the page is drawn from it.

use gloo::events::EventListener;
use yew::prelude::*;

use crate::browser::address::Address;
use crate::browser::machine::Machine;
use crate::browser::{self, Dice, shortcuts};
use crate::page;
use crate::session::{Action, Session};

pub struct App {
    session: Session,
    dice: Dice,
    address: Address,
    machine: Machine,
    on_action: Callback<Action>,
    _shortcuts: EventListener,
}

impl Component for App {
    /// `None` only runs the effects again.
    type Message = Option<Action>;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let on_action = context.link().callback(Some);
        let mut app = Self {
            session: Session::default(),
            dice: browser::dice(),
            address: Address::watch(context.link().callback(|link| link)),
            machine: Machine::default(),
            _shortcuts: shortcuts::watch(on_action.clone()),
            on_action,
        };
        Component::update(&mut app, context, Address::link());
        app
    }

    fn update(&mut self, context: &Context<Self>, action: Option<Action>) -> bool {
        if let Some(action) = action {
            self.session.apply(action, &mut self.dice);
        }
        self.address.show(&self.session.link().to_string(), context.link().callback(|()| None));
        self.machine.follow(&self.session, self.on_action.clone());
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        page::view(&self.session, &self.on_action)
    }
}
