//! How long a check goes on asking.

use std::time::Duration;

use tricky_tic_tac_toe::bots::Report;

use crate::clock::Moment;

/// A slip that comes once in 1,000 answers is all but sure to show in so many.
const IF_STEADY: usize = 20_000;
const IF_VARYING: usize = 40_000;
const LONGEST: Duration = Duration::from_secs(20);

/// A bot is asked everything twice, and then again until it has given enough answers or taken too long.
pub fn from_now() -> impl FnMut(&Report) -> bool {
    let began = Moment::now();
    move |report| {
        let enough = if report.is_steady { IF_STEADY } else { IF_VARYING };
        // Once the bot is beaten, more rounds could only find a shorter way.
        report.mistake.is_none()
            && (report.rounds < 2 || (report.answers < enough && began.elapsed() < LONGEST))
    }
}
