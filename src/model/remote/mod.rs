//! Games with a friend far away. The worker decides what happens in a room. This part saves what
//! the person intends, passes it on, and says what each update means for the board.

mod listening;
mod requests;
mod updates;

use std::collections::BTreeMap;

use crate::model::values::{Dialog, Game, Name, Notice, Past, PersonId, Problem, Room};
use crate::notation::{GameId, Invitation};
use crate::remote::{Command, Delivery, Intent, RoomUpdate};
use listening::Loaded;

#[derive(Debug, Default)]
pub struct Remote {
    /// The rooms that the worker has.
    loaded: BTreeMap<GameId, Loaded>,
    awaited: Option<Awaited>,
    has_worker_failed: bool,
    /// Whether the site names a relay, once that is known.
    has_relays: Option<bool>,
    effects: Vec<Effect>,
}

/// A new room, whose game goes on the board as soon as the worker tells of it.
#[derive(Debug)]
enum Awaited {
    /// With the person that it is for, if they are known here.
    Created(Option<PersonId>),
    Joined(Box<Invitation>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Makes an invitation with the rules on the board.
    Invite,
    /// The same, for someone who has been played before.
    InviteAgain(PersonId),
    /// A link with an invitation in it has been opened.
    OpenInvitation(Box<Invitation>),
    Join(Box<Invitation>),
    /// Acts in the room of the game on the board.
    Say(Intent),
    /// Asks for a rematch of the game on the board.
    Rematch,

    // These name a room.
    Open(GameId),
    /// Asks for a rematch or, if the room is closed, makes an invitation like its own.
    PlayAgain(GameId),
    /// Resigns too, if a game has begun.
    Leave(GameId),
    /// Leaves the room first, if a friend would otherwise go on waiting in it.
    Delete(GameId),
    /// The room's series goes on by link.
    Retire(GameId),
    /// The person agrees to connect the rooms that came in a backup, and may then want one opened.
    ConnectImported(Option<GameId>),

    /// The visit has begun, or a failed worker is due another try.
    Listen,
    /// Another tab or a backup has changed these rooms.
    Arrived(Vec<GameId>),
    /// Another game has been put on the board.
    BoardChanged,
    /// From the worker, or `None` if it failed.
    Updated(Option<Box<RoomUpdate>>),
    CheckRelays,
    RelaysChecked(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Tell(Command),
    /// Answered by `Action::RelaysChecked`.
    FetchRelays,
    /// Sends the action after so many ms.
    Wait(u32, Action),
    SaveRoom(Box<Room>),
    DeleteRoom(GameId),
    SaveGame(Game),
    Name(PersonId, Name),
    /// Puts this saved game on the board.
    Resume(GameId),
    /// Puts this game on the board.
    Open(Game),
    /// The game on the board now stands like this.
    Follow(Game),
    Show(Dialog),
    /// Closes this dialog, if it is the one open.
    Close(Dialog),
    Notify(Notice),
    Alert(Problem),
    /// This problem has passed.
    Withdraw(Problem),
}

/// What this part may know of the rest of the model.
#[derive(Clone)]
pub struct Context<'a> {
    pub now: u64,
    /// The game on the board.
    pub game: &'a Game,
    pub own_name: &'a Name,
    pub past: &'a dyn Past,
    /// The newest first.
    pub rooms: Vec<&'a Room>,
}

impl<'a> Context<'a> {
    fn room(&self, id: GameId) -> Option<&'a Room> {
        self.rooms.iter().copied().find(|room| room.id == id)
    }

    fn room_invited_to(&self, invitation: &Invitation) -> Option<&'a Room> {
        let invitation = invitation.to_string();
        self.rooms.iter().copied().find(|room| room.saved.invitation == invitation)
    }

    fn room_on_board(&self) -> Option<&'a Room> {
        self.rooms.iter().copied().find(|room| room.has_game(self.game.id))
    }
}

impl Remote {
    /// `None` until the worker has told of the room in this visit.
    pub fn delivery(&self, room: GameId) -> Option<Delivery> {
        if self.has_worker_failed {
            Some(Delivery::NoRelay)
        } else {
            self.loaded.get(&room)?.delivery
        }
    }

    pub fn has_relays(&self) -> Option<bool> {
        self.has_relays
    }

    /// Whether the worker is making a room, or entering one.
    pub fn is_busy(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn update(&mut self, action: Action, context: Context) -> Vec<Effect> {
        let context = &context;
        match action {
            Action::Invite => self.invite(context.game, None, context),
            Action::InviteAgain(friend) => self.invite(context.game, Some(friend), context),
            Action::OpenInvitation(link) => self.open_invitation(link, context),
            Action::Join(invitation) => self.join(invitation, context),
            Action::Say(intent) => self.say(intent, context),
            Action::Rematch => match context.room_on_board() {
                Some(room) => self.play_again(room, context),
                None => self.effects.push(Effect::Show(Dialog::FarAway)),
            },

            Action::Open(id) => self.in_room(id, Self::open, context),
            Action::PlayAgain(id) => self.in_room(id, Self::play_again, context),
            Action::Leave(id) => self.in_room(id, Self::leave, context),
            Action::Delete(id) => self.in_room(id, Self::delete, context),
            Action::Retire(id) => self.in_room(id, Self::retire, context),
            Action::ConnectImported(then) => self.connect_imported(then, context),

            Action::Listen => self.listen(context),
            Action::Arrived(ids) => self.take_arrivals(&ids, context),
            Action::BoardChanged => self.listen_to_board(context),
            Action::Updated(Some(update)) => self.take_update(&update, context),
            Action::Updated(None) => self.take_failure(),
            // A list of relays that seemed empty is fetched again, as the device may have been
            // offline.
            Action::CheckRelays if self.has_relays != Some(true) => {
                self.effects.push(Effect::FetchRelays)
            }
            Action::CheckRelays => {}
            Action::RelaysChecked(has_relays) => self.has_relays = Some(has_relays),
        }
        std::mem::take(&mut self.effects)
    }

    /// Does nothing if another tab has deleted the room.
    fn in_room(&mut self, id: GameId, job: fn(&mut Self, &Room, &Context), context: &Context) {
        if let Some(room) = context.room(id) {
            job(self, room, context);
        }
    }
}
