//! Many rooms: the list of them, which are listened to, and how they are saved.

use tricky_tic_tac_toe::model::play::Action::{PlayAgain, Undo};
use tricky_tic_tac_toe::model::saved::Store;
use tricky_tic_tac_toe::model::{Action, Dialog, remote, saved};
use tricky_tic_tac_toe::remote::{Phase, ROOM_DAYS, Role};

use super::relay::Manner;
use super::world::{DAY, GUEST, HOST, HOUR, SECOND, World};

fn play_the_machine(world: &mut World, window: usize) -> &mut World {
    world.run(window, Action::Arrive("vs=first".into(), None))
}

#[test]
fn the_list_says_who_whose_turn_and_what_is_asked_with_those_that_wait_first() {
    let (mut world, _) = World::seated("");
    world.play(HOST, "a1 a2 b1 b2 c1");
    let [cat, dan, eve] = ["Cat", "Dan", "Eve"].map(|name| {
        let link = world.invite(HOST, "tricky=10");
        let friend = world.join(name, &link);
        world.tap(HOST, "b2").wait(SECOND);
        friend
    });
    world.tap(cat, "a1").wait(SECOND).tap(dan, "a1").wait(SECOND).act(dan, Undo);
    assert_eq!(world.act(GUEST, PlayAgain).tab(HOST).model.awaited_games(), 3);
    assert_eq!(
        world.tab(HOST).list(),
        [
            "Dan [0, 0, 0]: Your friend asks to undo.",
            "Cat [0, 0, 0]: Your turn",
            "Bob [1, 0, 0]: You win! Your friend wants another game.",
            "Eve [0, 0, 0]: Their turn"
        ]
    );
    assert_eq!(world.moves(HOST), world.moves(eve), "other rooms leave the board alone");
    assert_eq!(world.reload(HOST).tab(HOST).model.awaited_games(), 3, "before any relay answers");
}

#[test]
fn a_turn_is_dated_from_the_friends_move_unless_their_clock_is_out() {
    for (skew, hours_ago) in [(0, 5), (-9 * HOUR as i64, 7)] {
        let (mut world, _) = World::seated("");
        world.devices[GUEST].skew = skew;
        world
            .play(HOST, "b2")
            .close(HOST)
            .wait(2 * HOUR)
            .play(GUEST, "a1")
            .close(GUEST)
            .wait(5 * HOUR);
        let since = world.reload(HOST).wait(SECOND).room(HOST).since;
        assert_eq!((world.now - since) / HOUR, hours_ago);
    }
}

#[test]
fn a_known_invitation_shows_its_own_game_at_once() {
    let (mut world, link) = World::seated("");
    play_the_machine(world.play(HOST, "b2 a1"), HOST).close(HOST);
    let tab = world.open_tab(HOST, &link);
    assert_eq!((world.moves(tab), &world.tab(tab).model.dialog), ("b2.a1".into(), &None));
}

#[test]
fn a_room_that_is_left_keeps_no_connection_once_the_friend_can_hear_of_it() {
    let (mut world, _) = World::seated("");
    world.play(HOST, "b2").relays[0].manner = Manner::Down;
    world.cut_sockets(0, true).leave(HOST).reload(HOST).relays[0].manner = Manner::Strict;
    assert_eq!(world.wait(5 * SECOND).note(GUEST), "Your friend has left.");
    assert_eq!(world.open_sockets(), 0);
    assert!(!world.reload(GUEST).wait(SECOND).has_worker(GUEST));
    assert_eq!(world.reload(HOST).wait(SECOND).open_sockets(), 0);
    assert!(
        !world
            .wait(ROOM_DAYS * DAY)
            .run(HOST, Action::Arrive("vs=first".into(), None))
            .reload(HOST)
            .has_worker(HOST)
    );
}

