//! Checks the advice: `advice [solved | searched [RULES...]]`. It fails if any claim is false.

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
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let is_wanted = |suite| arguments.first().is_none_or(|it| it == suite);
    let mut false_claims = 0;
    if is_wanted("solved") {
        false_claims += suites::solved();
    }
    if is_wanted("searched") {
        false_claims += suites::searched(arguments.get(1..).unwrap_or_default());
    }
    assert_eq!(false_claims, 0);
}

#[cfg(not(target_family = "wasm"))]
mod suites {
    use std::sync::Mutex;

    use tricky_tic_tac_toe::game::Rules;

    use super::oracle::coaching::{Coaching, Share};
    use super::oracle::larger::FIFTY_HINTS;
    use super::oracle::{Findings, Opinion, every_rules};

    const SEARCHED: [&str; 4] = ["size=7&line=4", "size=11", "size=15", "game=ultimate"];
    /// Under each set of rules. The larger search takes seconds for each position that it compares.
    const POSITIONS: usize = 2500;
    const COMPARED: usize = 100;

    /// Each suite returns how many claims were false.
    pub fn solved() -> usize {
        let mut findings = Findings::default();
        every_rules().filter(|it| it.size() == 3).for_each(|rules| findings.examine(rules, 2000));
        report("Solved games", &findings)
    }

    /// With no rules named, it takes each game with lightning and without. Two run at a time.
    pub fn searched(named: &[String]) -> usize {
        let usual =
            SEARCHED.iter().flat_map(|game| [game.to_string(), format!("{game}&tricky=50")]);
        let all = if named.is_empty() { usual.collect() } else { named.to_vec() };
        let waiting = Mutex::new(all.iter());
        let next = || waiting.lock().unwrap().next();
        let work =
            || std::iter::from_fn(next).map(|it| examine(it.parse().unwrap())).sum::<usize>();
        std::thread::scope(|scope| {
            [(); 2].map(|()| scope.spawn(work)).map(|it| it.join().unwrap()).iter().sum()
        })
    }

    fn examine(rules: Rules) -> usize {
        let (mut coaching, mut seed) = (Coaching::default(), 0);
        while coaching.findings.positions < POSITIONS {
            coaching.examine(
                rules,
                seed,
                if coaching.compared < COMPARED { FIFTY_HINTS } else { 0 },
            );
            seed += 1;
        }
        report_coaching(&rules.to_string(), &coaching)
    }

    fn report_coaching(name: &str, coaching: &Coaching) -> usize {
        let Coaching { findings, compared, confirmed, refuted, found, counts_lines } = coaching;
        let [confirmed, refuted, found, counts_lines] = [confirmed, refuted, found, counts_lines]
            .map(|Share { count, of }| format!("{count} of {of}"));
        println!(
            "{name}: {compared} positions compared. Blames confirmed: {confirmed}. Better moves that \
             lose: {refuted}. Decisive mistakes found: {found}. Hints that count lines: {counts_lines}."
        );
        report(name, findings)
    }

    fn report(name: &str, findings: &Findings) -> usize {
        let opinions =
            [Opinion::True, Opinion::False, Opinion::Agreed, Opinion::Doubted, Opinion::None];
        let counts = opinions.map(|it| format!("{it:?} {}", findings.count("", it))).join(", ");
        println!("{name}: {} positions. Claims: {counts}.", findings.positions);
        findings.false_claims.iter().for_each(|claim| println!("  {claim}"));
        findings.false_claims.len()
    }
}
