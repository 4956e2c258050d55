//! Adds each catalogue in `locales/` to the site, and lists them in the page.

use std::error::Error;
use std::fs;

use serde_json::Value;

use crate::PAGE;
use crate::site::Site;

pub fn add(site: &mut Site) -> Result<(), Box<dyn Error>> {
    let mut tags = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        let tag = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let messages: Value = serde_json::from_slice(&fs::read(&path)?)?;
        site.add(&format!("words-{tag}.json"), messages.to_string());
        tags.push(tag);
    }
    tags.sort();
    site.replace(PAGE, "LANGUAGES", &tags.join(","))
}
