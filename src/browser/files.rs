//! Backup files, out of the browser and into it.

use gloo::file::futures::read_as_text;
use gloo::file::{Blob, File, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

use crate::model::saved::BackupError;
use crate::model::saved::backup::MAX_BYTES;

/// A browser may ask before it downloads, and the file must still be there.
const OFFER_MS: u32 = 60_000;

pub fn download(text: &str) {
    let url = ObjectUrl::from(Blob::new(text));
    let anchor: HtmlAnchorElement =
        document().create_element("a").expect("a tag's name").unchecked_into();
    anchor.set_href(&url);
    anchor.set_download("tricky-tic-tac-toe-backup.txt");
    anchor.click();
    Timeout::new(OFFER_MS, move || drop(url)).forget();
}

pub async fn read(file: File) -> Result<String, BackupError> {
    if file.size() > MAX_BYTES as u64 {
        return Err(BackupError::TooLarge);
    }
    read_as_text(&file).await.or(Err(BackupError::Unopened))
}
