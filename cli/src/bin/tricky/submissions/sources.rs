//! Which of a student's files is the bot.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex::Regex;

use super::copies::{Name, Standing};
use super::name_of;
use crate::starters::Language;

/// Of several source files, the bot is the first with such a name.
const MAIN_NAMES: [&str; 4] = ["MyBot", "my_bot", "bot", "main"];

static MAIN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bmain\s*\(").expect("a pattern"));

/// A file's text, whatever its editor saved it as. A stray byte in a comment does no harm.
pub fn read(path: &Path) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&fs::read(path)?).0.into_owned())
}

/// Where a file's name comes among those that mark the bot.
pub fn rank_of_name(path: &Path, wanted: Option<&str>) -> Option<usize> {
    let (name, wanted) = (Name::of(path).original, wanted.map(|it| Name::of(it.as_ref()).original));
    wanted.iter().map(String::as_str).chain(MAIN_NAMES).position(|it| name.eq_ignore_ascii_case(it))
}

pub fn mentions(text: &str, name: &str) -> bool {
    words(text).any(|word| word == name)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_')
}

/// The sources that could start a program: those with a `main`, and scripts that read their input
/// or that no other imports. A test is none.
pub fn programs_among(sources: &[PathBuf]) -> Vec<&PathBuf> {
    let (mut imported, mut starts) = (BTreeSet::new(), Vec::new());
    for path in sources {
        let text = read(path).unwrap_or_default();
        let imports = text.lines().filter(|it| mentions(it, "import") || mentions(it, "require"));
        imported.extend(imports.flat_map(words).map(String::from));
        starts.push(match is_script(path) {
            true => mentions(&text, "stdin") || text.contains("input("),
            false => MAIN.is_match(&text),
        });
    }
    let is_program = |&(path, starts): &(&PathBuf, bool)| {
        let name = Name::of(path).original;
        let is_test = name.starts_with("test_") || name == "tests" || name.ends_with("Test");
        !is_test && (starts || (is_script(path) && !imported.contains(&name)))
    };
    sources.iter().zip(starts).filter(is_program).map(|(path, _)| path).collect()
}

fn is_script(path: &Path) -> bool {
    matches!(Language::of(path), Some(Language::Python | Language::Javascript))
}

/// The bot among the sources in `folder`, and a note on each other program there. With a harness,
/// the student's file need not start a program.
pub fn main_file(
    sources: &[PathBuf],
    wanted: Option<&str>,
    folder: &Path,
    standing: &impl Fn(&Path) -> Standing,
) -> Result<(PathBuf, Vec<String>)> {
    let programs = programs_among(sources);
    let is_any = wanted.is_some() || programs.is_empty();
    let mut files = if is_any { sources.iter().collect() } else { programs.clone() };
    // An unchanged starter gives way to another program, but not to one that only calls it.
    let called = wanted.map(|it| Name::of(it.as_ref()).original);
    let calls_it = |path: &Path| {
        called.as_ref().is_some_and(|name| mentions(&read(path).unwrap_or_default(), name))
    };
    let has_own_program = programs.iter().any(|it| !standing(it).is_starter && !calls_it(it));
    let name_rank = |path: &Path| match rank_of_name(path, wanted) {
        _ if has_own_program && standing(path).is_starter => usize::MAX,
        rank => rank.unwrap_or(MAIN_NAMES.len() + 1),
    };
    let depth = |path: &Path| path.components().count();
    files.sort_by_cached_key(|path| (name_rank(path), standing(path), depth(path)));
    let Some(&best) = files.first() else {
        bail!("it has no source file in Java, Python, JavaScript, C, C++ or Rust")
    };
    let shown = |path: &Path| path.strip_prefix(folder).unwrap_or(path).display().to_string();
    let (mut notes, name, text) = (Vec::new(), shown(best), read(best)?);
    let is_named = rank_of_name(best, wanted).is_some();
    for other in files.into_iter().filter(|it| read(it).is_ok_and(|own| own != text)) {
        let is_version =
            name_rank(other) == name_rank(best) && (is_named || name_of(other) == name_of(best));
        let why = match standing(other).why_behind(standing(best)) {
            _ if standing(other).is_starter => "is the starter, unchanged",
            Some(why) if is_version => why,
            _ if is_version && depth(other) > depth(best) => "is deeper in the folder",
            _ if is_named && !is_version && programs.contains(&other) => {
                "does not have the bot's name"
            }
            _ if is_named && !is_version => continue,
            _ => bail!(
                "both {name} and {} could be the bot: name it, and no other file, {}",
                shown(other),
                wanted.unwrap_or(MAIN_NAMES[0])
            ),
        };
        notes.push(format!("{name} was graded, and not {}, which {why}.", shown(other)));
    }
    Ok((best.clone(), notes))
}
