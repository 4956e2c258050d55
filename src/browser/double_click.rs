//! A double click or a double tap is one action. Its second half would often undo the first,
//! or press whatever has taken the button's place.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, MouseEvent, PointerEvent};

/// Not every browser counts taps, so a tap this soon after another and this near it is a double.
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_PX: f64 = 32.0;

/// The controls that people press several times on purpose.
const REPEATABLE: &str = ".repeatable, .editing .cell, .cell.aimed";

pub fn guard() {
    let is_mouse = Rc::new(Cell::new(true));
    // Safari calls every click a mouse's, so the press before it is asked.
    intercept("pointerdown", {
        let is_mouse = is_mouse.clone();
        move |press: &PointerEvent| is_mouse.set(press.pointer_type() == "mouse")
    });
    let mut last: Option<Click> = None;
    intercept("click", move |event: &MouseEvent| {
        let Some(click) = Click::of(event, is_mouse.get()) else { return };
        match &mut last {
            Some(first) if click.doubles(first) && !click.is_meant_after(first) => {
                first.time = click.time;
                event.prevent_default();
                event.stop_immediate_propagation();
            }
            // It does nothing, so whoever taps until it is their turn must not be kept waiting.
            _ if click.is_on("[aria-disabled]") => last = None,
            _ => last = Some(click),
        }
    });
}

/// Hears each event of a kind before the page does.
fn intercept<E: JsCast>(kind: &'static str, mut hear: impl FnMut(&E) + 'static) {
    let options =
        EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    let hear = move |event: &Event| {
        if let Some(event) = event.dyn_ref() {
            hear(event);
        }
    };
    EventListener::new_with_options(&window(), kind, options, hear).forget();
}

struct Click {
    target: Element,
    /// Where the target was. The click may move it.
    area: DomRect,
    x: f64,
    y: f64,
    time: f64,
    /// Its place in a run of mouse clicks, from 1. A finger's has none.
    count: Option<i32>,
}

impl Click {
    /// `None` if a key or a script made it.
    fn of(event: &MouseEvent, is_mouse: bool) -> Option<Self> {
        if event.detail() == 0 {
            return None;
        }
        let target: Element = event.target()?.dyn_into().ok()?;
        Some(Self {
            area: target.get_bounding_client_rect(),
            target,
            x: event.client_x().into(),
            y: event.client_y().into(),
            time: event.time_stamp(),
            count: is_mouse.then(|| event.detail()),
        })
    }

    fn doubles(&self, first: &Self) -> bool {
        let distance = (self.x - first.x).hypot(self.y - first.y);
        match self.count {
            Some(count) => count >= 2,
            None => self.time - first.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX,
        }
    }

    /// Whether it repeats a control that is made for that, or is aimed at another square.
    fn is_meant_after(&self, first: &Self) -> bool {
        if self.target == first.target {
            self.is_on(REPEATABLE)
        } else {
            self.is_on(".cell") && first.is_on(".cell") && !self.is_within(&first.area)
        }
    }

    fn is_on(&self, selector: &str) -> bool {
        self.target.matches(selector).unwrap_or(false)
    }

    fn is_within(&self, area: &DomRect) -> bool {
        (area.left()..area.right()).contains(&self.x)
            && (area.top()..area.bottom()).contains(&self.y)
    }
}
