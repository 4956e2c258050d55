//! Putting a game on the board: a new one, or a saved one.

use rand::Rng;

use super::{Context, Effect, Origin, PAUSE_MS, Play};
use crate::game::{Mark, Position, Record, Rules};
use crate::model::values::{Game, Match, Preference, Standing};
use crate::notation::{GameId, Link, Opponent, Players};

impl Context<'_> {
    pub(super) fn fresh_id(&mut self) -> GameId {
        // Short enough for a link, and too many for two friends' games to clash.
        GameId(self.dice.next_u64() >> 16)
    }
}

impl Play {
    pub(super) fn new_game(&mut self, context: &mut Context) {
        self.start(self.game.rules(), self.game.players, context);
    }

    pub(super) fn play_again(&mut self, context: &mut Context) {
        if self.game.is_remote() {
            return self.effects.push(Effect::AskRematch);
        }
        if let Some(own) = self.game.link_side {
            return self.start_by_link(self.game.rules(), own, context);
        }
        self.start_next(self.game.rules(), context);
    }

    pub(super) fn start_match(&mut self, first_to: u8, context: &mut Context) {
        let friends = Players::new(Opponent::Friend, Mark::X);
        let game = self.fresh_game(Position::new(self.game.rules()), friends, context);
        self.open(Game { in_match: Some(Match::new(first_to)), ..game });
    }

    /// Friends take turns at starting. Their match goes on or, if it has been won, begins again.
    fn start_next(&mut self, rules: Rules, context: &mut Context) {
        let last_first = self.game.record.start().to_move();
        let first = if self.game.is_between_friends() { last_first.other() } else { Mark::X };
        let game =
            self.fresh_game(Position::new(rules).handed_to(first), self.game.players, context);
        let in_match = self
            .game
            .match_so_far()
            .map(|it| if it.winner().is_some() { Match::new(it.first_to) } else { it });
        self.open(Game { in_match, ..game });
    }

    /// Both friends keep their sides. Whoever starts the game moves first, and so has a move to send.
    fn start_by_link(&mut self, rules: Rules, own: Mark, context: &mut Context) {
        let game = self.fresh_game(Position::new(rules).handed_to(own), self.game.players, context);
        self.open(Game { link_side: Some(own), names: self.game.names.clone(), ..game });
    }

    pub(super) fn set_players(&mut self, players: Players, context: &mut Context) {
        if players != self.game.players || self.game.in_match.is_some() {
            self.start(self.game.rules(), players, context);
        }
    }

    pub(super) fn set_rules(&mut self, rules: Rules, context: &mut Context) {
        if rules.tricky().is_some() {
            let lightning = Rules::default().with_tricky(rules.tricky());
            self.effects.push(Effect::Prefer(Preference::Lightning(lightning)));
        }
        let is_in_match = self.game.in_match.is_some();
        match self.game.link_side {
            _ if rules == self.game.rules() => {}
            // Between its games, a match can change its rules.
            _ if is_in_match && self.game.outcome().is_some() => self.start_next(rules, context),
            _ if is_in_match && self.game.record.turns().is_empty() => {
                let start = Position::new(rules).handed_to(self.game.position().to_move());
                self.open(Game { record: Record::starting_at(start), ..self.game.clone() });
            }
            Some(own) => self.start_by_link(rules, own, context),
            None => self.start(rules, self.game.players, context),
        }
    }

    pub(super) fn resume(&mut self, id: GameId, context: &Context) {
        if let Some(game) = self.find(id, context) {
            self.open(game);
        }
    }

    pub(super) fn try_again(&mut self, mut game: Game, context: &mut Context) {
        game.record.drop_undone();
        (game.ending, game.in_match) = (None, None);
        if game.is_remote() {
            game.players.opponent = Opponent::Friend;
        }
        self.open(Game { id: context.fresh_id(), standing: Standing::SecondTry, ..game });
    }

    /// The game on the board as it is shown, or else a saved one.
    pub(super) fn find(&self, id: GameId, context: &Context) -> Option<Game> {
        self.known_games(context).find(|game| game.id == id).cloned()
    }

    pub(super) fn known_games<'a>(
        &'a self,
        context: &'a Context,
    ) -> impl Iterator<Item = &'a Game> {
        [&self.game].into_iter().chain(context.saved_games.iter().copied())
    }

    fn start(&mut self, rules: Rules, players: Players, context: &mut Context) {
        let game = self.fresh_game(Position::new(rules), players, context);
        self.open(game);
    }

    fn fresh_game(&mut self, start: Position, players: Players, context: &mut Context) -> Game {
        let mut players = able_to_play(players, start.rules());
        if players.opponent == Opponent::Remote {
            players.opponent = Opponent::Friend;
            self.effects.push(Effect::OfferInvitation);
        }
        Game::from_link(context.fresh_id(), Link::new(Record::starting_at(start), players))
    }

    pub(super) fn open(&mut self, game: Game) {
        let old = std::mem::replace(&mut self.game, game);
        if old.id != self.game.id {
            if !old.is_blank() {
                let is_carried_on = old.is_followed_by(&self.game);
                self.way_back = (old.is_unsettled() && !is_carried_on).then_some(old.id);
            }
            self.way_back.take_if(|id| *id == self.game.id);
            self.origin = Origin::Here;
            self.effects.push(Effect::Replaced);
        }
        self.last_tap = None;
        self.save();
        self.changed(PAUSE_MS);
    }
}

/// A level that does not know the game gives way to the usual one.
pub(super) fn able_to_play(players: Players, rules: Rules) -> Players {
    match players.opponent {
        Opponent::Machine(level) if !level.plays(rules) => {
            Players::new(Opponent::default(), players.side)
        }
        _ => players,
    }
}
