use super::Review;
use crate::game::{ByMark, Mark, Outcome, Square};
use crate::model::values::Game;

/// What decided a game that had lightning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// This side's moves were better by more than luck made up for.
    Skill(Mark),
    /// Luck gave this side more than anyone's moves did.
    Luck(Mark, Luck),
    /// Neither did much for the winner, who was ahead from the start.
    Opening(Mark),
    Even,
    /// Where odds are slow to find: how many marks of each side lightning cleared.
    Cleared(ByMark<usize>),
}

/// What chance did that helped most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Luck {
    Cleared(Mark, Square),
    /// No mark was cleared in this turn, counted from 0.
    Spared(usize),
    NeverStruck,
}

impl Verdict {
    pub fn of(game: &Game) -> Option<Self> {
        /// Less than this, in all, decided nothing.
        const SMALL: f64 = 0.1;
        let outcome = game.shown_outcome()?;
        // In a remote game that the players ended, neither skill nor luck had the last word.
        let was_given_up = game.is_remote() && game.ending.is_some();
        if game.rules().tricky().is_none() || game.cursor() == 0 || was_given_up {
            return None;
        }
        let Some(review) = Review::at_once(game) else {
            let events = game.record.events();
            let cleared = |side| events.iter().filter(|turn| turn.cleared == Some(side)).count();
            return Some(Self::Cleared(ByMark::from_fn(cleared)));
        };
        let ledger = review.ledger();
        let (skill, luck) = (ledger.own_skill + ledger.rival_skill, ledger.luck);
        let favoured = |part: f64| if part > 0.0 { game.viewer() } else { game.viewer().other() };
        // What worked against the winner did not decide the game.
        let weight = |part: f64| match outcome {
            Outcome::Won(winner) if winner != favoured(part) => 0.0,
            _ => part.abs(),
        };
        Some(match (weight(skill), weight(luck)) {
            (..SMALL, ..SMALL) => match outcome {
                Outcome::Won(winner) => Self::Opening(winner),
                Outcome::Draw => Self::Even,
            },
            (by_skill, by_luck) if by_skill >= by_luck => Self::Skill(favoured(skill)),
            _ => Self::Luck(favoured(luck), Luck::in_game(&review, luck.signum())),
        })
    }
}

impl Luck {
    /// `sign` is that of the game's luck, for its viewer.
    fn in_game(review: &Review, sign: f64) -> Self {
        if review.game.record.turns().iter().all(|turn| turn.strike.is_none()) {
            return Self::NeverStruck;
        }
        let luck = |turn: &usize| sign * review.luck(*turn);
        let turn = (0..review.turns()).max_by(|a, b| luck(a).total_cmp(&luck(b))).unwrap_or(0);
        let events = review.events(turn);
        events
            .cleared
            .zip(events.struck)
            .map_or(Self::Spared(turn), |(mark, at)| Self::Cleared(mark, at))
    }
}
