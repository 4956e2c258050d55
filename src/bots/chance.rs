//! Whether a bot picks its squares fairly, by chance.

use super::examiner::Examiner;
use super::walk::extended;
use super::{Bias, CheckError, Mistake};
use crate::game::{Record, Square, Turn};

/// So many positions are asked about again and again, to count the answers.
const PROBES: usize = 9;
/// Each is asked so often, or on a large board so often for each free square.
const ASKS: usize = 1500;
const ASKS_PER_SQUARE: usize = 60;
/// A gross bias shows in so many, which spares a slow bot the rest.
const FIRST_ASKS: usize = 40;
/// A fair bot fails each of the two tests here with at most this chance.
const FALSE_ALARMS: f64 = 0.5e-6;
/// Each probe is counted twice: once for each of up to 225 squares, and once for repeats.
const MOST_COUNTS: usize = PROBES * 2 * 226;
/// No solved game has more moves than this, over all of its positions.
const MOST_MOVES: f64 = 2e6;

/// `games` are positions for the bot to move in, the shortest first.
pub fn first_bias(
    examiner: &mut Examiner,
    games: &[Record],
) -> Result<Option<Mistake>, CheckError> {
    let mut probes =
        Vec::from_iter(games.iter().filter(|it| it.position().legal_moves().len() > 1));
    // With a second early position, every square is free in one of them.
    let second = probes.iter().copied().find(|it| it.position() != probes[0].position());
    probes.dedup_by_key(|game| game.played().len());
    for game in probes.into_iter().take(PROBES - 1).chain(second) {
        let legal = game.position().legal_moves();
        let mut answers = Vec::new();
        for asks in [FIRST_ASKS, ASKS.max(ASKS_PER_SQUARE * legal.len())] {
            while answers.len() < asks {
                answers.push(examiner.ask(game)?);
            }
            if let Some(bias) = bias(&answers, &Vec::from_iter(legal)) {
                return Ok(Some(mistake(game, answers[0], bias)));
            }
        }
    }
    Ok(None)
}

/// Asks about a position of a solved game until every free square has come up.
pub fn unpicked(examiner: &mut Examiner, game: &Record) -> Result<Option<Mistake>, CheckError> {
    let (position, mut asked) = (game.position(), 0);
    while let Some(square) = (position.legal_moves() - examiner.seen(position)).first() {
        if asked == patience(position.legal_moves().len()) {
            let played = examiner.seen(position).first().expect("an answer");
            return Ok(Some(mistake(game, played, Bias::Square { square, times: 0, of: asked })));
        }
        examiner.ask(game)?;
        asked += 1;
    }
    Ok(None)
}

/// After so many fair picks among `choices`, no square of any position should still be missing.
fn patience(choices: usize) -> usize {
    let miss = 1.0 - 1.0 / choices as f64;
    (FALSE_ALARMS / MOST_MOVES).log(miss) as usize + 1
}

fn mistake(game: &Record, played: Square, bias: Bias) -> Mistake {
    let (turn, better) = (game.played().len(), game.position().legal_moves());
    Mistake { game: extended(game, Turn::new(played)), turn, better, bias: Some(bias) }
}

/// A square that it never picks is named first, as that is the easiest fault to see.
fn bias(answers: &[Square], legal: &[Square]) -> Option<Bias> {
    let (chance, of) = (1.0 / legal.len() as f64, answers.len());
    let count = |&square: &Square| (answers.iter().filter(|&&it| it == square).count(), square);
    let mut counts = legal.iter().map(count);
    if let Some(unlikely) =
        counts.clone().filter(|&(times, _)| is_unlikely(times, of, chance)).min()
    {
        let (times, square) = counts.find(|&(times, _)| times == 0).unwrap_or(unlikely);
        return Some(Bias::Square { square, times, of });
    }
    // A bot that takes the squares in turn picks each as often as the others.
    let times = answers.windows(2).filter(|pair| pair[0] == pair[1]).count();
    is_unlikely(times, of - 1, chance).then_some(Bias::Repeats { times, of: of - 1 })
}

/// By Chernoff's bound, a count this far out on one side has a chance of at most `e^(-n D)`, where
/// `D` is its share's divergence from `chance`. The allowance is split over both sides of every count.
fn is_unlikely(times: usize, of: usize, chance: f64) -> bool {
    let share = times as f64 / of as f64;
    let term = |seen: f64, fair: f64| if seen > 0.0 { seen * (seen / fair).ln() } else { 0.0 };
    let divergence = term(share, chance) + term(1.0 - share, 1.0 - chance);
    of as f64 * divergence > (2.0 * MOST_COUNTS as f64 / FALSE_ALARMS).ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The exact chance that a fair count, of one square among `choices`, is called unlikely.
    fn false_alarm(of: usize, choices: usize) -> f64 {
        let chance = 1.0 / choices as f64;
        let mut log = of as f64 * (1.0 - chance).ln();
        let mut sum = 0.0;
        for times in 0..=of {
            sum += if is_unlikely(times, of, chance) { log.exp() } else { 0.0 };
            log += ((of - times) as f64 / (times + 1) as f64 * chance / (1.0 - chance)).ln();
        }
        sum
    }

    #[test]
    fn a_fair_bot_fails_less_than_once_in_a_million_checks() {
        let probe = |choices: usize| {
            let look =
                |asks| choices as f64 * false_alarm(asks, choices) + false_alarm(asks - 1, choices);
            look(FIRST_ASKS) + look(ASKS.max(ASKS_PER_SQUARE * choices))
        };
        let missing = |choices: usize| (1.0 - 1.0 / choices as f64).powi(patience(choices) as i32);
        let by_counts = PROBES as f64 * (2..=225).map(probe).fold(0.0, f64::max);
        let by_missing = MOST_MOVES * (1..=9).map(missing).fold(0.0, f64::max);
        assert!(by_counts > 0.0 && by_counts + by_missing < 1e-6, "{by_counts} {by_missing}");
    }
}
