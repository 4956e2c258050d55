use std::collections::HashMap;

use proptest::prelude::*;
use tricky_tic_tac_toe::game::{AtRisk, Mark, Outcome, Position, Rules, Tricky};
use tricky_tic_tac_toe::machine::{Advice, Level, LineSearch, Search, Solution, Thinker};
use tricky_tic_tac_toe::notation::Link;

use crate::support::*;

fn think(search: &mut impl Thinker, position: &Position, budget: u64) -> Advice {
    search.think(position, position.legal_moves(), &mut rng(7), |seen| seen < budget).unwrap()
}

fn advise(position: &Position, budget: u64) -> Advice {
    think(&mut Search::new(), position, budget)
}

fn linked(link: &str) -> Position {
    *link.parse::<Link>().unwrap().record.position()
}

/// The mover's result with best play, by trying every move to the end of the game.
fn exhaust(position: &Position, known: &mut HashMap<Position, f64>) -> f64 {
    if let Some(outcome) = position.outcome() {
        return outcome.value_for(position.to_move());
    }
    if let Some(&value) = known.get(position) {
        return value;
    }
    let mut best = -1.0f64;
    for square in position.legal_moves() {
        best = best.max(-exhaust(&after(position, square), known));
        if best == 1.0 {
            break;
        }
    }
    known.insert(*position, best);
    best
}

/// Whether the mover wins within so many of its own moves, against every defence.
fn wins_within(position: &Position, moves: u32) -> bool {
    let mover = position.to_move();
    let loses = |next: &Position| {
        let replies = next.winning_moves(mover).iter().chain(next.legal_moves());
        let mut replies = replies.map(|reply| after(next, reply));
        next.outcome().is_none() && replies.all(|replied| wins_within(&replied, moves - 1))
    };
    !position.winning_moves(mover).is_empty()
        || moves > 1 && position.legal_moves().iter().any(|square| loses(&after(position, square)))
}

/// What a proof claims for the mover. No proof counts as a draw.
fn claim(advice: &Advice, position: &Position) -> f64 {
    advice.proof.map_or(0.0, |outcome| outcome.value_for(position.to_move()))
}

#[test]
fn it_agrees_with_the_solver_on_every_classic_3_by_3_position() {
    let (solution, mut search) = (Solution::of(Rules::default()).unwrap(), LineSearch::default());
    for position in reachable(Rules::default()).iter().filter(|p| p.outcome().is_none()) {
        let (advice, exact) = (think(&mut search, position, 5000), solution.odds(position).value());
        assert_eq!(solution.move_value(position, advice.square).unwrap().odds.value(), exact);
        assert_eq!(claim(&advice, position), exact, "{position:?}");
    }
}

#[test]
fn a_solved_game_is_looked_up_and_not_searched() {
    for link in ["moves=b2.a2", "tricky=50&moves=b2", "game=misere", "game=vanishing"] {
        let position = linked(link);
        let (advice, solution) = (advise(&position, 0), Solution::of(position.rules()).unwrap());
        assert!(solution.best_moves(&position).contains(advice.square), "{link}");
        assert_near(advice.value, solution.odds(&position).value(), 1e-9);
        assert_eq!(advice.positions, 0, "{link}");
    }
}

#[test]
fn in_tricky_3_by_3_it_gives_away_less_than_with_chance_ignored() {
    let rules = tricky(50, AtRisk::Marked);
    let (solution, mut searches) =
        (Solution::of(rules).unwrap(), [LineSearch::default(), LineSearch::default()]);
    let mut given_away = [0.0; 2];
    for position in reachable(rules).iter().filter(|p| p.outcome().is_none()).step_by(11) {
        let (x, o) = (position.marks(Mark::X), position.marks(Mark::O));
        let classic = Position::with_marks(Rules::default(), x, o, position.to_move()).unwrap();
        for (index, seen_as) in [position, &classic].into_iter().enumerate() {
            let square = think(&mut searches[index], seen_as, 5000).square;
            let worth = solution.move_value(position, square).unwrap().odds.value();
            given_away[index] += solution.odds(position).value() - worth;
        }
    }
    assert!(given_away[0] < given_away[1] / 2.0, "{given_away:?}");
}

