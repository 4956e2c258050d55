//! All that is a tap away from the first screen, as a reducer like the session's.
//!
//! It is a program of its own, so that the first move need not wait for it. The session
//! says which sheet is open, and every lasting change goes back to the session as an action.

pub mod samples;
pub mod wire;

use crate::session::review::Review;
use crate::session::{Action, Asker, Effect, Sheet};
use wire::Brief;

#[derive(Debug, Default)]
pub struct Extras {
    pub brief: Option<Brief>,
    pub review: Option<Review>,
    pub asker: Asker,
}

impl Extras {
    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        let mut effects = Vec::new();
        match action {
            Action::Brief(text) => self.take_brief(wire::read_brief(&text)),
            Action::InReview(step) => self.review.iter_mut().for_each(|review| review.take(step)),
            Action::Answered(ticket, answer) => {
                if let Some(((_, answer), review)) =
                    self.asker.hear(ticket, answer, &mut effects).zip(self.review.as_mut())
                {
                    review.learn(&answer);
                }
            }
            _ => effects.extend(wire::write_action(&action).map(Effect::TellPage)),
        }
        while let Some((_, answer)) =
            self.asker.ask(self.review.as_ref().and_then(Review::question), &mut effects)
        {
            self.review.iter_mut().for_each(|review| review.learn(&answer));
        }
        effects
    }

    fn take_brief(&mut self, brief: Option<Brief>) {
        let sheet = |brief: &Option<Brief>| brief.as_ref().map(|brief| brief.sheet.clone());
        if sheet(&brief) != sheet(&self.brief) {
            self.asker.has_failed = false;
            let reviewed = brief.as_ref().filter(|brief| matches!(brief.sheet, Sheet::Review(_)));
            self.review = reviewed.and_then(|brief| Review::of(&brief.game));
        }
        self.brief = brief;
    }
}
