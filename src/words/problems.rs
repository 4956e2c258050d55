//! What the alert says.

use super::status::refusal;
use crate::session::{Problem, Session, StorageProblem, Worker};

pub fn alert(session: &Session) -> Option<String> {
    const NO_WORKER: &str = "The full search could not start, so the machine uses a short one.";
    let mut sentences = Vec::from_iter(session.problem.as_ref().map(problem));
    sentences.extend(session.warning.shown().map(|problem| storage_problem(problem).into()));
    sentences.extend((session.worker == Worker::Failed).then(|| NO_WORKER.into()));
    sentences.into_iter().reduce(|all, next| all + " " + &next)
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
