//! Grades, for a spreadsheet, a terminal, Gradescope and JUnit.

use anyhow::Result;
use console::strip_ansi_codes;
use maud::{PreEscaped, html};
use serde_json::json;

use super::rubric::{Rubric, Step};
use super::{Graded, in_brief};
use crate::finding::Finding;
use crate::spreadsheet::{Spreadsheet, cell};

pub fn write_sheet(grades: &[Graded], pages: &[String], mut sheet: Spreadsheet) -> Result<()> {
    let head = [
        "student", "id", "status", "best", "points", "late", "starter", "file", "cause", "notes",
        "feedback",
    ];
    sheet.rows.write_record(head)?;
    for (graded, page) in grades.iter().zip(pages) {
        let (status, cause) = match &graded.findings {
            Ok(findings) => {
                let missed = findings.iter().filter(|(_, it)| !it.passed).take(2);
                let causes = missed.map(|(step, it)| format!("{}: {}", step.name, it.summary));
                ("graded", Vec::from_iter(causes).join(" "))
            }
            Err(cause) => ("not-graded", in_brief(cause)),
        };
        sheet.rows.write_record([
            cell(&graded.student()),
            graded.submission.id.clone(),
            status.into(),
            cell(graded.best().map_or("none", |step| &step.name)),
            graded.points().map(|it| it.to_string()).unwrap_or_default(),
            graded.submission.is_late.to_string(),
            graded.is_starter.to_string(),
            cell(&graded.file),
            cell(&cause),
            cell(&graded.notes.join(" ")),
            cell(page),
        ])?;
    }
    sheet.save()
}

/// One student is told everything, and a class has a line each.
pub fn for_terminal(grades: &[Graded], rubric: &Rubric) -> String {
    let line = |it: &Graded| format!("{}: {}", it.student(), it.summary(rubric));
    let mut lines = Vec::from_iter(grades.iter().map(line));
    match grades {
        [Graded { findings: Ok(findings), .. }] => {
            lines.extend(findings.iter().take(2).map(|(_, it)| format!("\n{it}")))
        }
        [Graded { findings: Err(cause), .. }] => {
            lines.extend(cause.lines().skip(1).map(String::from))
        }
        _ => {
            let graded = grades.iter().filter(|it| it.findings.is_ok()).count();
            lines.push(format!("\n{graded} of {} were graded.", grades.len()));
        }
    }
    lines.join("\n")
}

/// A submission that could not be graded has no score, as any would be taken for its grade.
pub fn gradescope(graded: &Graded, rubric: &Rubric) -> String {
    let Ok(findings) = &graded.findings else {
        return json!({ "output": graded.findings.as_ref().err(), "output_format": "text" })
            .to_string();
    };
    let test = |(step, finding): &(&Step, Finding)| {
        let status = if finding.passed { "passed" } else { "failed" };
        json!({ "name": step.name, "status": status, "output": words(finding), "output_format": "text" })
    };
    let (output, tests) = (graded.summary(rubric), Vec::from_iter(findings.iter().map(test)));
    json!({ "score": graded.points(), "output": output, "output_format": "text", "tests": tests })
        .to_string()
}

/// Each step is a test. Those below the one that was passed are skipped.
pub fn junit(graded: &Graded, rubric: &Rubric) -> String {
    let findings = graded.findings.as_deref().unwrap_or_default();
    let failures = findings.iter().filter(|(_, it)| !it.passed).count();
    let errors = if graded.findings.is_err() { rubric.steps.len() } else { 0 };
    let skipped = rubric.steps.len() - findings.len() - errors;
    let suite = html! {
        (PreEscaped(r#"<?xml version="1.0" encoding="UTF-8"?>"#))
        testsuite name=(graded.student()) tests=(rubric.steps.len()) failures=(failures) errors=(errors) skipped=(skipped) {
            @for step in &rubric.steps {
                testcase classname="tricky" name=(step.name) {
                    @match (&graded.findings, findings.iter().find(|(it, _)| it.name == step.name)) {
                        (Err(cause), _) => error message=(graded.verdict(rubric)) { (cause) },
                        (_, Some((_, finding))) if !finding.passed => failure message=(finding.summary) { (words(finding)) },
                        (_, Some(_)) => {},
                        (_, None) => skipped {},
                    }
                }
            }
        }
    };
    suite.into_string()
}

fn words(finding: &Finding) -> String {
    strip_ansi_codes(&finding.to_string()).into()
}
