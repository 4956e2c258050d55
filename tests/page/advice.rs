//! No advice is false.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use tricky_tic_tac_toe::game::{Mark, Rules};
use tricky_tic_tac_toe::machine::judge::Grade;
use tricky_tic_tac_toe::machine::pick;
use tricky_tic_tac_toe::model::Dice;
use tricky_tic_tac_toe::notation::Link;

use crate::oracle::checks::{LABELS, by_rules, by_value};
use crate::oracle::claim::{Claim, ENGLISH};
use crate::oracle::coaching::Coaching;
use crate::oracle::larger::LargerSearch;
use crate::oracle::subject::Subject;
use crate::oracle::truth::Truth;
use crate::oracle::{Findings, Opinion, every_rules, sample_game};

/// The catalogue's sections in which every message needs a check, or a place among the labels.
const SECTIONS: [&str; 9] =
    ["hint", "why", "estimate", "mistake", "quiz", "review", "puzzle", "lightning", "analysis"];
/// tests/page/puzzles.rs proves the first six, for the puzzles that have a set answer,
/// tests/core/ultimate.rs the last, and tests/page/analysis.rs the rest.
const PROVED_ELSEWHERE: &str = "puzzle.winIn puzzle.escapes puzzle.noFour puzzle.foursEnd puzzle.shortlist puzzle.answer \
    analysis.worth analysis.average analysis.replies analysis.tries analysis.spared analysis.cleared analysis.depth \
    lightning.ultimate";

fn expect_no_false_claim(is_solved: bool, games: u64) -> Findings {
    let mut findings = Findings::default();
    for rules in every_rules().filter(|rules| (rules.size() == 3) == is_solved) {
        findings.examine(rules, games);
    }
    assert!(findings.false_claims.is_empty(), "{}", findings.false_claims.join("\n"));
    findings
}

#[test]
fn in_the_solved_games_every_claim_is_true() {
    let findings = expect_no_false_claim(true, 250);
    for kind in
        ["star", "why.blocks", "quiz.better", "review.luck", "review.idea", "mistake.madeLine"]
    {
        assert!(findings.count(kind, Opinion::True) > 10, "{kind}");
    }
}

#[test]
fn in_the_searched_games_no_claim_is_false() {
    assert!(expect_no_false_claim(false, 2).count("estimate.", Opinion::True) > 10);
}

#[test]
fn in_whole_games_the_reasons_are_true_and_few_count_open_lines() {
    let mut coaching = Coaching::default();
    for game in ["size=7&line=4", "size=11", "size=15&tricky=50", "game=ultimate"] {
        coaching.examine(game.parse().unwrap(), 1, 0);
    }
    coaching.examine("size=9".parse().unwrap(), 1, 250_000);
    let Coaching { findings, counts_lines, confirmed, refuted, found, .. } = coaching;
    assert!(findings.false_claims.is_empty(), "{}", findings.false_claims.join("\n"));
    for kind in ["why.makes", "why.prepares", "why.takes", "why.threatensBoard"] {
        assert!(findings.count(kind, Opinion::True) > 2, "{kind}");
    }
    assert!(4 * counts_lines.count < counts_lines.of, "{counts_lines:?}");
    assert!(confirmed.count > 0 && confirmed.count == confirmed.of, "{confirmed:?}");
    assert!(refuted.count == 0 && 2 * found.count > found.of, "{refuted:?} {found:?}");
}

/// The sentence with this key, said of `subject` with values picked at random.
fn planted(key: &str, subject: Subject, dice: &mut Dice) -> Claim {
    let (square, other) = (subject.square, pick(subject.position.legal_moves(), dice).unwrap());
    let (mark, turn) = ([Mark::X, Mark::O][dice.random_range(0..2)], subject.turn + 1);
    let rest = "board=b2 moves=2 count=1 odds=0.5 win=0.5 lose=0.25 title=idea.fork.title";
    let values = format!(
        "square={square} played={square} other={other} better={other} mark={mark} turn={turn}"
    );
    Claim::all_in(&format!("<{key} {values} shape=shape.openThree.ofFive {rest}>")).remove(0)
}

/// The sentences that the oracle never faults, however wrongly they are said in these games.
fn never_caught(games: &[&str]) -> BTreeSet<&'static str> {
    let keys = ENGLISH.keys().filter_map(|key| key.split('_').next());
    let mut keys = BTreeSet::from_iter(keys.filter(|key| has_check(key)));
    let (dice, larger) = (&mut Dice::seed_from_u64(1), LargerSearch::of(10_000));
    for game in games {
        let rules: Rules = game.parse().unwrap();
        let truth = Truth::of(rules);
        for record in Vec::from_iter((0..20).map(|_| sample_game(rules, dice))) {
            for (turn, (position, played)) in record.positions().zip(record.turns()).enumerate() {
                let (truth, larger, record, position) = (&truth, &larger, &record, &position);
                let subject =
                    Subject { truth, larger, record, turn, position, square: played.square };
                keys.retain(|key| {
                    let opinion = Opinion::of_claim(&planted(key, subject, dice), subject);
                    !matches!(opinion, Opinion::False | Opinion::Doubted)
                });
            }
        }
    }
    keys
}

#[test]
fn a_false_claim_of_each_kind_is_caught() {
    let never = |games| Vec::from_iter(never_caught(games)).join(" ");
    assert_eq!(never(&["size=3", "tricky=50", "game=ultimate"]), "");
    // Only a solved game has odds to state, and luck in a searched one is out of reach.
    assert_eq!(
        never(&["size=9", "game=ultimate", "size=9&tricky=50"]),
        "hint.wins review.estimates review.evenLuck why.safer"
    );
}

#[test]
fn a_false_grade_on_a_searched_board_is_caught() {
    let (truth, larger) = (Truth::of(Rules::new(9, 5).unwrap()), LargerSearch::of(50_000));
    let record = "size=9&moves=a1.e5.b1.g6.c1.e8.d1".parse::<Link>().unwrap().record;
    let of = |turn, square: &str, grade| {
        let (position, square) = (&record.positions().nth(turn).unwrap(), square.parse().unwrap());
        let subject =
            Subject { truth: &truth, larger: &larger, record: &record, turn, position, square };
        Opinion::of_grade(grade, false, subject)
    };
    assert_eq!(
        [Grade::Good, Grade::Blunder].map(|it| of(7, "d4", it)),
        [Opinion::False, Opinion::True]
    );
    assert_eq!(
        [Grade::Best, Grade::Blunder].map(|it| of(7, "e1", it)),
        [Opinion::Agreed, Opinion::Doubted]
    );
}

fn has_check(key: &str) -> bool {
    by_rules(key).is_some() || by_value(key).is_some()
}

#[test]
fn every_sentence_of_advice_has_a_check() {
    let exempt =
        Vec::from_iter(LABELS.split_whitespace().chain(PROVED_ELSEWHERE.split_whitespace()));
    for key in ENGLISH.keys().filter_map(|key| key.split('_').next()) {
        let is_advice = SECTIONS.contains(&key.split('.').next().unwrap());
        assert!(!is_advice || has_check(key) || exempt.contains(&key), "{key} has no check");
    }
}
