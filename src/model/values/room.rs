use serde::{Deserialize, Serialize};

use super::game::Game;
use super::name::Name;
use super::people::PersonId;
use super::series::{FarAway, Meeting, Scoreboard, Series};
use crate::game::{Mark, Tally};
use crate::notation::route::Route;
use crate::notation::{GameId, Link, Member, Opponent};
use crate::remote::log::MOST_FORMER_GUESTS;
use crate::remote::{Phase, Role, RoomGame, RoomState, RoomUpdate, SavedRoom};

/// One invitation's games with a friend far away, as they are saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// The room's first game has the same identity.
    pub id: GameId,
    pub saved: SavedRoom,
    /// What the worker last made of it. Version 2 of the save did not keep that.
    pub state: Option<RoomState>,
    /// Whether it has a pending intent that the state does not show yet.
    pub is_state_behind: bool,
    /// When it last moved on, in ms since 1970.
    pub since: u64,
    pub activity: Activity,
    /// The person has deleted it. It is kept out of sight until the friend can hear of that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_discarded: bool,
    /// Who was invited, if it was someone known here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invited: Option<PersonId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    /// A game is being played in it, or something is waiting to be sent.
    Awake,
    /// It is finished, or long idle.
    Resting,
    /// Its series goes on by link, so no relay is asked about it again.
    ByLink,
    /// It came in a backup, and the person has not agreed to connect.
    Imported,
}

impl Room {
    /// The room as the worker now tells of it.
    pub fn updated(before: Option<&Self>, update: &RoomUpdate, now: u64) -> Self {
        let RoomUpdate { id, saved, state, said_at, .. } = update.clone();
        let stage = |state: &RoomState| (state.moment, state.phase, state.has_both_players);
        let since = match before {
            Some(before) if before.state.as_ref().is_none_or(|it| stage(it) == stage(&state)) => {
                before.since
            }
            // The friend may have moved days ago. Their date is kept within what is possible, as
            // their clock may be wrong.
            Some(before) if saved.pending.is_empty() => {
                said_at.map_or(now, |date| date.saturating_mul(1000)).max(before.since).min(now)
            }
            _ => now,
        };
        Self {
            id,
            saved,
            state: Some(state),
            is_state_behind: false,
            since,
            activity: Activity::Awake,
            is_discarded: before.is_some_and(|it| it.is_discarded),
            invited: before.and_then(|it| it.invited),
        }
        .settled()
    }

    /// The same room, awake unless it has nothing to wait for and nothing to send.
    pub fn settled(self) -> Self {
        let is_finished = self.phase().is_some_and(|it| it == Phase::Over || it.is_closed());
        let may_rest = is_finished && self.saved.is_delivered;
        Self { activity: if may_rest { Activity::Resting } else { Activity::Awake }, ..self }
    }

    pub fn phase(&self) -> Option<Phase> {
        self.state.as_ref().map(|state| state.phase)
    }

    pub fn has_game(&self, id: GameId) -> bool {
        let is_in = |state: &RoomState| state.game.id == id || state.earlier.contains(&id);
        self.id == id || self.state.as_ref().is_some_and(is_in)
    }

    pub fn latest_game_id(&self) -> GameId {
        self.state.as_ref().map_or(self.id, |state| state.game.id)
    }

    pub fn is_watched(&self) -> bool {
        self.state.as_ref().is_some_and(|it| it.role == Role::Watcher)
    }

    /// The member that its state is told for. A watcher's is told for the host.
    fn member(&self) -> Member {
        let is_guest = self.state.as_ref().is_some_and(|it| it.role == Role::Guest);
        if is_guest { Member::Second } else { Member::First }
    }

    fn ends(&self, here: Member) -> FarAway {
        let ends = FarAway::new(self.id, here);
        FarAway { friend: self.invited.unwrap_or(ends.friend), ..ends }
    }

    pub fn series(&self) -> Series {
        let seated = Meeting::ByRelay(self.ends(self.member()));
        let meeting = if self.is_watched() { Meeting::Watched(Opponent::Remote) } else { seated };
        Series { id: self.id, meeting }
    }

    /// Where its score is written down, and that score, if this device has a seat.
    pub fn score(&self) -> Option<(Scoreboard, Tally)> {
        (!self.is_watched()).then(|| self.score_for(self.member()))
    }

