//! A rubric: the steps, their points, and how a submission is built. docs/grading.md has the keys.

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use toml::Spanned;
use tricky_tic_tac_toe::game::Mark;
use tricky_tic_tac_toe::machine::Level;

use crate::exam::ensure_comparable;
use crate::options::{self, Start, USUAL_TIME};
use crate::submissions::{Recipe, read_text};

const USUAL: &str = include_str!("../../../../rubrics/usual.toml");

pub struct Rubric {
    /// From the lowest to the highest.
    pub steps: Vec<Step>,
    pub start: Start,
    pub side: Option<Mark>,
    pub time: Duration,
    pub recipe: Recipe,
}

pub struct Step {
    pub name: String,
    pub like: Option<Level>,
    /// In all, for a submission whose highest step this is.
    pub points: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    step: Spanned<Vec<WrittenStep>>,
    rules: Option<Spanned<String>>,
    side: Option<Spanned<String>>,
    time: Option<Spanned<f64>>,
    file: Option<Spanned<String>>,
    #[serde(default)]
    harness: Vec<Spanned<String>>,
    starter: Option<Spanned<String>>,
    build: Option<Spanned<String>>,
    run: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenStep {
    name: Spanned<String>,
    like: Option<Spanned<String>>,
    points: Spanned<f64>,
}

/// A rubric's text, in which a mistake is found by its place.
struct Source<'a> {
    path: &'a Path,
    text: String,
}

impl Rubric {
    /// With no file, it is the usual four steps.
    pub fn read(path: Option<&Path>) -> Result<Self> {
        let text = path.map_or(Ok(USUAL.into()), |it| {
            read_text(it).with_context(|| format!("cannot read {}", it.display()))
        })?;
        let source = Source { path: path.unwrap_or("usual.toml".as_ref()), text };
        let written: Written = toml::from_str(&source.text)
            .map_err(|error| source.mistake(error.span().unwrap_or_default(), error.message()))?;
        let beside = |name: &String| {
            let path = source.path.with_file_name(name);
            if path.is_file() { Ok(path) } else { Err(anyhow!("{} was not found", path.display())) }
        };
        let command = |line: &String| {
            shlex::split(line)
                .filter(|it| !it.is_empty())
                .context("give a command, with its quotation marks closed")
        };
        let file_name = |name: &String| match Path::new(name).file_name() {
            Some(own) if *own == **name => Ok(name.clone()),
            _ => Err(anyhow!("give a file's name, with no folder")),
        };
        if let (Some(key), None) = (written.harness.first().or(written.run.as_ref()), &written.file)
        {
            return Err(
                source.mistake(key.span(), "this needs `file`, the name of what students hand in")
            );
        }
        if let (Some(build), None) = (&written.build, &written.run) {
            return Err(
                source.mistake(build.span(), "`build` needs `run`, which starts what it built")
            );
        }
        let start = source
            .optional(&written.rules, |it| options::start(it))?
            .map_or_else(|| options::start(""), Ok)?;
        Ok(Self {
            steps: source.steps(&written.step, &start)?,
            side: source.optional(&written.side, |it| options::side(it))?.or(start.side),
            time: source
                .optional(&written.time, |it| options::seconds(&it.to_string()))?
                .unwrap_or(options::seconds(USUAL_TIME)?),
            recipe: Recipe {
                starter: source.optional(&written.starter, |it| read_text(&beside(it)?))?,
                file: source.optional(&written.file, file_name)?,
                harness: written
                    .harness
                    .iter()
                    .map(|it| source.value(it, beside))
                    .collect::<Result<_>>()?,
                build: source.optional(&written.build, command)?,
                run: source.optional(&written.run, command)?,
            },
            start,
        })
    }

    pub fn most_points(&self) -> f64 {
        self.steps.last().map_or(0.0, |step| step.points)
    }
}

impl Source<'_> {
    fn steps(&self, written: &Spanned<Vec<WrittenStep>>, start: &Start) -> Result<Vec<Step>> {
        let mut steps = Vec::<Step>::new();
        for WrittenStep { name, like, points } in written.get_ref() {
            let like = self.optional(like, |name| {
                let like = options::level(name)?;
                ensure_comparable(like, start.game.rules())?;
                Ok(like)
            })?;
            let name = self.value(name, |name| {
                let is_taken = name.trim().is_empty()
                    || name == "none"
                    || steps.iter().any(|it| it.name == *name);
                if is_taken {
                    Err(anyhow!("each step needs a name of its own, other than “none”"))
                } else {
                    Ok(name.clone())
                }
            })?;
            let least = steps.last().map_or(0.0, |step| step.points);
            let points = self.value(points, |&points| match points.is_finite() && points >= least {
                true => Ok(points),
                false => Err(anyhow!("a step's points are the total for reaching it, so they cannot be under {least}")),
            })?;
            steps.push(Step { name, like, points });
        }
        if steps.is_empty() {
            Err(self.mistake(written.span(), "a rubric needs a step"))
        } else {
            Ok(steps)
        }
    }

    fn value<T, U>(&self, value: &Spanned<T>, read: impl FnOnce(&T) -> Result<U>) -> Result<U> {
        read(value.get_ref()).map_err(|error| self.mistake(value.span(), &format!("{error:#}")))
    }

    fn optional<T, U>(
        &self,
        value: &Option<Spanned<T>>,
        read: impl FnOnce(&T) -> Result<U>,
    ) -> Result<Option<U>> {
        value.as_ref().map(|value| self.value(value, read)).transpose()
    }

    fn mistake(&self, span: Range<usize>, cause: &str) -> anyhow::Error {
        let line = 1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        anyhow!("{}, line {line}: {cause}", self.path.display())
    }
}
