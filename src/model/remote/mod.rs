//! Games with a friend far away. The worker decides what happens in a room. This part passes
//! on what the person does, and says what each update means for the board.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::game::Game;
use super::message::Problem;
use super::name::Name;
use super::sheet::Sheet;
use crate::game::{Record, Square};
use crate::notation::{GameId, Link, LinkError, Opponent, Players};
use crate::remote::invitation::Invitation;
use crate::remote::{Command, Phase, ROOM_DAYS, RoomState, RoomUpdate, SavedRoom};

const ROOM_MS: u64 = ROOM_DAYS * 24 * 60 * 60 * 1000;

#[derive(Debug, Default)]
pub struct Remote {
    rooms: BTreeMap<GameId, RoomState>,
    awaited: Option<Awaited>,
    /// Whether the site names a relay, once that is known.
    has_relays: Option<bool>,
}

/// The room whose game goes on the board as soon as the worker tells of it.
#[derive(Debug)]
enum Awaited {
    Created,
    Invitation(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Invite,
    /// A link with an invitation in it has been opened.
    OpenInvitation(String),
    Join(String),
    Play(Square),
    /// Asks to undo a move or, once the game is over, for a rematch.
    Ask,
    /// Agrees to the friend's undo, or refuses it.
    Answer(bool),
    /// A saved room has been found, with the time of its last change.
    Found(Rc<SavedRoom>, Option<u64>),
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
    SaveRoom(GameId, SavedRoom),
    SaveGame(Game),
    /// Puts this game on the board.
    Open(Game),
    /// The game on the board now stands like this.
    Follow(Game),
    Show(Sheet),
    /// Closes this sheet, if it is the one open.
    Close(Sheet),
    Alert(Problem),
}

/// What it may know of the rest of the model.
pub struct Context<'a> {
    pub now: u64,
    /// The game on the board.
    pub game: &'a Game,
    pub own_name: &'a Name,
    pub saved_rooms: &'a BTreeMap<GameId, Rc<SavedRoom>>,
}

impl Remote {
    /// The room that the game is played in, once the worker has told of it.
    pub fn room_of(&self, game: &Game) -> Option<&RoomState> {
        self.rooms.values().find(|room| room.games().any(|it| it.id == game.id))
    }

    /// Whether a friend is waiting for this person, in any room.
    pub fn is_awaited(&self) -> bool {
        let is_ours = |room: &RoomState| room.takes_our_move() || room.phase == Phase::RematchAsked;
        self.rooms.values().any(|room| room.has_both_players && is_ours(room))
    }

    pub fn has_relays(&self) -> Option<bool> {
        self.has_relays
    }

    pub fn update(&mut self, action: Action, context: Context) -> Vec<Effect> {
        let (game, name) = (context.game, context.own_name.as_str().to_owned());
        let tell = |command| vec![Effect::Tell(command)];
        match (action, self.room_of(game)) {
            (Action::Invite, _) => {
                self.awaited = Some(Awaited::Created);
                let players = Players::new(Opponent::Remote, game.players.side);
                tell(Command::Create {
                    link: Link::new(Record::new(game.rules()), players).into(),
                    name,
                })
            }
            (Action::OpenInvitation(link), _) => self.open_invitation(&link, &context),
            (Action::Join(invitation), _) => {
                self.enter(invitation.clone(), Command::Join { invitation, name })
            }
            (Action::Play(square), Some(room)) => tell(Command::Play(room.id, square)),
            (Action::Ask, Some(room)) if room.game.id == game.id => tell(Command::Ask(room.id)),
            // The rematch has begun already.
            (Action::Ask, Some(room)) => vec![Effect::Open(latest_game(room))],
            (Action::Answer(agrees), Some(room)) => tell(Command::Answer(room.id, agrees)),
            (Action::Play(_) | Action::Ask | Action::Answer(_), None) => Vec::new(),
            (Action::Found(room, changed), _) => {
                let is_live = changed > Some(context.now.saturating_sub(ROOM_MS));
                if is_live { tell(load(&room)) } else { Vec::new() }
            }
            // A room that has been idle is taken up again when one of its games is.
            (Action::BoardChanged, None) if game.is_remote() => {
                context.saved_rooms.values().map(|room| Effect::Tell(load(room))).collect()
            }
            (Action::BoardChanged, _) => Vec::new(),
            (Action::Updated(Some(update)), _) => self.take_update(*update, &context),
            (Action::Updated(None), _) => {
                self.awaited = None;
                vec![Effect::Alert(Problem::PartNotLoaded)]
            }
            // The list may only have been out of reach.
            (Action::CheckRelays, _) if self.has_relays != Some(true) => vec![Effect::FetchRelays],
            (Action::CheckRelays, _) => Vec::new(),
            (Action::RelaysChecked(has_relays), _) => {
                self.has_relays = Some(has_relays);
                Vec::new()
            }
        }
    }

    fn open_invitation(&mut self, link: &str, context: &Context) -> Vec<Effect> {
        let Some(invitation) = Invitation::read(link).map(|it| it.link()) else {
            return vec![Effect::Alert(Problem::Link(LinkError::CutShort))];
        };
        // Whoever has been in this room has agreed to its relays already.
        match context.saved_rooms.values().find(|room| room.invitation == invitation) {
            Some(room) => self.enter(invitation, load(room)),
            None => vec![Effect::Show(Sheet::Join(invitation))],
        }
    }

    fn enter(&mut self, invitation: String, command: Command) -> Vec<Effect> {
        let known = self.rooms.values().find(|room| room.invitation == invitation).map(latest_game);
        self.awaited = known.is_none().then_some(Awaited::Invitation(invitation));
        [Effect::Tell(command)].into_iter().chain(known.map(Effect::Open)).collect()
    }

    fn take_update(
        &mut self,
        RoomUpdate { state, saved }: RoomUpdate,
        context: &Context,
    ) -> Vec<Effect> {
        let awaited = self.awaited.take_if(|awaited| match awaited {
            Awaited::Created => !context.saved_rooms.contains_key(&state.id),
            Awaited::Invitation(invitation) => *invitation == state.invitation,
        });
        let mut effects = vec![Effect::SaveRoom(state.id, saved)];
        effects.extend(state.games().map(|game| Effect::SaveGame(Game::in_room(game, state.role))));

        let was_on_board =
            self.rooms.get(&state.id).is_some_and(|it| it.game.id == context.game.id);
        if awaited.is_none() && state.game.id == context.game.id {
            effects.push(Effect::Follow(latest_game(&state)));
        } else if awaited.is_some() || was_on_board {
            effects.push(Effect::Open(latest_game(&state)));
        }

        let invitation = Sheet::Invitation(state.invitation.clone());
        if matches!(awaited, Some(Awaited::Created)) {
            effects.push(Effect::Show(invitation));
        } else if state.has_both_players {
            effects.push(Effect::Close(invitation));
        }
        self.rooms.insert(state.id, state);
        effects
    }
}

fn latest_game(room: &RoomState) -> Game {
    Game::in_room(&room.game, room.role)
}

fn load(room: &SavedRoom) -> Command {
    Command::Load(room.clone())
}
