//! Checks the advice in over 100,000 positions. It fails if any claim is false.

#[cfg(not(target_family = "wasm"))]
#[path = "../tests/page/catalogue.rs"]
#[expect(dead_code, reason = "only the tests speak English")]
mod catalogue;
#[cfg(not(target_family = "wasm"))]
#[path = "../tests/page/oracle/mod.rs"]
mod oracle;

#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(not(target_family = "wasm"))]
fn main() {
    // The solved games and the searched ones take a core each.
    let examine = |is_solved: bool, games| {
        let mut findings = oracle::Findings::default();
        for rules in oracle::every_rules().filter(|rules| (rules.size() == 3) == is_solved) {
            findings.examine(rules, games);
        }
        findings
    };
    let [solved, searched] = std::thread::scope(|scope| {
        [(true, 2000), (false, 25)]
            .map(|(is_solved, games)| scope.spawn(move || examine(is_solved, games)))
            .map(|it| it.join().unwrap())
    });
    for (name, findings) in [("Solved", &solved), ("Searched", &searched)] {
        let claims: usize = findings.checked.values().sum();
        let (kinds, wrong) = (findings.checked.len(), findings.false_claims.len());
        println!(
            "{name} games: {} positions, {claims} claims of {kinds} kinds, {wrong} false",
            findings.positions
        );
        findings.false_claims.iter().for_each(|claim| println!("  {claim}"));
    }
    assert!(solved.false_claims.is_empty() && searched.false_claims.is_empty());
}
