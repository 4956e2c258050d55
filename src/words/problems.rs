//! What the alert says.

use super::status::refusal;
use crate::session::Problem;

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Link(error) => format!("That link did not open. {error}."),
        Problem::Unreadable(error) => error.to_string(),
        Problem::Refused(cause) => refusal(*cause),
    }
}
