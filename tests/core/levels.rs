use tricky_tic_tac_toe::game::{
    AtRisk, Mark, Outcome, Position, Rules, SquareSet, Tricky, Variant,
};
use tricky_tic_tac_toe::machine::{Level, MoveValue, Solution, pick, roll};

use crate::exact_odds::{match_odds, picks};
use crate::support::*;

fn classic(drawing: &str, to_move: Mark) -> Position {
    drawn(Rules::default(), drawing, to_move)
}

/// Every result that `level`, playing `side`, can come to against `opponent`.
fn results(level: Level, side: Mark, opponent: Level) -> Vec<Outcome> {
    let mut results = Vec::new();
    let mut open = vec![Position::new(Rules::default())];
    while let Some(position) = open.pop() {
        results.extend(position.outcome());
        let mover = if position.to_move() == side { level } else { opponent };
        open.extend(picks(mover, &position).iter().map(|square| after(&position, square)));
    }
    results
}

#[test]
fn perfect_and_peacemaker_never_lose() {
    for level in [Level::Perfect, Level::Peacemaker] {
        for side in [Mark::X, Mark::O] {
            // `random` may play any square, so this exhausts the tree.
            assert!(!results(level, side, Level::Random).contains(&Outcome::Won(side.other())));
        }
    }
    assert!(results(Level::Builder, Mark::O, Level::Random).contains(&Outcome::Won(Mark::X)));
}

#[test]
fn peacemaker_always_draws_with_anyone_who_wins_and_blocks() {
    for side in [Mark::X, Mark::O] {
        let mut results = results(Level::Peacemaker, side, Level::Blocker);
        results.dedup();
        assert_eq!(results, [Outcome::Draw]);
    }
}

#[test]
fn peacemaker_has_the_best_odds_of_a_draw_against_random_play() {
    let rules = Rules::default();
    assert_near(match_odds(rules, Level::Random, Level::Peacemaker)[1], 0.732275, 5e-7);
    assert_near(match_odds(rules, Level::Peacemaker, Level::Random)[1], 0.5, 5e-7);
}

#[test]
fn tricky_peacemaker_plays_the_strongest_move_that_does_not_win() {
    let rules = tricky(50, AtRisk::Any);
    for position in reachable(rules).iter().filter(|position| position.outcome().is_none()) {
        let wins = position.winning_moves(position.to_move());
        let mut quiet = Solution::of(rules).unwrap().moves(position);
        quiet.retain(|value| !wins.contains(value.square));
        let top = quiet.iter().map(|value| value.odds.value()).fold(-1.0, f64::max);
        quiet.retain(|value| value.odds.value() > top - 1e-9);
        let expected =
            if quiet.is_empty() { wins } else { quiet.iter().map(|v| v.square).collect() };
        assert_eq!(picks(Level::Peacemaker, position), expected);
    }
}

#[test]
fn perfect_answers_a_fork_wins_soonest_and_loses_latest() {
    let perfect = |drawing, to_move| picks(Level::Perfect, &classic(drawing, to_move));
    assert_eq!(perfect("x.. .o. ..x", Mark::O), squares("b1 a2 c2 b3"));
    assert_eq!(perfect("xox .o. x..", Mark::O), squares("b3"));
    assert_eq!(perfect("xo. .x. ...", Mark::O), squares("c3"));
}

#[test]
fn the_simple_levels_do_what_they_say_in_every_position() {
    for position in reachable(tricky(50, AtRisk::Any)) {
        let (mover, legal) = (position.to_move(), position.legal_moves());
        let (own, rival) = (position.marks(mover), position.marks(mover.other()));
        let (wins, blocks) = (position.winning_moves(mover), position.winning_moves(mover.other()));
        let lines = position.rules().lines().into_iter();
        let pairs = lines.filter(|&line| (line & own).len() == 1 && (line & rival).is_empty());
        let pairs = pairs.fold(SquareSet::EMPTY, |all, line| all | line) & legal;
        let first_of = |sets: &[SquareSet]| *sets.iter().find(|s| !s.is_empty()).unwrap_or(&legal);

        assert_eq!(picks(Level::First, &position), legal.iter().min().into_iter().collect());
        assert_eq!(picks(Level::Random, &position), legal);
        assert_eq!(picks(Level::Blocker, &position), first_of(&[wins, blocks]));
        assert_eq!(picks(Level::Builder, &position), first_of(&[wins, blocks, pairs]));
    }
}

