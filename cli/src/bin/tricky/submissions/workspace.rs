//! How each language is built and run.

use std::cmp::Reverse;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use referee::process::{self, Launch};
use referee::protocols::beside_others;
use referee::sandbox::Sandbox;
use tempfile::TempDir;

use super::archive::make_runnable;
use super::sources::{self, programs_among};
use super::tools::Tool;
use super::{Recipe, Trust, java, name_of};
use crate::starters::Language;

const BUILD_TIME: Duration = Duration::from_secs(120);
/// A JVM that starts quickly and small, and writes no file of its own.
const JVM: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms32m", "-XX:-UsePerfData"];
const JAVAC: [&str; 6] = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "3"];
const RUSTC: [&str; 4] = ["-O", "--edition=2024", "--crate-name=bot", "--error-format=short"];

/// A bot's own folders.
pub struct Workspace {
    /// Where it runs.
    folder: PathBuf,
    scratch: Arc<TempDir>,
    trust: Trust,
}

impl Workspace {
    pub fn beside(main: &Path, scratch: TempDir, trust: Trust) -> Result<Self> {
        let folder = main.parent().context("a file has a folder")?.into();
        Ok(Self { folder, scratch: scratch.into(), trust })
    }

    pub fn follow(&self, recipe: &Recipe, main: &Path, sources: &[PathBuf]) -> Result<Launch> {
        let others = Vec::from_iter(sources.iter().filter(|&it| it != main).cloned());
        let named = recipe.file.as_ref().map_or(main.into(), |name| self.folder.join(name));
        fs::rename(main, &named)?;
        let mut harness = Vec::new();
        for path in &recipe.harness {
            let copy = self.folder.join(path.file_name().context("a harness is a file")?);
            fs::copy(path, &copy)?;
            harness.push(copy);
        }
        if let Some(words) = &recipe.build {
            build(&self.rubric_command(words)?)?;
        }
        match &recipe.run {
            Some(words) => self.rubric_command(words),
            None => self.launch(&named, &others, &harness),
        }
    }

    /// With a harness, its first file is the program.
    pub fn launch(&self, main: &Path, others: &[PathBuf], harness: &[PathBuf]) -> Result<Launch> {
        let entry = harness.first().map_or(main, PathBuf::as_path);
        let Some(language) = Language::of(entry) else {
            let name = entry.display();
            ensure!(
                which::which(entry).is_ok(),
                "{name} is not a program: give the command that runs it"
            );
            return Ok(self.command(Tool::own(entry.into()), Vec::new()));
        };
        let [mut others, harness] = [others, harness].map(|files| {
            Vec::from_iter(files.iter().filter(|it| Language::of(it) == Some(language)).cloned())
        });
        // Of two copies of a helper, the one in use is nearer the bot, or has the shorter name.
        let nearness = |path: &Path| path.iter().zip(main).take_while(|(a, b)| a == b).count();
        others.sort_by_key(|path| (Reverse(nearness(path)), path.as_os_str().len()));
        let tool = Tool::named(language.tool())?;
        match language {
            // Python's own cache of a module could be stale.
            Language::Python => Ok(self.command(tool, options(&["-B"], &[entry.into()]))),
            Language::Javascript => Ok(self.command(tool, vec![entry.into()])),
            Language::Java => self.java(tool, main, &others, &harness),
            Language::Rust => self.compiled(tool, options(&RUSTC, &[entry.into()])),
            Language::C | Language::Cpp => {
                let files = [harness, c_files(main, &others)?].concat();
                self.compiled(tool, [options(&["-O2", "-w"], &files), vec!["-lm".into()]].concat())
            }
        }
    }

    fn java(
        &self,
        java: Tool,
        main: &Path,
        others: &[PathBuf],
        harness: &[PathBuf],
    ) -> Result<Launch> {
        let classes = self.scratch.path().join("classes");
        let (files, class) = java::lay_out(main, others, harness, &classes)?;
        let [find, put] = ["-cp", "-d"].map(|it| options(&[it], std::slice::from_ref(&classes)));
        let jvm = Vec::from(JVM.map(|it| format!("-J{it}").into()));
        let to_build = [jvm, find.clone(), put, options(&JAVAC, &files)].concat();
        build(&self.command(Tool::named("javac")?, to_build))?;
        Ok(self.command(java, [options(&JVM, &[]), find, vec![class.into()]].concat()))
    }

    fn compiled(&self, compiler: Tool, mut options: Vec<OsString>) -> Result<Launch> {
        let program = self.scratch.path().join("bot").with_extension(EXE_EXTENSION);
        options.extend(["-o".into(), program.clone().into()]);
        build(&self.command(compiler, options))?;
        Ok(self.command(self.own(program)?, Vec::new()))
    }

    /// Its program is the submission's own if it is a path, such as `./bot`.
    fn rubric_command(&self, words: &[String]) -> Result<Launch> {
        let is_own = words[0].contains('/') && Path::new(&words[0]).is_relative();
        let tool =
            if is_own { self.own(self.folder.join(&words[0]))? } else { Tool::named(&words[0])? };
        Ok(self.command(tool, words[1..].iter().map(OsString::from).collect()))
    }

    /// A confined linker cannot mark its program as one.
    fn own(&self, program: PathBuf) -> Result<Tool> {
        let real =
            program.canonicalize().with_context(|| format!("it has no {}", name_of(&program)))?;
        if real.starts_with(self.scratch.path().canonicalize()?) {
            make_runnable(&real)?;
        }
        Ok(Tool::own(program))
    }

    fn command(&self, Tool { program, reads }: Tool, options: Vec<OsString>) -> Launch {
        let sandbox = Sandbox { home: self.scratch.path().into(), tools: reads };
        Launch {
            words: [vec![program.into()], options].concat(),
            folder: self.folder.clone(),
            sandbox: (self.trust == Trust::Confined).then_some(sandbox),
            scratch: Some(self.scratch.clone()),
        }
    }
}

/// The bot's file, and each other that is neither a program of its own nor included in that one.
fn c_files(main: &Path, others: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let (programs, text) = (programs_among(others), sources::read(main)?);
    let is_included = |path: &Path| text.contains(&format!("{}\"", name_of(path)));
    let helpers = others.iter().filter(|it| !programs.contains(it) && !is_included(it));
    Ok(helpers.cloned().chain([main.into()]).collect())
}

fn options(words: &[&str], files: &[PathBuf]) -> Vec<OsString> {
    words.iter().map(OsString::from).chain(files.iter().map(OsString::from)).collect()
}

fn build(launch: &Launch) -> Result<()> {
    Ok(beside_others(|| process::run(launch, BUILD_TIME))?)
}
