//! Plays games, one on each core.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rayon::prelude::*;
use tricky_tic_tac_toe::bots::{Bot, Dice, Fault, ask};
use tricky_tic_tac_toe::game::{ByMark, Mark, Outcome, Record, Turn};
use tricky_tic_tac_toe::machine::{Level, roll};

use crate::process::is_interrupted;

/// A game that lasts this long is a draw. Vanishing can go on for ever.
pub const MOST_TURNS: usize = 1000;
/// So many games are held in memory at a time.
const BATCH: usize = 1024;

/// Someone who can be seated at any number of boards.
#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    seat: Arc<dyn Fn() -> Box<dyn Bot> + Send + Sync>,
}

/// A game to play.
#[derive(Clone)]
pub struct Fixture {
    pub opening: Record,
    /// Each side's place in the list of entrants.
    pub players: ByMark<usize>,
    pub seed: u64,
}

pub struct Played {
    pub players: ByMark<usize>,
    pub game: Record,
    pub outcome: Outcome,
    /// Why the loser gave no move, if that is how it ended.
    pub forfeit: Option<Fault>,
    /// Why the other side could give no move either, in which case neither scores.
    pub second_forfeit: Option<Fault>,
    /// Each side's time, and its number of moves.
    pub thinking: ByMark<(Duration, u32)>,
}

impl Entrant {
    pub fn new<B: Bot + 'static>(name: &str, seat: impl Fn() -> B + Send + Sync + 'static) -> Self {
        Self { name: name.into(), seat: Arc::new(move || Box::new(seat())) }
    }

    /// Its player for one game.
    pub fn seat(&self) -> Box<dyn Bot> {
        (self.seat)()
    }
}

impl From<Level> for Entrant {
    fn from(level: Level) -> Self {
        Self::new(&level.to_string(), move || level)
    }
}

/// A pair of games from one opening, with the sides swapped. `first` is X in the first.
pub fn pair(opening: Record, [first, second]: [usize; 2], seeds: [u64; 2]) -> [Fixture; 2] {
    [
        Fixture {
            opening: opening.clone(),
            players: ByMark { x: first, o: second },
            seed: seeds[0],
        },
        Fixture { opening, players: ByMark { x: second, o: first }, seed: seeds[1] },
    ]
}

/// The games, in the fixtures' order. `tick` is called as each one ends. After Ctrl+C, it has only
/// those that had ended.
pub fn play_all(
    entrants: &[Entrant],
    mut fixtures: impl Iterator<Item = Fixture>,
    tick: impl Fn() + Sync,
) -> impl Iterator<Item = Played> {
    let next_batch = move || {
        let batch = Vec::from_iter(fixtures.by_ref().take(BATCH));
        let finished = |fixture| {
            let played = (!is_interrupted()).then(|| play(entrants, fixture))?;
            (!is_interrupted()).then_some(played)
        };
        let played = batch.into_par_iter().filter_map(finished).inspect(|_| tick());
        let games: Vec<_> = played.collect();
        (!games.is_empty()).then_some(games)
    };
    std::iter::from_fn(next_batch).flatten()
}

fn play(entrants: &[Entrant], Fixture { opening: mut game, players, seed }: Fixture) -> Played {
    let mut bots = players.map(|place| entrants[place].seat());
    // The players have dice of their own, so that they cannot change the lightning's.
    let mut lightning = Dice::seed_from_u64(seed);
    let mut dice = Dice::from_rng(&mut lightning);
    let mut thinking = ByMark::<(Duration, u32)>::default();
    let (outcome, forfeit) = loop {
        let position = *game.position();
        let is_endless = game.played().len() >= MOST_TURNS;
        if let Some(outcome) = position.outcome().or(is_endless.then_some(Outcome::Draw)) {
            break (outcome, None);
        }
        let (mover, asked_at) = (position.to_move(), Instant::now());
        let square = match ask(&mut *bots[mover], &game, &mut dice) {
            Ok(square) => square,
            Err(fault) => break (Outcome::Won(mover.other()), Some(fault)),
        };
        thinking[mover] = (thinking[mover].0 + asked_at.elapsed(), thinking[mover].1 + 1);
        let turn = roll(&position, square, &mut lightning).expect("a legal move");
        game.play(turn).expect("a legal turn");
    };
    let other = game.position().to_move().other();
    let is_untried = forfeit.is_some() && thinking[other].1 == 0;
    let second_forfeit =
        if is_untried { fault_of_reply(&mut *bots[other], &game, &mut dice) } else { None };
    Played { players, game, outcome, forfeit, second_forfeit, thinking }
}

/// Whether the side that has not moved yet could have answered a move.
fn fault_of_reply(bot: &mut dyn Bot, game: &Record, dice: &mut Dice) -> Option<Fault> {
    let mut game = game.clone();
    game.play(Turn::new(game.position().legal_moves().first()?)).ok()?;
    if game.position().outcome().is_some() { None } else { ask(bot, &game, dice).err() }
}

impl Played {
    /// The side of the entrant at this place, which is one of the two.
    pub fn side_of(&self, entrant: usize) -> Mark {
        if self.players.x == entrant { Mark::X } else { Mark::O }
    }

    /// How it ended for one side. If both forfeited, each has lost.
    pub fn outcome_for(&self, side: Mark) -> Outcome {
        if self.second_forfeit.is_some() { Outcome::Won(side.other()) } else { self.outcome }
    }

    pub fn forfeits(&self) -> impl Iterator<Item = &Fault> {
        self.forfeit.iter().chain(&self.second_forfeit)
    }

    pub fn fault_of(&self, side: Mark) -> Option<&Fault> {
        if self.loser() == Some(side) {
            self.forfeit.as_ref()
        } else {
            self.second_forfeit.as_ref()
        }
    }

    pub fn loser(&self) -> Option<Mark> {
        match self.outcome {
            Outcome::Won(winner) => Some(winner.other()),
            Outcome::Draw => None,
        }
    }
}
