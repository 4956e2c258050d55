use std::collections::HashSet;

use proptest::prelude::*;
use tricky_tic_tac_toe::game::{
    AtRisk, IllegalTurn, Mark, Outcome, Position, Rules, RulesError, Square, Tricky, Turn,
};

use crate::support::*;

/// Adds each finished game below `position` to the tallies for X, O and a draw.
fn walk(position: &Position, odds: f64, games: &mut [u32; 3], random_play: &mut [f64; 3]) {
    if let Some(outcome) = position.outcome() {
        let slot = if let Outcome::Won(winner) = outcome { winner as usize } else { 2 };
        games[slot] += 1;
        random_play[slot] += odds;
    }
    let moves = position.legal_moves();
    for square in moves {
        walk(&after(position, square), odds / moves.len() as f64, games, random_play);
    }
}

#[test]
fn the_game_tree_has_the_published_counts_and_odds() {
    let (mut games, mut random_play) = ([0; 3], [0.0; 3]);
    walk(&Position::new(Rules::default()), 1.0, &mut games, &mut random_play);
    assert_eq!(games, [131_184, 77_904, 46_080]);
    assert_eq!(games.iter().sum::<u32>(), 255_168);
    for (odds, published) in random_play.into_iter().zip([737. / 1260., 121. / 420., 8. / 63.]) {
        assert_near(odds, published, 1e-10);
    }
}

#[test]
fn the_positions_have_the_published_counts() {
    let positions = reachable(Rules::default());
    assert_eq!(positions.len(), 5478);
    let mut seen = HashSet::new();
    let distinct = positions.iter().filter(|position| {
        let is_new = !seen.contains(*position);
        seen.extend(orientations(position));
        is_new
    });
    assert_eq!(distinct.count(), 765);
}

#[test]
fn settings_outside_their_ranges_are_refused() {
    assert_eq!(Rules::new(2, 3), Err(RulesError::Size));
    assert_eq!(Rules::new(16, 5), Err(RulesError::Size));
    for (size, line) in [(3, 2), (3, 4), (15, 6)] {
        assert_eq!(Rules::new(size, line), Err(RulesError::Line));
    }
    for chance in [0, 9, 91, 100] {
        assert_eq!(Tricky::new(chance, AtRisk::Any), Err(RulesError::Chance));
    }
}

#[test]
fn a_win_on_the_last_square_is_a_win() {
    let position = drawn(Rules::default(), "xoo xox .xo", Mark::X);
    assert_eq!(after(&position, square("a3")).outcome(), Some(Outcome::Won(Mark::X)));
}

#[test]
fn a_longer_line_wins_too() {
    let position = drawn(Rules::new(7, 5).unwrap(), "xxx.xx.", Mark::X);
    let won = after(&position, square("d1"));
    assert_eq!(won.outcome(), Some(Outcome::Won(Mark::X)));
    assert_eq!(won.winning_lines(), [squares("a1 b1 c1 d1 e1"), squares("b1 c1 d1 e1 f1")]);
}

#[test]
fn an_illegal_turn_names_its_cause() {
    let (a1, c1, c3, d1) = (square("a1"), square("c1"), square("c3"), square("d1"));
    let refusal = |rules, square, strike| {
        drawn(rules, "xx. oo. ...", Mark::X)
            .play(Turn::new(square).with_strike(strike))
            .unwrap_err()
    };
    let marked = tricky(50, AtRisk::Marked);
    assert_eq!(refusal(marked, a1, None), IllegalTurn::Taken(a1));
    assert_eq!(refusal(marked, d1, None), IllegalTurn::OffBoard(d1));
    assert_eq!(refusal(marked, c3, Some(d1)), IllegalTurn::OffBoard(d1));
    assert_eq!(refusal(marked, c3, Some(c1)), IllegalTurn::NotAtRisk(c1));
    assert_eq!(refusal(marked, c1, Some(a1)), IllegalTurn::StrikeAfterEnd(a1));
    assert_eq!(refusal(Rules::default(), c3, Some(a1)), IllegalTurn::NotTricky(a1));
    let over = drawn(marked, "xxx oo. ...", Mark::O);
    assert_eq!(over.play(Turn::new(c3)), Err(IllegalTurn::GameOver));
}

