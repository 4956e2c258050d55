//! Matches that measure the engines and the ladder. docs/benchmarks.md has the method.

mod arena;
mod codingame;
mod gomocup;
mod guided_mcts;
mod mcts;
mod openings;
mod players;
mod program;

use std::env;
use std::process::Command;
use std::time::Duration;

use arena::{Entrant, Fixture, both_sides, play_match};
use codingame::Contestant;
use gomocup::Engine;
use guided_mcts::GuidedMcts;
use mcts::Mcts;
use players::{Player, Strongest, Varied};
use tricky_tic_tac_toe::game::{AtRisk, Mark, Record, Rules, Tiebreak, Tricky, Turn, Variant};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::model::LADDER;

/// What the page gives it.
const FULL: Duration = Duration::from_millis(250);
/// For matches that need many games, or a rival with ten times as long.
const SHORT: Duration = Duration::from_millis(25);

/// What contest engines take.
const CONTEST: Duration = Duration::from_millis(90);
const ULTIMATE: Rules = Rules::of(Variant::Ultimate(Tiebreak::Draw));

const SUITES: [(&str, fn()); 8] = [
    ("solved", solved),
    ("mcts", against_mcts),
    ("tricky", tricky),
    ("engine", against_engine),
    ("ladder", ladder),
    ("ultimate", ultimate),
    ("storm", stormy_ultimate),
    ("contest", against_contestant),
];

fn main() {
    let wanted = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |name: &str| wanted.as_ref().is_none_or(|wanted| wanted == name);
    if !SUITES.iter().any(|(name, _)| is_wanted(name)) {
        eprintln!("The suites are {:?}.", SUITES.map(|(name, _)| name));
        std::process::exit(2);
    }
    println!(
        "| Board | Against | Games | Won / drawn / lost | Score | Mean ms a move, ours / theirs |"
    );
    println!("|---|---|---|---|---|---|");
    SUITES.iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, run)| run());
}

fn solved() {
    let rivals: [(&str, Entrant); 3] = [
        ("itself", &|| Box::new(Strongest::new(FULL))),
        ("builder", &|| Box::new(Level::Builder)),
        ("blocker", &|| Box::new(Level::Blocker)),
    ];
    for (name, rival) in rivals {
        for rules in [board(4, 3), board(6, 4)] {
            report(&format!("{name}, as X"), &vec![(Record::new(rules), Mark::X); 10], FULL, rival);
        }
        for rules in [board(4, 4), board(5, 4)] {
            report(name, &from_empty(rules, 10), FULL, rival);
        }
    }
    for rules in [board(4, 4), board(5, 4)] {
        let as_o = |square| {
            let mut record = Record::new(rules);
            record.play(Turn::new(square)).expect("a legal move");
            (record, Mark::O)
        };
        let fixtures = Vec::from_iter(rules.squares().iter().map(as_o));
        report("itself, as O after each first move", &fixtures, FULL, rivals[0].1);
    }
}

/// On 9 by 9 some games are drawn, so it takes more of them to settle the score.
fn against_mcts() {
    for (rules, games) in [(board(9, 5), 60), (board(11, 5), 20)] {
        report("MCTS", &from_empty(rules, games), FULL, &|| Box::new(Mcts(10 * FULL)));
    }
}

/// On 7 by 7 the first move counts for so much that a real edge takes many games to show.
fn tricky() {
    for (rules, games) in [(board(5, 4), 600), (board(7, 4), 4000)] {
        let rules = rules.with_tricky(Some(Tricky::default()));
        report("builder", &from_empty(rules, 200), SHORT, &|| Box::new(Level::Builder));
        let blind: Entrant = &|| Box::new(Strongest::ignoring_chance(SHORT));
        report("itself, chance ignored", &from_empty(rules, games), SHORT, blind);
    }
}

fn against_engine() {
    let Ok(path) = env::var("TTT_ENGINE") else {
        return eprintln!("Skipping the Gomocup match: set TTT_ENGINE to an engine's path.");
    };
    let allowance = env::var("TTT_ENGINE_MS").map_or(FULL, |ms| {
        Duration::from_millis(ms.parse().expect("TTT_ENGINE_MS is a whole number"))
    });
    let fixtures = both_sides(openings::balanced(board(11, 5), 200_000).take(50));
    report("the engine", &fixtures, FULL, &|| {
        Box::new(Engine::start(Command::new(&path), 11, allowance))
    });
}

/// The top rung has the library's 200,000 positions a move, which is less than the page gives it.
fn ladder() {
    for rules in [board(7, 4), board(9, 5), ULTIMATE, Rules::of(Variant::Vanishing)] {
        for &[lower, upper] in LADDER.array_windows() {
            let entrant = |level: Level| move || -> Box<dyn Player> { Box::new(level) };
            let is_slow = upper == Level::Perfect && rules.size() > 7;
            let fixtures = from_empty(rules, if is_slow { 100 } else { 1000 });
            let names = format!("{}, played by {}", lower.name(), upper.name());
            print_match(&names, &fixtures, &entrant(upper), &entrant(lower));
        }
    }
}

fn ultimate() {
    let openings = both_sides(openings::balanced(ULTIMATE, 20_000).take(50));
    report("MCTS", &from_empty(ULTIMATE, 40), SHORT, &|| Box::new(Mcts(10 * SHORT)));
    report("MCTS with our network", &openings, SHORT, &|| Box::new(GuidedMcts(SHORT)));
}

/// Lightning on any square seldom changes the best move, so the edge takes many games to show.
fn stormy_ultimate() {
    let time = Duration::from_millis(10);
    let blind: Entrant = &|| Box::new(Strongest::ignoring_chance(time));
    for (at_risk, pairs) in [(AtRisk::Any, 1000), (AtRisk::Marked, 50)] {
        let rules = ULTIMATE.with_tricky(Tricky::new(50, at_risk).ok());
        let against = format!("itself, chance ignored ({} at risk)", at_risk.name());
        report(&against, &from_empty(rules, 2 * pairs), time, blind);
    }
}

fn against_contestant() {
    let Ok(path) = env::var("TTT_CONTESTANT") else {
        return eprintln!("Skipping the CodinGame match: set TTT_CONTESTANT to an engine's path.");
    };
    let games =
        env::var("TTT_GAMES").map_or(100, |it| it.parse().expect("TTT_GAMES is a whole number"));
    let fixtures = from_empty(Rules::of(Variant::Ultimate(Tiebreak::Boards)), games);
    let ours: Entrant = &|| Box::new(Varied(Strongest::new(CONTEST)));
    print_match("the contestant", &fixtures, ours, &|| Box::new(Contestant::start(&path)));
}

fn board(size: u8, line: u8) -> Rules {
    Rules::new(size, line).expect("a legal board")
}

fn from_empty(rules: Rules, games: usize) -> Vec<Fixture> {
    both_sides(vec![Record::new(rules); games / 2])
}

fn report(against: &str, fixtures: &[Fixture], time: Duration, rival: Entrant) {
    print_match(against, fixtures, &|| Box::new(Strongest::new(time)), rival);
}

fn print_match(against: &str, fixtures: &[Fixture], ours: Entrant, rival: Entrant) {
    let rules = fixtures[0].0.rules();
    let game = match rules.variant() {
        Variant::Standard => format!("({}, {})", rules.size(), rules.line()),
        variant => variant.name().into(),
    };
    let mode = if rules.tricky().is_some() { " tricky" } else { "" };
    println!("| {game}{mode} | {against} | {} |", play_match(fixtures, ours, rival));
}
