use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::board::Board;
use super::patterns::Threat;
use crate::game::{AtRisk, Mark, Position, Rules, Tricky};
use crate::machine::{pick, roll};

#[test]
fn a_board_kept_up_through_moves_and_strikes_matches_the_rules_and_a_fresh_one() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let boards =
        (3..=15).flat_map(|size| (3..=5).filter_map(move |line| Rules::new(size, line).ok()));
    for rules in boards.cycle().take(120) {
        let mut position = Position::new(rules.with_tricky(Tricky::new(30, AtRisk::Marked).ok()));
        let mut board = Board::new(&position);
        while let Some(square) = pick(position.legal_moves(), &mut rng) {
            let fresh = Board::new(&position);
            assert_eq!((board.hash(), board.evaluate()), (fresh.hash(), fresh.evaluate()));
            for side in [Mark::X, Mark::O] {
                assert_eq!(board.threats(side, Threat::Win), position.winning_moves(side));
                assert_eq!(board.fours(side), fresh.fours(side));
            }
            let (mover, turn) = (position.to_move(), roll(&position, square, &mut rng).unwrap());
            let promised = board.wins_after(mover, square) | position.winning_moves(mover);
            position = position.play(turn).unwrap();
            board.play(square);
            match turn.strike {
                Some(struck) => board.clear(struck),
                None if position.outcome().is_none() => {
                    assert_eq!(position.winning_moves(mover), promised);
                }
                None => {}
            }
        }
    }
}
