use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files;
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::icons::{SAVE, SHARE, icon};
use crate::components::{Dispatch, text};
use crate::model::saved::{self, Seats};
use crate::model::{Action, Model, Room};
use crate::words::{problems, say};

pub fn backup(model: &Model, dispatch: &Dispatch) -> Html {
    let on_text = dispatch.0.reform(|text| Action::Saved(saved::Action::Import(text)));
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            // Emptied, it reports the same file again once that has been mended.
            input.set_value("");
            let on_text = on_text.clone();
            spawn_local(async move { on_text.emit(files::read(file.into()).await) });
        }
    };
    let export = |seats| Action::Saved(saved::Action::Export(seats));
    html! {
        <>
            { paragraph("", if model.is_apart_from_safari { say!("install.about") } else { say!("backup.about") }) }
            if let Some(error) = model.saved.backup_error() {
                <p class="failure" role="alert">{ text(problems::backup(error)) }</p>
            }
            <div class="row">
                { button("primary", SAVE, say!("backup.export"), export(Seats::LeftOut)) }
                <label class="file">
                    { icon(SHARE, "icon") }
                    <b>{ text(say!("backup.import")) }</b>
                    <input type="file" {onchange} />
                </label>
            </div>
            if model.saved.data().rooms().any(Room::is_open) {
                { paragraph("quiet", say!("backup.seats")) }
                { button("", SAVE, say!("backup.exportSeats"), export(Seats::Included)) }
            }
        </>
    }
}