#[test]
fn the_friend_hears_of_a_deleted_room_even_if_no_relay_answered_at_the_time() {
    let (mut world, _) = World::seated("");
    let id = world.play(HOST, "a1 a2 b1 b2 c1").room(GUEST).id;
    world.relays[0].manner = Manner::Down;
    world.cut_sockets(0, true).run(GUEST, Action::DeleteRoom(id));
    assert_eq!(world.tab(GUEST).list(), ["Ann [0, 0, 1]: a1.a2.b1.b2.c1"]);
    world.relays[0].manner = Manner::Strict;
    world.reload(GUEST).wait(10 * SECOND);
    assert_eq!(world.note(HOST), "Your friend has left.");
    assert!(
        !world
            .wait(ROOM_DAYS * DAY)
            .reload(GUEST)
            .tab(GUEST)
            .browser
            .0
            .items
            .borrow()
            .keys()
            .any(|it| it.contains("room/"))
    );
}

#[test]
fn a_closed_room_opens_with_no_connection() {
    let (mut world, link) = World::seated("");
    world.leave(GUEST).reload(HOST).run(HOST, Action::Arrive(link, None));
    assert_eq!((&*world.note(HOST), world.has_worker(HOST)), ("Your friend has left.", false));
}

#[test]
fn to_leave_a_host_who_was_never_found_is_to_delete_the_room() {
    let (mut world, link) = World::seated("");
    world.close(HOST).close(GUEST).relays[0].stored.clear();
    let late = world.join("Cat", &link);
    let id = world.room(late).id;
    world.run(late, Action::Show(Dialog::ConfirmLeave(id)));
    assert_eq!(world.tab(late).model.dialog, Some(Dialog::ConfirmDeleteRoom(id)));
    assert_eq!(world.run(late, Action::DeleteRoom(id)).open_sockets(), 0);
}

#[test]
fn a_rematch_that_is_asked_for_weeks_later_has_a_badge_and_a_row() {
    let (mut world, _) = World::seated("");
    play_the_machine(world.play(HOST, "a1 a2 b1 b2 c1"), HOST)
        .close(HOST)
        .close(GUEST)
        .wait(20 * DAY);
    world.reload(HOST).reload(GUEST).act(GUEST, PlayAgain);
    assert_eq!(world.tab(HOST).model.awaited_games(), 1);
    assert_eq!(world.tab(HOST).list(), ["Bob [1, 0, 0]: You win! Your friend wants another game."]);
    let rematch = world.tab(HOST).model.rematch_with(world.tab(HOST).model.companies()[0]).unwrap();
    assert_eq!(world.run(HOST, rematch).play(GUEST, "b2").moves(HOST), "b2");
}

#[test]
fn an_ending_is_sent_again_if_the_relay_loses_it_before_the_friend_comes() {
    for leaves in [false, true] {
        let (mut world, _) = World::seated("");
        world.play(HOST, "a1 a2 b1 b2").close(GUEST);
        if leaves {
            world.leave(HOST)
        } else {
            world.play(HOST, "c1")
        };
        play_the_machine(&mut world, HOST).close(HOST).wait(9 * DAY).relays[0].stored.clear();
        world.reload(HOST).wait(SECOND).close(HOST).reload(GUEST).wait(SECOND);
        assert_eq!(world.tab(GUEST).tally(), if leaves { [1, 0, 0] } else { [0, 0, 1] });
    }
}

#[test]
fn more_rooms_than_a_relay_sends_unasked_all_get_their_news() {
    let mut world = World::new(&[Manner::Strict], 1);
    let (host, guest) = (world.arrive("Ann", ""), world.arrive("Bob", ""));
    let links = Vec::from_iter((0..60).map(|_| world.invite(host, "side=o")));
    world.close(host);
    for link in links {
        world
            .run(guest, Action::Remote(remote::Action::Join(Box::new(link.parse().unwrap()))))
            .play(guest, "b2");
        world.reload(guest).wait(SECOND);
    }
    assert_eq!(world.reload(host).wait(20 * SECOND).tab(host).model.awaited_games(), 60);
}

