use tricky_tic_tac_toe::machine::Level;

use super::*;
use crate::words::review::{ledger_rows, summary};

/// A whole game between the person, playing as `person` would, and the machine.
fn played_out(link: &str, person: Level, seed: u64) -> Review {
    let (mut game, mut dice) = (game(link), dice(seed));
    while let Some(square) =
        game.machine_to_move().unwrap_or(person).choose(game.position(), &mut dice)
    {
        game.record.play(roll(game.position(), square, &mut dice).unwrap()).unwrap();
    }
    Review::of(&game).unwrap()
}

const SETUPS: &str = "vs=(random|blocker|perfect)&side=[xo]&tricky=(0|10|50|90)&clear=(any|marked)";

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn opening_skill_and_luck_add_up_to_the_result(link in SETUPS, seed: u64) {
        let review = played_out(&link, Level::Random, seed);
        let Ledger { opening, own_skill, rival_skill, luck, .. } = review.ledger();
        let result = review.game.position().outcome().unwrap().value_for(review.game.viewer());
        prop_assert!((opening + own_skill + rival_skill + luck - result).abs() < 1e-9);
        prop_assert!(own_skill < 1e-9 && rival_skill > -1e-9);
        prop_assert!(luck == 0.0 || review.game.record.rules().tricky().is_some());

        let points: Vec<_> = ledger_rows(&review).into_iter().map(|(_, points)| points).collect();
        let (result, parts) = points.split_last().unwrap();
        prop_assert_eq!(parts.iter().sum::<i32>(), *result);
    }

    #[test]
    fn a_perfect_player_loses_nothing_to_skill(link in SETUPS, seed: u64) {
        let review = played_out(&link, Level::Perfect, seed);
        prop_assert!(review.ledger().own_skill.abs() < 1e-7);
        prop_assert_eq!(review.worst_mistake(), None);
    }
}

#[test]
fn luck_averages_out_over_many_games() {
    let luck = |seed| played_out("tricky=50", Level::Blocker, seed).ledger().luck;
    let mean = (0..10_000).map(luck).sum::<f64>() / 10_000.0;
    // A game's luck has a standard deviation under 1, so this is three standard errors.
    assert!(mean.abs() < 0.03, "{mean}");
}

#[test]
fn the_summary_gives_a_simple_reason_where_one_holds() {
    for (link, expected) in [
        (
            "moves=a1.a2.b1.b2.c3.c2",
            "Your third move cost you most: c1 was better. It would have won at once.",
        ),
        (
            "moves=a1.b2.c3.b1.c1.b3",
            "Your third move cost you most: b3 was better. It would have blocked a line.",
        ),
        (
            "side=o&moves=a1.b2.c3.c1",
            "Your second move cost you most: b1 was better. It would have stopped a fork: two threats at once, from a3.",
        ),
        ("vs=friend&moves=a1.b1", "O’s first move cost most: b2 was better."),
        ("moves=b2.a1", "You gave nothing away."),
        ("tricky=50&moves=b2-b2", "You gave nothing away. Luck was against you."),
        ("tricky=50&side=o&moves=b2-b2", "You gave nothing away. Luck was on your side."),
    ] {
        assert_eq!(summary(&Review::of(&game(link)).unwrap()), expected, "{link}");
    }
}

#[test]
fn trying_again_returns_to_the_persons_turn() {
    for (shown, expected) in [(0, ""), (1, ""), (3, "a1.b2"), (4, "a1.b2"), (99, "a1.b2.c3.b1")] {
        let mut session = opened("moves=a1.b2.c3.b1.c1.b3");
        for action in [Action::Review, Action::ReviewAt(shown), Action::TryAgain] {
            session.apply(action, &mut dice(0));
        }
        assert_eq!(moves(&session.game), expected);
    }
}
