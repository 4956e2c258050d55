//! What must hold in every game. A new variant joins in through `Variant::ALL`.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use tricky_tic_tac_toe::game::{
    AtRisk, ByMark, Mark, Position, Record, Rules, Tiebreak, Tricky, Turn, Variant,
};
use tricky_tic_tac_toe::machine::question::{Question, Task};
use tricky_tic_tac_toe::machine::{Level, Solution, pick, roll};
use tricky_tic_tac_toe::model::analysis::Review;
use tricky_tic_tac_toe::model::play::Action::{Tap, Undo};
use tricky_tic_tac_toe::model::scene::Scene;
use tricky_tic_tac_toe::model::{Action, Dice, Preference};
use tricky_tic_tac_toe::notation::{Link, Opponent, Players};
use tricky_tic_tac_toe::words::{board, games, hints};

use crate::review::{reviewed, tour};
use crate::tab::{answer, open};

fn every_rules() -> Vec<Rules> {
    let boards =
        (4..=15).flat_map(|size| (3..=5).filter_map(move |line| Rules::new(size, line).ok()));
    let lightning = [None, Tricky::new(50, AtRisk::Any).ok(), Tricky::new(30, AtRisk::Marked).ok()];
    let games = Variant::ALL
        .iter()
        .map(|&variant| Rules::of(variant))
        .chain([Rules::of(Variant::Ultimate(Tiebreak::Boards))])
        .chain(boards);
    games.flat_map(|rules| lightning.map(|tricky| rules.with_tricky(tricky))).collect()
}

fn random_game(rules: Rules, dice: &mut Dice) -> Record {
    let mut record = Record::new(rules);
    while let Some(square) = pick(record.position().legal_moves(), dice) {
        record.play(roll(record.position(), square, dice).unwrap()).unwrap();
    }
    record
}

fn check_turn(before: &Position, turn: Turn) {
    let (after, events) = before.report(turn).unwrap();
    assert_eq!((events.mover, after.to_move()), (before.to_move(), before.to_move().other()));
    assert_eq!(
        (events.placed, events.struck, events.ended),
        (turn.square, turn.strike, after.outcome())
    );
    assert_eq!(after.legal_moves().is_empty(), after.outcome().is_some());
    assert!((after.marks(Mark::X) & after.marks(Mark::O)).is_empty());
    assert_eq!(Position::set_up(&after.setup()), Ok(after));

    // The events alone turn one board into the next.
    for square in before.rules().squares() {
        let landed =
            if square == events.placed { Some(events.mover) } else { before.mark_at(square) };
        let landed = landed.filter(|_| events.vanished != Some(square));
        let is_struck = events.struck == Some(square);
        assert_eq!(after.mark_at(square), landed.filter(|_| !is_struck));
        assert!(!is_struck || events.cleared == landed);
        assert_eq!(before.play(Turn::new(square)).is_ok(), before.legal_moves().contains(square));
    }
    let fates = before.fates(turn.square).unwrap();
    assert!((fates.iter().map(|fate| fate.probability).sum::<f64>() - 1.0).abs() < 1e-12);
    assert!(fates.iter().all(|fate| before.play(turn.with_strike(fate.strike)).is_ok()));
}

#[test]
fn random_games_keep_the_invariants_and_survive_links_and_saves() {
    let mut dice = Dice::seed_from_u64(1);
    for rules in every_rules() {
        for _ in 0..if rules.size() == 3 { 30 } else { 3 } {
            let record = random_game(rules, &mut dice);
            let positions = Vec::from_iter(record.positions());
            positions
                .iter()
                .zip(record.turns())
                .for_each(|(before, &turn)| check_turn(before, turn));

            let set_up = Record::starting_at(*positions.choose(&mut dice).unwrap());
            for record in [record, set_up] {
                let link = Link::new(record, Players::new(Opponent::Friend, Mark::X));
                assert_eq!(link.to_string().parse().as_ref(), Ok(&link));
                let is_plain = rules.variant() == Variant::Standard
                    && *link.record.start() == Position::new(rules);
                let version = match rules.size() {
                    12.. => "v=3&",
                    _ if is_plain => "v=1&",
                    _ => "v=2&",
                };
                assert!(link.to_string().starts_with(version), "{link}");

                let mut tab = open(&link.to_string());
                tab.act(Undo);
                assert_eq!(tab.browser.open("").model.game().record, tab.model.game().record);
            }
        }
    }
}

