//! Compares a bot with one of the levels.

use rand::SeedableRng;

use super::examiner::Examiner;
use super::walk::{Walk, extended};
use super::{Bot, CheckError, Dice, Mistake, Report};
use crate::game::{Position, Record, SquareSet, Turn};
use crate::machine::{Level, Plan, Solution, roll};

/// On a larger board, the positions come from so many games.
const SAMPLED_GAMES: usize = 100;

/// Asks `bot` about every position that can follow from `start`, or on a board larger than 3 by 3
/// about a sample of them.
///
/// The report's mistake is the simplest position in which its answer is none that `level` might
/// give. `may_go_on` is as for [`check`](super::check()).
pub fn check_like(
    bot: &mut dyn Bot,
    level: Level,
    start: &Record,
    may_go_on: impl FnMut(&Report) -> bool,
) -> Result<Report, CheckError> {
    let mut games =
        if Solution::of(start.rules()).is_some() { every_position(start) } else { sample(start) };
    games.retain(|game| game.position().outcome().is_none());
    let answers: Option<Vec<_>> =
        games.iter().map(|game| answers_of(level, game.position())).collect();
    let answers = answers.ok_or(CheckError::TooLarge)?;

    let first_difference = |examiner: &mut Examiner| {
        for (game, &better) in games.iter().zip(&answers) {
            if let Some(square) = (examiner.moves(game)? - better).first() {
                let turn = game.played().len();
                return Ok(Some(Mistake { game: extended(game, Turn::new(square)), turn, better }));
            }
        }
        Ok(None)
    };
    let mut examiner = Examiner::new(bot, false);
    examiner.examine(first_difference, may_go_on)?;
    Ok(examiner.report)
}

/// What a search would find cannot be told beforehand, unless the game is solved.
fn answers_of(level: Level, position: &Position) -> Option<SquareSet> {
    match level.plan(position) {
        Plan::Pick(squares) => Some(squares),
        Plan::Search(_) => Solution::of(position.rules()).map(|it| it.best_moves(position)),
    }
}

fn every_position(start: &Record) -> Vec<Record> {
    let (mut walk, mut games) = (Walk::new(start, [()], false), Vec::new());
    while let Some((game, ())) = walk.next() {
        game.position().legal_moves().iter().for_each(|square| walk.follow(&game, square, ()));
        games.push(game);
    }
    games
}

/// The blocker's games against itself have many kinds of threat in them. The shortest come first.
fn sample(start: &Record) -> Vec<Record> {
    let (mut dice, mut games) = (Dice::seed_from_u64(0), Vec::new());
    for _ in 0..SAMPLED_GAMES {
        let mut game = start.clone();
        while let Some(square) = Level::Blocker.choose(game.position(), &mut dice) {
            let next =
                extended(&game, roll(game.position(), square, &mut dice).expect("a legal move"));
            games.push(std::mem::replace(&mut game, next));
        }
    }
    games.sort_by_key(|game| game.played().len());
    games
}
