use serde::{Deserialize, Serialize};

use super::friendly_match::Match;
use super::name::Name;
use crate::game::{ByMark, Events, Mark, Outcome, Position, Record, Rules};
use crate::machine::Level;
use crate::notation::{Ending, GameId, Link, Opponent, Players, Seat};
use crate::remote::{Role, RoomGame};

/// A record with an identity and two seats. A name that has been played under stays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedGame", into = "SavedGame")]
pub struct Game {
    pub id: GameId,
    pub record: Record,
    pub players: Players,
    pub names: ByMark<Name>,
    pub standing: Standing,
    /// Between friends who swap links, the side played on this device.
    pub link_side: Option<Mark>,
    /// How the players ended the game themselves, if the board did not end it.
    pub ending: Option<Ending>,
    /// Whether the person has had help against the machine, so that it brings no star.
    pub is_helped: bool,
    /// The match that it is part of, as that stood before it.
    pub in_match: Option<Match>,
}

/// Whether a game's result goes into the score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Counts,
    /// It branched off another game, which is the one that counts.
    SecondTry,
    /// It arrived finished, or an earlier release has counted it.
    Uncounted,
    /// Only other people have played in it.
    Watched,
}

/// A game as it is saved. The link has every turn, and those after the cursor are undone.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedGame {
    id: GameId,
    link: Link,
    cursor: usize,
    names: ByMark<Name>,
    standing: Standing,
    link_side: Option<Mark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    in_match: Option<Match>,
}

impl From<Game> for SavedGame {
    fn from(mut game: Game) -> Self {
        let cursor = game.cursor();
        game.record.seek_end();
        Self {
            id: game.id,
            link: Link::new(game.record, game.players),
            cursor,
            names: game.names,
            standing: game.standing,
            link_side: game.link_side,
            ending: game.ending,
            is_helped: game.is_helped,
            in_match: game.in_match,
        }
    }
}

impl From<SavedGame> for Game {
    fn from(mut saved: SavedGame) -> Self {
        saved.link.record.seek(saved.cursor);
        Self {
            names: saved.names,
            standing: saved.standing,
            link_side: saved.link_side,
            ending: saved.ending,
            is_helped: saved.is_helped,
            in_match: saved.in_match,
            ..Self::from_link(saved.id, saved.link)
        }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::from_link(
            GameId::default(),
            Link::new(Record::new(Rules::default()), Players::default()),
        )
    }
}

impl Game {
    pub fn from_link(id: GameId, Link { record, players, .. }: Link) -> Self {
        let is_over = record.position().outcome().is_some();
        let standing = if is_over { Standing::Uncounted } else { Standing::Counts };
        Self {
            id,
            record,
            players,
            names: ByMark::default(),
            standing,
            link_side: None,
            ending: None,
            is_helped: false,
            in_match: None,
        }
    }

    /// Moves that are only looked at, and that nobody is known to have played.
    pub fn unplayed(record: Record) -> Self {
        let link = Link::new(record, Players::new(Opponent::Friend, Mark::X));
        Self::from_link(GameId::default(), link)
    }

    pub fn in_room(game: &RoomGame, role: Role) -> Self {
        let standing = if role == Role::Watcher { Standing::Watched } else { Standing::Counts };
        let names = game.names.clone().map(Name::from);
        Self { names, standing, ending: game.ending, ..Self::from_link(game.id, game.link.clone()) }
    }

    /// The link to the position shown, with no identity.
    pub fn position_link(&self) -> Link {
        Link::new(self.record.clone(), self.players)
    }

    pub fn link(&self) -> Link {
        Link { id: Some(self.id), ..self.position_link() }
    }

