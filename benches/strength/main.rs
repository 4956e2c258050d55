//! Matches that measure the engines and the ladder. docs/benchmarks.md has the method.

mod gain;
mod guided_mcts;
mod mcts;
mod openings;
mod players;
mod rival;
mod sequential;

use std::env;
use std::time::Duration;

use anyhow::{Result, ensure};
use guided_mcts::GuidedMcts;
use mcts::Mcts;
use players::{Strongest, Varied};
use referee::arena::{Entrant, Fixture, play_all};
use referee::process::Launch;
use referee::protocols::{CodinGame, Gomocup};
use referee::score::Score;
use tricky_tic_tac_toe::game::{ByMark, Mark, Record, Rules, Tiebreak, Turn, Variant};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::model::LADDER;

/// How a game opens, and our side in it.
type Opening = (Record, Mark);

/// What the page gives it.
const FULL: Duration = Duration::from_millis(250);
/// For matches that need many games, or a rival with ten times as long.
const SHORT: Duration = Duration::from_millis(25);

/// What contest engines take.
const CONTEST: Duration = Duration::from_millis(90);
/// A contest engine keeps its own time. This only catches one that has hung.
const PATIENCE: Duration = Duration::from_secs(30);
/// Against another engine.
const GAMES: u64 = 200;
const ULTIMATE: Rules = Rules::of(Variant::Ultimate(Tiebreak::Draw));

const SUITES: [(&str, fn()); 6] = [
    ("solved", solved),
    ("engine", against_engine),
    ("ladder", ladder),
    ("rival", rival::measure),
    ("ultimate", ultimate),
    ("contest", against_contestant),
];

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1).filter(|it| !it.starts_with('-')));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["keep"] => gain::keep(),
        ["gain", rules, milliseconds] => gain::test(rules, milliseconds),
        ["serve", milliseconds] => gain::serve(milliseconds),
        ref wanted => run_suites(wanted),
    }
}

/// With none named, it runs them all.
fn run_suites(wanted: &[&str]) -> Result<()> {
    let names = SUITES.map(|(name, _)| name);
    ensure!(
        wanted.iter().all(|name| names.contains(name)),
        "give some of the suites {names:?}, or `keep`, or `gain RULES MILLISECONDS`"
    );
    println!(
        "| Board | Against | Games | Won / drawn / lost | Score | Mean ms a move, ours / theirs |"
    );
    println!("|---|---|---|---|---|---|");
    // The ladder has the rival in it.
    let is_wanted = |name: &&str| wanted.contains(name) || (wanted.is_empty() && *name != "rival");
    SUITES.iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, run)| run());
    Ok(())
}

fn solved() {
    let itself = || Entrant::new("itself", || Strongest::new(FULL));
    let rivals: [&dyn Fn() -> Entrant; 3] =
        [&itself, &|| Level::Builder.into(), &|| Level::Blocker.into()];
    for rival in rivals {
        for rules in [board(4, 3), board(6, 4)] {
            report(", as X", vec![(Record::new(rules), Mark::X); 10], FULL, rival());
        }
        for rules in [board(4, 4), board(5, 4)] {
            report("", from_empty(rules, 10), FULL, rival());
        }
    }
    for rules in [board(4, 4), board(5, 4)] {
        let as_o = |square| {
            let mut record = Record::new(rules);
            record.play(Turn::new(square)).expect("a legal move");
            (record, Mark::O)
        };
        report(
            ", as O after each first move",
            rules.squares().iter().map(as_o).collect(),
            FULL,
            itself(),
        );
    }
}

fn against_engine() {
    let Ok(path) = env::var("TTT_ENGINE") else {
        return eprintln!("Skipping the Gomocup match: set TTT_ENGINE to an engine's path.");
    };
    let time = setting("TTT_MS").map_or(FULL, Duration::from_millis);
    let allowance = setting("TTT_ENGINE_MS").map_or(time, Duration::from_millis);
    let pairs = setting("TTT_GAMES").unwrap_or(GAMES) as usize / 2;
    for size in [15, 11] {
        let launch = Launch::from(vec![path.clone()]);
        let engine = Entrant::new("the engine", move || Gomocup::new(launch.clone(), allowance));
        let openings = openings::balanced(board(size, 5), 50_000, 0).take(pairs);
        report("", both_sides(openings), time, engine);
    }
}

