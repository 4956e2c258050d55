//! The shape of the code, which docs/design.md describes.

use std::fs::read_to_string;

use crate::languages::files;

/// Each may use only those before it.
const LAYERS: [&str; 9] =
    ["game", "machine", "notation", "bots", "remote", "model", "words", "browser", "components"];
const PARTS: [&str; 6] = ["analysis", "learn", "play", "remote", "saved", "workshop"];

/// The paths under `folder` whose code, comments aside, has `text` in it.
fn files_with(folder: &str, text: &str) -> Vec<std::path::PathBuf> {
    let is_in = |line: &str| line.split("//").next().unwrap().contains(text);
    let mut paths = files(folder);
    paths.retain(|path| read_to_string(path).is_ok_and(|code| code.lines().any(is_in)));
    paths
}

#[test]
fn no_layer_uses_a_later_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for later in &LAYERS[index + 1..] {
            let found = files_with(&format!("src/{layer}"), &format!("crate::{later}"));
            assert!(found.is_empty(), "{found:?} use {later}");
        }
    }
}

#[test]
fn no_part_of_the_model_names_another_or_the_root() {
    for part in PARTS {
        let others = PARTS.into_iter().filter(|&other| other != part);
        let paths = others.flat_map(|other| [format!("model::{other}"), format!("super::{other}")]);
        for name in
            paths.chain(["Model", "model::{", "model::Action", "model::Effect"].map(String::from))
        {
            let found = files_with(&format!("src/model/{part}"), &name);
            assert!(found.is_empty(), "{found:?} use {name}");
        }
    }
}