    pub fn rules(&self) -> Rules {
        self.record.rules()
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    pub fn cursor(&self) -> usize {
        self.record.played().len()
    }

    /// The same game, with its cursor after so many turns.
    pub fn at(&self, turns: usize) -> Self {
        let mut game = self.clone();
        game.record.seek(turns);
        game
    }

    /// The same game, with every turn played.
    pub fn at_end(&self) -> Self {
        self.at(self.record.turns().len())
    }

    /// The same game before its first turn, with nothing to redo.
    pub fn setup(&self) -> Self {
        let record = Record::starting_at(*self.record.start());
        Self { record, names: self.names.clone(), ending: None, is_helped: false, ..*self }
    }

    /// Its names. While friends at one device play it, a side with none takes its `chosen` one.
    pub fn names_or(&self, chosen: &ByMark<Name>) -> ByMark<Name> {
        let is_open = self.own_side().is_none() && self.outcome().is_none();
        ByMark::from_fn(|side| {
            let name = &self.names[side];
            if is_open && name.is_empty() { &chosen[side] } else { name }.clone()
        })
    }

    /// How it ended, even if that has been undone.
    pub fn outcome(&self) -> Option<Outcome> {
        self.record.last_position().outcome().or(self.ending.map(Ending::outcome))
    }

    /// How it ended, if that is what the board shows.
    pub fn shown_outcome(&self) -> Option<Outcome> {
        if self.cursor() == self.record.turns().len() { self.outcome() } else { None }
    }

    pub fn machine(&self) -> Option<Level> {
        self.players.machine_for(self.players.side.other())
    }

    pub fn is_between_friends(&self) -> bool {
        self.players.opponent == Opponent::Friend
    }

    pub fn is_remote(&self) -> bool {
        self.players.opponent == Opponent::Remote
    }

    /// Whether it is played by link, and the friend has yet to answer or to see the end.
    pub fn has_move_to_send(&self) -> bool {
        self.link_side == Some(self.position().to_move().other())
    }

    /// Whether help would be unfair, to a friend far away or in a match.
    pub fn forbids_help(&self) -> bool {
        (self.is_remote() || self.in_match.is_some()) && self.outcome().is_none()
    }

    /// Its match, with its own result counted once it has one.
    pub fn match_so_far(&self) -> Option<Match> {
        self.in_match.map(|before| self.outcome().map_or(before, |it| before.after(it)))
    }

    pub fn match_winner(&self) -> Option<Mark> {
        self.match_so_far()?.winner()
    }

    /// Whether there is more to play, of it or of its match.
    pub fn is_unsettled(&self) -> bool {
        self.outcome().is_none() || (self.in_match.is_some() && self.match_winner().is_none())
    }

    /// Whether `next` takes up its match where it left off.
    pub fn is_followed_by(&self, next: &Self) -> bool {
        self.outcome().is_some() && next.in_match.is_some() && next.in_match == self.match_so_far()
    }

    /// Whether it shows other people's play. A finished game can still be undone and tried.
    pub fn is_watched(&self) -> bool {
        self.standing == Standing::Watched && (self.is_remote() || self.seat_to_move().is_none())
    }

    /// Whether the position shown is a win for someone at this device.
    pub fn is_won_here(&self) -> bool {
        let Some(Outcome::Won(winner)) = self.shown_outcome() else { return false };
        self.seat(winner) == Seat::Here && !self.is_watched()
    }

    /// The side that scores and reviews are told for: the person's, or X between friends.
    pub fn viewer(&self) -> Mark {
        if self.is_between_friends() { Mark::X } else { self.players.side }
    }

    /// The side played on this device, unless both are.
    pub fn own_side(&self) -> Option<Mark> {
        if self.is_between_friends() { self.link_side } else { Some(self.players.side) }
    }

    /// Whether no person has moved in it, nor is waiting in its room.
    pub fn is_unplayed(&self) -> bool {
        let is_machines = |turn: &Events| self.players.machine_for(turn.mover).is_some();
        !self.is_remote() && self.record.events().iter().all(is_machines)
    }

    /// Whether it holds nothing that is worth keeping.
    pub fn is_blank(&self) -> bool {
        self.is_unplayed() && self.in_match.is_none()
    }

    pub fn has_setup_of(&self, other: &Self) -> bool {
        (self.players, self.record.start()) == (other.players, other.record.start())
    }

    pub fn seat(&self, side: Mark) -> Seat {
        match self.link_side {
            Some(own) if own != side => Seat::Elsewhere,
            _ => self.players.seat(side),
        }
    }

    /// Who is to move, unless the game is over.
    pub fn seat_to_move(&self) -> Option<Seat> {
        self.shown_outcome().is_none().then(|| self.seat(self.position().to_move()))
    }

    pub fn machine_to_move(&self) -> Option<Level> {
        self.seat_to_move().and(self.players.machine_for(self.position().to_move()))
    }

    /// The person's previous turn.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.cursor()).rev().find(|&turn| self.is_played_here(turn))
    }

    /// The person's next turn, or the end of what was undone.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.record.turns().len();
        (self.cursor() + 1..=end).find(|&turn| turn == end || self.is_played_here(turn))
    }

    /// The person's last turn and all since, each with its number from 0.
    pub fn recent(&self) -> Vec<(usize, Events)> {
        let turns = self.undo_target().unwrap_or(0)..self.cursor();
        turns.map(|turn| (turn, self.record.events()[turn])).collect()
    }

    pub fn is_played_here(&self, turn: usize) -> bool {
        self.seat(self.record.events()[turn].mover) == Seat::Here
    }

    /// Whether someone at this device has a move to play in `position`.
    pub fn is_played_here_from(&self, position: &Position) -> bool {
        position.outcome().is_none() && self.seat(position.to_move()) == Seat::Here
    }
}