#[test]
fn builder_extends_its_fullest_open_line() {
    let position = drawn(Rules::new(5, 5).unwrap(), "xx... ..... xxx.o ..... o.ooo", Mark::X);
    assert_eq!(picks(Level::Builder, &position), squares("b5"));
    let position = drawn(Rules::new(5, 5).unwrap(), "x.x.. ..... .xxxo ..... ooo.x", Mark::X);
    assert_eq!(picks(Level::Builder, &position), squares("b2 d4"));
}

#[test]
fn equal_choices_are_equally_likely() {
    let (position, mut rng) = (classic("x.. .o. ..x", Mark::O), rng(4));
    for level in [Level::Random, Level::Blocker, Level::Builder, Level::Perfect] {
        let squares = picks(level, &position);
        let even: Vec<_> = squares.iter().map(|s| (Some(s), 1.0 / squares.len() as f64)).collect();
        assert!(fits(&even, || level.choose(&position, &mut rng)), "{level:?}");
    }
}

#[test]
fn no_level_moves_in_a_finished_game() {
    for level in Level::ALL {
        for drawing in ["xox xoo oxx", "xxx oo. ..."] {
            assert_eq!(level.choose(&classic(drawing, Mark::O), &mut rng(5)), None);
        }
    }
}

#[test]
fn planner_makes_forks_and_stops_open_threes_but_can_be_beaten() {
    assert_eq!(picks(Level::Planner, &classic("xo. .x. ..o", Mark::X)), squares("a2 a3"));
    let open_three = drawn(
        Rules::new(7, 5).unwrap(),
        "o...... ....... ....... ..xxx.. ....... ....... ......o",
        Mark::O,
    );
    assert_eq!(picks(Level::Planner, &open_three), squares("b4 f4"));
    assert!(results(Level::Planner, Mark::O, Level::Blocker).contains(&Outcome::Won(Mark::X)));
}

#[test]
fn planner_starts_five_in_a_row_from_the_centre() {
    let start = Position::new(Rules::new(15, 5).unwrap());
    assert_eq!(picks(Level::Planner, &start), squares("h8"));
    let replies = picks(Level::Planner, &after(&start, square("h8")));
    assert_eq!(replies, squares("g7 h7 i7 g8 i8 g9 h9 i9"));
}

/// This beginner plays as the planner does, and knows one trick more: two open threes at once.
#[test]
fn on_15_by_15_a_beginner_beats_planner_in_most_games() {
    let beginner = |position: &Position| {
        let is_safe = position.threats().is_empty() && position.forks(Mark::O).is_empty();
        let is_quiet = is_safe && position.forks(Mark::X).is_empty();
        // One open three can become a fork on two squares at most.
        let is_double = |square| is_quiet && after(position, square).forks(Mark::X).len() > 2;
        let doubles: SquareSet =
            position.legal_moves().iter().filter(|&it| is_double(it)).collect();
        if doubles.is_empty() { picks(Level::Planner, position) } else { doubles }
    };
    let is_won = |&seed: &u64| {
        let (mut position, mut rng) = (Position::new(Rules::new(15, 5).unwrap()), rng(seed));
        while position.outcome().is_none() {
            let moves = match position.to_move() {
                Mark::X => beginner(&position),
                Mark::O => picks(Level::Planner, &position),
            };
            position = after(&position, pick(moves, &mut rng).unwrap());
        }
        position.outcome() == Some(Outcome::Won(Mark::X))
    };
    let wins = (0..40).filter(is_won).count();
    assert!(wins > 20, "{wins} of 40");
}

