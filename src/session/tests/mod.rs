mod larger;
mod play;
mod review;
mod saving;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tricky_tic_tac_toe::game::Square;
use tricky_tic_tac_toe::notation::parse_move;

use super::*;

fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Default::default()
    }
}

fn square(name: &str) -> Square {
    parse_move(name, Rules::new(11, 5).unwrap()).unwrap()
}

fn game(link: &str) -> Game {
    Game::from_link(link.parse().unwrap())
}

fn opened(link: &str) -> Session {
    let mut session = Session::default();
    session.apply(Action::OpenLink(link.into()), &mut dice(0));
    assert_eq!(session.problem, None);
    session
}

fn moves(game: &Game) -> String {
    game.record.played().iter().map(ToString::to_string).collect::<Vec<_>>().join(".")
}