#[test]
fn its_results_agree_with_an_exhaustive_search_of_endgames() {
    let mut seen = [0; 3];
    for (size, line, marks) in [(4, 3, 3), (4, 4, 6), (5, 4, 13), (6, 4, 24), (6, 5, 25)] {
        for seed in 0..60 {
            let position = *random_game(Rules::new(size, line).unwrap(), seed, marks).position();
            if position.outcome().is_none() {
                let (advice, known) = (advise(&position, 50_000), &mut HashMap::new());
                let exact = exhaust(&position, known);
                assert_eq!(claim(&advice, &position), exact, "{position:?}");
                assert_eq!(-exhaust(&after(&position, advice.square), known), exact);
                seen[(exact + 1.0) as usize] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= 10), "losses, draws and wins: {seen:?}");
}

#[test]
fn it_finds_the_forced_wins_that_trying_every_move_confirms() {
    let mut found = 0;
    for (size, line, marks) in [(7, 4, 6), (9, 5, 22), (11, 5, 34), (15, 5, 50)] {
        for seed in 0..50 {
            let position = *random_game(Rules::new(size, line).unwrap(), seed, marks).position();
            if !wins_within(&position, 2) && wins_within(&position, 3) {
                let advice = advise(&position, 20_000);
                assert_eq!(advice.proof, Some(Outcome::Won(position.to_move())));
                let next = after(&position, advice.square);
                assert!(
                    next.legal_moves().iter().all(|reply| wins_within(&after(&next, reply), 2))
                );
                found += 1;
            }
        }
    }
    assert!(found >= 10, "{found}");
}

#[test]
fn it_proves_the_published_first_player_wins() {
    for link in ["size=4&line=3", "size=6&line=4"] {
        assert_eq!(advise(&linked(link), 200_000).proof, Some(Outcome::Won(Mark::X)), "{link}");
    }
}

#[test]
fn with_a_budget_of_positions_it_repeats_exactly() {
    for link in ["size=11&moves=f6.g7.e7", "size=7&line=4&tricky=50&moves=d4.c3-a1"] {
        assert_eq!(advise(&linked(link), 30_000), advise(&linked(link), 30_000));
    }
}

#[test]
fn equal_moves_are_picked_at_random() {
    let position = linked("size=4&line=3");
    let opening = |seed| Level::Perfect.choose(&position, &mut rng(seed)).unwrap();
    assert!((1..20).any(|seed| opening(seed) != opening(0)));
}

#[test]
fn the_peacemaker_passes_up_a_win_on_a_larger_board() {
    let position = linked("size=5&line=4&moves=a1.a5.b1.b5.c1.c5");
    assert_eq!(Level::Perfect.choose(&position, &mut rng(1)), Some(square("d1")));
    assert_eq!(Level::Peacemaker.choose(&position, &mut rng(1)), Some(square("d5")));
}

#[test]
fn a_tricky_fork_is_not_called_a_proven_win() {
    let classic = linked("size=7&line=4&moves=c4.a1.d4.g1");
    assert_eq!(advise(&classic, 10_000).proof, Some(Outcome::Won(Mark::X)));
    let rules = classic.rules().with_tricky(Some(Tricky::default()));
    let (x, o) = (classic.marks(Mark::X), classic.marks(Mark::O));
    let advice = advise(&Position::with_marks(rules, x, o, Mark::X).unwrap(), 10_000);
    assert!(advice.proof.is_none() && (0.5..1.0).contains(&advice.value), "{advice:?}");
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The budget is nothing, so this holds however short the time.
    #[test]
    fn it_takes_a_win_and_blocks_a_lone_threat(record in any_game()) {
        let position = record.positions().filter(|p| p.outcome().is_none()).last().unwrap();
        let (advice, mover) = (think(&mut LineSearch::default(), &position, 0), position.to_move());
        let (wins, blocks) = (position.winning_moves(mover), position.winning_moves(mover.other()));
        prop_assert!(position.legal_moves().contains(advice.square));
        prop_assert!(advice.value.abs() <= 1.0);
        if !wins.is_empty() {
            prop_assert!(wins.contains(advice.square));
        } else if position.rules().tricky().is_some() {
            prop_assert_eq!(advice.proof, None);
        } else if blocks.len() == 1 {
            prop_assert_eq!(Some(advice.square), blocks.first());
        }
    }
}