#[test]
fn expert_misses_deep_threats_but_never_an_immediate_one() {
    assert!(results(Level::Expert, Mark::O, Level::Perfect).contains(&Outcome::Won(Mark::X)));
    for position in reachable(tricky(50, AtRisk::Any)) {
        assert!((picks(Level::Expert, &position) - picks(Level::Blocker, &position)).is_empty());
    }
    let four = drawn(
        Rules::new(7, 5).unwrap(),
        "o...... ....... ....... oxxxx.. ....... ....... ......o",
        Mark::O,
    );
    assert!((0..50).all(|seed| Level::Expert.choose(&four, &mut rng(seed)) == Some(square("f4"))));
}

#[test]
fn planner_allows_no_fork_that_it_could_avoid() {
    // A fork wins on the fourth turn, counting the move that allows it.
    let solution = Solution::of(Rules::default()).unwrap();
    for position in reachable(Rules::default()) {
        let is_forked = |it: &MoveValue| it.odds.value() < 0.0 && it.turns_left <= Some(4);
        let moves = solution.moves(&position);
        let safe =
            SquareSet::from_iter(moves.iter().filter(|it| !is_forked(it)).map(|it| it.square));
        assert!(
            safe.is_empty() || (picks(Level::Planner, &position) - safe).is_empty(),
            "{position}"
        );
    }
}

#[test]
fn expert_falls_only_into_the_deepest_traps_and_seldom() {
    let solution = Solution::of(Rules::default()).unwrap();
    for position in reachable(Rules::default()).iter().filter(|it| solution.odds(it).value() >= 0.0)
    {
        let picked = picks(Level::Expert, position);
        let mut losing = solution.moves(position);
        losing.retain(|it| picked.contains(it.square) && it.odds.value() < 0.0);
        assert!(4 * losing.len() <= picked.len(), "{position}");
        assert!(losing.iter().all(|it| it.turns_left >= Some(6)), "{position}");
    }
}

const LADDER: [Level; 5] =
    [Level::Random, Level::Blocker, Level::Planner, Level::Expert, Level::Perfect];

#[test]
fn on_3_by_3_each_level_beats_the_one_below_by_exact_odds() {
    let storms = [None, Some(Tricky::default()), Tricky::new(30, AtRisk::Marked).ok()];
    for rules in [Variant::Standard, Variant::Misere].map(Rules::of) {
        for (rules, &[lower, upper]) in storms
            .iter()
            .flat_map(|&it| LADDER.array_windows().map(move |two| (rules.with_tricky(it), two)))
        {
            let ([as_x, _, lost_as_x], [lost_as_o, _, as_o]) =
                (match_odds(rules, upper, lower), match_odds(rules, lower, upper));
            let lead = (as_x + as_o - lost_as_x - lost_as_o) / 2.0;
            assert!(lead > 0.01, "{upper} leads by {lead} in {rules:?}");
        }
    }
}

#[test]
fn in_tricky_vanishing_each_level_beats_the_one_below() {
    let (rules, mut rng) =
        (Rules::of(Variant::Vanishing).with_tricky(Some(Tricky::default())), rng(6));
    for &[lower, upper] in LADDER.array_windows() {
        let mut lead = 0.0;
        for side in [Mark::X, Mark::O].repeat(300) {
            let mut position = Position::new(rules);
            while let Some(square) =
                if position.to_move() == side { upper } else { lower }.choose(&position, &mut rng)
            {
                position = position.play(roll(&position, square, &mut rng).unwrap()).unwrap();
            }
            lead += position.outcome().unwrap().value_for(side);
        }
        assert!(lead > 0.0, "{upper} leads by {lead}");
    }
}