/// The top rung has the library's 200,000 positions a move, which is less than the page gives it.
fn ladder() {
    for rules in [board(7, 4), board(9, 5), board(15, 5), ULTIMATE, Rules::of(Variant::Vanishing)] {
        for &[lower, upper] in LADDER.array_windows() {
            let is_slow = upper == Level::Perfect && rules.size() > 7;
            let openings = from_empty(rules, if is_slow { 100 } else { 1000 });
            print_match(&format!(", played by {upper}"), openings, [upper.into(), lower.into()]);
        }
    }
    rival::measure();
}

fn ultimate() {
    report("", from_empty(ULTIMATE, 40), SHORT, Entrant::new("MCTS", || Mcts(10 * SHORT)));
    let openings = both_sides(openings::balanced(ULTIMATE, 20_000, 0).take(50));
    report("", openings, SHORT, Entrant::new("MCTS with our network", || GuidedMcts(SHORT)));
}

fn against_contestant() {
    let Ok(path) = env::var("TTT_CONTESTANT") else {
        return eprintln!("Skipping the CodinGame match: set TTT_CONTESTANT to an engine's path.");
    };
    let time = setting("TTT_MS").map_or(CONTEST, Duration::from_millis);
    let games = setting("TTT_GAMES").unwrap_or(GAMES) as usize;
    let openings = from_empty(Rules::of(Variant::Ultimate(Tiebreak::Boards)), games);
    let ours = Entrant::new("ours", move || Varied(Strongest::new(time)));
    let theirs =
        Entrant::new("the contestant", move || CodinGame::new(vec![path.clone()].into(), PATIENCE));
    print_match("", openings, [ours, theirs]);
}

fn setting(name: &str) -> Option<u64> {
    Some(env::var(name).ok()?.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

fn board(size: u8, line: u8) -> Rules {
    Rules::new(size, line).expect("a legal board")
}

fn both_sides(games: impl IntoIterator<Item = Record>) -> Vec<Opening> {
    games.into_iter().flat_map(|game| [(game.clone(), Mark::X), (game, Mark::O)]).collect()
}

fn from_empty(rules: Rules, games: usize) -> Vec<Opening> {
    both_sides(vec![Record::new(rules); games / 2])
}

fn report(remark: &str, openings: Vec<Opening>, time: Duration, rival: Entrant) {
    print_match(remark, openings, [Entrant::new("ours", move || Strongest::new(time)), rival]);
}

/// Ours is the first entrant. Each game's number is its seed.
fn print_match(remark: &str, openings: Vec<Opening>, entrants: [Entrant; 2]) {
    let rules = openings[0].0.rules();
    let fixtures = (0..).zip(openings).map(|(seed, (opening, ours))| Fixture {
        opening,
        players: ByMark::from_fn(|side| usize::from(side != ours)),
        seed,
    });
    // An engine may not use all the time that it is given.
    let (mut total, mut thinking) = (Score::default(), [(Duration::ZERO, 0); 2]);
    for played in play_all(&entrants, fixtures, || ()) {
        if let Some(fault) = played.forfeit {
            panic!("a forfeit would spoil the figures: {fault}");
        }
        total.count(played.outcome, played.side_of(0));
        for (entrant, (time, moves)) in thinking.iter_mut().enumerate() {
            let (more_time, more_moves) = played.thinking[played.side_of(entrant)];
            (*time, *moves) = (*time + more_time, *moves + more_moves);
        }
    }
    let game = match rules.variant() {
        Variant::Standard => format!("({}, {})", rules.size(), rules.line()),
        variant => variant.name().into(),
    };
    let [ours, theirs] = thinking.map(|(time, moves)| (time / moves.max(1)).as_millis());
    let (against, games, score, margin) =
        (&entrants[1].name, total.games(), total.percent(), total.margin());
    println!(
        "| {game} | {against}{remark} | {games} | {total} | {score:.1}% ± {margin:.1} | {ours} / {theirs} |"
    );
}
