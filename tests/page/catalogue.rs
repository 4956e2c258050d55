//! The English catalogue, spoken natively.

use std::collections::BTreeMap;

use serde_json::Value;
use tricky_tic_tac_toe::words::{Language, Style, speak};

pub struct English(BTreeMap<String, String>);

/// A catalogue's messages, by their dotted keys.
pub fn messages(language: &str) -> BTreeMap<String, String> {
    fn flatten(path: &str, branch: &Value) -> Vec<(String, String)> {
        match branch.as_object() {
            Some(twigs) => {
                twigs.iter().flat_map(|(name, it)| flatten(&format!("{path}.{name}"), it)).collect()
            }
            None => vec![(path[1..].into(), branch.as_str().expect("a message is text").into())],
        }
    }
    let text = std::fs::read_to_string(format!("locales/{language}.json")).unwrap();
    flatten("", &serde_json::from_str(&text).unwrap()).into_iter().collect()
}

pub fn speak_english() {
    static ENGLISH: std::sync::OnceLock<English> = std::sync::OnceLock::new();
    speak(ENGLISH.get_or_init(|| English(messages("en"))));
}

impl Language for English {
    fn message(&self, key: &str) -> Option<String> {
        let message = self.0.get(key).cloned();
        assert!(message.is_some() || key.ends_with("_zero"), "there is no message {key}");
        message
    }

    fn plural(&self, count: usize) -> String {
        if count == 1 { "one" } else { "other" }.into()
    }

    fn format(&self, value: f64, style: Style) -> String {
        if style == Style::Percent { format!("{:.0}%", 100.0 * value) } else { value.to_string() }
    }

    fn is_right_to_left(&self) -> bool {
        false
    }
}
