//! The rules and values that are each game's own. tests/page/conformance.rs has the rest.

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
fn version_2_links_open_whole() {
    for row in include_str!("../fixtures/links-v2.tsv").lines().skip(1) {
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