#[test]
fn impossible_boards_are_refused() {
    let board = |x, o| Position::with_marks(Rules::default(), squares(x), squares(o), Mark::X);
    assert_eq!(board("a1", "a1"), None);
    assert_eq!(board("d1", ""), None);
    assert_eq!(board("a1 b1 c1", "a2 b2 c2"), None);
}

/// Looks at every square and direction, sharing no code with the game.
fn scan_finds_line(position: &Position, side: Mark, extra: Option<Square>) -> bool {
    let holds = |row: i32, column: i32| {
        let square = Square::new(row as u8, column as u8);
        square.is_some_and(|s| position.mark_at(s) == Some(side) || Some(s) == extra)
    };
    let (size, line) = (i32::from(position.rules().size()), i32::from(position.rules().line()));
    (0..size * size).any(|cell| {
        [(0, 1), (1, 0), (1, 1), (-1, 1)].iter().any(|(down, right)| {
            (0..line).all(|step| holds(cell / size + down * step, cell % size + right * step))
        })
    })
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn wins_agree_with_a_naive_scan_on_every_board(seed: u64, is_tricky: bool) {
        let boards = (3..=15).flat_map(|size| (3..=5).flat_map(move |line| Rules::new(size, line)));
        for rules in boards {
            let record = random_game(rules.with_tricky(is_tricky.then(Tricky::default)), seed, 400);
            for (turn, position) in record.positions().enumerate() {
                for side in [Mark::X, Mark::O] {
                    let has_won = position.outcome() == Some(Outcome::Won(side));
                    prop_assert_eq!(has_won, scan_finds_line(&position, side, None));
                    if turn + 1 == record.turns().len() {
                        let wins = position.legal_moves().iter();
                        let wins = wins.filter(|&s| scan_finds_line(&position, side, Some(s)));
                        prop_assert_eq!(position.winning_moves(side), wins.collect());
                    }
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_turn_changes_only_the_squares_played_and_struck(record in any_game()) {
        for (before, turn) in record.positions().zip(record.turns()) {
            let now = before.play(*turn).unwrap();
            prop_assert_eq!(now.to_move(), before.to_move().other());
            for square in record.rules().squares() {
                let expected = match square {
                    _ if turn.strike == Some(square) => None,
                    _ if turn.square == square => Some(before.to_move()),
                    _ => before.mark_at(square),
                };
                prop_assert_eq!(now.mark_at(square), expected);
            }
            let (x, o) = (now.marks(Mark::X), now.marks(Mark::O));
            prop_assert_eq!(Position::with_marks(record.rules(), x, o, now.to_move()), Some(now));
        }
    }

    #[test]
    fn the_fates_are_exactly_the_legal_strikes(record in any_game()) {
        for (position, turn) in record.positions().zip(record.turns()) {
            let fates = position.fates(turn.square).unwrap();
            assert_near(fates.iter().map(|fate| fate.probability).sum(), 1.0, 1e-12);
            let is_legal = |&s: &Square| position.play(turn.with_strike(Some(s))).is_ok();
            let legal: Vec<_> = record.rules().squares().iter().filter(is_legal).collect();
            prop_assert_eq!(fates.iter().filter_map(|fate| fate.strike).collect::<Vec<_>>(), legal);
        }
    }

    #[test]
    fn undo_then_redo_restores_the_game(record in any_game(), back_to in 0..150usize) {
        let mut moved = record.clone();
        moved.seek(back_to);
        let replayed = moved.played().iter().try_fold(Position::new(record.rules()), |p, t| p.play(*t));
        prop_assert_eq!(replayed.as_ref(), Ok(moved.position()));
        moved.seek_end();
        prop_assert_eq!(moved, record);
    }
}
