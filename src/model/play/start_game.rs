//! Putting a game on the board: a new one, or a saved one.

use rand::Rng;

use super::matches::following;
use super::{Context, Effect, Origin, PAUSE_MS, Play};
use crate::game::{Record, Rules};
use crate::machine::Level;
use crate::model::values::{Game, Meeting, Preference, Preferences, Series, Standing};
use crate::notation::{GameId, Link, Opponent, Players};

impl Context<'_> {
    pub(super) fn fresh_id(&mut self) -> GameId {
        // Short enough for a link, and too many for two friends' games to clash.
        GameId(self.dice.next_u64() >> 16)
    }
}

impl Play {
    /// It leaves a series by link, as the new game may be meant for someone else.
    pub(super) fn new_game(&mut self, context: &mut Context) {
        if self.is_between_games_of_a_match(context) {
            self.go_on_with_match(self.game.rules(), context);
        } else {
            self.clear(context);
        }
    }

    pub(super) fn clear(&mut self, context: &mut Context) {
        self.start(self.game.rules(), self.game.players(), context);
    }

    pub(super) fn play_again(&mut self, context: &mut Context) {
        let (game, rules) = (&self.game, self.game.rules());
        match game.series.meeting {
            _ if game.is_remote() => self.effects.push(Effect::AskRematch),
            Meeting::ByLink(_) => {
                self.next_by_link(game.series, game.players().side, rules, context)
            }
            Meeting::SameDevice { first_to: Some(_), .. } => self.go_on_with_match(rules, context),
            Meeting::SameDevice { .. } => {
                self.open(Game { id: context.fresh_id(), ..following(game, rules) }, context)
            }
            _ => self.start(rules, game.players(), context),
        }
    }

    pub(super) fn set_players(&mut self, players: Players, context: &mut Context) {
        if players != self.game.players() {
            self.start(self.game.rules(), players, context);
        }
    }

    pub(super) fn set_rules(&mut self, rules: Rules, context: &mut Context) {
        if rules.tricky().is_some() {
            let lightning = Rules::default().with_tricky(rules.tricky());
            self.effects.push(Effect::Prefer(Preference::Lightning(lightning)));
        }
        let game = &self.game;
        if rules == game.rules() {
            return;
        }
        if game.is_in_match() && !self.is_in_the_middle_of_a_match() {
            self.go_on_with_match(rules, context);
        } else if game.is_by_link() {
            self.next_by_link(game.series, game.players().side, rules, context);
        } else {
            self.start(rules, game.players(), context);
        }
    }

    pub(super) fn resume(&mut self, id: GameId, context: &Context) {
        if let Some(game) = self.find(id, context) {
            self.open(game, context);
        }
    }

    pub(super) fn try_again(&mut self, mut game: Game, context: &mut Context) {
        game.record.drop_undone();
        if game.is_remote() || game.is_in_match() {
            let people = game.people_here().unwrap_or(context.preferences.pair());
            game = game.between(people);
        }
        let (id, standing) = (context.fresh_id(), Standing::SecondTry);
        self.open(Game { id, standing, ending: None, ..game }, context);
    }

    /// The game on the board as it is shown, or else a saved one.
    pub(super) fn find(&self, id: GameId, context: &Context) -> Option<Game> {
        if self.game.id == id { Some(&self.game) } else { context.past.game(id) }.cloned()
    }

    /// Friends at this device are the ones on the board, or else the last who played here.
    fn start(&mut self, rules: Rules, players: Players, context: &mut Context) {
        // A result or other rules may have another rival in store.
        let has_result = self.game.outcome().is_some() || self.game.standing == Standing::SecondTry;
        let is_new_rival = has_result || rules != self.game.rules();
        let players = match players.opponent {
            Opponent::Machine(Level::Rival(_)) if is_new_rival => {
                Players::new(Opponent::Machine(context.preferences.rival(rules)), players.side)
            }
            _ => players,
        };
        let players = able_to_play(players, rules, context.preferences);
        if players.opponent == Opponent::Remote {
            self.effects.push(Effect::OfferInvitation);
        }
        let mut game = Game::from_link(context.fresh_id(), Link::new(Record::new(rules), players));
        if game.is_between_friends() {
            game = game.between(self.game.people_here().unwrap_or(context.preferences.pair()));
        }
        self.open(game, context);
    }

    pub(super) fn open(&mut self, game: Game, context: &Context) {
        let old = std::mem::replace(&mut self.game, game);
        if old.id != self.game.id {
            if !old.is_blank() {
                let is_carried_on = old.is_in_match() && old.series.id == self.game.series.id;
                self.way_back =
                    (context.past.is_unsettled(&old) && !is_carried_on).then_some(old.id);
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

/// Whoever moves in other people's game makes it their own, in a series of their own.
pub(super) fn adopted(game: Game, context: &mut Context) -> Game {
    match game.series.meeting {
        Meeting::Watched(Opponent::Machine(level)) => Game {
            series: Series { id: context.fresh_id(), meeting: Meeting::Machine(level) },
            ..game
        },
        Meeting::Watched(_) => game.between(context.preferences.pair()),
        _ => game,
    }
}

/// A level that does not know the game gives way to the usual one, and a rival with no strength
/// takes the person's.
pub(super) fn able_to_play(players: Players, rules: Rules, preferences: &Preferences) -> Players {
    match players.opponent {
        Opponent::Machine(level) if !level.plays(rules) => {
            Players::new(Opponent::default(), players.side)
        }
        Opponent::Machine(Level::Rival(None)) => {
            Players::new(Opponent::Machine(preferences.rival(rules)), players.side)
        }
        _ => players,
    }
}
