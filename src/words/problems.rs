//! What the alert says.

use super::status::refusal;
use crate::session::{Problem, Session, StorageProblem};

pub fn alert(session: &Session) -> Option<String> {
    let warning = session.warning.shown().map(storage_problem);
    match (session.problem.as_ref().map(problem), warning) {
        (Some(problem), Some(warning)) => Some(problem + " " + warning),
        (problem, warning) => problem.or(warning.map(String::from)),
    }
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Link(error) => format!("That link did not open. {error}."),
        Problem::Unreadable(error) => error.to_string(),
        Problem::Refused(cause) => refusal(*cause),
    }
}

fn storage_problem(problem: StorageProblem) -> &'static str {
    match problem {
        StorageProblem::Blocked => "The game cannot save: storage is blocked.",
        StorageProblem::Full => "The game cannot save: storage is full.",
        StorageProblem::NewerVersion => {
            "The game cannot save: a newer version’s data is here. Reload to update."
        }
        StorageProblem::SetAside => "Your saved games could not be read, and were set aside.",
    }
}
