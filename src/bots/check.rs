//! Plays every possible game against a bot.

use super::examiner::Examiner;
use super::walk::{Walk, extended};
use super::{Bot, CheckError, Mistake, Report};
use crate::game::{ByMark, Mark, Outcome, Position, Record, Square, Turn};
use crate::machine::chain::{evenly, odds_of_play};
use crate::machine::{Odds, Solution};

/// Values that are closer than this differ only by rounding.
const ROUNDING: f64 = 1e-7;

/// Plays every game that can follow from `start` against `bot`, as X and as O. Only the 3 by 3
/// games are small enough.
///
/// The report's mistake lost the shortest game that the bot need not have lost. Lightning can beat
/// anyone, so there it is the move that gave away the most.
///
/// A bot may answer differently when it is asked again. So after each round `may_go_on` decides
/// whether to run another, which follows every answer given so far.
pub fn check(
    bot: &mut dyn Bot,
    start: &Record,
    may_go_on: impl FnMut(&Report) -> bool,
) -> Result<Report, CheckError> {
    check_as(bot, &Mark::BOTH, start, may_go_on)
}

/// As [`check`], for a bot that plays only these sides.
pub fn check_as(
    bot: &mut dyn Bot,
    sides: &[Mark],
    start: &Record,
    mut may_go_on: impl FnMut(&Report) -> bool,
) -> Result<Report, CheckError> {
    let solution = Solution::of(start.rules()).ok_or(CheckError::TooLarge)?;
    // Where there are endlessly many games, each position is tried only once.
    let may_mind_history = start.rules().always_ends() && bot.options(start.position()).is_none();
    let mut examiner = Examiner::new(bot, may_mind_history, &mut may_go_on);
    if start.rules().tricky().is_none() {
        examiner
            .examine(start, sides, |examiner| shortest_loss(examiner, sides, start, solution))?;
    } else {
        examiner
            .examine(start, sides, |examiner| costliest_move(examiner, sides, start, solution))?;
        let odds = |side| {
            odds(sides.contains(&side).then_some(&examiner), side, start.position(), solution)
        };
        examiner.report.odds = Some(ByMark::from_fn(odds));
    }
    Ok(examiner.report)
}

fn value(solution: &Solution, position: &Position, square: Square) -> f64 {
    solution.move_value(position, square).expect("a legal move").odds.value()
}

/// Whether the move loses to best play, where another would not have.
fn throws_away(solution: &Solution, position: &Position, square: Square) -> bool {
    value(solution, position, square) < 0.0 && solution.odds(position).value() >= 0.0
}

fn shortest_loss(
    examiner: &mut Examiner,
    sides: &[Mark],
    start: &Record,
    solution: &Solution,
) -> Result<Option<Mistake>, CheckError> {
    // Each game carries the bot's side, and whether the bot has thrown it away.
    let takes_every_path = examiner.minds_history();
    let mut walk = Walk::new(start, sides.iter().map(|&side| (side, false)), takes_every_path);
    let mut games = 0;
    examiner.report.games = None;
    while let Some((game, (side, has_erred))) = walk.next() {
        let position = game.position();
        match position.outcome() {
            Some(Outcome::Won(winner)) if winner != side && has_erred => {
                return Ok(losing_move(game, side, solution));
            }
            Some(_) => games += 1,
            None if position.to_move() == side => {
                for square in examiner.moves(&game)? {
                    walk.follow(
                        &game,
                        square,
                        (side, has_erred || throws_away(solution, position, square)),
                    );
                }
            }
            None => position
                .legal_moves()
                .iter()
                .for_each(|it| walk.follow(&game, it, (side, has_erred))),
        }
    }
    examiner.report.games = examiner.minds_history().then_some(games);
    Ok(None)
}

/// The last time that `side` threw the game away.
fn losing_move(game: Record, side: Mark, solution: &Solution) -> Option<Mistake> {
    let turns = game.positions().zip(game.turns()).enumerate();
    let (turn, (before, _)) = turns
        .filter(|(_, (before, turn))| {
            before.to_move() == side && throws_away(solution, before, turn.square)
        })
        .last()?;
    Some(Mistake { game, turn, better: solution.best_moves(&before), bias: None })
}

fn costliest_move(
    examiner: &mut Examiner,
    sides: &[Mark],
    start: &Record,
    solution: &Solution,
) -> Result<Option<Mistake>, CheckError> {
    let mut walk = Walk::new(start, sides.iter().copied(), false);
    let (mut costliest, mut most) = (None, 0.0);
    while let Some((game, side)) = walk.next() {
        let position = game.position();
        let is_bots = position.to_move() == side && position.outcome().is_none();
        for square in if is_bots { examiner.moves(&game)? } else { position.legal_moves() } {
            walk.follow(&game, square, side);
            let cost = solution.odds(position).value() - value(solution, position, square);
            if is_bots && cost > most + ROUNDING {
                let (turn, better) = (game.played().len(), solution.best_moves(position));
                (costliest, most) = (
                    Some(Mistake {
                        game: extended(&game, Turn::new(square)),
                        turn,
                        better,
                        bias: None,
                    }),
                    cost,
                );
            }
        }
    }
    Ok(costliest)
}

/// The odds of `side` against perfect play: the examined bot's, or else perfect play's own.
fn odds(examiner: Option<&Examiner>, side: Mark, start: &Position, solution: &Solution) -> Odds {
    let of_x = odds_of_play(*start, |position| {
        if let Some(examiner) = examiner
            && position.to_move() == side
        {
            examiner.habit(position)
        } else {
            evenly(solution.best_moves(position))
        }
    });
    if side == Mark::X { of_x } else { of_x.reversed() }
}
