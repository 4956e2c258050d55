//! The checks, against bots whose faults are known.

use tricky_tic_tac_toe::bots::{Bot, CheckError, Dice, Fault, Report, check, check_like};
use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Record, Square};
use tricky_tic_tac_toe::machine::{Level, Solution};
use tricky_tic_tac_toe::notation::Link;

use crate::exact_odds::{match_odds, picks};
use crate::support::square;

struct Scripted<F>(F);

impl<F: FnMut(&Record) -> Square> Bot for Scripted<F> {
    fn choose(&mut self, game: &Record, _: &mut Dice) -> Result<Square, Fault> {
        Ok(self.0(game))
    }
}

fn game(link: &str) -> Record {
    link.parse::<Link>().unwrap().record
}

fn best(game: &Record) -> Square {
    Solution::of(game.rules()).unwrap().best_moves(game.position()).first().unwrap()
}

fn checked(rules: &str, rounds: u32, bot: impl FnMut(&Record) -> Square) -> Report {
    check(&mut Scripted(bot), &game(rules), |report| report.rounds < rounds).unwrap()
}

/// How many games there are against `bot` as `side`, and the turns of the shortest that it loses.
fn by_brute_force(game: &Record, side: Mark, bot: &impl Fn(&Record) -> Square) -> (usize, usize) {
    let position = game.position();
    if let Some(outcome) = position.outcome() {
        return (
            1,
            if outcome == Outcome::Won(side.other()) { game.turns().len() } else { usize::MAX },
        );
    }
    let moves = if position.to_move() == side {
        vec![bot(game)]
    } else {
        position.legal_moves().iter().collect()
    };
    moves.into_iter().fold((0, usize::MAX), |(games, shortest), square| {
        let mut next = game.clone();
        next.play(square.to_string().parse().unwrap()).unwrap();
        let (more, turns) = by_brute_force(&next, side, bot);
        (games + more, shortest.min(turns))
    })
}

#[test]
fn the_shortest_loss_and_the_count_of_games_agree_with_brute_force() {
    for rules in ["", "game=misere"] {
        for &level in Level::ALL.iter().filter(|level| level.plays(game(rules).rules())) {
            let bot = |game: &Record| picks(level, game.position()).iter().last().unwrap();
            let [x, o] = [Mark::X, Mark::O].map(|side| by_brute_force(&game(rules), side, &bot));
            let report = checked(rules, 2, bot);
            assert!(report.is_steady);
            let Some(mistake) = report.mistake else {
                assert_eq!(
                    (report.games, x.1.min(o.1)),
                    (Some(x.0 + o.0), usize::MAX),
                    "{level} {rules}"
                );
                continue;
            };
            assert_eq!(mistake.game.turns().len(), x.1.min(o.1), "{level} {rules}");
            let before = *mistake.before().position();
            let value = |it| {
                Solution::of(before.rules()).unwrap().move_value(&before, it).unwrap().odds.value()
            };
            assert_eq!(value(mistake.game.turns()[mistake.turn].square), -1.0);
            assert!(mistake.better.iter().all(|it| value(it) >= 0.0) && !mistake.better.is_empty());
        }
    }
}

#[test]
fn a_fault_that_takes_one_order_of_moves_is_found() {
    // It meets c3.b2.a1, the same position, rightly.
    let trap = game("moves=a1.b2.c3");
    let report = checked("", 1, |game| if *game == trap { square("c1") } else { best(game) });
    assert_eq!(report.mistake.unwrap().before().played(), trap.played());
}

#[test]
fn a_rare_slip_is_found_by_asking_again() {
    let (trap, mut asked) = (game("moves=a1"), 0);
    let report = checked("", 10, |game| {
        asked += usize::from(*game == trap);
        if *game == trap && asked == 7 { square("b1") } else { best(game) }
    });
    assert!(!report.is_steady && report.mistake.is_some_and(|it| it.turn == 1));
}

#[test]
fn a_loss_that_best_play_shares_is_no_mistake() {
    let report = checked("game=vanishing", 1, best);
    assert!(report.mistake.is_none() && report.games.is_none());
    assert!(
        checked("game=vanishing", 1, |game| game.position().legal_moves().first().unwrap())
            .mistake
            .is_some()
    );
}

#[test]
fn under_lightning_the_odds_are_exact_and_the_mistake_is_the_costliest() {
    let start = game("tricky=50");
    let report = check(&mut Level::First, &start, |_| false).unwrap();
    let odds = report.odds.unwrap();
    let as_x = match_odds(start.rules(), Level::First, Level::Perfect);
    let as_o = match_odds(start.rules(), Level::Perfect, Level::First);
    for (found, exact) in [odds.x.win(), odds.x.draw(), odds.o.win(), odds.o.loss()]
        .into_iter()
        .zip([as_x[0], as_x[1], as_o[2], as_o[0]])
    {
        assert!((found - exact).abs() < 1e-8, "{found} {exact}");
    }
    // Nothing costs more than to pass over a win, and leave one.
    let mistake = report.mistake.unwrap();
    let (before, after): (Position, _) = (*mistake.before().position(), mistake.game.position());
    assert_eq!(mistake.better, before.winning_moves(before.to_move()));
    assert!(!after.winning_moves(after.to_move()).is_empty());
    assert!(checked("tricky=50", 1, best).mistake.is_none());
}

#[test]
fn likeness_asks_about_what_can_arise_and_stops_at_the_simplest_difference() {
    let like = |mut bot: Level, level, rules| {
        check_like(&mut bot, level, &game(rules), |it| it.rounds < 20)
    };
    let same = like(Level::Builder, Level::Blocker, "").unwrap();
    assert!(same.mistake.is_none());
    let fair = like(Level::Random, Level::Random, "").unwrap();
    assert!(fair.mistake.is_none() && fair.questions == 4520);
    assert!(like(Level::First, Level::Random, "").unwrap().mistake.unwrap().bias.is_some());
    assert_eq!(like(Level::First, Level::Blocker, "").unwrap().mistake.unwrap().turn, 3);
    assert_eq!(like(Level::Random, Level::First, "").unwrap().mistake.unwrap().turn, 0);
    assert!(like(Level::First, Level::Blocker, "size=7").unwrap().mistake.is_some());
    assert!(matches!(like(Level::First, Level::Perfect, "size=7"), Err(CheckError::TooLarge)));
}

#[test]
fn an_illegal_move_fails_the_check_and_names_its_game() {
    let failed = check(&mut Scripted(|_: &Record| square("b2")), &game(""), |_| false);
    let Err(CheckError::Failed(asked, fault)) = failed else { panic!("{failed:?}") };
    assert_eq!((*asked, fault.to_string()), (game("moves=b2"), "b2 is already taken".into()));
}
