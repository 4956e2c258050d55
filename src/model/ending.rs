//! What decided a game, and what the page offers next.

use super::review::Review;
use super::{Game, Model};
use crate::game::{Mark, Outcome};
use crate::machine::Level;
use crate::notation::{GameId, Opponent};
use crate::remote::{Delivery, Phase, Role};

/// The opponents from the easiest to the hardest.
pub const LADDER: [Level; 5] =
    [Level::Random, Level::Blocker, Level::Planner, Level::Expert, Level::Perfect];
const WINS_TO_MOVE_UP: u32 = 3;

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
    /// Where odds are slow to find: how many marks of X and of O lightning cleared.
    Cleared([usize; 2]),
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
            return Some(Self::Cleared(Mark::BOTH.map(cleared)));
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

/// One thing that the player may want now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    GoBack(GameId),
    SendMove,
    FinishDraw,
    TryLightning,
    MoveUp(Level),
    /// A friend far away has asked to take a move back.
    AllowUndo,
    Rematch,
    SendInvitation,
    SwapLinks,
}

impl Model {
    pub fn offer(&self) -> Option<Offer> {
        let (game, position) = (&self.game, self.game.position());
        if game.is_remote() {
            let room = self.room()?;
            let is_playing = position.outcome().is_none() && room.role != Role::Watcher;
            match room.phase {
                _ if room.delivery == Delivery::NoRelay && is_playing => Some(Offer::SwapLinks),
                Phase::RematchAsked => Some(Offer::Rematch),
                Phase::UndoAsked => Some(Offer::AllowUndo),
                _ if room.role == Role::Host && !room.has_both_players => {
                    Some(Offer::SendInvitation)
                }
                _ => None,
            }
        } else if game.swapping_as == Some(position.to_move().other()) && game.cursor() > 0 {
            Some(Offer::SendMove)
        } else if position.outcome().is_some() {
            let is_new_to_lightning =
                game.rules().tricky().is_none() && self.preferences().lightning.is_none();
            self.next_rung()
                .map(Offer::MoveUp)
                .or(is_new_to_lightning.then_some(Offer::TryLightning))
        } else if let Some(id) = self.way_back.filter(|_| !self.has_linked_hints) {
            Some(Offer::GoBack(id))
        } else {
            position.is_dead_draw().then_some(Offer::FinishDraw)
        }
    }

    fn next_rung(&self) -> Option<Level> {
        let Opponent::Machine(level) = self.game.players.opponent else { return None };
        let [wins, ..] = self.tally();
        let has_won = self.game.outcome() == Some(Outcome::Won(self.game.viewer()));
        let next = LADDER.into_iter().skip_while(|&rung| rung != level).nth(1);
        next.filter(|_| has_won && wins >= WINS_TO_MOVE_UP)
    }
}
