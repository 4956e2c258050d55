//! Which of a student's files is the bot.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex::Regex;

use super::copies::{Name, Standing};
use super::{java, name_of};
use crate::starters::Language;

/// Of several source files, the bot is the first with such a name.
const MAIN_NAMES: [&str; 4] = ["MyBot", "my_bot", "bot", "main"];

static MAIN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bmain\s*\(").expect("a pattern"));

static INPUT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\bstdin\b|\binput\(").expect("a pattern"));
/// Comments and literals, in which a declaration or a brace means nothing.
static ASIDE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#)
        .expect("a pattern")
});

/// A file's text, whatever its editor saved it as. A stray byte in a comment does no harm.
pub fn read(path: &Path) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&fs::read(path)?).0.into_owned())
}

/// Where a file's name comes among those that mark the bot.
pub fn rank_of_name(path: &Path, wanted: Option<&str>) -> Option<usize> {
    let (name, wanted) = (Name::of(path).original, wanted.map(|it| Name::of(it.as_ref()).original));
    wanted.iter().map(String::as_str).chain(MAIN_NAMES).position(|it| name.eq_ignore_ascii_case(it))
}

/// Whether it has the name that the rubric wants or, in Java, the class of that name.
pub fn is_wanted(path: &Path, wanted: Option<&str>) -> bool {
    let Some(name) = wanted else { return false };
    let is_java = Language::of(path) == Some(Language::Java);
    rank_of_name(path, wanted) == Some(0)
        || (is_java && java::declares(path, &Name::of(name.as_ref()).original))
}

/// It is for the languages whose comments are C's.
pub fn without_asides(text: &str) -> String {
    ASIDE.replace_all(text, " ").into_owned()
}

/// The part of a file in which it names the others that it uses.
fn references(path: &Path) -> String {
    let text = read(path).unwrap_or_default();
    if !is_script(path) {
        return without_asides(&text);
    }
    let imports = text.lines().filter(|it| mentions(it, "import") || mentions(it, "require"));
    Vec::from_iter(imports).join("\n")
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
        if is_script(path) {
            if !is_test(path) {
                imported.extend(words(&references(path)).map(String::from));
            }
            starts.push(INPUT.is_match(&text));
        } else {
            starts.push(MAIN.is_match(&without_asides(&text)));
        }
    }
    let is_program = |&(path, starts): &(&PathBuf, bool)| {
        let name = Name::of(path).original;
        !is_test(path) && (starts || (is_script(path) && !imported.contains(&name)))
    };
    sources.iter().zip(starts).filter(is_program).map(|(path, _)| path).collect()
}

fn is_test(path: &Path) -> bool {
    let name = Name::of(path).original;
    name.starts_with("test_") || name == "tests" || name.ends_with("Test")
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
    if !files.iter().all(|it| is_test(it)) {
        files.retain(|it| !is_test(it));
    }
    // An unchanged starter gives way to another program, but not to one that only calls it.
    let called = wanted.map(|it| Name::of(it.as_ref()).original);
    let calls_it =
        |path: &Path| called.as_ref().is_some_and(|name| mentions(&references(path), name));
    let has_own_program = programs.iter().any(|it| !standing(it).is_starter && !calls_it(it));
    let name_rank = |path: &Path| match rank_of_name(path, wanted) {
        _ if has_own_program && standing(path).is_starter => usize::MAX,
        _ if is_wanted(path, wanted) => 0,
        rank => rank.unwrap_or(MAIN_NAMES.len() + 1),
    };
    let depth = |path: &Path| path.components().count();
    let is_renamed = |path: &Path| rank_of_name(path, wanted).is_none();
    files.sort_by_cached_key(|it| (name_rank(it), standing(it), is_renamed(it), depth(it)));
    let Some(&best) = files.first() else {
        bail!("it has no source file in Java, Python, JavaScript, C, C++ or Rust")
    };
    let shown = |path: &Path| path.strip_prefix(folder).unwrap_or(path).display().to_string();
    let (mut notes, name, text) = (Vec::new(), shown(best), read(best)?);
    let is_named = !is_renamed(best) || is_wanted(best, wanted);
    for other in files.into_iter().filter(|it| read(it).is_ok_and(|own| own != text)) {
        let is_version =
            name_rank(other) == name_rank(best) && (is_named || name_of(other) == name_of(best));
        let why = match standing(other).why_behind(standing(best)) {
            _ if standing(other).is_starter => "is the starter, unchanged",
            Some(why) if is_version => why,
            _ if is_version && is_renamed(other) && !is_renamed(best) => {
                "does not have the bot's name"
            }
            _ if is_version
                && depth(other) > depth(best)
                && other.starts_with(best.with_file_name("")) =>
            {
                "is deeper in the folder"
            }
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
