//! `tricky grade`: a class's submissions, by a rubric.

mod feedback;
mod reports;
mod rubric;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use rayon::prelude::*;
use referee::bug::Bug;
use referee::plain;
use referee::protocols::Program;

use crate::exam::{Exam, USUAL_GAMES};
use crate::finding::Finding;
use crate::interrupt;
use crate::options::{self, Confinement, Sides, Site};
use crate::output::{progress, show};
use crate::report_file::ReportFile;
use crate::spreadsheet::Spreadsheet;
use crate::submissions::{Built, Class, FEEDBACK, Submission, Trust};
use feedback::Feedback;
use rubric::{Rubric, Step};

/// A submission's time in all is this, and so many times its limit for one answer.
const BASIC_TIME: Duration = Duration::from_secs(60);
const ANSWERS_IN_ALL: u32 = 24;

#[derive(Args)]
pub struct Grade {
    /// A course site's export, as a zip or a folder, or one student's work
    path: PathBuf,
    /// The steps, their points, and how to build [default: first, random, builder and unbeaten]
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,
    #[command(flatten)]
    sides: Sides,
    /// Take it for one student's work, whatever it looks like
    #[arg(long)]
    one: bool,
    /// Write one row for each student to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a page for each student into this folder [default: beside the CSV]
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    /// For one submission, write Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    /// For one submission, write JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// A bot's limit for each answer [default: the rubric's, or 5]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    confinement: Confinement,
    #[command(flatten)]
    site: Site,
}

/// What came of one submission.
struct Graded<'a> {
    submission: &'a Submission,
    /// The file that was graded, and what else the teacher should know.
    file: String,
    notes: Vec<String>,
    is_starter: bool,
    findings: Findings<'a>,
}

/// Each step that was tried, the lowest first: only that one can have been passed. Or else why there is no grade.
type Findings<'a> = Result<Vec<(&'a Step, Finding)>, String>;

impl Grade {
    pub fn run(self) -> Result<()> {
        let rubric = Rubric::read(self.rubric.as_deref())?;
        let sheet = Spreadsheet::at(self.csv.as_deref())?;
        let gradescope = ReportFile::at(self.gradescope.as_deref(), "json")?;
        let junit = ReportFile::at(self.junit.as_deref(), "xml")?;
        ReportFile::ensure_apart([
            sheet.as_ref().map(|it| &it.file),
            gradescope.as_ref(),
            junit.as_ref(),
        ])?;
        // These two reports are of one submission, so whatever the path holds is one person's.
        let class = if self.one || gradescope.is_some() || junit.is_some() {
            Class::of_one(&self.path)?
        } else {
            Class::read(&self.path, rubric.recipe.file.as_deref())?
        };
        let trust = self.confinement.trust();
        trust.ensure_possible()?;
        let beside_sheet = self.csv.as_deref().map(feedback_folder);
        let feedback = self.feedback.clone().or(beside_sheet).map(Feedback::at).transpose()?;

        interrupt::wind_down_first();
        let bar = progress(class.submissions.len() as u64, "graded");
        let grades =
            class.submissions.par_iter().with_max_len(1).map(|it| self.grade(it, &rubric, trust));
        let grades: Vec<_> = grades.inspect(|_| bar.inc(1)).collect();
        drop(bar);
        interrupt::ensure_none()?;

        let pages = feedback.as_ref().map(|it| it.write(&grades, &rubric)).transpose()?;
        if let Some(sheet) = sheet {
            reports::write_sheet(&grades, &pages.unwrap_or_default(), sheet)?;
        }
        if let Some(file) = gradescope {
            file.save(reports::gradescope(&grades[0], &rubric).as_bytes())?;
        }
        if let Some(file) = junit {
            file.save(reports::junit(&grades[0], &rubric).as_bytes())?;
        }
        show(reports::for_terminal(&grades, &rubric));
        if let Some(Feedback(folder)) = feedback {
            show(format!("Each student's page is in {}.", folder.display()));
        }
        Ok(())
    }

