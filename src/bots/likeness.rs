//! Compares a bot with one of the levels.

use rand::SeedableRng;

use super::chance::{first_bias, unpicked};
use super::examiner::Examiner;
use super::walk::{Walk, extended};
use super::{Bot, CheckError, Dice, Mistake, Report};
use crate::game::{Mark, Position, Record, SquareSet, Turn};
use crate::machine::{Level, Plan, Solution, pick, roll};

/// On a larger board, the positions come from so many games.
const SAMPLED_GAMES: usize = 100;
/// Some games never end.
const SAMPLED_TURNS: usize = 250;

/// Asks `bot` about every position that can arise against it from `start`, or on a board larger
/// than 3 by 3 about those of a sample of its games.
///
/// The report's mistake is the simplest position in which its answer is none that `level` might
/// give. To be like [`Level::Random`], it must also choose fairly. `may_go_on` is as for
/// [`check`](super::check()).
pub fn check_like(
    bot: &mut dyn Bot,
    level: Level,
    start: &Record,
    may_go_on: impl FnMut(&Report) -> bool,
) -> Result<Report, CheckError> {
    check_like_as(bot, &Mark::BOTH, level, start, may_go_on)
}

/// As [`check_like`], for a bot that plays only these sides.
pub fn check_like_as(
    bot: &mut dyn Bot,
    sides: &[Mark],
    level: Level,
    start: &Record,
    mut may_go_on: impl FnMut(&Report) -> bool,
) -> Result<Report, CheckError> {
    let mut samples = sample(start);
    samples.retain(|game| sides.contains(&game.position().to_move()));
    if samples.iter().any(|game| answers_of(level, game.position()).is_none()) {
        return Err(CheckError::TooLarge);
    }
    let mut examiner = Examiner::new(bot, false, &mut may_go_on);
    if level == Level::Random {
        examiner.report.mistake = first_bias(&mut examiner, &samples)?;
    }
    if examiner.report.mistake.is_some() {
        return Ok(examiner.report);
    }
    examiner.examine(start, sides, |examiner| {
        if Solution::of(start.rules()).is_some() {
            first_difference(examiner, sides, level, start)
        } else {
            sampled_difference(examiner, sides, level, start)
        }
    })?;
    Ok(examiner.report)
}

/// The other side tries every move, and the bot's side makes those that the bot has made.
fn first_difference(
    examiner: &mut Examiner,
    sides: &[Mark],
    level: Level,
    start: &Record,
) -> Result<Option<Mistake>, CheckError> {
    let mut walk = Walk::new(start, sides.iter().copied(), false);
    while let Some((game, side)) = walk.next() {
        let mut squares = game.position().legal_moves();
        if game.position().to_move() == side && !squares.is_empty() {
            if let Some(mistake) = difference(examiner, level, &game)? {
                return Ok(Some(mistake));
            }
            if level == Level::Random
                && let Some(mistake) = unpicked(examiner, &game)?
            {
                return Ok(Some(mistake));
            }
            squares = examiner.moves(&game)?;
        }
        for square in squares {
            walk.follow(&game, square, side);
        }
    }
    Ok(None)
}

/// The bot plays the blocker, which makes many kinds of threat.
fn sampled_difference(
    examiner: &mut Examiner,
    sides: &[Mark],
    level: Level,
    start: &Record,
) -> Result<Option<Mistake>, CheckError> {
    let mut dice = Dice::seed_from_u64(0);
    for &side in sides.iter().cycle().take(SAMPLED_GAMES) {
        let mut game = start.clone();
        for _ in 0..SAMPLED_TURNS {
            let Some(mut square) = Level::Blocker.choose(game.position(), &mut dice) else { break };
            if game.position().to_move() == side {
                if let Some(mistake) = difference(examiner, level, &game)? {
                    return Ok(Some(mistake));
                }
                square = pick(examiner.moves(&game)?, &mut dice).expect("an answer");
            }
            let turn = roll(game.position(), square, &mut dice).expect("a legal move");
            game.play(turn).expect("a legal turn");
        }
    }
    Ok(None)
}

fn difference(
    examiner: &mut Examiner,
    level: Level,
    game: &Record,
) -> Result<Option<Mistake>, CheckError> {
    let better = answers_of(level, game.position()).ok_or(CheckError::TooLarge)?;
    let mistake = |square| Mistake {
        game: extended(game, Turn::new(square)),
        turn: game.played().len(),
        better,
        bias: None,
    };
    Ok((examiner.moves(game)? - better).first().map(mistake))
}

/// What a search would find cannot be told beforehand, unless the game is solved.
fn answers_of(level: Level, position: &Position) -> Option<SquareSet> {
    match level.plan(position) {
        Plan::Pick(squares) => Some(squares),
        Plan::Search(_) => Solution::of(position.rules()).map(|it| it.best_moves(position)),
    }
}

/// The unfinished positions of a few random games, the shortest first.
fn sample(start: &Record) -> Vec<Record> {
    const GAMES: usize = 10;
    let (mut dice, mut games) = (Dice::seed_from_u64(0), Vec::new());
    for _ in 0..GAMES {
        let mut game = start.clone();
        while game.played().len() < start.played().len() + SAMPLED_TURNS
            && let Some(square) = pick(game.position().legal_moves(), &mut dice)
        {
            let turn = roll(game.position(), square, &mut dice).expect("a legal move");
            let next = extended(&game, turn);
            games.push(std::mem::replace(&mut game, next));
        }
    }
    games.sort_by_key(|game| game.played().len());
    games
}
