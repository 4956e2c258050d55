//! The rules and values that are each game's own. tests/page/conformance.rs has the rest.

use std::collections::HashSet;

use tricky_tic_tac_toe::game::{AtRisk, Mark, Outcome, Position, Rules, Tricky, Variant};
use tricky_tic_tac_toe::machine::{Level, Solution};
use tricky_tic_tac_toe::notation::Link;

use crate::exact_odds::picks;
use crate::support::*;

pub fn position(link: &str) -> Position {
    *link.parse::<Link>().unwrap().record.position()
}

/// Checks the value of X's first move in a corner, on an edge and in the centre.
fn check_openings(variant: Variant, expected: [[f64; 3]; 3]) {
    let lightning = [None, Tricky::new(50, AtRisk::Any).ok(), Tricky::new(50, AtRisk::Marked).ok()];
    for (tricky, values) in lightning.into_iter().zip(expected) {
        let rules = Rules::of(variant).with_tricky(tricky);
        let moves = Solution::of(rules).unwrap().moves(&Position::new(rules));
        for (index, value) in [0, 1, 4].into_iter().zip(values) {
            assert_near(moves[index].odds.value(), value, 1e-6);
        }
    }
}

#[test]
fn misere_has_the_reference_values() {
    check_openings(
        Variant::Misere,
        [[-1.0, -1.0, 0.0], [-0.233821, -0.080325, -0.160602], [-0.036361, -0.013821, -0.044589]],
    );
}

#[test]
fn in_misere_a_line_loses_and_the_blocker_avoids_one() {
    assert_eq!(position("game=misere&moves=a1.a2.b1.b2.c1").outcome(), Some(Outcome::Won(Mark::O)));
    assert_eq!(
        picks(Level::Blocker, &position("game=misere&moves=a1.a2.b1.b2")),
        squares("c2 a3 b3 c3")
    );
}

#[test]
fn vanishing_has_the_reference_values() {
    check_openings(
        Variant::Vanishing,
        [[0.0, 1.0, 0.0], [-0.017254, 0.164403, 0.116138], [-0.002736, 0.017447, 0.042044]],
    );
}

#[test]
fn vanishing_has_the_reference_counts_and_its_values_fit_its_rules() {
    for (tricky, count) in [(None, 66_682), (Tricky::new(90, AtRisk::Marked).ok(), 87_403)] {
        let rules = Rules::of(Variant::Vanishing).with_tricky(tricky);
        let (solution, mut views) = (Solution::of(rules).unwrap(), HashSet::new());
        for position in reachable(rules).iter().filter(|position| position.outcome().is_none()) {
            let marks = position.setup().marks;
            let own = |side| Vec::from_iter(marks.iter().filter(|it| it.0 == side).map(|it| it.1));
            views.insert([position.to_move(), position.to_move().other()].map(own));
            for worth in solution.moves(position) {
                let next = successors(position, worth.square).into_iter();
                let expected: f64 =
                    next.map(|(next, odds)| -odds * solution.odds(&next).value()).sum();
                assert_near(worth.odds.value(), expected, 1e-9);
            }
        }
        assert_eq!(views.len(), count);
    }
}

#[test]
fn the_oldest_mark_goes_before_lines_are_checked() {
    let full = position("game=vanishing&moves=a1.a2.b1.b2.c3.a3");
    assert!(!full.legal_moves().contains(square("a1")));
    let next = after(&full, square("c1"));
    assert_eq!((next.marks(Mark::X), next.outcome()), (squares("b1 c1 c3"), None));
    let struck = position("game=vanishing&tricky=50&moves=a1.a2.b1.b2.c3.a3-b1.c2.b3");
    assert_eq!(struck.next_to_vanish(Mark::X), Some(square("a1")));
    assert!(
        "game=vanishing&from=xa1.xa2.xb1.xc3"
            .parse::<Link>()
            .unwrap_err()
            .to_string()
            .contains("three marks")
    );
}

#[test]
fn perfect_wins_vanishing_as_x_within_13_turns_against_every_defence() {
    let mut open = HashSet::from([position("game=vanishing")]);
    for turn in 1..=13 {
        assert!(!open.is_empty(), "the best defence lasts 13 turns");
        let solution = Solution::of(Rules::of(Variant::Vanishing)).unwrap();
        let moves =
            |it: &Position| if turn % 2 == 1 { solution.best_moves(it) } else { it.legal_moves() };
        open =
            open.iter().flat_map(|it| moves(it).iter().map(|square| after(it, square))).collect();
        assert!(open.iter().all(|it| it.outcome() != Some(Outcome::Won(Mark::O))));
        open.retain(|it| it.outcome().is_none());
    }
    assert!(open.is_empty());
}

#[test]
fn links_of_versions_2_and_3_open_whole() {
    let files =
        [include_str!("../fixtures/links-v2.tsv"), include_str!("../fixtures/links-v3.tsv")];
    for row in files.iter().flat_map(|file| file.lines().skip(1)) {
        let [link, x, o, to_move] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let opened = position(link);
        assert_eq!(
            [opened.marks(Mark::X), opened.marks(Mark::O)],
            [squares(x), squares(o)],
            "{link}"
        );
        assert_eq!(opened.to_move().name(), to_move);
        assert_eq!(link.parse::<Link>().unwrap().to_string(), link);
    }
}
