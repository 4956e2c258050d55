use super::Review;
use crate::game::{ByMark, Mark, Outcome};
use crate::model::game::Game;

/// What decided a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// There was no lightning.
    AllSkill,
    /// This side's moves were better by more than luck made up for.
    Skill(Mark),
    /// Luck gave this side more than anyone's moves did.
    Luck(Mark),
    Even,
    /// Where odds are slow to find: how many marks of each side lightning cleared.
    Cleared(ByMark<usize>),
}

impl Verdict {
    pub fn of(game: &Game) -> Option<Self> {
        /// Less than this, in all, decided nothing.
        const SMALL: f64 = 0.1;
        let outcome = game.position().outcome()?;
        if game.rules().tricky().is_none() {
            return Some(Self::AllSkill);
        }
        let Some(ledger) = Review::at_once(game).map(|review| review.ledger()) else {
            let events = game.record.events();
            let cleared = |side| events.iter().filter(|turn| turn.cleared == Some(side)).count();
            return Some(Self::Cleared(ByMark::from_fn(cleared)));
        };
        let (skill, luck) = (ledger.own_skill + ledger.rival_skill, ledger.luck);
        let favoured = |part: f64| if part > 0.0 { game.viewer() } else { game.viewer().other() };
        // What worked against the winner did not decide the game.
        let weight = |part: f64| match outcome {
            Outcome::Won(winner) if winner != favoured(part) => 0.0,
            _ => part.abs(),
        };
        Some(match (weight(skill), weight(luck)) {
            (..SMALL, ..SMALL) => Self::Even,
            (by_skill, by_luck) if by_skill >= by_luck => Self::Skill(favoured(skill)),
            _ => Self::Luck(favoured(luck)),
        })
    }
}
