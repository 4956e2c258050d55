use serde::{Deserialize, Serialize};

use super::people::PersonId;
use super::series::{Meeting, Series};
use crate::game::{ByMark, Events, Mark, Outcome, Position, Record, Rules};
use crate::machine::Level;
use crate::notation::{Ending, GameId, Link, Member, Opponent, Players, Seat, Sender};

/// A record in one series.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedGame", into = "SavedGame")]
pub struct Game {
    pub id: GameId,
    pub record: Record,
    pub series: Series,
    /// The mark of the series' first member.
    pub first_side: Mark,
    pub standing: Standing,
    /// How the players ended the game themselves, if the board did not end it.
    pub ending: Option<Ending>,
    /// Whether the person has had help against the machine, so that it brings no star.
    pub is_helped: bool,
    /// It rises with each move, and Undo does not lower it: see [`Sender::revision`].
    pub revision: u32,
    /// In a game by link, the two who were playing it at this device until it was sent.
    pub begun_by: Option<ByMark<PersonId>>,
}

/// Whether a game's result goes into its series' score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    #[default]
    Counts,
    /// It branched off another game, which is the one that counts.
    SecondTry,
    /// It arrived finished, or an earlier release has counted it.
    Uncounted,
}

/// A game as it is saved. The link has every turn, and the last `undone` of them are undone.
/// There can be thousands, so whatever is as usual is left out.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedGame {
    id: GameId,
    /// Its `side` is the first member's.
    link: Link,
    series: Series,
    revision: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    undone: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    standing: Standing,
    #[serde(default, skip_serializing_if = "is_default")]
    is_helped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    begun_by: Option<ByMark<PersonId>>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<Game> for SavedGame {
    fn from(game: Game) -> Self {
        let undone = game.record.turns().len() - game.cursor();
        let players = Players::new(game.players().opponent, game.first_side);
        let Game {
            id, mut record, series, standing, ending, is_helped, revision, begun_by, ..
        } = game;
        record.seek_end();
        let link = Link { ending, ..Link::new(record, players) };
        Self { id, link, series, revision, undone, standing, is_helped, begun_by }
    }
}

impl From<SavedGame> for Game {
    fn from(
        SavedGame { id, link, series, revision, undone, standing, is_helped, begun_by }: SavedGame,
    ) -> Self {
        let Link { mut record, players, ending, .. } = link;
        record.seek(record.turns().len().saturating_sub(undone));
        Self {
            id,
            record,
            series,
            first_side: players.side,
            standing,
            ending,
            is_helped,
            revision,
            begun_by,
        }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::from_link(GameId::default(), Link::starting_at(Position::new(Rules::default())))
    }
}

impl Game {
    pub fn new(id: GameId, record: Record, series: Series, first_side: Mark) -> Self {
        let (standing, revision) = (Standing::Counts, Sender::usual_revision(record.turns().len()));
        Self {
            id,
            record,
            series,
            first_side,
            standing,
            ending: None,
            is_helped: false,
            revision,
            begun_by: None,
        }
    }

    /// A link's moves, played here by people with no names. If it is over, it does not count.
    pub fn from_link(id: GameId, Link { record, players, ending, .. }: Link) -> Self {
        let game = match players.opponent {
            Opponent::Machine(level) => {
                Self::new(id, record, Series { id, meeting: Meeting::Machine(level) }, players.side)
            }
            Opponent::Friend | Opponent::Remote => {
                Self::new(id, record, Series::same_device(PersonId::UNNAMED), Mark::X)
                    .with_first_side(players.side)
            }
        };
        let is_over = ending.is_some() || game.outcome().is_some();
        Self {
            ending,
            standing: if is_over { Standing::Uncounted } else { Standing::Counts },
            ..game
        }
    }

    /// Moves that are only looked at, and that nobody is known to have played.
    pub fn unplayed(record: Record) -> Self {
        let link = Link::new(record, Players::new(Opponent::Friend, Mark::X));
        Self::from_link(GameId::default(), link)
    }

    /// The same game, between these two at this device and outside any match.
    pub fn between(self, people: ByMark<PersonId>) -> Self {
        let side = self.players().side;
        Self { series: Series::same_device(people), first_side: Mark::X, ..self }
            .with_first_side(side)
    }

    /// The same game in another series, where `member` plays `side`.
    pub fn in_series(self, series: Series, member: Member, side: Mark) -> Self {
        let first_side = if member == Member::First { side } else { side.other() };
        Self { series, first_side, ..self }
    }

    /// The same game, with the series and the sides of another.
    pub fn seated_like(self, other: &Self) -> Self {
        Self { series: other.series, first_side: other.first_side, ..self }
    }

    /// The same game, as the first of a series by link that no link has named. Both devices must
    /// come to the same series unaided, so it takes the game's identity, and X is its first member.
    pub fn by_link_as(self, own: Mark) -> Self {
        let here = if own == Mark::X { Member::First } else { Member::Second };
        Self { series: Series::by_link(self.id, here), first_side: Mark::X, ..self }
    }

    /// Makes whoever has `side` the first of two people at one device. Nobody's mark changes, but
    /// the next opponent is then met on that side, as a link's `side` asks.
    fn with_first_side(mut self, side: Mark) -> Self {
        if let Meeting::SameDevice { people, .. } = &mut self.series.meeting
            && side != self.first_side
        {
            people.reverse();
            self.first_side = side;
        }
        self
    }

