//! Which rooms the worker is given, and what comes back from it.

use super::{Action, Awaited, Context, Effect, Remote};
use crate::model::values::{Activity, Dialog, Game, Problem, Room};
use crate::notation::GameId;
use crate::remote::{Command, Delivery, Phase, ROOM_DAYS, RoomUpdate, SavedRoom};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// A relay limits the size of a subscription. Other rooms are listened to when they are opened.
const MOST_AWAKE: usize = 100;
/// So many finished rooms, for so long, can share a connection that is wanted anyway.
const MOST_FINISHED: usize = 20;
const REMATCH_DAYS: u64 = 7;
const RESTART_MS: u32 = 5000;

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
        let can_go_on = |room: &&Room| {
            room.activity != Activity::Imported && !room.phase().is_some_and(Phase::is_closed)
        };
        match context.room_on_board() {
            Some(room) => self.load_new([room].into_iter().filter(can_go_on)),
            // Only the worker can tell which games are in a room from version 2 of the save.
            None => {
                let could_be = |room: &&Room| {
                    room.state.is_none() && room.game().rules() == context.game.rules()
                };
                self.load_new(
                    context
                        .rooms
                        .iter()
                        .copied()
                        .filter(can_go_on)
                        .filter(could_be)
                        .take(MOST_AWAKE),
                );
            }
        }
    }

    pub(super) fn take_arrivals(&mut self, ids: &[GameId], context: &Context) {
        let mut news = Vec::new();
        for id in ids {
            // Two tabs that cannot agree must not answer each other for ever.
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

    fn load_new<'a>(&mut self, rooms: impl Iterator<Item = &'a Room>) {
        self.load(Vec::from_iter(rooms.filter(|room| !self.loaded.contains_key(&room.id))));
    }

    pub(super) fn take_update(&mut self, update: &RoomUpdate, context: &Context) {
        self.has_worker_failed = false;
        let (before, state) = (context.room(update.id), &update.state);
        let is_new = !self.loaded.contains_key(&update.id) && update.loads == 0;
        let awaited = self.awaited.take_if(|awaited| match awaited {
            Awaited::Created => is_new,
            Awaited::Joined(invitation) => *invitation == update.saved.invitation,
        });
        if awaited.is_none() && before.is_none() {
            // Another tab has deleted it.
            return self.forget(update.id);
        }
        let loaded = self.loaded.entry(update.id).or_default();
        // It knows nothing of the last wish, and one that does is on its way.
        if update.loads < loaded.loads {
            return;
        }
        let is_first = loaded.delivery.replace(update.delivery).is_none();
        let was_on_board = loaded.latest_game.replace(state.game.id) == Some(context.game.id);

        let room = Room::updated(before, update, context.now);
        if room.is_discarded && !room.owes_a_goodbye() {
            return self.delete(&room, context);
        }
        if is_first && room.activity == Activity::Awake {
            self.listen_for_rematches(context);
        }
        // A game that has not changed may have been deleted from the list, and must stay so.
        let known = before.and_then(|it| it.state.as_ref());
        if known.is_none_or(|it| it.game != state.game) {
            let ended = update.earlier.iter().skip(known.map_or(0, |it| it.moment.round));
            let games = ended.chain([&state.game]);
            self.effects
                .extend(games.map(|game| Effect::SaveGame(Game::in_room(game, state.role))));
        }
        let game = room.game();
        self.effects.push(Effect::SaveRoom(room.into()));
        if game.id == context.game.id {
            self.effects.push(Effect::Follow(game));
        } else if was_on_board || awaited.is_some() {
            self.effects.push(Effect::Open(game));
        }
        match awaited {
            Some(Awaited::Created) => {
                self.effects.push(Effect::Show(Dialog::Invitation(update.id)))
            }
            Some(Awaited::Joined(invitation)) => {
                self.effects.push(Effect::Close(Dialog::Join(invitation)))
            }
            None => {}
        }
        if state.has_both_players
            && before.is_some_and(|it| it.state.as_ref().is_some_and(|it| !it.has_both_players))
        {
            self.effects.push(Effect::Close(Dialog::Invitation(update.id)));
        }
    }

    /// Every wish has been saved, so a new worker can go on from there.
    pub(super) fn take_failure(&mut self) {
        if self.awaited.take().is_some() || !self.has_worker_failed {
            self.effects.push(Effect::Alert(Problem::PartNotLoaded));
        }
        self.has_worker_failed = true;
        self.loaded.clear();
        self.effects
            .extend([Action::Listen, Action::BoardChanged].map(|it| Effect::Wait(RESTART_MS, it)));
    }
}

fn is_within(days: u64, room: &Room, context: &Context) -> bool {
    context.now.saturating_sub(room.since) < days * DAY_MS
}
