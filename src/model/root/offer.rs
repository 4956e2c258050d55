//! What the page offers next.

use crate::game::{Rules, Tally};
use crate::machine::{Engine, Level};
use crate::model::{Activity, Model, Past, Stars};
use crate::notation::{GameId, Seat};
use crate::remote::{Delivery, Phase, Request, Role};

/// The opponents from the easiest to the hardest.
pub const LADDER: [Level; 5] =
    [Level::Random, Level::Blocker, Level::Planner, Level::Expert, Level::Perfect];
/// After so many games with no win, an easier machine is offered.
const TRIES_TO_STEP_DOWN: u32 = 3;

/// One thing that the player may want now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    GoBack(GameId),
    SendMove,
    FinishDraw,
    AgreeDraw,
    TryLightning,
    TryMachine(Level),
    /// The rival, in this larger game.
    TryRival(Rules),
    /// Hints were on, so this win earned no star.
    HintsOff,
    /// The installed app has none of Safari's games.
    BringGames,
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
        } else if game.seat_to_move() == Some(Seat::Elsewhere) {
            Some(Offer::SendMove)
        } else if game.shown_outcome().is_some() && (game.is_in_match() || self.is_unsent()) {
            None
        } else if self.is_apart_from_safari && game.is_blank() && self.companies().is_empty() {
            Some(Offer::BringGames)
        } else if game.is_won_here()
            && self.preferences().hints
            && self.stars().is_some_and(|it| it.count() < Stars::MOST)
        {
            Some(Offer::HintsOff)
        } else if game.shown_outcome().is_some() && matches!(game.machine(), Some(Level::Rival(_)))
        {
            // The next rival is named instead.
            None
        } else if game.shown_outcome().is_some() {
            let is_new_to_lightning =
                game.rules().tricky().is_none() && self.preferences().lightning.is_none();
            let next = self.next_rung().map(Offer::TryMachine).or_else(|| self.past_the_ladder());
            next.or(is_new_to_lightning.then_some(Offer::TryLightning))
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

    /// Once the strongest machine has given all of its stars, a step up is another game.
    fn past_the_ladder(&self) -> Option<Offer> {
        let has_all = |rules| self.saved.data().stars(Level::Perfect, rules).count() == Stars::MOST;
        let rules = self.game().rules();
        if self.game().machine() != Some(Level::Perfect) || !has_all(rules) {
            None
        } else if rules.tricky().is_none() && !has_all(self.switched_rules()) {
            Some(Offer::TryLightning)
        } else {
            let larger = Rules::new(7, 4).expect("a board");
            Engine::of(rules).is_exact().then_some(Offer::TryRival(larger))
        }
    }

    /// The machine to play next: the one above, once this one has given two stars; any above with a
    /// star left, once it has given all; or the one below, if it is proving too hard.
    fn next_rung(&self) -> Option<Level> {
        let level = self.game().machine()?;
        let (below, rest) = LADDER.split_at(LADDER.iter().position(|&rung| rung == level)?);
        let (mut below, mut above) = (below.iter().copied().rev(), rest.iter().copied().skip(1));
        let stars = |level| self.stars_against(level).map_or(0, Stars::count);
        let Tally { wins, draws, losses } = self.tally();
        match stars(level) {
            0 if wins == 0 && draws.saturating_add(losses) >= TRIES_TO_STEP_DOWN => {
                below.next().filter(|&rung| stars(rung) == 0)
            }
            2 => above.next().filter(|&rung| stars(rung) == 0),
            Stars::MOST => above.find(|&rung| stars(rung) < Stars::MOST),
            _ => None,
        }
    }
}
