//! Who gets a seat, and keeps it.

use tricky_tic_tac_toe::model::play::Action::PlayAgain;
use tricky_tic_tac_toe::model::{Action, Dialog, Offer, remote};
use tricky_tic_tac_toe::remote::{Intent, Phase, Role};

use super::relay::Manner;
use super::world::{GUEST, HOST, SECOND, World};

#[test]
fn a_third_person_watches() {
    let (mut world, link) = World::seated("");
    let watcher = world.join("Cat", &link);
    assert!(
        world
            .play(HOST, "a1 a2 b1 b2")
            .tap(watcher, "c1")
            .tab(watcher)
            .status()
            .starts_with("Wait a moment")
    );
    assert!(world.play(HOST, "c1").tab(watcher).status().ends_with("Ann wins!"));
}

#[test]
fn of_two_guests_who_come_while_the_host_is_away_the_first_stays() {
    let mut world = World::new(&[Manner::Strict], 1);
    world.arrive("Ann", "");
    let link = world.invite(HOST, "");
    world.play(HOST, "b2").close(HOST).join("Bob", &link);
    let second = world.join("Cat", &link);
    world.play(GUEST, "a1").reload(HOST).wait(SECOND);
    assert_eq!([GUEST, second].map(|it| world.state(it).role), [Role::Guest, Role::Watcher]);
    assert_eq!(world.tab(HOST).status(), "You played b2. Bob played a1. Your turn, X.");
}

#[test]
fn two_tabs_are_one_player_even_if_both_are_tapped_at_once() {
    let (mut world, link) = World::seated("");
    let second = world.open_tab(HOST, &link);
    world.wait(SECOND).tap(second, "b2").wait(SECOND).play(GUEST, "a2");
    assert_eq!(world.moves(HOST), "b2.a2");
    world.tap(HOST, "a1").tap(second, "c3").wait(10 * SECOND);
    assert_eq!([HOST, second, GUEST].map(|it| world.moves(it)), ["b2.a2.a1"; 3]);
    world.say(second, Intent::Resign).act(HOST, PlayAgain).act(GUEST, PlayAgain).play(GUEST, "c1");
    assert_eq!([HOST, second].map(|it| world.moves(it)), ["c1"; 2]);
}

#[test]
fn two_tabs_that_join_at_once_are_one_guest() {
    let mut world = World::new(&[Manner::Strict], 1);
    world.arrive("Ann", "");
    let link = world.invite(HOST, "");
    let tabs = [world.arrive("Bob", &link), world.open_tab(GUEST, &link)];
    for tab in tabs {
        world.start(tab, Action::Remote(remote::Action::Join(Box::new(link.parse().unwrap()))));
    }
    world.wait(10 * SECOND).play(HOST, "b2");
    assert_eq!(tabs.map(|tab| world.phase(tab)), [Phase::OurMove; 2]);
}

#[test]
fn the_host_can_give_the_seat_again_with_its_moves_and_its_score() {
    let (mut world, link) = World::seated("");
    world.say(HOST, Intent::Resign).act(HOST, PlayAgain).act(GUEST, PlayAgain).play(GUEST, "b2 a1");
    let (onlooker, new_phone) = (world.join("Cat", &link), world.join("Bob", &link));
    assert!(world.note(new_phone).starts_with("You are watching."));

    world.say(HOST, Intent::GiveSeatAgain);
    assert_eq!(world.tab(HOST).model.dialog, Some(Dialog::Invitation(world.room(HOST).id)));
    for window in [GUEST, onlooker, new_phone] {
        assert_eq!(
            world.tab(window).model.offer(),
            Some(Offer::TakeSeat),
            "nobody is seated unasked"
        );
    }
    world.say(new_phone, Intent::Join).tap(GUEST, "c1").tap(new_phone, "c3").wait(SECOND);
    assert_eq!([HOST, GUEST, onlooker].map(|it| world.moves(it)), ["b2.a1.c3"; 3]);
    assert_eq!((world.tab(new_phone).tally(), &world.tab(HOST).model.dialog), ([1, 0, 0], &None));
    assert_eq!(world.state(GUEST).role, Role::Watcher);
}

#[test]
fn a_strike_that_the_lost_device_owed_does_not_fall_and_earlier_ones_stay() {
    let (mut world, link) = World::seated("size=5&tricky=90");
    let before = world.play(HOST, "a1 b2").moves(HOST);
    world.close(GUEST).play(HOST, "c3").say(HOST, Intent::GiveSeatAgain);
    let new_phone = world.join("Bob", &link);
    world.tap(new_phone, "d4").wait(SECOND);
    let [host, guest] = [HOST, new_phone].map(|it| world.moves(it));
    assert!(host == guest && host.starts_with(&format!("{before}.c3.d4-")), "{host} and {guest}");
}

#[test]
fn a_guest_whose_seat_was_freed_by_mistake_can_take_it_back() {
    let (mut world, _) = World::seated("size=5&tricky=50");
    world
        .play(HOST, "a1 b2")
        .say(HOST, Intent::GiveSeatAgain)
        .say(GUEST, Intent::Join)
        .play(HOST, "c3 d4");
    assert_eq!((world.moves(GUEST), world.phase(HOST)), (world.moves(HOST), Phase::OurMove));
    assert_eq!(world.moves(HOST).split('.').count(), 4);
}
