//! Every place has an address, which leads back to it.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;
use time::Duration;
use tricky_tic_tac_toe::game::{
    AtRisk, ByMark, Mark, Position, Record, Rules, Tiebreak, Tricky, Variant,
};
use tricky_tic_tac_toe::machine::cards::Card;
use tricky_tic_tac_toe::machine::minimax::Algorithm;
use tricky_tic_tac_toe::machine::{Level, Player, pick, roll};
use tricky_tic_tac_toe::model::Dice;
use tricky_tic_tac_toe::notation::route::{
    AnalysisRoute, At, Contestant, LearnRoute, Route, SearchRoute, USUAL_MACHINES, WorkshopRoute,
};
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

fn any_bench(rules: Rules, dice: &mut Dice) -> WorkshopRoute {
    let cards = (0..dice.random_range(0..9)).map(|_| any(Card::VARIANTS, dice)).collect();
    let players = [Player::Level(any(Level::ALL, dice)), Player::Cards(cards), Player::Minimax];
    let o = any(&players, dice).into();
    let x = any(&[any(&players, dice).into(), Contestant::Matchboxes], dice);
    let small = |variant| Rules::of(variant).with_tricky(rules.tricky());
    let game = any(&[Variant::Standard, Variant::Misere, Variant::Vanishing], dice);
    let start = *any_line(Position::new(small(game)), any(&[0, 3], dice), dice).position();
    let search = SearchRoute {
        record: any_line(start, dice.random_range(0..4), dice),
        algorithm: any(Algorithm::VARIANTS, dice),
        step: any(&[0, 1, 800_000], dice),
    };
    let benches = [
        WorkshopRoute::Home,
        WorkshopRoute::Cards(maybe(cards, dice), small(Variant::Standard)),
        WorkshopRoute::Search(maybe(search.into(), dice)),
        WorkshopRoute::Matchboxes,
        WorkshopRoute::Watch(ByMark { x, o }, maybe(rules, dice)),
    ];
    benches.choose(dice).unwrap().clone()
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
    let learn = [
        LearnRoute::Home,
        LearnRoute::Daily(maybe(date, dice)),
        LearnRoute::Set(
            any(&Vec::from_iter(Set::all()), dice),
            maybe(dice.random_range(0..200), dice),
        ),
        LearnRoute::Lesson(any(Lesson::VARIANTS, dice), dice.random_range(0..Lesson::STEPS)),
        LearnRoute::Practice,
        LearnRoute::Question(start),
    ];
    match dice.random_range(0..13) {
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
        7..10 => Route::Workshop(any_bench(rules, dice)),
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
        ("puzzle=classic-1", LearnRoute::Set(first_set, None)),
        ("puzzle=classic-1&number=1", LearnRoute::Set(first_set, Some(0))),
        ("lesson=2", LearnRoute::Lesson(Lesson::Fork, 0)),
    ] {
        assert_eq!(text.parse(), Ok(Route::Learn(route)));
    }
    let from_empty = || WorkshopRoute::search(Record::new(Rules::default()));
    for (text, route) in [
        ("learn=watch", WorkshopRoute::Watch(USUAL_MACHINES, None)),
        ("learn=search", WorkshopRoute::Search(None)),
        ("learn=search&algorithm=minimax", from_empty()),
        ("learn=search&moves=", from_empty()),
        (
            "learn=cards&cards=Win, block+win",
            WorkshopRoute::Cards("win.block".parse().ok(), Rules::default()),
        ),
    ] {
        assert_eq!(text.parse(), Ok(Route::Workshop(route)));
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
        ("learn=watch&o=matchboxes", "“o=matchboxes”"),
        ("learn=cards&cards=win.block.stop-fork.center", "“cards=center”"),
        ("learn=cards&size=4", "“size=4”"),
        ("learn=cards&game=misere", "“game=misere”"),
        ("learn=search&game=ultimate", "“game=ultimate”"),
        ("learn=search&size=5", "“size=5”"),
        ("learn=search&algorithm=guess", "“algorithm=guess”"),
        ("moves=b2&lines=a1/a1.a1&analyse=on", "Turn 2: a1 is already taken"),
        ("moves=a1.a2.b1.b2.c1&ask=best", "Turn 6"),
        ("invite=12ab", "cut short"),
        ("%%%", "damaged"),
    ] {
        let refusal = text.parse::<Route>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}