    /// The link to the position shown, with no identity.
    pub fn position_link(&self) -> Link {
        Link::new(self.record.clone(), self.players())
    }

    /// The link to send. Two people at one device are not yet a sender and a receiver.
    pub fn link(&self) -> Link {
        let member = match self.series.meeting {
            Meeting::ByLink(ends) | Meeting::ByRelay(ends) => Some(ends.here),
            Meeting::Machine(_) | Meeting::Watched(Opponent::Machine(_)) => Some(Member::First),
            Meeting::SameDevice { .. } | Meeting::Watched(_) => None,
        };
        let sender = member.map(|member| Sender {
            series: self.series.id,
            member,
            revision: self.revision,
            is_second_try: self.standing == Standing::SecondTry,
        });
        let ending = self.shown_outcome().and(self.ending);
        Link { id: Some(self.id), sender, ending, ..self.position_link() }
    }

    /// Who plays it, as a link says so.
    pub fn players(&self) -> Players {
        match self.series.meeting {
            Meeting::Machine(level) => Players::new(Opponent::Machine(level), self.first_side),
            Meeting::SameDevice { .. } => Players::new(Opponent::Friend, self.first_side),
            Meeting::ByLink(ends) => Players::new(Opponent::Friend, self.side_of(ends.here)),
            Meeting::ByRelay(ends) => Players::new(Opponent::Remote, self.side_of(ends.here)),
            Meeting::Watched(opponent) => Players::new(opponent, self.first_side),
        }
    }

    pub fn side_of(&self, member: Member) -> Mark {
        if member == Member::First { self.first_side } else { self.first_side.other() }
    }

    pub fn person(&self, side: Mark) -> Option<PersonId> {
        self.series.person(if side == self.first_side { Member::First } else { Member::Second })
    }

    /// Who plays each side, if both are at this device.
    pub fn people_here(&self) -> Option<ByMark<PersonId>> {
        let Meeting::SameDevice { .. } = self.series.meeting else { return None };
        Some(ByMark { x: self.person(Mark::X)?, o: self.person(Mark::O)? })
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
        Self { record, ending: None, is_helped: false, revision: 0, ..*self }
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
        self.players().machine_for(self.players().side.other())
    }

    pub fn is_between_friends(&self) -> bool {
        self.players().opponent == Opponent::Friend
    }

    pub fn is_remote(&self) -> bool {
        self.players().opponent == Opponent::Remote
    }

    pub fn is_by_link(&self) -> bool {
        matches!(self.series.meeting, Meeting::ByLink(_))
    }

    pub fn is_in_match(&self) -> bool {
        self.series.first_to().is_some()
    }

    /// Whether help would be unfair, to a friend far away or in a match.
    pub fn forbids_help(&self) -> bool {
        (self.is_remote() || self.is_in_match()) && self.outcome().is_none()
    }

    /// Whether nobody here can move in it, as it is other people's play. A finished game can still be undone and tried.
    pub fn is_watched(&self) -> bool {
        self.series.is_others() && (self.is_remote() || self.seat_to_move().is_none())
    }

    /// Whether the position shown is a win for someone at this device.
    pub fn is_won_here(&self) -> bool {
        let Some(Outcome::Won(winner)) = self.shown_outcome() else { return false };
        self.seat(winner) == Seat::Here && !self.is_watched()
    }

    /// The side that scores and reviews are told for: the person's, or X between friends.
    pub fn viewer(&self) -> Mark {
        if self.is_between_friends() { Mark::X } else { self.players().side }
    }

    /// The side played on this device, unless both are.
    pub fn own_side(&self) -> Option<Mark> {
        (!self.is_between_friends() || self.is_by_link()).then(|| self.players().side)
    }

    /// Whether no person has moved in it, nor is waiting in its room.
    pub fn is_unplayed(&self) -> bool {
        let is_machines = |turn: &Events| self.players().machine_for(turn.mover).is_some();
        !self.is_remote() && self.record.events().iter().all(is_machines)
    }

    /// Whether it holds nothing that is worth keeping.
    pub fn is_blank(&self) -> bool {
        self.is_unplayed() && !self.is_in_match() && self.ending.is_none()
    }

    /// Whether both start alike, and are against the same machine on the same side, or against none.
    pub fn has_setup_of(&self, other: &Self) -> bool {
        let setup =
            |game: &Self| (game.machine().map(|it| (it, game.first_side)), *game.record.start());
        setup(self) == setup(other)
    }

    /// Which of two lines of one game stands, after a move was taken back while its link was on
    /// the way. Both devices work it out alike: a finished one, and then the later.
    pub fn outranks(&self, other: &Self) -> bool {
        let rank = |game: &Self| {
            let turns = Vec::from_iter(game.record.turns().iter().map(ToString::to_string));
            (game.outcome().is_some(), game.revision, turns)
        };
        rank(self) > rank(other)
    }

    pub fn seat(&self, side: Mark) -> Seat {
        let players = self.players();
        if self.is_by_link() && side != players.side { Seat::Elsewhere } else { players.seat(side) }
    }

    /// Who is to move, unless the game is over.
    pub fn seat_to_move(&self) -> Option<Seat> {
        self.shown_outcome().is_none().then(|| self.seat(self.position().to_move()))
    }

    pub fn machine_to_move(&self) -> Option<Level> {
        self.seat_to_move().and(self.players().machine_for(self.position().to_move()))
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
