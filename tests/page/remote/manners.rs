//! What a device does with each answer that a relay can give.

use base64::prelude::{BASE64_STANDARD, Engine};
use tricky_tic_tac_toe::model::{Action, Offer};
use tricky_tic_tac_toe::words::remote::invitation_warning;

use super::relay::Manner;
use super::world::{DAY, GUEST, HOST, HOUR, SECOND, World};

/// Nobody wins with these on 11 by 11.
fn quiet_moves() -> impl Iterator<Item = String> {
    (1..=2).flat_map(|row| "abcdefghij".chars().map(move |column| format!("{column}{row}")))
}

/// Plays a move, and returns how long it took to reach the other board.
fn time_move(world: &mut World, window: usize, square: &str) -> u64 {
    world.tap(window, square).wait_until(|world| world.moves(1 - window).ends_with(square))
}

fn counts(world: &World, relay: usize) -> [usize; 2] {
    [world.relays[relay].dials, world.relays[relay].events.len()]
}

#[test]
fn each_relay_gets_one_connection_and_one_event_a_move() {
    let (mut world, _) = World::seated_at(&[Manner::Strict; 3], "");
    // The invitation, the guest's call, and the host's answer.
    assert_eq!([0, 1, 2].map(|relay| counts(&world, relay)), [[2, 3]; 3]);
    world.play(HOST, "a1 a2 b1 b2 c1").wait(60 * SECOND);
    assert_eq!([0, 1, 2].map(|relay| counts(&world, relay)), [[2, 3 + 5]; 3]);
    assert_eq!(counts(world.reload(HOST).wait(SECOND), 0), [3, 3 + 5]);
}

#[test]
fn moves_in_one_second_all_arrive() {
    let (mut world, _) = World::seated("size=11");
    for (turn, square) in quiet_moves().enumerate() {
        assert!(time_move(&mut world, turn % 2, &square) <= 100);
    }
}

#[test]
fn two_players_behind_one_address_go_at_the_limits_own_pace() {
    let (mut world, _) = World::seated_at(&[Manner::Limiting(10 * SECOND)], "size=11");
    let times =
        quiet_moves().enumerate().map(|(turn, square)| time_move(&mut world, turn % 2, &square));
    let total: u64 = times.sum();
    assert!(total <= 20 * 10 * SECOND, "{total}");
    assert_eq!(world.relays[0].dials, 2);
}

#[test]
fn after_a_wait_only_the_newest_view_is_sent() {
    for reason in ["rate-limited: slow down", "error: disk full", "no prefix at all"] {
        let (mut world, _) = World::seated("");
        world.relays[0].manner = Manner::Refusing(reason);
        assert!(world.play(HOST, "b2").note(HOST).starts_with("The relay is busy."), "{reason}");
        world.leave(HOST).wait(60 * SECOND).relays[0].manner = Manner::Strict;
        let [dials, events] = counts(&world, 0);
        assert!(events < 3 + 12, "it must not hammer the relay: {events}");
        world.wait_until(|world| world.note(GUEST) == "Your friend has left.");
        assert_eq!(
            (world.moves(GUEST), dials, counts(&world, 0)),
            ("b2".into(), 2, [2, events + 1])
        );
    }
}

#[test]
fn a_duplicate_or_a_replaced_event_is_delivered() {
    for reason in ["duplicate: have this event", "replaced: have newer event"] {
        let (mut world, _) = World::seated("");
        world.relays[0].manner = Manner::Refusing(reason);
        assert!(world.play(HOST, "b2").wait(60 * SECOND).note(HOST).starts_with("Sent."));
        assert_eq!(counts(&world, 0), [2, 4]);
    }
}

#[test]
fn a_relay_that_bars_a_device_is_only_read_from() {
    for reason in ["pow: 28 bits", "blocked: no", "restricted: members", "auth-required: log in"] {
        let (mut world, _) = World::seated("");
        world.relays[0].manner = Manner::Refusing(reason);
        assert_eq!(world.play(HOST, "b2").note(HOST), "No relay will take this game.");
        assert_eq!(world.tab(HOST).model.offer(), Some(Offer::SwapLinks));
        world.relays[0].manner = Manner::Strict;
        assert_eq!(world.wait(60 * SECOND).leave(GUEST).note(HOST), "Your friend has left.");
        assert_eq!(counts(&world, 0), [2, 5], "{reason}");
    }
}

#[test]
fn an_invalid_event_is_not_sent_again_and_the_next_one_is() {
    let (mut world, _) = World::seated("");
    world.relays[0].manner = Manner::Refusing("invalid: bad signature");
    assert_eq!(counts(world.play(HOST, "b2").wait(60 * SECOND), 0), [2, 4]);
    world.relays[0].manner = Manner::Strict;
    assert_eq!(world.leave(HOST).moves(GUEST), "b2");
}

#[test]
fn a_closed_subscription_is_made_again_unless_it_is_barred() {
    let (mut world, _) = World::seated("");
    world.close_subscriptions(0, "error: shutting down idle subscription").wait(100);
    assert!(time_move(&mut world, HOST, "b2") < 2 * SECOND);
    world.close_subscriptions(0, "ERROR: auth-required: log in").wait(HOUR);
    assert_eq!(
        (world.note(HOST), world.open_sockets()),
        ("No relay will take this game.".into(), 0)
    );
    assert_eq!(world.relays[0].dials, 2);
}

