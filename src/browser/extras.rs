//! Loads the extras when a sheet is first opened, and keeps them briefed.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::host;
use crate::extras::wire::read_action;
use crate::session::Action;

pub struct ExtrasLoader {
    last_brief: RefCell<String>,
    listener: Rc<Closure<dyn Fn(String)>>,
    on_action: Callback<Action>,
}

impl ExtrasLoader {
    pub fn new(on_action: Callback<Action>) -> Self {
        let on_heard = on_action.clone();
        let listener = Closure::new(move |text: String| {
            if let Some(action) = read_action(&text) {
                on_heard.emit(action);
            }
        });
        Self { last_brief: RefCell::default(), listener: Rc::new(listener), on_action }
    }

    pub fn brief(&self, brief: String) {
        if self.last_brief.replace(brief.clone()) != brief {
            let (listener, on_action) = (self.listener.clone(), self.on_action.clone());
            spawn_local(async move {
                if host::brief_extras(&brief, &listener).await.is_err() && !brief.is_empty() {
                    on_action.emit(Action::ExtrasFailed);
                }
            });
        }
    }
}
