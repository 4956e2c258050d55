//! Backup files, out of the browser and into it.

use gloo::utils::document;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Array;
use web_sys::{Blob, File, HtmlElement, Url};

use crate::model::saved::BackupError;
use crate::model::saved::backup::MAX_BYTES;

pub fn download(text: &str) {
    let offer = || -> Result<(), JsValue> {
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
        let anchor = document().create_element("a")?;
        anchor.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
        anchor.set_attribute("download", "tricky-tic-tac-toe-backup.txt")?;
        HtmlElement::from(JsValue::from(anchor)).click();
        Ok(())
    };
    // None of those calls can refuse these arguments.
    let _ = offer();
}

pub async fn read(file: File) -> Result<String, BackupError> {
    if file.size() > MAX_BYTES as f64 {
        return Err(BackupError::TooLarge);
    }
    let text = JsFuture::from(file.text()).await;
    text.ok().and_then(|text| text.as_string()).ok_or(BackupError::Unopened)
}
