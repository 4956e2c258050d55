//! Wiring for the extras, which the page loads on demand.

use std::cell::{OnceCell, RefCell};

use gloo::utils::document;
use web_sys::js_sys::Date;
use yew::prelude::*;

use crate::browser::{Helpers, dice, files, host};
use crate::components::{Dispatch, sheet};
use crate::extras::Extras;
use crate::extras::learn::daily::Day;
use crate::session::{Action, Effect};

struct Runtime {
    extras: RefCell<Extras>,
    helpers: Helpers,
    tell_page: Callback<String>,
    redraw: OnceCell<UseForceUpdateHandle>,
}

thread_local! {
    static RUNTIME: OnceCell<Runtime> = const { OnceCell::new() };
}

/// Shows what the page has asked for. The first call starts the program.
pub fn brief(text: String, tell_page: Callback<String>) {
    if RUNTIME.with(|runtime| runtime.get().is_none()) {
        host::speak_page_language();
        let (extras, (helpers, redraw)) = (RefCell::new(Extras::new(dice())), Default::default());
        RUNTIME.with(|runtime| drop(runtime.set(Runtime { extras, helpers, tell_page, redraw })));
        let root = document().get_element_by_id("extras").expect("index.html has #extras");
        yew::Renderer::<ExtrasApp>::with_root(root).render();
    }
    dispatch(Action::Brief(text));
}

fn with_runtime<T>(work: impl FnOnce(&Runtime) -> T) -> T {
    RUNTIME.with(|runtime| work(runtime.get().expect("the program has started")))
}

fn dispatch(action: Action) {
    with_runtime(|runtime| {
        let effects = runtime.extras.borrow_mut().apply(action, today());
        for effect in effects {
            match effect {
                Effect::TellPage(text) => runtime.tell_page.emit(text),
                Effect::Download(text) => files::download(&text),
                effect => runtime.helpers.carry_out(effect, Callback::from(dispatch)),
            }
        }
        if let Some(redraw) = runtime.redraw.get() {
            redraw.force_update();
        }
    });
}

fn today() -> Day {
    let now = Date::new_0();
    let minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
    Day((minutes / (24.0 * 60.0)).floor() as i32)
}

#[component]
fn ExtrasApp() -> Html {
    let redraw = use_force_update();
    let dispatch = use_memo((), |()| Dispatch(Callback::from(dispatch)));
    let content = with_runtime(|runtime| {
        runtime.redraw.get_or_init(|| redraw);
        sheet(&runtime.extras.borrow(), &dispatch)
    });
    html! { <ContextProvider<Dispatch> context={(*dispatch).clone()}>{ content }</ContextProvider<Dispatch>> }
}
