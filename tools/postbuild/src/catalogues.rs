//! Adds each catalogue in `locales/` to the site, and its `boot` messages to the page.
//! Those say that a download failed, so they cannot be a download themselves.

use std::error::Error;
use std::fs;

use serde_json::{Map, Value, json};

use crate::PAGE;
use crate::site::Site;

pub fn add(site: &mut Site) -> Result<(), Box<dyn Error>> {
    let mut boot = Map::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        let tag = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let messages: Value = serde_json::from_slice(&fs::read(&path)?)?;
        site.add(&format!("words-{tag}.json"), messages.to_string());
        boot.insert(tag, json!({ "boot": messages["boot"] }));
    }
    site.replace(PAGE, "BOOT_WORDS", &Value::from(boot).to_string().replace('<', r"\u003c"))
}
