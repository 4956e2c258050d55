//! Turns each file in `locales/` into two: the first screen's words, and the rest.

use std::error::Error;
use std::fs;

use serde_json::{Map, Value};

use crate::PAGE;
use crate::site::Site;

/// The sections that only the extras use.
const LATER: [&str; 17] = [
    "about", "backup", "promise", "grade", "invite", "learn", "lesson", "menu", "mistake",
    "opening", "past", "points", "puzzle", "quiz", "review", "study", "watch",
];

pub fn add(site: &mut Site) -> Result<(), Box<dyn Error>> {
    let mut tags = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        let tag = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let sections: Map<String, Value> = serde_json::from_slice(&fs::read(&path)?)?;
        let (rest, first): (Map<_, _>, Map<_, _>) =
            sections.into_iter().partition(|(name, _)| LATER.contains(&&**name));
        site.add(&format!("words-{tag}.json"), Value::from(first).to_string());
        site.add(&format!("more-words-{tag}.json"), Value::from(rest).to_string());
        tags.push(tag);
    }
    tags.sort();
    site.replace(PAGE, "LANGUAGES", &tags.join(","))
}
