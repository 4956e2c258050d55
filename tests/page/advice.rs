//! No advice is false.

use crate::oracle::checks::{LABELS, check};
use crate::oracle::claim::ENGLISH;
use crate::oracle::{Findings, every_rules};

/// The catalogue's sections in which every message needs a check, or a place among the labels.
const SECTIONS: [&str; 9] =
    ["hint", "why", "estimate", "mistake", "quiz", "review", "puzzle", "lightning", "analysis"];
/// tests/page/puzzles.rs proves the first four, for the puzzles that have a set answer,
/// tests/core/ultimate.rs the last, and tests/page/analysis.rs the rest.
const PROVED_ELSEWHERE: &str = "puzzle.winIn puzzle.escapes puzzle.shortlist puzzle.answer \
    analysis.worth analysis.average analysis.replies analysis.spared analysis.cleared analysis.depth \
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
        assert!(findings.checked[kind] > 10, "{kind}");
    }
}

#[test]
fn in_the_searched_games_no_claim_is_false() {
    assert!(expect_no_false_claim(false, 2).checked["estimate.proven"] > 10);
}

#[test]
fn every_sentence_of_advice_has_a_check() {
    let exempt =
        Vec::from_iter(LABELS.split_whitespace().chain(PROVED_ELSEWHERE.split_whitespace()));
    for key in ENGLISH.keys().filter_map(|key| key.split('_').next()) {
        let is_advice = SECTIONS.contains(&key.split('.').next().unwrap());
        assert!(!is_advice || check(key).is_some() || exempt.contains(&key), "{key} has no check");
    }
}
