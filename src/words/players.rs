//! Names and descriptions of the players.

use super::say;
use crate::game::{ByMark, Mark, Outcome, Rules};
use crate::machine::{Engine, Level};
use crate::model::{Game, Model, Name, Standing};
use crate::notation::{Opponent, Players, Seat};

/// The players of a game, with what the people among them are called.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerNames {
    pub players: Players,
    pub names: ByMark<Name>,
    /// Whether this device plays neither side.
    pub is_watched: bool,
    /// In a game by link, the side played here.
    pub link_side: Option<Mark>,
}

/// How sentences speak of a side. Each has sentences of its own, as grammar differs.
#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    You,
    Machine,
    Named,
}

impl PlayerNames {
    pub fn of(game: &Game) -> Self {
        Self {
            players: game.players,
            names: game.names.clone(),
            is_watched: game.is_watched(),
            link_side: game.link_side,
        }
    }

    pub fn on_board(model: &Model) -> Self {
        Self { players: model.players(), names: model.names(), ..Self::of(model.game()) }
    }

    /// Nobody knows whose game it was, if it arrived finished.
    pub fn in_history(game: &Game) -> Self {
        Self {
            is_watched: game.is_watched() || game.standing == Standing::Uncounted,
            ..Self::of(game)
        }
    }

    /// Each side is called by its mark.
    pub fn by_mark() -> Self {
        let players = Players::new(Opponent::Friend, Mark::X);
        Self { players, names: ByMark::default(), is_watched: true, link_side: None }
    }

    pub fn voice(&self, side: Mark) -> Voice {
        match self.players.seat(side) {
            Seat::Machine(_) => Voice::Machine,
            Seat::Here if self.players.opponent != Opponent::Friend && !self.is_watched => {
                Voice::You
            }
            _ => Voice::Named,
        }
    }

    /// A person's name, or else their mark.
    pub fn name(&self, side: Mark) -> String {
        let name = &self.names[side];
        if name.is_empty() { side.to_string() } else { name.as_str().into() }
    }

    /// What a side's chip says.
    pub fn label(&self, side: Mark, rules: Rules) -> String {
        match self.voice(side) {
            Voice::You => say!("players.you"),
            Voice::Named if self.link_side == Some(side) && self.names[side].is_empty() => {
                say!("players.you")
            }
            Voice::Machine => opponent_name(self.players.opponent, rules),
            Voice::Named if self.names[side].is_empty() => {
                say!("players.unnamed", mark = side)
            }
            Voice::Named => self.name(side),
        }
    }

    pub fn result(&self, outcome: Outcome) -> String {
        let Outcome::Won(winner) = outcome else { return say!("result.draw") };
        match self.voice(winner) {
            Voice::You => say!("result.you"),
            Voice::Named if self.link_side == Some(winner) => say!("result.you"),
            Voice::Machine => say!("result.machine"),
            Voice::Named => say!("result.named", name = self.name(winner)),
        }
    }
}

pub fn opponent_name(opponent: Opponent, rules: Rules) -> String {
    match opponent {
        Opponent::Machine(Level::Perfect) if !Engine::of(rules).is_exact() => {
            say!("opponent.strongest")
        }
        _ => say!("opponent.{}"[opponent.name()]),
    }
}

/// It promises only what holds under these rules.
pub fn opponent_description(opponent: Opponent, rules: Rules) -> String {
    let is_classic = rules == Rules::default();
    match opponent {
        Opponent::Machine(Level::Perfect) if !Engine::of(rules).is_exact() => {
            say!("about.strongest")
        }
        Opponent::Machine(Level::Perfect) if is_classic => say!("promise.perfect"),
        Opponent::Machine(Level::Perfect) if rules.tricky().is_some() => say!("promise.odds"),
        Opponent::Machine(Level::Peacemaker) if is_classic => say!("promise.peacemaker"),
        _ => say!("about.{}"[opponent.name()]),
    }
}
