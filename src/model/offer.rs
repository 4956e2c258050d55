//! What the page offers next.

use super::{Activity, Model};
use crate::game::Outcome;
use crate::machine::Level;
use crate::notation::{GameId, Opponent};
use crate::remote::{Delivery, Phase, Request, Role};

/// The opponents from the easiest to the hardest.
pub const LADDER: [Level; 5] =
    [Level::Random, Level::Blocker, Level::Planner, Level::Expert, Level::Perfect];
const WINS_TO_MOVE_UP: u32 = 3;

/// One thing that the player may want now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    GoBack(GameId),
    SendMove,
    FinishDraw,
    AgreeDraw,
    TryLightning,
    MoveUp(Level),
    // The rest are for a remote game. An identity is its room's.
    /// The friend is asking for this.
    Answer(GameId, Request),
    SendInvitation(GameId),
    TakeSeat,
    SwapLinks,
    /// The room came in a backup.
    Connect(GameId),
    /// The room has gone on to another game.
    NewerGame(GameId),
}

impl Model {
    pub fn offer(&self) -> Option<Offer> {
        let (game, position) = (self.game(), self.game().position());
        if game.is_remote() {
            self.remote_offer()
        } else if game.has_move_to_send() {
            game.shown_outcome().is_none().then_some(Offer::SendMove)
        } else if game.shown_outcome().is_some() {
            let is_new_to_lightning =
                game.rules().tricky().is_none() && self.preferences().lightning.is_none();
            self.next_rung()
                .map(Offer::MoveUp)
                .or(is_new_to_lightning.then_some(Offer::TryLightning))
        } else if self.play.is_deadlocked(self.preferences()) {
            Some(Offer::AgreeDraw)
        } else if let Some(id) =
            self.play.way_back().filter(|&id| self.saved.data().game(id).is_some())
        {
            Some(Offer::GoBack(id))
        } else {
            position.is_dead_draw().then_some(Offer::FinishDraw)
        }
    }

    fn remote_offer(&self) -> Option<Offer> {
        let room = self.room()?;
        if room.activity == Activity::Imported {
            return Some(Offer::Connect(room.id));
        }
        let Some(state) = self.room_state() else {
            return room.state.is_some().then_some(Offer::NewerGame(room.id));
        };
        match (state.phase, self.delivery()) {
            (_, Some(Delivery::Disputed)) => None,
            (Phase::TheyAsk(request), _) => Some(Offer::Answer(room.id, request)),
            (_, Some(Delivery::NoRelay | Delivery::Refused)) => {
                room.is_in_play().then_some(Offer::SwapLinks)
            }
            (Phase::SeatFree, _) => Some(Offer::TakeSeat),
            _ => (state.role == Role::Host && room.is_open() && !state.has_both_players)
                .then_some(Offer::SendInvitation(room.id)),
        }
    }

    fn next_rung(&self) -> Option<Level> {
        let Opponent::Machine(level) = self.game().players.opponent else { return None };
        let [wins, draws, losses] = self.tally();
        let has_won = self.game().outcome() == Some(Outcome::Won(self.game().viewer()));
        let next = LADDER.into_iter().skip_while(|&rung| rung != level).nth(1)?;
        (has_won && wins >= WINS_TO_MOVE_UP && wins > draws + losses).then_some(next)
    }
}
