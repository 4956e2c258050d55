use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::engines::Engines;
use super::share;
use super::sound::Speaker;
use crate::session::{Action, Effect};

/// Carries out the effects that the page and the extras have in common.
#[derive(Default)]
pub struct Helpers {
    engines: RefCell<Engines>,
    speaker: Speaker,
    pause: RefCell<Option<Timeout>>,
}

impl Helpers {
    pub fn carry_out(&self, effect: Effect, on_action: Callback<Action>) {
        match effect {
            Effect::Think(ticket, question) => {
                let on_answer = on_action.reform(move |answer| Action::Answered(ticket, answer));
                self.engines.borrow_mut().ask(&question, on_answer);
            }
            Effect::StopThinking => self.engines.borrow_mut().stop(),
            Effect::Wait(ticket, ms) => {
                let timer = Timeout::new(ms, move || on_action.emit(Action::Waited(ticket)));
                self.pause.replace(Some(timer));
            }
            Effect::Send { channel, text, link } => share::send(&text, &link, channel, on_action),
            Effect::Play(sound) => self.speaker.play(sound),
            _ => {}
        }
    }
}