#[test]
fn a_backup_has_a_rooms_games_and_score_and_its_seat_only_if_that_is_chosen() {
    let (mut world, link) = World::seated("");
    let backup = world.play(HOST, "a1 a2 b1 b2 c1").tab(GUEST).export();
    let secret = serde_json::to_value(&world.room(GUEST).saved).unwrap()["secret"].to_string();
    assert!(!backup.contains(&secret) && !backup.contains(link.split_once("invite=").unwrap().1));
    assert!(world.tab(GUEST).export_with_seats().contains(&secret));
    assert_eq!(crate::tab::open("").import(&backup).list(), ["Ann [0, 0, 1]: a1.a2.b1.b2.c1"]);
}

#[test]
fn a_seat_outranks_watching_whichever_backup_is_loaded() {
    for (player, role) in [(HOST, Role::Host), (GUEST, Role::Guest)] {
        let (mut world, link) = World::seated("");
        let seated = world.tab(player).export_with_seats();
        let phone = world.play(HOST, "b2 a1").join("", &link);
        let import = |text: &str| Action::Saved(saved::Action::Import(Ok(text.into())));
        let watching = world.wait(HOUR).tab(phone).export_with_seats();
        assert_eq!(
            world.run(player, import(&watching)).reload(player).wait(SECOND).state(player).role,
            role
        );

        world.close(player).run(phone, import(&seated)).wait(SECOND);
        let windows = if player == HOST { [phone, GUEST] } else { [HOST, phone] };
        world
            .tap(windows[0], "c3")
            .wait(SECOND)
            .reload(phone)
            .wait(SECOND)
            .tap(windows[1], "a3")
            .wait(SECOND);
        assert_eq!(
            (world.moves(windows[0]), world.phase(windows[0])),
            ("b2.a1.c3.a3".into(), Phase::OurMove)
        );
    }
}

#[test]
fn a_friend_can_be_named_at_any_time_and_keeps_that_name() {
    let mut world = World::new(&[Manner::Strict], 1);
    world.arrive("", "");
    let link = world.invite(HOST, "");
    let friend = world.room(HOST).series().company().people()[0];
    world.run(HOST, Action::Rename(friend, "Grandpa".into())).invite(HOST, "");
    world.join("Bob", &link);
    assert_eq!(
        world.tab(HOST).list(),
        ["Grandpa [0, 0, 0]: Your turn", "A friend [0, 0, 0]: Your friend has not joined yet."]
    );
}

#[test]
fn an_idle_room_connects_only_when_its_game_is_opened() {
    let (mut world, link) = World::seated("");
    play_the_machine(world.play(HOST, "b2").close(GUEST), HOST);
    assert!(world.reload(HOST).has_worker(HOST));
    assert!(!world.close(HOST).wait(ROOM_DAYS * DAY).reload(HOST).has_worker(HOST));
    assert!(world.run(HOST, Action::Arrive(link, None)).has_worker(HOST));
}

#[test]
fn a_deleted_room_goes_from_every_tab_and_its_finished_games_and_its_score_stay() {
    let (mut world, link) = World::seated("");
    let other = world.open_tab(HOST, &link);
    let room = world.play(HOST, "a1 a2 b1 b2 c1").room(HOST).id;
    // As in a browser, the other tab hears from storage before it hears from a relay.
    world.cut_sockets(0, true).run(HOST, Action::DeleteRoom(room)).wait(3 * SECOND);
    assert_eq!(
        (world.tab(other).list(), world.open_sockets()),
        (vec!["Bob [1, 0, 0]: a1.a2.b1.b2.c1".into()], 0)
    );
    world.wait(ROOM_DAYS * DAY).reload(HOST).wait(SECOND);
    assert!(world.tab(HOST).browser.keys().unwrap().iter().all(|key| !key.contains("room")));
    assert_eq!(world.tab(other).list(), ["Bob [1, 0, 0]: a1.a2.b1.b2.c1"]);
    assert_eq!(world.tab(HOST).kept(), ["a1.a2.b1.b2.c1"]);
}

