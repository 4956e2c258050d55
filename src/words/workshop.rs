//! What the workshop's benches say.

use super::players::{PlayerNames, opponent_name};
use super::review::in_points;
use super::status::happenings;
use super::{code, number, points, say};
use crate::game::{Outcome, Record, Rules};
use crate::machine::Player;
use crate::machine::matchboxes::Matchboxes;
use crate::machine::minimax::{Algorithm, Bound, Branch, Kind, Node};
use crate::model::Handiwork;
use crate::model::workshop::matchboxes::{Hand, OpenBox};
use crate::model::workshop::{Bout, CardBench, MatchboxBench, SearchBench, Watch};
use crate::notation::{Opponent, Players};

pub fn player(player: Player, rules: Rules, handiwork: &Handiwork) -> String {
    match player {
        Player::Level(level) => opponent_name(Opponent::Machine(level), rules),
        Player::Cards(cards) if cards == handiwork.cards => say!("watch.ownBot"),
        Player::Cards(_) => say!("watch.otherBot"),
        Player::Minimax => say!("algorithm.minimax"),
    }
}

/// The person is "you", and the other side "the machine".
fn names_in(bout: &Bout) -> PlayerNames {
    let players = Players::new(Opponent::default(), bout.machine.other());
    PlayerNames { players, is_watched: false, ..PlayerNames::by_mark() }
}

fn headline(bout: &Bout, outcome: Option<Outcome>) -> String {
    match (outcome, bout.position().to_move()) {
        (Some(outcome), _) => names_in(bout).result(outcome),
        (None, mark) if mark == bout.machine => say!("turn.machine", mark = mark),
        (None, mark) => say!("turn.you", mark = mark),
    }
}

/// What happened in the turn before the cursor.
fn last_turn(record: &Record, names: &PlayerNames) -> Vec<String> {
    let last = record.events()[..record.played().len()].last();
    last.map(|&events| happenings(events, names)).unwrap_or_default()
}

pub fn card_headline(bench: &CardBench) -> String {
    if bench.is_replay() {
        say!("deck.shortest", mark = bench.bout.machine)
    } else {
        headline(&bench.bout, bench.bout.position().outcome())
    }
}

pub fn card_news(bench: &CardBench) -> String {
    let (bout, record) = (&bench.bout, &bench.bout.record);
    let names = if bench.is_replay() { PlayerNames::by_mark() } else { names_in(bout) };
    let mut told = last_turn(record, &names);
    if !told.is_empty() && bout.position().to_move() != bout.machine {
        let used = |card| say!("deck.used", card = say!("card.{}.name"[card]));
        told.push(bench.card_in_use().map_or_else(|| say!("deck.noCard"), used));
    }
    if bench.is_replay() {
        told.extend(bout.position().outcome().map(|it| names.result(it)));
    }
    told.join(" ")
}

/// A value in points. Where a cut-off has left only a bound, its sign says so.
pub fn value(bound: Bound, value: f64) -> String {
    let sign = match bound {
        Bound::Exact => "",
        Bound::AtLeast => "≥",
        Bound::AtMost => "≤",
    };
    format!("{sign}{}", points(in_points(value)))
}

pub fn search_headline(bench: &SearchBench) -> String {
    let (root, step) = (bench.tree(), bench.route.step);
    match root.best_move() {
        Some(square) if step + 1 == root.steps => {
            say!("search.plays", mark = root.position.to_move(), square = square)
        }
        _ => say!(
            "learn.step",
            number = number(step as usize + 1),
            all = number(root.steps as usize)
        ),
    }
}

pub fn search_news(bench: &SearchBench) -> String {
    let step = bench.step();
    let (node, mark) = (step.node, step.node.position.to_move());
    let max = bench.tree().position.to_move();
    let worth = code(&value(node.bound(), node.value));
    match (node.kind, step.is_done) {
        (Kind::Max, false) => say!("search.max", mark = mark),
        (Kind::Min, false) => say!("search.min", mark = mark),
        (Kind::Chance, false) => say!("search.chance"),
        (Kind::Max | Kind::Min, true) if node.branches.iter().any(|it| it.node.is_none()) => {
            cut_off(node)
        }
        (Kind::Max, true) => say!("search.tookMax", mark = mark, points = worth),
        (Kind::Min, true) => say!("search.tookMin", mark = mark, points = worth),
        (Kind::Chance, true) => say!("search.average", points = worth),
        (Kind::End, _) => {
            let result = node.position.outcome().map(|it| PlayerNames::by_mark().result(it));
            format!(
                "{} {}",
                result.unwrap_or_default(),
                say!("search.worth", points = worth, mark = max)
            )
        }
        (Kind::Limit, _) => say!("search.limit", points = worth),
    }
}

