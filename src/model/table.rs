//! What the model and the remote program say to each other.

use std::rc::Rc;

use super::Game;
use super::saved::{Entry, Item, Tally};
use crate::game::Square;
use crate::notation::GameId;

/// A room that has been idle for this long is no longer listened to.
pub const ROOM_DAYS: u64 = 30;

/// Where things stand in one room. Its games have been checked by the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomState {
    pub room: GameId,
    pub invitation: String,
    /// The game being played comes last, after the one before it if there was one.
    pub games: Vec<Game>,
    /// X's and O's, in the last game.
    pub names: [String; 2],
    pub tally: Tally,
    pub delivery: Delivery,
    pub is_watching: bool,
    pub is_host: bool,
    pub has_both: bool,
    /// Whether it is this device's turn to move, or to answer.
    pub may_act: bool,
    /// Whether the room has had all the moves that it can hold.
    pub is_full: bool,
    pub awaits_roll: bool,
    /// Who has asked to undo a move or, once the game is over, for a rematch.
    pub is_asking: bool,
    pub is_asked: bool,
}

/// Whether this device's last word has reached a relay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    Sending,
    Sent,
    NoRelay,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomUpdate {
    pub table: RoomState,
    /// The room, as one line for the model to keep.
    pub saved: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// The link has the rules, and the host's side.
    Create {
        link: String,
        name: String,
    },
    Join {
        link: String,
        name: String,
    },
    Load(String),
    Play(GameId, Square),
    Ask(GameId),
    Answer(GameId, bool),
}

impl RoomUpdate {
    pub fn write(&self) -> String {
        let RoomState { room, invitation, names: [x, o], tally: [wins, draws, losses], .. } =
            &self.table;
        let RoomState {
            delivery,
            is_watching,
            has_both,
            may_act,
            is_full,
            awaits_roll,
            is_asking,
            is_asked,
            is_host,
            ..
        } = self.table;
        let flags =
            [is_watching, has_both, may_act, is_full, awaits_roll, is_asking, is_asked, is_host];
        let flags = String::from_iter(flags.map(|flag| if flag { '1' } else { '0' }));
        let heading =
            format!("{room} {invitation} {flags} {} {wins} {draws} {losses}", delivery as u8);
        let line =
            |game: &Game| Entry { stamp: 0, item: Item::Game(Rc::new(game.clone())) }.to_line();
        let games = Vec::from_iter(self.table.games.iter().map(line)).join("\n");
        format!("{heading}\n{x}\n{o}\n{}\n{games}", self.saved)
    }

    pub fn read(text: &str) -> Option<Self> {
        let [heading, x, o, saved, ref games @ ..] = Vec::from_iter(text.split('\n'))[..] else {
            return None;
        };
        let [room, invitation, flags, delivery, wins, draws, losses] =
            Vec::from_iter(heading.split(' '))[..]
        else {
            return None;
        };
        let flag = |index| flags.as_bytes().get(index) == Some(&b'1');
        let game = |line: &&str| match Entry::from_line(line).ok()?.item {
            Item::Game(game) => Some(Rc::unwrap_or_clone(game)),
            _ => None,
        };
        let table = RoomState {
            room: GameId::named(room),
            invitation: invitation.into(),
            games: games.iter().map(game).collect::<Option<_>>()?,
            names: [x.into(), o.into()],
            tally: [wins.parse().ok()?, draws.parse().ok()?, losses.parse().ok()?],
            delivery: *[Delivery::Sending, Delivery::Sent, Delivery::NoRelay]
                .get(delivery.parse::<usize>().ok()?)?,
            is_watching: flag(0),
            has_both: flag(1),
            may_act: flag(2),
            is_full: flag(3),
            awaits_roll: flag(4),
            is_asking: flag(5),
            is_asked: flag(6),
            is_host: flag(7),
        };
        Some(Self { table, saved: saved.into() })
    }
}

impl Command {
    pub fn write(&self) -> String {
        match self {
            Self::Create { link, name } => format!("create {link} {name}"),
            Self::Join { link, name } => format!("join {link} {name}"),
            Self::Load(saved) => format!("load - {saved}"),
            Self::Play(room, square) => format!("play {room} {square}"),
            Self::Ask(room) => format!("ask {room} "),
            Self::Answer(room, agrees) => format!("answer {room} {agrees}"),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let [word, subject, rest] = Vec::from_iter(text.splitn(3, ' '))[..] else { return None };
        let room = GameId::named(subject);
        Some(match word {
            "create" => Self::Create { link: subject.into(), name: rest.into() },
            "join" => Self::Join { link: subject.into(), name: rest.into() },
            "load" => Self::Load(rest.into()),
            "play" => Self::Play(room, rest.parse().ok()?),
            "ask" => Self::Ask(room),
            "answer" => Self::Answer(room, rest.parse().ok()?),
            _ => return None,
        })
    }
}
