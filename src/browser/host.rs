//! What the scripts in web/ have done before the app starts, and go on offering it.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::{Promise, Reflect};
use web_sys::{Element, Worker};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::game::Square;
use crate::words::{self, Language, Style};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = releaseFiles, js_name = startWorker)]
    pub fn start_worker(script: &str, program: &str) -> Result<Worker, JsValue>;

    #[wasm_bindgen(catch, js_namespace = releaseFiles, js_name = text)]
    pub async fn fetch_text(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = releaseFiles, js_name = hasRelays)]
    pub async fn has_relays() -> JsValue;

    /// It throws where there is no badge. An `async` import would catch only a rejection.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = outline)]
    fn tapped() -> Option<String>;
    #[wasm_bindgen(js_namespace = outline, js_name = hasBeenUsed)]
    pub fn has_been_used() -> bool;
    #[wasm_bindgen(js_namespace = outline, js_name = showTheme)]
    pub fn show_theme(theme: &str);

    /// Each language's tag, a space, and its name for itself.
    #[wasm_bindgen(js_namespace = language, js_name = list)]
    pub fn languages() -> Vec<String>;
    #[wasm_bindgen(js_namespace = language, js_name = choose)]
    pub async fn choose_language(tag: &str);
    #[wasm_bindgen(js_namespace = language, js_name = follow)]
    fn follow_language(tag: &str);

    #[wasm_bindgen(js_namespace = catalogue, js_name = tag)]
    pub fn language() -> String;
    #[wasm_bindgen(js_namespace = catalogue)]
    fn message(key: &str) -> Option<String>;
    #[wasm_bindgen(js_namespace = catalogue)]
    fn plural(count: usize) -> String;
    #[wasm_bindgen(js_namespace = catalogue)]
    fn format(value: f64, style: &str) -> String;
    #[wasm_bindgen(js_namespace = catalogue, js_name = isRightToLeft)]
    fn is_right_to_left() -> bool;
}

/// Only WebKit has `navigator.standalone`.
pub fn is_on_iphone_home_screen() -> bool {
    let navigator = Reflect::get(&window(), &"navigator".into());
    navigator.and_then(|it| Reflect::get(&it, &"standalone".into())).is_ok_and(|it| it.is_truthy())
}

struct PageLanguage;

impl Language for PageLanguage {
    fn message(&self, key: &str) -> Option<String> {
        message(key)
    }

    fn plural(&self, count: usize) -> String {
        plural(count)
    }

    fn format(&self, value: f64, style: Style) -> String {
        let style = match style {
            Style::Number => "number",
            Style::Percent => "percent",
            Style::Signed => "signed",
            Style::FinePercent => "finePercent",
            Style::FineSigned => "fineSigned",
            Style::Date => "date",
            Style::Day => "day",
            Style::Ago => "ago",
        };
        format(value, style)
    }

    fn is_right_to_left(&self) -> bool {
        is_right_to_left()
    }
}

pub fn speak_page_language() {
    words::speak(&PageLanguage);
}

/// The language being spoken. It follows the saved choice and pasted links, once their words come.
#[hook]
pub fn use_language(saved: &str) -> String {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let listener = EventListener::new(&window(), "newwords", move |_| {
            show_title();
            redraw.force_update();
        });
        || drop(listener)
    });
    use_effect_with(saved.to_owned(), |tag| follow_language(tag));
    language()
}

/// The square that was tapped on the outline, while the app was on its way.
pub fn tapped_square() -> Option<Square> {
    tapped()?.parse().ok()
}

pub fn root() -> Element {
    document().get_element_by_id("app").expect("index.html has #app")
}

thread_local! {
    /// How many friends are waiting, once the model has said.
    static AWAITED: Cell<Option<usize>> = const { Cell::new(None) };
}

/// The count shows in the tab's title, and on an installed app's icon.
pub fn show_awaited_games(count: usize) {
    if AWAITED.replace(Some(count)) == Some(count) {
        return;
    }
    show_title();
    if let Ok(setting) = set_app_badge(count) {
        // Some browsers refuse it.
        spawn_local(async move { drop(JsFuture::from(setting).await) });
    }
}

fn show_title() {
    const NAME: &str = "Tricky Tic-Tac-Toe";
    let title = match AWAITED.get() {
        None | Some(0) => NAME.into(),
        Some(count) => {
            format!("({}) {} · {NAME}", words::number(count), words::say!("remote.yourTurn"))
        }
    };
    document().set_title(&title);
}
