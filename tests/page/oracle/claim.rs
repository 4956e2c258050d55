//! A language in which every sentence shows its key and its values, so that it can be checked.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::LazyLock;

use tricky_tic_tac_toe::words::{Language, Style};

use crate::catalogue::messages;

pub static ENGLISH: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| messages("en"));

pub struct Transparent;

#[derive(Debug)]
pub struct Claim {
    pub key: String,
    values: BTreeMap<String, String>,
}

impl Language for Transparent {
    fn message(&self, key: &str) -> Option<String> {
        let names =
            ENGLISH.get(key)?.split("{{").skip(1).filter_map(|rest| rest.split("}}").next());
        let values = String::from_iter(names.map(|name| format!(" {name}={{{{{name}}}}}")));
        Some(format!("<{}{values}>", key.trim_end_matches("_other")))
    }

    fn plural(&self, _: usize) -> String {
        "other".into()
    }

    fn format(&self, value: f64, _: Style) -> String {
        value.to_string()
    }

    fn is_right_to_left(&self) -> bool {
        false
    }
}

impl Claim {
    /// Every sentence in `text`. One inside another is a claim too, and its key is the outer one's value.
    /// For a number of moves, the number is.
    pub fn all_in(text: &str) -> Vec<Self> {
        let (mut text, mut claims) = (text.to_owned(), Vec::new());
        while let Some(end) = text.find('>') {
            let start = text[..end].rfind('<').unwrap();
            let mut words = text[start + 1..end].split(' ');
            let key = words.next().unwrap().to_owned();
            let values: BTreeMap<String, String> = words
                .filter_map(|it| it.split_once('='))
                .map(|(a, b)| (a.into(), b.into()))
                .collect();
            let is_length = key == "estimate.moves";
            text.replace_range(start..=end, if is_length { &values["count"] } else { &key });
            claims.push(Self { key, values });
        }
        claims
    }

    pub fn get<T: FromStr>(&self, name: &str) -> T {
        let value = self.values[name].trim_start_matches("place.");
        value.parse().unwrap_or_else(|_| panic!("{name} cannot be read in {self:?}"))
    }
}