#[test]
fn a_relay_that_stops_answering_is_noticed_within_seconds() {
    for manner in [Manner::NoEose, Manner::NoOk, Manner::Silent, Manner::Down] {
        let (mut world, _) = World::seated("");
        world.relays[0].manner = manner;
        if manner == Manner::NoOk {
            world.tap(HOST, "b2");
        } else {
            world.cut_sockets(0, false);
        }
        let noticed = world.wait_until(|world| world.note(HOST).starts_with("No relay answers."));
        assert!(noticed <= 10 * SECOND, "{manner:?} took {noticed}");
        for _ in 0..100 {
            let note = world.wait(3 * SECOND).note(HOST);
            assert!(note != "Connected." && !note.starts_with("Sent"), "{manner:?}");
        }
        assert!(world.relays[0].dials < 40, "{manner:?} was dialled {}", world.relays[0].dials);
        world.relays[0].manner = Manner::Strict;
        time_move(&mut world, HOST, "b2");
    }
}

#[test]
fn one_good_relay_is_enough() {
    let manners = [Manner::Silent, Manner::Limiting(60 * SECOND), Manner::Down, Manner::Strict];
    let (mut world, _) = World::seated_at(&manners, "size=11");
    for (turn, square) in quiet_moves().enumerate() {
        assert!(time_move(world.wait(SECOND), turn % 2, &square) <= 100);
    }
}

#[test]
fn an_expired_room_slows_no_other_and_can_be_played_on() {
    let (mut world, old) = World::seated("");
    world.play(HOST, "b2").close(HOST).close(GUEST).wait(40 * DAY).reload(HOST);
    let link = world.invite(HOST, "size=11");
    let friend = world.join("Cat", &link);
    assert!(world.tap(HOST, "f6").wait_until(|world| world.moves(friend) == "f6") <= 100);
    assert_eq!(world.relays[0].dials, 2 + 2);
    world.reload(GUEST).run(HOST, Action::Arrive(old, None));
    assert!(time_move(&mut world, GUEST, "a1") <= 100);
}

#[test]
fn a_wrong_clock_does_not_stop_a_game_nor_does_setting_it_right() {
    let [hour, day] = [HOUR, DAY].map(|ms| ms as i64);
    for manners in [&[Manner::Strict][..], &[Manner::Lax], &[Manner::Lax, Manner::Strict]] {
        for skew in [hour, 13 * hour, -13 * hour, -400 * day, 400 * day] {
            let (mut world, _) = World::seated_at(manners, "");
            world.devices[HOST].skew = skew;
            assert!(time_move(&mut world, HOST, "a1") < 2 * SECOND, "{manners:?} {skew}");
            world.play(GUEST, "a2").devices[HOST].skew = 0;
            assert!(time_move(&mut world, HOST, "b1") < 2 * SECOND, "{manners:?} {skew}");
            world.play(GUEST, "b2").reload(HOST).wait(SECOND);
            assert!(time_move(&mut world, HOST, "c1") < 2 * SECOND, "{manners:?} {skew}");
        }
    }
}

#[test]
fn a_clock_that_is_years_out_can_make_an_invitation() {
    for days in [1, 86, 365, 400, 3000].into_iter().flat_map(|days| [days, -days]) {
        let mut world = World::new(&[Manner::Strict], 1);
        world.arrive("Ann", "");
        world.devices[HOST].skew = days * DAY as i64;
        world.invite(HOST, "");
        assert!(world.wait(2 * SECOND).room(HOST).saved.is_delivered, "{days} days");
    }
}

#[test]
fn a_relay_that_starts_to_check_dates_holds_up_one_room_and_only_until_its_date() {
    let (mut world, link) = World::seated_at(&[Manner::Lax], "");
    world.devices[HOST].skew = HOUR as i64;
    world.play(HOST, "a1 a2").relays[0].manner = Manner::Strict;
    world.play(HOST, "b1").invite(HOST, "");
    assert!(world.room(HOST).saved.is_delivered && world.room(HOST).saved.invitation != link);
    assert_eq!(world.moves(GUEST), "a1.a2");
    assert_eq!(world.wait(HOUR).moves(GUEST), "a1.a2.b1");
}

#[test]
fn a_wiped_relay_is_refilled_by_either_player() {
    let (mut world, link) = World::seated("");
    world.play(HOST, "b2 a1").close(HOST).relays[0].stored.clear();
    let watcher = world.cut_sockets(0, true).wait(3 * SECOND).join("Cat", &link);
    assert_eq!(world.moves(watcher), "b2.a1");
}

#[test]
fn an_invitation_that_no_relay_has_says_so() {
    let mut world = World::new(&[Manner::Down], 1);
    let warning =
        |world: &World| invitation_warning(world.room(HOST), world.tab(HOST).model.delivery());
    world.arrive("Ann", "");
    world.invite(HOST, "");
    assert_eq!(warning(&world).unwrap(), "No relay has taken it, so it will not work yet.");
    world.reload(HOST).relays[0].manner = Manner::Strict;
    assert_eq!(warning(world.wait(SECOND)), None);
}

#[test]
fn relays_see_only_ciphertext() {
    let (mut world, link) = World::seated("tricky=50");
    let code = link.split("invite=").nth(1).unwrap();
    for event in &world.play(HOST, "b2").relays[0].events {
        let content = BASE64_STANDARD.decode(event["content"].as_str().unwrap()).unwrap();
        let (bytes, secrets) = (
            String::from_utf8_lossy(&content),
            ["\"Ann", "\"Bob", "\"b2\"", "acts\"", &code[..16]],
        );
        assert!(secrets.iter().all(|secret| !format!("{event}{bytes}").contains(secret)));
    }
    assert_eq!(world.relays[0].stored.len(), 2);
}
