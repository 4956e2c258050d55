use proptest::prelude::*;
use tricky_tic_tac_toe::game::{
    AtRisk, IllegalTurn, Mark, Outcome, Position, Rules, SquareSet, Tiebreak, Tricky, Turn, Variant,
};
use tricky_tic_tac_toe::machine::ultimate::board::{Board, Move};
use tricky_tic_tac_toe::machine::ultimate::features;
use tricky_tic_tac_toe::machine::ultimate::network::Network;
use tricky_tic_tac_toe::machine::{Search, proof};

use crate::support::*;
use crate::variants::position;

fn any_ultimate() -> impl Strategy<Value = Rules> {
    let tiebreak = prop_oneof![Just(Tiebreak::Draw), Just(Tiebreak::Boards)];
    (tiebreak, any::<bool>()).prop_map(|(it, is_tricky)| {
        Rules::of(Variant::Ultimate(it)).with_tricky(is_tricky.then(Tricky::default))
    })
}

fn sequences(position: &Position, length: u32) -> usize {
    let moves = position.legal_moves();
    if length == 1 {
        moves.len()
    } else {
        moves.iter().map(|it| sequences(&after(position, it), length - 1)).sum()
    }
}

/// The mover's result with best play, by trying every line.
fn exhaust(position: &Position) -> f64 {
    let mut best = position.outcome().map_or(-1.0, |it| it.value_for(position.to_move()));
    for square in position.legal_moves() {
        if best < 1.0 {
            best = best.max(-exhaust(&after(position, square)));
        }
    }
    best
}

#[test]
fn the_move_counts_are_the_published_ones() {
    let counts =
        Vec::from_iter((1..=6).map(|length| sequences(&position("game=ultimate"), length)));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn a_move_names_the_next_board_unless_that_is_closed() {
    let sent = position("game=ultimate&moves=f4");
    assert_eq!(sent.play(Turn::new(square("a1"))), Err(IllegalTurn::WrongBoard(square("c1"))));
    let free = position("game=ultimate&from=xa1.xb1.xc1&first=o&moves=d4");
    assert_eq!((free.board_to_play(), free.legal_moves().len()), (None, 71));
    assert_eq!(free.play(Turn::new(square("a2"))), Err(IllegalTurn::ClosedBoard(square("a2"))));
    assert_eq!(free.board_outcome(square("a1")), Some(Outcome::Won(Mark::X)));
}

#[test]
fn lightning_keeps_to_the_open_board_just_played_in() {
    let start = position("game=ultimate&tricky=50&from=xa1.xb1");
    let struck = |name| {
        SquareSet::from_iter(start.fates(square(name)).unwrap().iter().filter_map(|it| it.strike))
    };
    assert_eq!(struck("e5"), squares("d4 e4 f4 d5 e5 f5 d6 e6 f6"));
    assert_eq!(struck("c1"), SquareSet::EMPTY);
    assert_eq!(position("game=ultimate&tricky=50&moves=f4-f4").board_to_play(), Some(square("c1")));
}

#[test]
fn under_lightning_it_takes_the_quick_win() {
    let rules = Rules::of(Variant::Ultimate(Tiebreak::Draw));
    let mut tried = 0;
    for seed in 0..40 {
        let is_near =
            |it: &Position| it.outcome().is_none() && !proof::winning_moves(it, 2).is_empty();
        let Some(calm) = random_game(rules, seed, 81).positions().find(is_near) else { continue };
        let mut setup = calm.setup();
        setup.rules = rules.with_tricky(Tricky::new(10, AtRisk::Any).ok());
        let stormy = Position::set_up(&setup).unwrap();
        let advice =
            Search::new().think(&stormy, stormy.legal_moves(), &mut rng(seed), |n| n < 50_000);
        assert!(proof::wins_with(&calm, advice.unwrap().square, 2), "seed {seed}");
        tried += 1;
    }
    assert!(tried > 20, "{tried}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_engines_board_follows_the_plain_rules(rules in any_ultimate(), seed: u64) {
        let (record, network) = (random_game(rules, seed, 400), Network::released());
        let mut node = network.node(Board::new(record.start()));
        for (turn, position) in record.events().iter().zip(record.positions().skip(1)) {
            network.play(&mut node, Move::of(turn.placed));
            if let Some((struck, _)) = turn.struck.zip(turn.cleared) {
                network.clear(&mut node, Move::of(struck));
            }
            let (board, mover) = (node.board, position.to_move());
            prop_assert_eq!(board, Board::new(&position));
            prop_assert_eq!(network.evaluate(&node, 0), network.evaluate(&network.node(board), 0));
            prop_assert_eq!(board.result(features::counts_boards(rules)), position.outcome().map(|it| it.value_for(mover) as i32));
            if position.outcome().is_none() {
                prop_assert_eq!(SquareSet::from_iter(board.moves().map(Move::square)), position.legal_moves());
                let makes_line = position.winning_moves(mover).iter().any(|it| !after(&position, it).winning_lines().is_empty());
                prop_assert_eq!(board.can_win(), makes_line);
            }
        }
    }

    #[test]
    fn it_proves_endings_and_only_true_ones(rules in any_ultimate(), seed: u64) {
        let record = random_game(rules.with_tricky(None), seed, 81);
        let open_squares = |position: &Position| {
            let mut setup = position.setup();
            setup.into = None;
            Position::set_up(&setup).unwrap().legal_moves().len()
        };
        let ending = record.positions().find(|it| it.outcome().is_none() && open_squares(it) <= 11);
        let Some(ending) = ending else { return Ok(()) };
        let advice = Search::new().think(&ending, ending.legal_moves(), &mut rng(seed), |seen| seen < 200_000).unwrap();
        let truth = exhaust(&ending);
        prop_assert_eq!(advice.proof.map_or(0.0, |it| it.value_for(ending.to_move())), truth);
        prop_assert_eq!(-exhaust(&after(&ending, advice.square)), truth);
    }
}
