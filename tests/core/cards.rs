//! Bots of cards, against the rules written out again and a brute force over every game.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;
use strum::VariantArray;
use tricky_tic_tac_toe::bots::{Bot, CheckError, Dice, Fault, check, check_like};
use tricky_tic_tac_toe::game::{AtRisk, Mark, Position, Record, Rules, Square, SquareSet};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::machine::cards::{Card, Cards};

use crate::plain::{EMPTY, Plain, place_of};
use crate::support::{assert_near, reachable, rng, tricky};

/// A move into two lines of one mark each, after which the other side has no win.
fn forks(board: Plain) -> Vec<usize> {
    let mut moves = board.moves();
    moves.retain(|&at| {
        let next = board.after(at);
        let lines = board.open_lines(1).filter(|line| line.contains(&at)).count();
        lines >= 2 && next.result().is_none() && next.extending(2).is_empty()
    });
    moves
}

fn squares_of(card: &str, board: Plain) -> Vec<usize> {
    let empty = |is_wanted: &dyn Fn(usize) -> bool| {
        board.moves().into_iter().filter(|&at| is_wanted(at)).collect()
    };
    let is_corner = |at| [0, 2, 6, 8].contains(&at);
    match card {
        "win" => board.extending(2),
        "block" => board.passed().extending(2),
        "fork" => forks(board),
        "stop-fork" if forks(board.passed()).is_empty() => Vec::new(),
        "stop-fork" => empty(&|at| forks(board.after(at)).is_empty()),
        "pair" => board.extending(1),
        "centre" => empty(&|at| at == 4),
        "opposite" => empty(&|at| is_corner(at) && board.cells[8 - at] == -board.mover),
        "corner" => empty(&is_corner),
        "edge" => empty(&|at| at % 2 == 1),
        "first" => board.moves().into_iter().take(1).collect(),
        "random" => board.moves(),
        _ => panic!("{card} is no card"),
    }
}

fn moves_of(cards: &[String], board: Plain) -> Vec<usize> {
    let mut offers = cards.iter().map(|card| squares_of(card, board));
    offers.find(|it| !it.is_empty()).unwrap_or(board.moves())
}

/// How many turns the bot's shortest loss has, as either side and whatever it picks.
fn shortest_loss(cards: Cards) -> Option<usize> {
    let cards = Vec::from_iter(cards.iter().map(|it| it.to_string()));
    let mut games = BTreeSet::from([(EMPTY, 1), (EMPTY, -1)]);
    (1..=9).find(|_| {
        let onward = |&(board, bot): &(Plain, i8)| {
            let moves = if board.mover == bot { moves_of(&cards, board) } else { board.moves() };
            moves.into_iter().map(move |at| (board.after(at), bot))
        };
        games = games.iter().flat_map(onward).collect();
        games.iter().any(|(board, bot)| board.result() == Some(-bot))
    })
}

/// Most orders lose at once, so three in four start as a good bot does.
pub fn any_cards(seed: u64) -> Cards {
    let (mut dice, mut cards) = (rng(seed), Card::VARIANTS.to_vec());
    let kept = [0, 2, 4, 4][seed as usize % 4];
    cards[kept..].shuffle(&mut dice);
    cards.into_iter().take(dice.random_range(kept..=11)).collect()
}

fn classic() -> Record {
    Record::new(Rules::default())
}

#[test]
fn every_card_picks_what_its_rule_says_in_every_position() {
    for position in reachable(Rules::default()) {
        for card in Card::VARIANTS {
            let picked = Vec::from_iter(card.squares(&position).iter().map(place_of));
            assert_eq!(
                picked,
                squares_of(&card.to_string(), Plain::of(&position)),
                "{card}\n{position}"
            );
        }
    }
}

#[test]
fn the_checkers_verdict_on_any_order_is_the_brute_forces() {
    let mut unbeaten = 0;
    for mut cards in (0..600).map(any_cards) {
        let report = check(&mut cards, &classic(), |_| true).unwrap();
        assert_eq!((report.rounds, report.is_steady), (1, true));
        let turns = report.mistake.as_ref().map(|it| it.game.turns().len());
        assert_eq!(turns, shortest_loss(cards), "{cards}");
        let Some(mistake) = report.mistake else {
            unbeaten += 1;
            continue;
        };
        // The loss is one that the bot could really play.
        let side = mistake.before().position().to_move();
        for (position, turn) in mistake.game.positions().zip(mistake.game.turns()) {
            assert!(position.to_move() != side || cards.squares(&position).contains(turn.square));
        }
    }
    assert!((10..500).contains(&unbeaten), "{unbeaten}");
}

#[test]
fn five_cards_never_lose_and_no_four_are_enough() {
    assert_eq!(shortest_loss("win.block.stop-fork.centre.corner".parse().unwrap()), None);
    for number in 0..11_usize.pow(4) {
        let cards: Cards =
            (0..4).map(|at| Card::VARIANTS[number / 11_usize.pow(at) % 11]).collect();
        assert!(
            cards.iter().count() < 4 || can_lose(cards, &Position::new(Rules::default())),
            "{cards}"
        );
    }
}

/// As O, and depth first, which finds a loss sooner than it finds the shortest.
fn can_lose(cards: Cards, position: &Position) -> bool {
    let board = Plain::of(position);
    let moves = if board.mover == -1 { cards.squares(position) } else { position.legal_moves() };
    board.result() == Some(1)
        || moves.iter().any(|it| can_lose(cards, &crate::support::after(position, it)))
}

#[test]
fn cards_can_play_like_the_assignments_levels() {
    let is_like = |cards: &str, level| {
        let mut cards: Cards = cards.parse().unwrap();
        check_like(&mut cards, level, &classic(), |_| true).unwrap().mistake.is_none()
    };
    assert!(is_like("first", Level::First) && is_like("random", Level::Random));
    assert!(is_like("win.block.pair", Level::Builder) && !is_like("win.block", Level::Builder));
}

#[test]
fn under_lightning_a_bots_odds_are_exact() {
    let start = Record::new(tricky(50, AtRisk::Any));
    for (cards, win, loss) in [("random", 0.0909, 0.8617), ("win.block", 0.3113, 0.3902)] {
        let report = check(&mut cards.parse::<Cards>().unwrap(), &start, |_| true).unwrap();
        assert_near(report.odds.unwrap()[Mark::X].win(), win, 5e-5);
        assert_near(report.odds.unwrap()[Mark::X].loss(), loss, 5e-5);
    }
}

#[test]
fn a_bot_whose_options_are_not_legal_fails_its_check() {
    struct Stubborn(SquareSet);
    impl Bot for Stubborn {
        fn choose(&mut self, _: &Record, _: &mut Dice) -> Result<Square, Fault> {
            Ok(Square::B2)
        }

        fn options(&self, _: &Position) -> Option<SquareSet> {
            Some(self.0)
        }
    }
    for options in [SquareSet::EMPTY, SquareSet::EMPTY.with(Square::B2)] {
        let checked = check(&mut Stubborn(options), &classic(), |_| false);
        assert!(matches!(checked, Err(CheckError::Failed(..))));
    }
}

#[test]
fn cards_are_written_and_read_back() {
    for cards in (0..100).map(any_cards) {
        assert_eq!(cards.to_string().parse(), Ok(cards));
    }
    assert_eq!("win.block.win".parse::<Cards>().unwrap().to_string(), "win.block");
    assert!("win.middle".parse::<Cards>().unwrap_err().to_string().contains("middle"));
}
