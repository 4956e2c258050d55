//! The page: a Yew app over the library's game.

mod app;
mod browser;
mod components;
mod page;
mod session;
mod words;

/// A smaller download than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    let outline = root.first_element_child().expect("#app holds an outline");
    yew::Renderer::<app::App>::with_root_and_props(root, app::AppProps { outline }).render();
}