#[test]
fn every_level_moves_legally() {
    let mut dice = Dice::seed_from_u64(2);
    for rules in every_rules() {
        let record = random_game(rules, &mut dice);
        let turns = record.turns().len();
        for position in [0, turns / 2, turns - 1].map(|turn| record.positions().nth(turn).unwrap())
        {
            for &level in Level::ALL {
                let best = answer(&Question { position, task: Task::Move(level) }).unwrap().best;
                assert!(
                    !best.is_empty() && (best - position.legal_moves()).is_empty(),
                    "{level:?} in {position:?}"
                );
            }
        }
    }
}

#[test]
fn every_game_can_be_played_with_hints_and_reviewed_in_words() {
    let mut dice = Dice::seed_from_u64(3);
    let is_sample =
        |rules: &Rules| rules.variant() != Variant::Standard || rules.size() + rules.line() <= 7;
    for rules in every_rules().into_iter().filter(is_sample) {
        let mut tab = open(&Link::new(Record::new(rules), Players::default()).to_string());
        assert!(!games::name(rules).is_empty() && tab.status().ends_with("Your turn, X."));
        while let Some(square) = pick(tab.model.game().position().legal_moves(), &mut dice) {
            let wants_hints = tab.model.game().cursor() < 6;
            let model = &tab.run(Action::Prefer(Preference::Hints(wants_hints))).settle().model;
            if wants_hints {
                let (position, found) = (model.game().position(), model.hints().unwrap());
                let spots = Scene::of(position).hinted(position, found).spots;
                let starred = spots.iter().filter(|spot| board::square(spot).contains("best move"));
                assert_eq!(starred.count(), found.best.len());
                assert!(hints::reason(position, found).ends_with('.'));
            }
            tab.act(Tap(square)).settle();
        }
        assert_eq!(tab.tally().iter().sum::<u32>(), 1, "{}", tab.status());
        let mut start = tab.model.game().setup();
        tab.model
            .game()
            .record
            .turns()
            .iter()
            .take(12)
            .for_each(|&turn| start.record.play(turn).unwrap());
        let review = reviewed(&start);
        check_ledger(&review);
        for (turn, (caption, events)) in
            (1..).zip(tour(&review).iter().zip(review.game.record.events()))
        {
            let mover = if events.mover == Mark::X { "You" } else { "The machine" };
            assert!(
                caption.starts_with(&format!("Turn {turn}: {mover} played {}.", events.placed)),
                "{caption}"
            );
            assert_eq!(caption.contains("Lightning"), events.struck.is_some(), "{caption}");
        }
    }
}

/// Sets each part of the ledger against what is known of it by other means.
fn check_ledger(review: &Review) {
    let (record, ledger) = (&review.game.record, review.ledger());
    if let Some(outcome) = record.position().outcome() {
        assert_eq!(ledger.result, outcome.value_for(Mark::X));
    }
    if record.rules().tricky().is_none() {
        assert_eq!(ledger.luck, 0.0);
    }
    let Some(solution) = Solution::of(record.rules()) else { return };
    let value =
        |position: &Position, square| solution.move_value(position, square).unwrap().odds.value();
    let best =
        |position: &Position| value(position, solution.best_moves(position).first().unwrap());
    let mut given_away = ByMark::<f64>::default();
    for (position, turn) in record.positions().zip(record.played()) {
        given_away[position.to_move()] += best(&position) - value(&position, turn.square);
    }
    let luck = ledger.result - best(record.start()) + given_away.x - given_away.o;
    let found = [ledger.opening, ledger.own_skill, ledger.other_skill, ledger.luck];
    for (found, expected) in
        found.iter().zip([best(record.start()), -given_away.x, given_away.o, luck])
    {
        assert!((found - expected).abs() < 1e-6, "{ledger:?} has no {expected}");
    }
}