    fn grade<'a>(
        &self,
        submission: &'a Submission,
        rubric: &'a Rubric,
        trust: Trust,
    ) -> Graded<'a> {
        let built = match Built::of(submission, &rubric.recipe, trust) {
            Ok(built) => built,
            Err(error) => {
                let (file, notes) = Default::default();
                return Graded {
                    submission,
                    file,
                    notes,
                    is_starter: false,
                    findings: Err(cause(&error)),
                };
            }
        };
        let findings = self.try_steps(&built, rubric);
        let notes = built.notes.iter().map(|note| plain(note)).collect();
        Graded {
            submission,
            file: plain(&built.file.display().to_string()),
            notes,
            is_starter: built.is_starter,
            findings,
        }
    }

    /// Tries the steps from the highest down, until one is passed. A program that has not shown
    /// how it plays has no grade.
    fn try_steps<'a>(&self, built: &Built, rubric: &'a Rubric) -> Findings<'a> {
        let time = self.time.unwrap_or(rubric.time);
        let (program, sides) = (
            Program::new(built.launch.clone(), time).within(BASIC_TIME + ANSWERS_IN_ALL * time),
            self.sides.or(rubric.side),
        );
        let mut findings = Vec::new();
        for step in rubric.steps.iter().rev() {
            let (start, site) = (&rubric.start.game, &self.site);
            let exam = Exam { start, sides, like: step.like, games: USUAL_GAMES, site };
            let finding = exam.sit(&program.entrant(&step.name)).map_err(|error| cause(&error))?;
            if let Some(fault) = &finding.fault
                && (finding.is_inconclusive || !program.has_answered())
            {
                return Err(fault.clone());
            }
            let is_passed = finding.passed;
            findings.insert(0, (step, finding));
            if is_passed {
                break;
            }
        }
        Ok(findings)
    }
}

impl<'a> Graded<'a> {
    /// The highest step that was passed.
    fn best(&self) -> Option<&'a Step> {
        let (step, finding) = self.findings.as_ref().ok()?.first()?;
        finding.passed.then_some(step)
    }

    /// `None` if it could not be graded, which is no zero.
    fn points(&self) -> Option<f64> {
        self.findings.is_ok().then(|| self.best().map_or(0.0, |step| step.points))
    }

    fn student(&self) -> String {
        plain(&self.submission.student)
    }

    /// One sentence on how it went.
    fn verdict(&self, rubric: &Rubric) -> String {
        match (&self.findings, self.best()) {
            (Err(cause), _) => format!("It could not be graded. {}", in_brief(cause)),
            (_, Some(step)) => format!(
                "It reaches “{}”: {} of {} points.",
                step.name,
                step.points,
                rubric.most_points()
            ),
            (_, None) => format!("It passes no step: 0 of {} points.", rubric.most_points()),
        }
    }

    /// The verdict, and the remarks after it.
    fn summary(&self, rubric: &Rubric) -> String {
        [vec![self.verdict(rubric)], self.remarks()].concat().join(" ")
    }

    fn remarks(&self) -> Vec<String> {
        let starter = self.is_starter.then(|| "This is the starter, unchanged.".to_owned());
        starter.into_iter().chain(self.notes.iter().cloned()).collect()
    }
}

/// An error, as a sentence. A compiler's own words follow it.
fn cause(error: &anyhow::Error) -> String {
    if error.is::<Bug>() {
        return error.to_string();
    }
    let text = plain(&format!("{error:#}"));
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    format!("{}{}.", first.to_uppercase(), rest.trim_end_matches('.'))
}

/// A cause's first line, and the line of the program's own errors that says the most.
fn in_brief(cause: &str) -> String {
    let is_telling =
        |line: &&str| ["error", "Error", "Exception"].iter().any(|it| line.contains(it));
    let errors = cause.lines().filter(|line| line.starts_with("    ")).rfind(is_telling);
    Vec::from_iter(cause.lines().take(1).chain(errors).map(str::trim)).join(" ")
}

fn feedback_folder(sheet: &Path) -> PathBuf {
    let mut name = sheet.file_stem().unwrap_or_default().to_owned();
    name.push(FEEDBACK);
    sheet.with_file_name(name)
}