/// Why the rest of a node's moves need not be tried.
fn cut_off(node: &Node) -> String {
    let mark = node.position.to_move();
    let elsewhere = if node.kind == Kind::Max { node.window.beta } else { node.window.alpha };
    let [points, elsewhere] = [node.value, elsewhere].map(|it| code(&value(Bound::Exact, it)));
    say!("search.cut", mark = mark, points = points, other = mark.other(), elsewhere = elsewhere)
}

/// How far the search has got, the turns that lead to where it is, and its window there.
pub fn whereabouts(bench: &SearchBench) -> String {
    let step = bench.step();
    let mut parts = vec![say!("search.seen", number = number(step.visited as usize))];
    // The branch into a node of chance has the move, and the branch out of it has the whole turn.
    let is_whole = |(at, branch): &(usize, &&Branch)| {
        at + 1 == step.path.len() || branch.node.as_ref().is_none_or(|it| it.kind != Kind::Chance)
    };
    let turns = step.path.iter().enumerate().filter(is_whole).map(|(_, it)| it.turn.to_string());
    let line = Vec::from_iter(turns).join(" ");
    parts.extend((!line.is_empty()).then(|| code(&line)));
    if bench.route.algorithm != Algorithm::Minimax
        && matches!(step.node.kind, Kind::Max | Kind::Min)
    {
        let window = step.node.window;
        let end = |it: f64, open: &str| {
            if it.is_finite() { value(Bound::Exact, it) } else { open.into() }
        };
        parts.push(code(&format!(
            "α = {}, β = {}",
            end(window.alpha, "−∞"),
            end(window.beta, "∞")
        )));
    }
    parts.join(" · ")
}

pub fn box_headline(bench: &MatchboxBench) -> String {
    if bench.is_training() {
        say!("boxes.training")
    } else {
        headline(&bench.bout, bench.outcome())
    }
}

pub fn box_news(bench: &MatchboxBench) -> String {
    let bout = &bench.bout;
    match (bench.hand, bench.outcome()) {
        _ if bench.is_training() => String::new(),
        (Hand::Empty, _) if bout.record.turns().is_empty() => say!("boxes.noneLeft"),
        (Hand::Empty, _) => format!("{} {}", say!("boxes.resigns"), say!("boxes.lost")),
        (_, Some(Outcome::Won(Matchboxes::SIDE))) => say!("boxes.won"),
        (_, Some(Outcome::Draw)) => say!("boxes.drew"),
        (_, Some(Outcome::Won(_))) => say!("boxes.lost"),
        _ if bout.is_machines_turn() && bout.position().legal_moves().len() == 1 => {
            say!("boxes.noChoice")
        }
        (Hand::Bead(square), None) => say!("boxes.draws", square = square),
        (Hand::Waiting, None) if bout.is_machines_turn() => say!("boxes.opens"),
        (Hand::Waiting, None) => last_turn(&bout.record, &names_in(bout)).join(" "),
    }
}

/// What a screen reader says of a box.
pub fn contents(open: &OpenBox) -> String {
    let piles =
        open.beads.iter().map(|(square, count)| format!("{square}: {}", number(*count as usize)));
    say!("boxes.beads", list = Vec::from_iter(piles).join(", "))
}

pub fn watch_headline(watch: &Watch) -> String {
    match watch.outcome {
        Some(outcome) => PlayerNames::by_mark().result(outcome),
        None => say!("turn.named", name = watch.record.position().to_move()),
    }
}

pub fn watch_news(watch: &Watch) -> String {
    if watch.outcome != watch.record.position().outcome() {
        return say!("boxes.resigns");
    }
    last_turn(&watch.record, &PlayerNames::by_mark()).join(" ")
}
