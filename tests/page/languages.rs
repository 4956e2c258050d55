//! Every catalogue against English, and English against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::catalogue::messages;

const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(path) } else { vec![path] }).collect()
}

/// Each message's placeholders. A plural's forms count as one message, and may spell the count out.
fn placeholders(language: &str) -> BTreeMap<String, BTreeSet<BTreeSet<String>>> {
    let mut found = BTreeMap::<_, BTreeSet<_>>::new();
    for (key, text) in messages(language) {
        assert!(
            !text.trim().is_empty() && text.matches("{{").count() == text.matches("}}").count(),
            "{language}: {key}"
        );
        let plural = key.rsplit_once('_').filter(|(_, form)| FORMS.contains(form));
        let names =
            text.split("{{").skip(1).map(|rest| rest.split("}}").next().unwrap().to_owned());
        let spelt_out =
            plural.filter(|(_, form)| FORMS[..3].contains(form)).map(|_| "count".to_owned());
        found
            .entry(plural.map_or(&*key, |(stem, _)| stem).to_owned())
            .or_default()
            .insert(names.chain(spelt_out).collect());
    }
    found
}

#[test]
fn every_catalogue_has_every_message_with_the_same_placeholders() {
    let (english, catalogues) = (placeholders("en"), files("locales"));
    for path in &catalogues {
        let language = path.file_stem().unwrap().to_str().unwrap();
        let translated = placeholders(language);
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{language}: {key}");
        }
    }
    assert!(catalogues.len() >= 9);
}

#[test]
fn every_message_is_used_and_every_key_in_the_code_has_one() {
    let is_code =
        |path: &PathBuf| path.extension().is_some_and(|kind| kind == "rs" || kind == "js");
    let paths = [files("src"), files("web")].concat().into_iter().filter(is_code);
    let code = String::from_iter(paths.map(|path| std::fs::read_to_string(path).unwrap()));
    let keys = BTreeSet::from_iter(placeholders("en").into_keys());
    let sections = BTreeSet::from_iter(keys.iter().filter_map(|key| key.split('.').next()));
    // A key in the code may have a gap, as in "game.{}.name".
    let is_key = |text: &&str| {
        text.split_once('.')
            .is_some_and(|(section, rest)| sections.contains(section) && !rest.is_empty())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || ".{}".contains(c))
            && !text.ends_with(".css")
    };
    let used = BTreeSet::from_iter(code.split('"').filter(is_key));
    let fits =
        |pattern: &str, key: &str| match pattern.split_once('{').zip(pattern.rsplit_once('}')) {
            Some(((start, _), (_, end))) => key.starts_with(start) && key.ends_with(end),
            None => pattern == key,
        };
    let unused =
        Vec::from_iter(keys.iter().filter(|key| !used.iter().any(|pattern| fits(pattern, key))));
    let missing =
        Vec::from_iter(used.iter().filter(|pattern| !keys.iter().any(|key| fits(pattern, key))));
    assert_eq!((unused, missing), (vec![], vec![]));
}
