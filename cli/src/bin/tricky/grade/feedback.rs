//! A page for each student, which draws the games that went wrong.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use console::strip_ansi_codes;
use maud::{Markup, html};
use tricky_tic_tac_toe::game::Record;

use super::Graded;
use super::rubric::Rubric;
use crate::output::any_of;
use crate::page::{board, page};

/// Of a longer game, only so many of the last turns are drawn.
const MOST_DRAWN: usize = 12;

/// The folder for the pages.
pub struct Feedback(pub PathBuf);

impl Feedback {
    pub fn at(folder: PathBuf) -> Result<Self> {
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot write {}", folder.display()))?;
        Ok(Self(folder))
    }

    /// Returns each page's name. No two have the same, even where capitals make no difference.
    pub fn write(&self, grades: &[Graded], rubric: &Rubric) -> Result<Vec<String>> {
        let (mut taken, mut names) = (BTreeSet::new(), Vec::new());
        for graded in grades {
            let letters = graded.submission.student.chars().take(50);
            let stem =
                String::from_iter(letters.map(|it| if it.is_alphanumeric() { it } else { '_' }));
            // A spreadsheet leaves a name alone only if it starts with a letter.
            let stem = if stem.starts_with(char::is_alphabetic) {
                stem
            } else {
                format!("student_{stem}")
            };
            let numbered = (2..).map(|copy| format!("{stem}-{copy}.html"));
            let mut choices = [format!("{stem}.html")].into_iter().chain(numbered);
            let name = choices
                .find(|it| taken.insert(it.to_lowercase()))
                .expect("there is no end of them");
            let path = self.0.join(&name);
            fs::write(&path, page(&graded.student(), body(graded, rubric)))
                .with_context(|| format!("cannot write {}", path.display()))?;
            names.push(name);
        }
        Ok(names)
    }
}

fn body(graded: &Graded, rubric: &Rubric) -> Markup {
    html! {
        p { strong { (graded.verdict(rubric)) } }
        @if !graded.file.is_empty() { p { "The file that was tried is " (graded.file) "." } }
        @for remark in graded.remarks() { p { (remark) } }
        @match &graded.findings {
            Err(cause) => @if let Some((_, more)) = cause.split_once('\n') { pre { (more) } },
            Ok(findings) => @for (step, finding) in findings {
                h2 { (step.name) @if finding.passed { ": passed" } @else { ": not passed" } }
                p { (finding.summary) }
                @if let Some(played) = finding.played {
                    p { "It played " (played) ". The right move is " (any_of(finding.better)) "." }
                }
                @if let Some((game, turn)) = &finding.evidence { div { (turns(game, *turn)) } }
                details open[finding.fault.is_some()] {
                    summary { "In words" }
                    pre { (strip_ansi_codes(&finding.paragraphs.join("\n\n"))) }
                }
                @if let Some(link) = finding.link.as_ref().filter(|it| it.starts_with("http")) {
                    p { a href=(link) { "Open it on the analysis board" } }
                }
            },
        }
    }
}

/// With no turn at fault, it is what the bot did next that failed.
fn turns(game: &Record, at_fault: Option<usize>) -> Markup {
    let played = game.played().len();
    let drawn = game.events().iter().zip(game.positions().skip(1)).enumerate().take(played);
    html! {
        @for (turn, (events, after)) in drawn.skip(played.saturating_sub(MOST_DRAWN)) {
            figure.at-fault[at_fault == Some(turn)] {
                (board(&after, Some(events.placed)))
                figcaption {
                    (turn + 1) ". " (events.mover) " " (events.placed)
                    @if at_fault == Some(turn) { ": the mistake" }
                }
            }
        }
        @if at_fault.is_none() {
            figure.at-fault { (board(game.position(), None)) figcaption { "It was asked here" } }
        }
    }
}
