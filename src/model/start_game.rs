//! Putting a game on the board: a new one, a kept one, or one from a link.

use rand::Rng;

use super::{Game, Model, Preference, Problem, Sheet, Standing, remote};
use crate::game::{Mark, Position, Record, Rules};
use crate::machine::Level;
use crate::notation::{Fields, GameId, Link, LinkError, Opponent, Players};

impl Model {
    pub(super) fn start_visit(&mut self, address: &str) {
        self.game = self.last_visits_game();
        self.game_replaced();
        self.update_remote(remote::Action::BoardChanged);
        self.update_remote(remote::Action::CheckRelays);
        self.open_link(address);
    }

    pub(super) fn new_game(&mut self) {
        let waiting = self.preferences().waiting_rules;
        self.start(Position::new(waiting.unwrap_or(self.game.rules())), self.game.players);
    }

    pub(super) fn play_again(&mut self) {
        let last_first = self.game.record.start().to_move();
        let first = if self.game.is_between_friends() { last_first.other() } else { Mark::X };
        self.start(Position::new(self.game.rules()).handed_to(first), self.game.players);
    }

    pub(super) fn set_players(&mut self, players: Players) {
        // Choosing a side leaves the sheet open, as an opponent may be chosen next.
        if players.side == self.game.players.side {
            self.sheet = None;
        }
        if players != self.game.players {
            self.start(Position::new(self.game.rules()), players);
        }
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        if rules.tricky().is_some() {
            self.prefer(Preference::Lightning(Rules::default().with_tricky(rules.tricky())));
        }
        if rules != self.game.rules() {
            self.start(Position::new(rules), self.game.players);
        }
    }

    pub(super) fn resume(&mut self, id: GameId) {
        if let Some(game) = self.saved.data().game(id).cloned() {
            self.sheet = None;
            self.take_up(game);
        }
    }

    pub(super) fn try_again(&mut self, id: GameId, turns: usize) {
        let Some(mut game) = self.game_named(id).map(|game| game.at(turns)) else { return };
        game.record.drop_undone();
        if game.is_remote() {
            game.players.opponent = Opponent::Friend;
        }
        (game.id, game.standing, game.swapping_as) = (self.fresh_id(), Standing::SecondTry, None);
        self.sheet = None;
        self.take_up(game);
    }

    pub(super) fn open_link(&mut self, text: &str) {
        let fields = Fields::of(text);
        // A game that has outgrown the limits still has its own link after a reload.
        let is_own = fields.get("id").map(GameId::named) == Some(self.game.id);
        match text.parse::<Link>() {
            Ok(_) if fields.get("puzzle").or(fields.get("ask")).is_some() => {
                self.sheet = Some(Sheet::Learn(text.replace(['\r', '\n'], " ")));
            }
            Ok(_) if fields.get("invite").is_some() => {
                self.sheet = None;
                self.update_remote(remote::Action::OpenInvitation(text.into()));
            }
            Ok(link) if fields.names_a_game() => self.open(link),
            Ok(_) if fields.is_harmless() => {}
            Ok(_) => self.problem = Some(Problem::DamagedLink),
            Err(LinkError::TooLong | LinkError::TooManyTurns) if is_own => {}
            Err(error) => self.problem = Some(Problem::Link(error)),
        }
        self.show_address();
    }

    fn open(&mut self, mut link: Link) {
        let (hints, mut sheet) = (link.hints, None);
        // Only its room can move a remote game on. Any other such link is a plain position.
        if let Some(game) = link.id.and_then(|id| self.game_named(id)).filter(|it| it.is_remote()) {
            return self.take_up(game.clone());
        } else if link.players.opponent == Opponent::Remote {
            link.players.opponent = Opponent::Friend;
            sheet = link.record.turns().is_empty().then_some(Sheet::Invite);
        }
        let game = match link.id {
            Some(id) => self.identified(Game::from_link(id, link)),
            None => self.anonymous(link),
        };
        self.sheet = sheet;
        self.take_up(game);
        (self.has_linked_hints, self.is_from_link) = (hints, true);
    }

    /// A link with no identity opens exactly its position, which may be the one on the board.
    fn anonymous(&mut self, link: Link) -> Game {
        let linked = Game::from_link(self.fresh_id(), link);
        let is_shown = linked.has_setup_of(&self.game)
            && linked.record.turns() == self.game.record.turns()
            && !linked.is_blank();
        if is_shown { self.game.at(usize::MAX) } else { linked }
    }

    /// The game that `linked` is an earlier or a later state of.
    fn identified(&mut self, mut linked: Game) -> Game {
        let known = self.game_named(linked.id).cloned();
        // Whoever is sent a friend's move plays the next one.
        let receiver = linked.is_between_friends().then(|| linked.position().to_move());
        let Some(known) = known.filter(|known| known.has_setup_of(&linked)) else {
            if self.game_named(linked.id).is_some() || self.saved.data().is_scored(linked.id) {
                (linked.id, linked.standing) = (self.fresh_id(), Standing::Uncounted);
            }
            return Game { swapping_as: receiver, ..linked };
        };
        let turns = linked.record.turns();
        if known.record.turns().starts_with(turns) {
            return known.at(known.cursor().max(turns.len()));
        }
        if known.outcome().is_some() {
            return Game { id: self.fresh_id(), standing: Standing::SecondTry, ..linked };
        }
        if !turns.starts_with(known.record.played()) {
            let replaced =
                Game { id: self.fresh_id(), standing: Standing::SecondTry, ..known.clone() };
            self.save_game(replaced);
        }
        Game { names: known.names, standing: known.standing, swapping_as: receiver, ..linked }
    }

    fn start(&mut self, start: Position, mut players: Players) {
        if matches!(players.opponent, Opponent::Machine(level) if !level.plays(start.rules())) {
            players.opponent = Opponent::Machine(Level::default());
        }
        // Another remote game needs another invitation.
        if players.opponent == Opponent::Remote {
            players.opponent = Opponent::Friend;
            self.sheet.get_or_insert(Sheet::Invite);
        }
        if self.preferences().waiting_rules.is_some() {
            self.prefer(Preference::WaitingRules(None));
        }
        let game = Game::from_link(self.fresh_id(), Link::new(Record::starting_at(start), players));
        self.take_up(game);
    }

    pub(super) fn take_up(&mut self, game: Game) {
        if game.id != self.game.id {
            if !self.game.is_blank() {
                self.way_back = self.game.outcome().is_none().then_some(self.game.id);
            }
            (self.has_linked_hints, self.is_from_link) = (false, false);
            self.try_engine_again();
        }
        self.way_back.take_if(|id| *id == game.id);
        self.game = game;
        self.keep_game();
        self.game_replaced();
        self.update_remote(remote::Action::BoardChanged);
    }

    pub(super) fn fresh_id(&mut self) -> GameId {
        // Short enough for a link, and too many for two friends' games to clash.
        GameId(self.dice.next_u64() >> 16)
    }
}
