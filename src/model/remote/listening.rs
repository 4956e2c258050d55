//! Which rooms the worker is given.

use super::{Context, Effect, Remote};
use crate::model::values::{Activity, Room};
use crate::notation::GameId;
use crate::remote::{Command, Delivery, Phase, ROOM_DAYS, RoomUpdate, SavedRoom};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// A relay limits the size of a subscription. Other rooms are listened to when they are opened.
const MOST_ROOMS: usize = 100;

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
    pub last_game: Option<GameId>,
}

impl Loaded {
    /// `None` if the update crossed with the room's last load. It then lacks the person's latest
    /// intent, and the worker is about to send a newer one.
    pub fn hear(&mut self, update: &RoomUpdate) -> Option<Heard> {
        if update.loads < self.loads {
            return None;
        }
        self.delivery = Some(update.delivery);
        Some(Heard { last_game: self.latest_game.replace(update.state.game.id) })
    }
}

impl Remote {
    /// Listens to the rooms that may have news, those in play first, and lays the others to rest.
    pub(super) fn listen(&mut self, context: &Context) {
        let (live, idle): (Vec<_>, Vec<_>) =
            context.rooms.iter().copied().partition(|room| is_listened_to(room, context));
        for room in idle.into_iter().filter(|room| !self.loaded.contains_key(&room.id)) {
            if room.is_discarded {
                self.effects.push(Effect::DeleteRoom(room.id));
            } else if room.activity == Activity::Awake {
                self.effects.push(Effect::SaveRoom(
                    Room { activity: Activity::Resting, ..room.clone() }.into(),
                ));
            }
        }
        let (awake, resting): (Vec<_>, Vec<_>) =
            live.into_iter().partition(|it| it.activity == Activity::Awake);
        self.load_new(awake.into_iter().chain(resting).take(MOST_ROOMS));
    }

    /// A room that rests is taken up again when one of its games is, unless it is closed.
    pub(super) fn listen_to_board(&mut self, context: &Context) {
        if !context.game.is_remote() {
            return;
        }
        let can_go_on =
            |room: &Room| room.uses_relays() && !room.phase().is_some_and(Phase::is_closed);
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
                self.load_new(context.rooms.iter().copied().filter(could_be).take(MOST_ROOMS));
            }
        }
    }

    pub(super) fn take_arrivals(&mut self, ids: &[GameId], context: &Context) {
        let mut news = Vec::new();
        for id in ids {
            if context.room(*id).is_some_and(|room| room.activity == Activity::ByLink) {
                self.forget(*id);
            }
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

/// A relay may lose an ending before the friend has had it, so that is checked until the room expires.
pub(super) fn is_listened_to(room: &Room, context: &Context) -> bool {
    let has_expired = context.now.saturating_sub(room.since) >= ROOM_DAYS * DAY_MS;
    !has_expired && (room.activity == Activity::Awake || room.may_concern_friend())
}
