//! Checks the advice: `advice [solved | searched [POSITIONS COMPARED]]`. It fails if any claim is false.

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
    let number = |place: usize, usual| arguments.get(place).map_or(usual, |it| it.parse().unwrap());
    let mut false_claims = 0;
    if is_wanted("solved") {
        false_claims += suites::solved();
    }
    if is_wanted("searched") {
        false_claims += suites::searched(number(1, 20_000), number(2, 800));
    }
    assert_eq!(false_claims, 0);
}

#[cfg(not(target_family = "wasm"))]
mod suites {
    use tricky_tic_tac_toe::game::Rules;

    use super::oracle::coaching::{Coaching, Share};
    use super::oracle::larger::FIFTY_HINTS;
    use super::oracle::{Findings, Opinion, every_rules};

    const SEARCHED: [&str; 4] = ["size=7&line=4", "size=11", "size=15", "game=ultimate"];

    /// Each is played with lightning, and without.
    const SETTINGS: usize = 2 * SEARCHED.len();

    /// Each suite returns how many claims were false.
    pub fn solved() -> usize {
        let mut findings = Findings::default();
        every_rules().filter(|it| it.size() == 3).for_each(|rules| findings.examine(rules, 2000));
        report("Solved games", &findings)
    }

    /// Each game has an equal share of the positions. Those with lightning take a core of their own.
    pub fn searched(positions: usize, compared: usize) -> usize {
        let examine = |storm: &str| {
            let examine_game = |game| {
                let rules: Rules = format!("{game}{storm}").parse().unwrap();
                let (mut coaching, mut seed) = (Coaching::default(), 0);
                while SETTINGS * coaching.findings.positions < positions {
                    let larger =
                        if SETTINGS * coaching.compared < compared { FIFTY_HINTS } else { 0 };
                    coaching.examine(rules, seed, larger);
                    seed += 1;
                }
                report_coaching(&rules.to_string(), &coaching)
            };
            SEARCHED.map(examine_game).iter().sum::<usize>()
        };
        std::thread::scope(|scope| {
            let threads = ["", "&tricky=50"].map(|storm| scope.spawn(move || examine(storm)));
            threads.map(|it| it.join().unwrap()).iter().sum()
        })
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
