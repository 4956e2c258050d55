//! Every place has an address, which leads back to it.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;
use time::Duration;
use tricky_tic_tac_toe::game::{
    AtRisk, ByMark, Mark, Position, Record, Rules, Tiebreak, Tricky, Variant,
};
use tricky_tic_tac_toe::machine::{Level, pick, roll};
use tricky_tic_tac_toe::model::Dice;
use tricky_tic_tac_toe::notation::route::{AnalysisRoute, At, LearnRoute, Route, USUAL_MACHINES};
use tricky_tic_tac_toe::notation::syllabus::{Lesson, Set};
use tricky_tic_tac_toe::notation::{
    FailedCheck, GameId, Invitation, Link, Opponent, Players, read_date,
};

fn any<T: Copy>(choices: &[T], dice: &mut Dice) -> T {
    *choices.choose(dice).unwrap()
}

fn maybe<T>(value: T, dice: &mut Dice) -> Option<T> {
    dice.random::<bool>().then_some(value)
}

fn any_rules(dice: &mut Dice) -> Rules {
    let size = dice.random_range(3..=15);
    let standard = Rules::new(size, dice.random_range(3..=size.min(5))).unwrap();
    let other = [
        Variant::Misere,
        Variant::Vanishing,
        Variant::Ultimate(any(&[Tiebreak::Draw, Tiebreak::Boards], dice)),
    ];
    let calm = any(&[standard, Rules::of(any(&other, dice))], dice);
    let tricky = Tricky::new(dice.random_range(10..=90), any(&[AtRisk::Any, AtRisk::Marked], dice));
    calm.with_tricky(maybe(tricky.unwrap(), dice))
}

fn any_line(start: Position, turns: usize, dice: &mut Dice) -> Record {
    let mut record = Record::starting_at(start);
    for _ in 0..turns {
        if let Some(square) = pick(record.position().legal_moves(), dice) {
            record.play(roll(record.position(), square, dice).unwrap()).unwrap();
        }
    }
    record
}

fn any_route(dice: &mut Dice) -> Route {
    let rules = any_rules(dice);
    let start = *any_line(Position::new(rules), any(&[0, 0, 3, 4], dice), dice).position();
    let line = |dice: &mut Dice| any_line(start, dice.random_range(1..12), dice);
    let opponents = Vec::from_iter(Opponent::all().chain([Opponent::Remote]));
    let side = any(&[Mark::X, Mark::O], dice);
    let mut game = Link::new(line(dice), Players::new(any(&opponents, dice), side));
    game.id = maybe(GameId::named(&dice.random::<u32>().to_string()), dice);
    game.hints = dice.random();
    let date = read_date("1960-01-01").unwrap() + Duration::days(dice.random_range(0..99_999));
    let levels = ByMark { x: any(Level::ALL, dice), o: any(Level::ALL, dice) };
    let learn = [
        LearnRoute::Home,
        LearnRoute::Watch(levels, maybe(rules, dice)),
        LearnRoute::Daily(maybe(date, dice)),
        LearnRoute::Set(
            any(&Vec::from_iter(Set::all()), dice),
            maybe(dice.random_range(0..200), dice),
        ),
        LearnRoute::Lesson(any(Lesson::VARIANTS, dice), dice.random_range(0..Lesson::STEPS)),
        LearnRoute::Practice,
        LearnRoute::Question(start),
    ];
    match dice.random_range(0..10) {
        0 => Route::Bare,
        1 => Route::Invite(Invitation { start, guest_side: side, code: dice.random() }),
        2 | 3 => Route::Play(game),
        4 => Route::Analysis(AnalysisRoute::of(game)),
        5 | 6 => {
            let [shown, a, b] = [(); 3].map(|()| line(dice).turns().to_vec());
            let at = any(&[At::Mistake, At::Turns(dice.random_range(0..=shown.len()))], dice);
            let variations = [a, b][..dice.random_range(0..=2)].to_vec();
            let like = any(&[None, Some(Level::First), Some(Level::Builder)], dice);
            let check = any(&[None, Some(FailedCheck { like, turn: shown.len() + 1 })], dice);
            Route::Analysis(AnalysisRoute { game, line: shown, variations, at, check })
        }
        _ => Route::Learn(any(&learn, dice)),
    }
}

#[test]
fn every_route_survives_being_written_sent_and_read() {
    let mut dice = Dice::seed_from_u64(25);
    for _ in 0..5000 {
        let route = any_route(&mut dice);
        let sent = format!("(https://example.com/play/#{}).", route.to_shared().to_uppercase());
        for text in [route.to_string(), sent] {
            assert_eq!(text.parse(), Ok(route.clone()), "{text}");
            assert_eq!(tricky_tic_tac_toe::notation::unknown_keys(&text), [""; 0], "{text}");
        }
    }
}

#[test]
fn a_key_that_is_left_out_has_its_usual_value() {
    let first_set = Set::all().next().unwrap();
    for (text, route) in [
        ("learn=watch", LearnRoute::Watch(USUAL_MACHINES, None)),
        ("puzzle=classic-1", LearnRoute::Set(first_set, None)),
        ("puzzle=classic-1&number=1", LearnRoute::Set(first_set, Some(0))),
        ("lesson=2", LearnRoute::Lesson(Lesson::Fork, 0)),
    ] {
        assert_eq!(text.parse(), Ok(Route::Learn(route)));
    }
}

#[test]
fn a_faulty_route_is_refused_with_its_cause() {
    for (text, cause) in [
        ("lesson=0", "“lesson=0”"),
        ("lesson=10", "“lesson=10”"),
        ("lesson=two", "“lesson=two”"),
        ("lesson=1&step=0", "“step=0”"),
        ("lesson=1&step=3", "“step=3”"),
        ("puzzle=classic-1&number=0", "“number=0”"),
        ("puzzle=2027-02-30", "“puzzle=2027-02-30”"),
        ("learn=watch&o=friend", "“o=friend”"),
        ("moves=b2&lines=a1/a1.a1&analyse=on", "Turn 2: a1 is already taken"),
        ("moves=a1.a2.b1.b2.c1&ask=best", "Turn 6"),
        ("invite=12ab", "cut short"),
        ("%%%", "damaged"),
    ] {
        let refusal = text.parse::<Route>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}