    pub fn score_for(&self, here: Member) -> (Scoreboard, Tally) {
        let (friend, rules) = (self.ends(here).friend, self.game().rules());
        let tally = self.state.as_ref().map(|it| it.tally).unwrap_or_default();
        let tally = if here == self.member() { tally } else { tally.reversed() };
        (Scoreboard::Room { id: self.id, friend, rules }, tally)
    }

    /// Its latest game or, until that is known, the start of its first.
    pub fn game(&self) -> Game {
        match (&self.state, self.saved.invitation.parse::<Link>()) {
            (Some(state), _) => self.game_of(&state.game),
            (None, Ok(link)) => Game::new(self.id, link.record, self.series(), link.players.side),
            (None, Err(_)) => Game::default(),
        }
    }

    pub fn game_of(&self, RoomGame { id, link, ending, .. }: &RoomGame) -> Game {
        let (series, side) = (self.series(), link.players.side);
        let game = Game { ending: *ending, ..Game::new(*id, link.record.clone(), series, side) };
        game.in_series(series, self.member(), side)
    }

    /// Each player, with the name that they gave in the room.
    pub fn names(&self) -> Vec<(PersonId, Name)> {
        let Some(state) = &self.state else { return Vec::new() };
        let game = self.game();
        let named = |side| Some((game.person(side)?, Name::from(&state.game.names[side])));
        Mark::BOTH.into_iter().filter_map(named).filter(|(_, name)| !name.is_empty()).collect()
    }

    /// Whether the person has agreed to connect it, and has not turned to links since.
    pub fn uses_relays(&self) -> bool {
        matches!(self.activity, Activity::Awake | Activity::Resting)
    }

    /// Whether the friend may yet ask for a rematch, or may not have had this device's last message.
    pub fn may_concern_friend(&self) -> bool {
        let has_left = matches!(self.phase(), Some(Phase::TheyLeft | Phase::TheyDeclined));
        self.uses_relays() && self.has_both_players() && !self.is_watched() && !has_left
    }

    /// The address that invites someone to it.
    pub fn route(&self) -> Option<Route> {
        self.saved.invitation.parse().ok().map(Route::Invite)
    }

    pub fn has_both_players(&self) -> bool {
        self.state.as_ref().is_some_and(|it| it.has_both_players)
    }

    /// Whether this device has a seat, and neither player has left.
    pub fn is_open(&self) -> bool {
        self.state.as_ref().is_some_and(|it| it.role != Role::Watcher && !it.phase.is_closed())
    }

    /// Whether a friend would be left waiting if it were deleted now.
    pub fn owes_a_goodbye(&self) -> bool {
        let has_met = self.phase().is_some_and(|it| it != Phase::NoHost);
        has_met && self.uses_relays() && (self.is_open() || !self.saved.is_delivered)
    }

    /// Whether this device is in the middle of a game.
    pub fn is_in_play(&self) -> bool {
        self.is_open() && self.state.as_ref().is_some_and(|it| it.game.outcome().is_none())
    }

    /// Whether leaving now would lose a game.
    pub fn has_stakes(&self) -> bool {
        let has_begun =
            |it: &RoomState| it.has_both_players && !it.game.link.record.turns().is_empty();
        self.is_in_play() && self.state.as_ref().is_some_and(has_begun)
    }

    /// Whether the guest's seat can be freed in the room. Any other goes back by link.
    pub fn can_free_seat(&self) -> bool {
        let may = |it: &RoomState| it.role == Role::Host && it.moment.epoch < MOST_FORMER_GUESTS;
        self.state.as_ref().is_some_and(may)
    }

    /// Whether it came in a backup, and has a game to go on with.
    pub fn is_waiting_to_connect(&self) -> bool {
        self.activity == Activity::Imported && (self.state.is_none() || self.is_in_play())
    }

    pub fn takes_our_move(&self) -> bool {
        let is_known = self.uses_relays() && !self.is_state_behind;
        is_known && self.phase().is_some_and(Phase::takes_our_move)
    }

    /// Whether the friend is waiting for this person.
    pub fn awaits_us(&self) -> bool {
        let is_ours = |it: &RoomState| {
            it.has_both_players && matches!(it.phase, Phase::OurMove | Phase::TheyAsk(_))
        };
        self.activity == Activity::Awake
            && !self.is_state_behind
            && self.state.as_ref().is_some_and(is_ours)
    }
}
