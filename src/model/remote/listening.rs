//! Which rooms the worker is given.

use super::{Context, Effect, Remote};
use crate::model::values::{Activity, Room};
use crate::notation::GameId;
use crate::remote::{Command, Delivery, Phase, ROOM_DAYS, RoomUpdate, SavedRoom};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// A relay limits the size of a subscription. Other rooms are listened to when they are opened.
const MOST_AWAKE: usize = 100;
/// The latest finished rooms are listened to as well, in case a friend asks for a rematch.
const MOST_FINISHED: usize = 20;
const REMATCH_DAYS: u64 = 7;

/// What the page knows of a room that the worker has.
#[derive(Debug, Default)]
pub struct Loaded {
    /// How many times it has been sent to the worker.
    loads: usize,
    pub delivery: Option<Delivery>,
    /// If this game is on the board, the board follows the room into its next one.
    pub latest_game: Option<GameId>,
    /// The last copy that came from another tab.
    arrival: Option<SavedRoom>,
}

/// What the page knew of a room before an update.
pub struct Heard {
    /// Whether the update is the room's first in this visit.
    pub is_first: bool,
    pub last_game: Option<GameId>,
}

impl Loaded {
    /// `None` if the update crossed with the room's last load. It then lacks the person's latest
    /// intent, and the worker is about to send a newer one.
    pub fn hear(&mut self, update: &RoomUpdate) -> Option<Heard> {
        if update.loads < self.loads {
            return None;
        }
        Some(Heard {
            is_first: self.delivery.replace(update.delivery).is_none(),
            last_game: self.latest_game.replace(update.state.game.id),
        })
    }
}

impl Remote {
    /// Listens to the rooms that are awake, and lays the long idle ones to rest.
    pub(super) fn listen(&mut self, context: &Context) {
        let awake = context.rooms.iter().copied().filter(|room| room.activity == Activity::Awake);
        let (live, idle): (Vec<_>, Vec<_>) =
            awake.partition(|room| is_within(ROOM_DAYS, room, context));
        for room in idle {
            if !self.loaded.contains_key(&room.id) {
                self.effects.push(Effect::SaveRoom(
                    Room { activity: Activity::Resting, ..room.clone() }.into(),
                ));
            }
        }
        self.load_new(live.into_iter().take(MOST_AWAKE));
    }

    pub(super) fn listen_for_rematches(&mut self, context: &Context) {
        let may_go_on = |room: &&Room| {
            let is_over = room.is_open() && room.phase() == Some(Phase::Over);
            is_over && room.activity == Activity::Resting && is_within(REMATCH_DAYS, room, context)
        };
        self.load_new(context.rooms.iter().copied().filter(may_go_on).take(MOST_FINISHED));
    }

    /// A room that rests is taken up again when one of its games is, unless it is closed.
    pub(super) fn listen_to_board(&mut self, context: &Context) {
        if !context.game.is_remote() {
            return;
        }
        let can_go_on = |room: &Room| {
            room.activity != Activity::Imported && !room.phase().is_some_and(Phase::is_closed)
        };
        match context.room_on_board() {
            Some(room) if can_go_on(room) => self.load_new([room]),
            Some(_) => {}
            // Only the worker can tell which games are in a room from version 2 of the save.
            None => {
                let could_be = |room: &&Room| {
                    can_go_on(room)
                        && room.state.is_none()
                        && room.game().rules() == context.game.rules()
                };
                self.load_new(context.rooms.iter().copied().filter(could_be).take(MOST_AWAKE));
            }
        }
    }

    pub(super) fn take_arrivals(&mut self, ids: &[GameId], context: &Context) {
        let mut news = Vec::new();
        for id in ids {
            // A copy is loaded only once, or two tabs that disagree would answer each other for ever.
            if let Some(loaded) = self.loaded.get_mut(id)
                && let Some(room) = context.room(*id)
                && loaded.arrival.replace(room.saved.clone()).as_ref() != Some(&room.saved)
            {
                news.push(room);
            }
        }
        self.load(news);
        self.listen(context);
    }

    pub(super) fn forget(&mut self, id: GameId) {
        if self.loaded.remove(&id).is_some() {
            self.effects.push(Effect::Tell(Command::Forget(id)));
        }
    }

    pub(super) fn load<'a>(&mut self, rooms: impl IntoIterator<Item = &'a Room>) {
        let mut saved = Vec::new();
        for room in rooms {
            let loaded = self.loaded.entry(room.id).or_default();
            loaded.loads += 1;
            loaded.latest_game = loaded.latest_game.or(room.state.as_ref().map(|it| it.game.id));
            saved.push(room.saved.clone());
        }
        if !saved.is_empty() {
            self.effects.push(Effect::Tell(Command::Load(saved)));
        }
    }

    fn load_new<'a>(&mut self, rooms: impl IntoIterator<Item = &'a Room>) {
        let new = rooms.into_iter().filter(|room| !self.loaded.contains_key(&room.id));
        self.load(Vec::from_iter(new));
    }
}

fn is_within(days: u64, room: &Room, context: &Context) -> bool {
    context.now.saturating_sub(room.since) < days * DAY_MS
}