#[test]
fn a_backups_rooms_connect_only_once_the_person_has_agreed() {
    let (mut world, link) = World::seated("");
    let backup = world.play(HOST, "b2").close(GUEST).tab(GUEST).export_with_seats();
    let phone = world.arrive("Bob", "");
    world.run(phone, Action::Saved(saved::Action::Import(Ok(backup))));
    assert_eq!(world.tab(phone).model.dialog, Some(Dialog::ConnectImported(None)));
    assert_eq!(
        world.reload(phone).tab(phone).list(),
        ["Ann [0, 0, 0]: This game came from a backup."]
    );
    let room = Some(world.room(HOST).id);
    world.run(phone, Action::Arrive(link, None));
    assert!(
        world.tab(phone).model.dialog == Some(Dialog::ConnectImported(room))
            && !world.has_worker(phone)
    );
    world.run(phone, Action::Remote(remote::Action::ConnectImported(room)).chosen());
    assert_eq!(world.tap(phone, "a1").wait(SECOND).moves(HOST), "b2.a1");
}

#[test]
fn a_stale_backup_catches_up_before_it_signs_anything() {
    let (mut world, _) = World::seated("");
    let (backup, room) =
        (world.play(HOST, "b2").tab(GUEST).export_with_seats(), world.room(HOST).id);
    let phone = world.play(GUEST, "a1 c3").close(GUEST).arrive("Bob", "");
    world.start(phone, Action::Saved(saved::Action::Import(Ok(backup))));
    world.start(phone, Action::Remote(remote::Action::ConnectImported(Some(room))).chosen());
    assert_eq!(world.tap(phone, "c1").wait(SECOND).moves(phone), "b2.a1.c3");
    assert_eq!(world.tap(phone, "a3").wait(SECOND).moves(HOST), "b2.a1.c3.a3");
}

#[test]
fn a_room_of_each_version_opens_whole() {
    let old = include_str!("../../fixtures/room-v1.json").trim();
    let old = format!("2 1798000004013 preference room-86f30e1730676686 {old}");
    for (key, line, moves, status) in [
        (
            "tricky-tic-tac-toe/preference/room-86f30e1730676686",
            &*old,
            "b2-b1.a1-a3",
            "Your turn, X.",
        ),
        (
            "tricky-tic-tac-toe:room/resting/26ce14884cfa0c4e",
            include_str!("../../fixtures/room-v2.json"),
            "a1-c1.c3-a2",
            "Cat resigned. Good moves: 0 of 1 You win!",
        ),
    ] {
        let mut world = World::new(&[Manner::Strict], 1);
        world.arrive("", "");
        world.tab(HOST).browser.put(key, line);
        let room = world.reload(HOST).tab(HOST).model.saved.data().rooms().next().unwrap().id;
        world.run(HOST, Action::Remote(remote::Action::Open(room)).chosen());
        assert_eq!((world.moves(HOST), world.state(HOST).has_both_players), (moves.into(), true));
        assert!(world.tab(HOST).status().ends_with(status), "{}", world.tab(HOST).status());
        assert!(world.note(HOST).starts_with("Connected") && world.room(HOST).saved.is_delivered);
    }
}

#[test]
fn finished_games_stay_a_players_own_while_they_only_watch() {
    let (mut world, link) = World::seated("");
    let backup = world.play(HOST, "a1 a2 b1 b2 c1").tab(HOST).export();
    let phone = world.act(HOST, PlayAgain).act(GUEST, PlayAgain).close(HOST).arrive("", "");
    world.run(phone, Action::Saved(saved::Action::Import(Ok(backup))));
    world.run(phone, Action::Remote(remote::Action::Join(Box::new(link.parse().unwrap()))));
    assert_eq!(
        world.tab(phone).list(),
        ["Other people’s games [0, 0, 0]: You are watching.", "Bob [1, 0, 0]: a1.a2.b1.b2.c1"]
    );
}
