//! Where things stand in a room, as one device sees it. Its games have been checked by the rules.

use serde::{Deserialize, Serialize};

use super::log::{Log, MOST_ENTRIES};
use super::replay::{Replay, Round};
use super::room_seat::RoomSeat::{self, Guest, Host};
use crate::game::{ByMark, Outcome, Tally};
use crate::notation::{Ending, GameId, Invitation, Link, Opponent, Players};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    pub game: RoomGame,
    /// The games before the last rematch.
    pub earlier: Vec<GameId>,
    /// The room's score, for this device's player.
    pub tally: Tally,
    pub role: Role,
    pub phase: Phase,
    pub moment: Moment,
    pub has_both_players: bool,
    /// What has just come of a request of ours.
    pub reply: Option<Reply>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomGame {
    pub id: GameId,
    pub link: Link,
    pub names: ByMark<String>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Host,
    Guest,
    Watcher,
}

/// What the room is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// Nothing has been heard of the host.
    NoHost,
    OurMove,
    TheirMove,
    /// The last move needs the other device's share of the dice.
    Rolling,
    /// If it is our move, a move withdraws the request.
    WeAsk(Request),
    /// If it is our move, a move declines the request.
    TheyAsk(Request),
    Over,
    /// The room has had all the moves that it can hold.
    Full,
    /// A watcher could take the guest's seat.
    SeatFree,
    WeLeft,
    TheyLeft,
    /// They have left while we were asking for a rematch.
    TheyDeclined,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Undo,
    Draw,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Undone,
    NoUndo,
    NoDraw,
}

/// How far a room has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// How many times the guest's seat has been given again.
    #[serde(rename = "seating")]
    pub epoch: usize,
    pub round: usize,
    pub step: usize,
}

impl Phase {
    /// Whether a player has left, so that nothing more can happen.
    pub fn is_closed(self) -> bool {
        matches!(self, Self::WeLeft | Self::TheyLeft | Self::TheyDeclined)
    }

    pub fn takes_our_move(self) -> bool {
        match self {
            Self::TheyAsk(request) | Self::WeAsk(request) => request != Request::Rematch,
            phase => phase == Self::OurMove,
        }
    }
}

impl RoomGame {
    pub fn outcome(&self) -> Option<Outcome> {
        self.link.record.position().outcome().or(self.ending.map(Ending::outcome))
    }
}

impl RoomState {
    /// The state, and the games before the last rematch. `seat` is this device's, if it has one.
    pub(super) fn of(
        invitation: &Invitation,
        logs: [Option<&Log>; 2],
        seat: Option<RoomSeat>,
    ) -> (Self, Vec<RoomGame>) {
        let replay = Replay::of(invitation, logs);
        let role = match seat {
            Some(Host) => Role::Host,
            None if logs[Host].is_some() => Role::Watcher,
            _ => Role::Guest,
        };
        let viewer = if role == Role::Guest { Guest } else { Host };
        let game = |round: usize, Round { record, ending }: &Round| {
            let name = |mark| logs[replay.seat_of(mark, round)].map(|log| log.name.clone());
            let players = Players::new(Opponent::Remote, replay.side(viewer, round));
            RoomGame {
                id: invitation.game_id(round),
                link: Link::new(record.clone(), players),
                names: ByMark::from_fn(|mark| name(mark).unwrap_or_default()),
                ending: *ending,
            }
        };
        let (round, epoch) = (replay.round(), logs[Host].map_or(0, |host| host.epoch));
        let state = Self {
            game: game(round, &replay.current),
            earlier: (0..round).map(|round| invitation.game_id(round)).collect(),
            tally: tally(&replay, viewer),
            role,
            phase: match seat {
                Some(seat) => players_phase(&replay, seat, logs),
                None => watchers_phase(&replay, logs),
            },
            moment: Moment { epoch, round, step: replay.step },
            has_both_players: logs.iter().all(Option::is_some),
            reply: seat.and_then(|seat| replay.replies[seat]),
        };
        (state, replay.earlier.iter().enumerate().map(|(round, it)| game(round, it)).collect())
    }
}

fn tally(replay: &Replay, seat: RoomSeat) -> Tally {
    let mut tally = Tally::default();
    for (round, game) in replay.earlier.iter().chain([&replay.current]).enumerate() {
        if let Some(outcome) = game.outcome() {
            tally.count(outcome, replay.side(seat, round));
        }
    }
    tally
}

fn players_phase(replay: &Replay, own: RoomSeat, logs: [Option<&Log>; 2]) -> Phase {
    let (other, is_over) = (own.other(), replay.current.outcome().is_some());
    match (replay.requests[own], replay.requests[other]) {
        _ if replay.has_left[own] => Phase::WeLeft,
        (Some(Request::Rematch), _) if replay.has_left[other] => Phase::TheyDeclined,
        _ if replay.has_left[other] => Phase::TheyLeft,
        _ if logs.iter().flatten().any(|log| log.entries.count() >= MOST_ENTRIES) => Phase::Full,
        (_, Some(theirs)) if replay.actor() == Some(own) => Phase::TheyAsk(theirs),
        _ if replay.actor() == Some(own) => Phase::OurMove,
        (Some(ours), _) => Phase::WeAsk(ours),
        (None, Some(theirs)) if is_over => Phase::TheyAsk(theirs),
        _ if is_over => Phase::Over,
        _ if replay.awaits_roll => Phase::Rolling,
        _ => Phase::TheirMove,
    }
}

fn watchers_phase(replay: &Replay, logs: [Option<&Log>; 2]) -> Phase {
    match logs {
        [None, _] => Phase::NoHost,
        _ if replay.has_left.contains(&true) => Phase::TheyLeft,
        [Some(host), None] if host.guest.is_none() => Phase::SeatFree,
        _ if replay.current.outcome().is_some() => Phase::Over,
        _ => Phase::TheirMove,
    }
}
