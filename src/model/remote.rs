//! Games with a friend far away. The remote program decides what happens in them, and
//! the model shows and keeps what it reports.

use super::saved::Item;
use super::{Channel, Effect, Game, Model, Problem, Refusal, Sheet, Standing};
use crate::game::{Record, Square, Turn};
use crate::notation::{Fields, Link, LinkError, Opponent, Players};
use crate::remote::{Command, Phase, ROOM_DAYS, RoomState, RoomUpdate, SavedRoom};

impl Model {
    /// The room of the game on the board, once the remote program has reported it.
    pub fn room(&self) -> Option<&RoomState> {
        self.rooms.iter().find(|room| room.games().any(|game| game.id == self.game.id))
    }

    /// Whether a friend far away is waiting for this person, in any game.
    pub fn is_awaited(&self) -> bool {
        self.rooms.iter().any(|room| {
            room.has_both_players && (room.takes_our_move() || room.phase == Phase::RematchAsked)
        })
    }

    pub(super) fn open_invitation(&mut self, text: &str, link: &Link) {
        let fields = Fields::of(text);
        let code = fields.get("invite").unwrap_or_default();
        if code.len() != 64 || !code.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            self.problem = Some(Problem::Link(LinkError::CutShort));
            return;
        }
        let players = Players::new(Opponent::Remote, link.players.side);
        let invitation = format!(
            "{}&invite={code}",
            Link::new(Record::starting_at(*link.record.start()), players)
        );
        // Whoever has been in this room has agreed to its relays already.
        let rooms = self.saved.data().rooms();
        let saved =
            rooms.values().find(|room| room.invitation == invitation).map(|it| (**it).clone());
        match saved {
            Some(saved) => {
                self.command(Command::Load(saved));
                self.await_room(invitation);
            }
            None => self.sheet = Some(Sheet::Join(invitation)),
        }
    }

    pub(super) fn invite(&mut self) {
        let players = Players::new(Opponent::Remote, self.game.players.side);
        let link = Box::new(Link::new(Record::new(self.game.rules()), players));
        self.command(Command::Create { link, name: self.preferences().own_name.as_str().into() });
        self.await_room(String::new());
    }

    pub(super) fn join(&mut self, link: String) {
        let name = self.preferences().own_name.as_str().into();
        self.command(Command::Join { invitation: link.clone(), name });
        self.await_room(link);
    }

    /// Has the remote program take in a room, unless it has been idle for too long.
    pub(super) fn load_room(&mut self, room: &SavedRoom, date: Option<u64>) {
        if date > Some(self.now.saturating_sub(ROOM_DAYS * 24 * 60 * 60 * 1000)) {
            self.command(Command::Load(room.clone()));
        }
    }

    /// A room that has been idle is taken up again when one of its games is.
    pub(super) fn wake_rooms(&mut self) {
        if self.game.is_remote() && self.room().is_none() {
            let rooms =
                Vec::from_iter(self.saved.data().rooms().values().map(|room| (**room).clone()));
            rooms.into_iter().for_each(|saved| self.command(Command::Load(saved)));
        }
    }

    pub(super) fn take_report(&mut self, report: Option<RoomUpdate>) {
        let Some(RoomUpdate { state: room, saved }) = report else {
            (self.awaited_room, self.problem) = (None, Some(Problem::PartNotLoaded));
            return;
        };
        let is_new = !self.saved.data().rooms().contains_key(&room.id);
        self.save(Item::Room(room.id, saved.into()));
        room.games().for_each(|game| self.save_game(Game::in_room(game, room.role)));
        let known =
            self.rooms.iter().position(|known| known.id == room.id).map(|at| self.rooms.remove(at));
        let was_on_latest = known.is_some_and(|known| known.game.id == self.game.id);
        let is_wanted = |link: &mut String| *link == room.invitation || (link.is_empty() && is_new);
        let awaited = self.awaited_room.take_if(is_wanted);
        let (latest, has_both) =
            (Some(Game::in_room(&room.game, room.role)), room.has_both_players);
        let invitation = Sheet::Invitation(room.invitation.clone());
        self.rooms.push(room);
        match latest {
            Some(game) if game.id == self.game.id && awaited.is_none() => self.follow_room(game),
            Some(game) if awaited.is_some() || was_on_latest => self.take_up(game),
            _ => {}
        }
        if awaited.is_some_and(|link| link.is_empty()) {
            self.sheet = Some(invitation);
        } else if has_both {
            self.sheet.take_if(|sheet| *sheet == invitation);
        }
    }

    /// The mark shows at once. The strike, if there is one, comes with the report.
    pub(super) fn play_remote(&mut self, square: Square) -> Result<(), Refusal> {
        let mut record = self.game.record.clone();
        record.play(Turn::new(square)).map_err(Refusal::Illegal)?;
        let room = self.room().filter(|room| room.takes_our_move()).ok_or(Refusal::NotYourTurn)?.id;
        self.command(Command::Play(room, square));
        self.follow_room(Game { record, ..self.game.clone() });
        Ok(())
    }

    /// Asks to undo a move or, once the game is over, for a rematch.
    pub(super) fn ask_friend(&mut self) {
        let Some(room) = self.room() else { return };
        match Some(Game::in_room(&room.game, room.role)).filter(|latest| latest.id != self.game.id)
        {
            Some(latest) => self.take_up(latest),
            None => self.command(Command::Ask(room.id)),
        }
    }

    pub(super) fn answer_friend(&mut self, agrees: bool) {
        if let Some(room) = self.room() {
            self.command(Command::Answer(room.id, agrees));
        }
    }

    /// With no relay, the game goes on as a copy between friends who swap links.
    pub(super) fn swap_links(&mut self) {
        let (id, side) = (self.fresh_id(), self.game.players.side);
        let players = Players::new(Opponent::Friend, side);
        self.take_up(Game {
            id,
            players,
            standing: Standing::Counts,
            swapping_as: Some(side),
            ..self.game.clone()
        });
        self.send_link(Channel::ShareSheet);
    }

    fn follow_room(&mut self, game: Game) {
        let (before, after) = (self.game.record.turns(), game.record.turns());
        if game != self.game {
            let is_only_a_strike = before.len() == after.len();
            let is_news = after.len() > before.len() || (is_only_a_strike && before != after);
            self.game = game;
            if is_news {
                self.play_last_turn(usize::from(is_only_a_strike));
            }
            self.game_replaced();
        }
    }

    /// The next report of this invitation, or with none of a new room, goes on the board.
    fn await_room(&mut self, invitation: String) {
        self.sheet = None;
        let known = self.rooms.iter().find(|room| room.invitation == invitation);
        match known.map(|room| Game::in_room(&room.game, room.role)) {
            Some(game) => self.take_up(game),
            None => self.awaited_room = Some(invitation),
        }
    }

    fn command(&mut self, command: Command) {
        self.effects.push(Effect::TellRemote(command));
    }
}
