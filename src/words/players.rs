//! Names and descriptions of the players.

use super::{number, say};
use crate::game::{ByMark, Mark, Outcome, Rules, Tally};
use crate::machine::{Engine, Level};
use crate::model::{Company, Game, Model, Name, People, PersonId, Standing};
use crate::notation::{Opponent, Players, Seat};

/// The players of a game, with what the people among them are called.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerNames {
    pub players: Players,
    pub names: ByMark<Name>,
    /// Whether this device plays neither side.
    pub is_watched: bool,
    /// In a game by link, the side played here.
    pub own_side: Option<Mark>,
}

/// How sentences speak of a side. Each has sentences of its own, as grammar differs.
#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    You,
    Machine,
    Named,
}

impl PlayerNames {
    pub fn of(game: &Game, people: &People) -> Self {
        Self {
            players: game.players(),
            names: people.names_in(game),
            is_watched: game.is_watched(),
            own_side: game.is_by_link().then(|| game.players().side),
        }
    }

    pub fn on_board(model: &Model) -> Self {
        Self { players: model.players(), ..Self::of(model.game(), model.people()) }
    }

    /// Nobody knows whose game it was, if it arrived finished.
    pub fn in_history(game: &Game, people: &People) -> Self {
        Self {
            is_watched: game.is_watched() || game.standing == Standing::Uncounted,
            ..Self::of(game, people)
        }
    }

    /// Each side is called by its mark.
    pub fn by_mark() -> Self {
        let players = Players::new(Opponent::Friend, Mark::X);
        Self { players, names: ByMark::default(), is_watched: true, own_side: None }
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
            Voice::Named if self.own_side == Some(side) && self.names[side].is_empty() => {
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
            Voice::Named if self.own_side == Some(winner) => say!("result.you"),
            Voice::Machine => say!("result.machine"),
            Voice::Named => say!("result.named", name = self.name(winner)),
        }
    }
}

/// Who was played, as the list of games calls them.
pub fn company(company: Company, people: &People) -> String {
    match company {
        Company::Machine(level) => say!("opponent.{}"[level.name()]),
        Company::Pair(both) => pair(both, people).join(" · "),
        Company::Friend(friend) => person(friend, people),
        Company::Others => say!("games.others"),
    }
}

/// Two people at this device. If neither has a name, each goes by their mark.
pub fn pair(pair: [PersonId; 2], people: &People) -> [String; 2] {
    if pair.iter().all(|it| it.is_unnamed()) {
        return Mark::BOTH.map(|side| say!("players.unnamed", mark = side));
    }
    pair.map(|it| person(it, people))
}

fn person(person: PersonId, people: &People) -> String {
    let name = people.name(person);
    if name.is_empty() { say!("opponent.friend") } else { name.as_str().into() }
}

/// Each side's wins, with the draws between them.
pub fn score(names: [String; 2], Tally { wins, draws, losses }: Tally) -> [String; 3] {
    let side = |name: &str, wins: u32| format!("{name} {}", number(wins as usize));
    [side(&names[0], wins), say!("score.draws", count = draws), side(&names[1], losses)]
}

pub fn opponent_name(opponent: Opponent, rules: Rules) -> String {
    match opponent {
        Opponent::Machine(Level::Perfect) if !Engine::of(rules).is_exact() => {
            say!("opponent.strongest")
        }
        Opponent::Machine(Level::Rival(Some(strength))) => {
            say!("opponent.rivalAt", number = number(strength.get().into()))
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
