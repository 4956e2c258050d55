//! Java is built in one way, wherever its files are and whatever they are called.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;

use super::sources::{mentions, read, without_asides};

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[{}]|\bpackage\s+(?<package>[\w.]+)|(?<public>\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+(?<name>\w+)|\bvoid\s+(?<main>main)\s*\(")
        .expect("a pattern")
});

/// What a source file declares, outside any class.
#[derive(Default)]
struct Unit {
    text: String,
    code: String,
    package: Option<String>,
    classes: Vec<String>,
    /// The compiler insists that the file has this name.
    public_class: Option<String>,
    main_class: Option<String>,
}

impl Unit {
    fn of(text: String) -> Self {
        let code = without_asides(&text);
        let (mut unit, mut depth) = (Self::default(), 0);
        for token in TOKEN.captures_iter(&code) {
            depth += i32::from(&token[0] == "{") - i32::from(&token[0] == "}");
            let part = |name| token.name(name).map(|it| it.as_str().to_owned());
            unit.package = unit.package.or(part("package"));
            if let (0, Some(name)) = (depth, part("name")) {
                unit.public_class = unit.public_class.or(part("public").and(Some(name.clone())));
                unit.classes.push(name);
            } else if part("main").is_some() {
                // Another class's `main` is most often a test of that class.
                let class = unit.classes.last().cloned();
                if unit.main_class.is_none() || class == unit.public_class {
                    unit.main_class = class;
                }
            }
        }
        Self { text, code, ..unit }
    }
}

/// Copies into `folder` the bot's file and each of the others that it needs, under the names that
/// the compiler wants. Returns those files, and the class to run.
pub fn lay_out(
    main: &Path,
    others: &[PathBuf],
    harness: &[PathBuf],
    folder: &Path,
) -> Result<(Vec<PathBuf>, String)> {
    let main = Unit::of(read(main)?);
    // A harness joins the student's package, or it could not see their class.
    let heading = main.package.as_ref().map(|it| format!("package {it}; ")).unwrap_or_default();
    let harness = harness.iter().map(|path| Ok(Unit::of(heading.clone() + &read(path)?)));
    let mut needed = harness.chain([Ok(main)]).collect::<Result<Vec<_>>>()?;
    let mut spare =
        others.iter().map(|path| Ok(Unit::of(read(path)?))).collect::<Result<Vec<_>>>()?;
    while let Some(index) = spare.iter().position(|it| is_needed(it, &needed)) {
        needed.push(spare.remove(index));
    }
    let mut files = Vec::new();
    for (number, unit) in needed.iter().enumerate() {
        let name =
            unit.public_class.as_ref().or(unit.classes.first()).map_or("Bot", String::as_str);
        let path = folder.join(number.to_string()).join(name).with_extension("java");
        fs::create_dir_all(path.parent().context("a folder")?)?;
        fs::write(&path, &unit.text)?;
        files.push(path);
    }
    let Unit { package, main_class, classes, .. } = &needed[0];
    let class = main_class.as_ref().or(classes.first()).map_or("Bot", String::as_str);
    Ok((files, package.as_ref().map_or(class.into(), |package| format!("{package}.{class}"))))
}

/// Whether the file declares a class of this name, whatever it is called itself.
pub fn declares(path: &Path, class: &str) -> bool {
    read(path).is_ok_and(|text| Unit::of(text).classes.iter().any(|it| it == class))
}

/// Another copy of a class that is there already is not needed, nor is a draft that nothing uses.
fn is_needed(unit: &Unit, needed: &[Unit]) -> bool {
    let is_declared = |class: &String| needed.iter().any(|it| it.classes.contains(class));
    let is_used = |class: &String| needed.iter().any(|it| mentions(&it.code, class));
    !unit.classes.iter().any(is_declared) && unit.classes.iter().any(is_used)
}
