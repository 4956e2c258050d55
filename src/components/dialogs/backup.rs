use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files;
use crate::components::button::button;
use crate::components::controls::paragraph;
use crate::components::icons::{SAVE, SHARE, icon};
use crate::components::{Dispatch, text};
use crate::model::Action;
use crate::model::saved::{self, BackupError};
use crate::words::{problems, say};

pub fn backup(error: Option<BackupError>, dispatch: &Dispatch) -> Html {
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
    html! {
        <>
            { paragraph("", say!("backup.about")) }
            if let Some(error) = error {
                <p class="failure" role="alert">{ text(problems::backup(error)) }</p>
            }
            <div class="row">
                { button("primary", SAVE, say!("backup.export"), Action::Saved(saved::Action::Export)) }
                <label class="file">
                    { icon(SHARE, "icon") }
                    <b>{ text(say!("backup.import")) }</b>
                    <input type="file" {onchange} />
                </label>
            </div>
        </>
    }
}
