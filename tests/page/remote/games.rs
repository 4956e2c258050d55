//! Playing, asking, and ending a game.

use tricky_tic_tac_toe::game::{Mark, Outcome};
use tricky_tic_tac_toe::model::play::Action::{NewGame, PlayAgain, SetRules, Undo};
use tricky_tic_tac_toe::model::{
    Action, Channel, Dialog, Name, Offer, Past, Problem, Switch, remote, saved,
};
use tricky_tic_tac_toe::remote::{Intent, Phase, Reply, Request};

use super::relay::Manner;
use super::world::{GUEST, HOST, SECOND, World};
use crate::tab::open;

const BOTH: [usize; 2] = [HOST, GUEST];

fn statuses(world: &World) -> [String; 2] {
    BOTH.map(|window| world.tab(window).status())
}

fn tallies(world: &World) -> [[u32; 3]; 2] {
    BOTH.map(|window| world.tab(window).tally())
}

#[test]
fn an_invitation_shows_until_the_guest_is_seated() {
    let mut world = World::new(&[Manner::Strict], 1);
    world.arrive("Ann", "");
    let link = world.invite(HOST, "");
    let (host, room) = (&world.tab(HOST).model, world.room(HOST).id);
    assert_eq!(
        (&host.dialog, host.offer()),
        (&Some(Dialog::Invitation(room)), Some(Offer::SendInvitation(room)))
    );
    world.join("Bob", &link);
    let models = BOTH.map(|window| &world.tab(window).model);
    assert!(models.iter().all(|model| model.dialog.is_none() && model.offer().is_none()));
    assert_eq!(statuses(&world), ["Your turn, X.", "Ann’s turn."]);
    assert_eq!(models.map(|model| model.awaited_games()), [1, 0]);
}

#[test]
fn a_mark_shows_at_once_and_both_devices_get_the_same_strike() {
    let (mut world, _) = World::seated("tricky=90");
    assert_eq!(
        world.tap(GUEST, "b2").tab(GUEST).status(),
        "Wait a moment: it is not your turn. Ann’s turn."
    );
    assert_eq!(world.tap(HOST, "b2").moves(HOST), "b2");
    let [host, guest] = BOTH.map(|window| world.wait(SECOND).moves(window));
    assert!(host == guest && host.starts_with("b2-"), "{host} and {guest}");
}

#[test]
fn the_players_need_never_be_online_together() {
    let mut world = World::new(&[Manner::Strict], 1);
    world.arrive("Ann", "");
    let link = world.invite(HOST, "tricky=50");
    world.play(HOST, "b2").close(HOST).join("Bob", &link);
    assert_eq!(world.tab(GUEST).status(), "Ann played b2. Waiting for lightning…");
    assert_eq!(world.note(GUEST), "Lightning waits for your friend to open the game.");
    for window in BOTH.repeat(8) {
        world.close(1 - window).reload(window).wait(SECOND);
        if let Some(square) = world.tab(window).model.game().position().legal_moves().first() {
            world.play(window, &square.to_string());
        }
    }
    assert!(world.moves(HOST).split('.').count() >= 5, "{}", world.moves(HOST));
}

#[test]
fn an_undo_waits_for_the_friend_and_each_answer_is_told() {
    let (mut world, _) = World::seated("");
    world.play(HOST, "b2");
    for (answer, moves, told) in [
        (Intent::Decline, "b2", "No undo: your move stays."),
        (Intent::Accept, "", "Your friend allowed the undo."),
    ] {
        world.act(HOST, Undo);
        let notes = BOTH.map(|window| world.note(window));
        assert_eq!(
            notes,
            ["You asked to undo. Waiting for the answer.", "Your friend asks to undo."]
        );
        assert_eq!(world.say(HOST, Intent::Accept).moves(HOST), "b2", "nobody answers themselves");
        world.say(GUEST, answer);
        assert_eq!(BOTH.map(|window| world.moves(window)), [moves; 2]);
        assert!(world.tab(HOST).status().contains(told), "{}", world.tab(HOST).status());
    }
    world.play(HOST, "a1").act(HOST, Undo).play(GUEST, "c3");
    assert!(world.tab(HOST).status().ends_with("No undo: your move stays. Your turn, X."));
}

#[test]
fn if_both_ask_to_undo_one_yes_answers_both() {
    let (mut world, _) = World::seated("");
    world.play(HOST, "b2 a1").start(HOST, Action::Play(Undo)).act(GUEST, Undo);
    world.say(GUEST, Intent::Accept);
    for window in [HOST, GUEST] {
        assert_eq!((&*world.moves(window), world.state(window).reply), ("", Some(Reply::Undone)));
    }
}

#[test]
fn an_undo_while_a_strike_is_awaited_is_answered() {
    let (mut world, _) = World::seated("tricky=50");
    world.close(GUEST).play(HOST, "b2").act(HOST, Undo);
    assert!(world.tab(HOST).status().starts_with("Lightning comes first."));
}

#[test]
fn a_rematch_swaps_the_sides_on_both_boards_and_the_old_game_keeps_its_names() {
    let (mut world, _) = World::seated("");
    world.play(HOST, "a1 a2 b1 b2 c1").act(GUEST, PlayAgain);
    assert_eq!(world.note(HOST), "Your friend wants another game.");
    assert_eq!(world.moves(HOST), "a1.a2.b1.b2.c1");
    world.act(HOST, PlayAgain).play(GUEST, "b2");
    assert_eq!(tallies(&world), [[1, 0, 0], [0, 0, 1]]);
    for tab in BOTH.map(|window| world.tab(window)) {
        assert_eq!(tab.kept(), ["b2", "a1.a2.b1.b2.c1"]);
        let games = tab.model.saved.data().recent_games().into_iter();
        assert_eq!(
            Vec::from_iter(games.map(|it| tab.model.people().names_in(it).x)),
            ["Bob", "Ann"].map(Name::from)
        );
    }
}

#[test]
fn either_player_can_resign_at_any_time_and_play_again() {
    // It is the friend's turn, or the resigner's own, or a strike is awaited.
    for (rules, opening, dots) in
        [("", "b2 a1 c3", ""), ("", "b2 a1", ""), ("tricky=50", "b2", "Good moves: 1 of 1 ")]
    {
        let (mut world, _) = World::seated(rules);
        if !rules.is_empty() {
            world.close(GUEST);
        }
        world.play(HOST, opening).close(GUEST).say(HOST, Intent::Resign).act(HOST, PlayAgain);
        world.reload(GUEST).wait(SECOND);
        let [host, guest] = statuses(&world);
        assert!(host.ends_with(&format!("You resigned. {dots}Bob wins!")), "{host}");
        assert!(guest.contains("Ann resigned. ") && guest.ends_with(" You win!"), "{guest}");
        world.act(GUEST, PlayAgain).play(GUEST, "c3");
        assert!(world.moves(HOST).starts_with("c3"));
        assert_eq!(tallies(&world), [[0, 0, 1], [1, 0, 0]]);
    }
}

#[test]
fn a_resignation_that_crosses_with_the_last_move_comes_too_late() {
    let (mut world, _) = World::seated("");
    world.play(HOST, "a1 b1 c1 b2 a2 c2 b3 a3").tap(HOST, "c3").say(GUEST, Intent::Resign);
    assert_eq!(tallies(&world), [[0, 1, 0]; 2]);
    for window in BOTH {
        let games = world.reload(window).tab(window).model.saved.data().recent_games();
        assert_eq!(Vec::from_iter(games.iter().map(|it| it.outcome())), [Some(Outcome::Draw)]);
    }
}

#[test]
fn a_draw_needs_both() {
    for offerer in BOTH {
        let (mut world, _) = World::seated("");
        world.play(HOST, "b2").say(offerer, Intent::Ask(Request::Draw));
        assert_eq!(world.note(1 - offerer), "Your friend offers a draw.");
        assert!(world.say(1 - offerer, Intent::Decline).tab(offerer).status().contains("No draw"));
        world.say(offerer, Intent::Ask(Request::Draw)).say(1 - offerer, Intent::Accept);
        assert!(
            statuses(&world)
                .iter()
                .all(|it| it.ends_with("Both players agreed to a draw. It’s a draw."))
        );
        world.act(HOST, PlayAgain).act(GUEST, PlayAgain);
        assert_eq!((tallies(&world), world.phase(GUEST)), ([[0, 1, 0]; 2], Phase::OurMove));
    }
}

#[test]
fn leaving_loses_a_game_that_has_begun_and_the_friend_is_told() {
    let (mut world, _) = World::seated("");
    world.play(HOST, "b2").leave(HOST);
    assert_eq!(BOTH.map(|window| world.note(window)), ["You have left.", "Your friend has left."]);
    assert_eq!(world.tab(GUEST).model.game().outcome(), Some(Outcome::Won(Mark::O)));
    assert_eq!(tallies(&world), [[0, 0, 1], [1, 0, 0]]);

    let (mut world, _) = World::seated("");
    assert_eq!(tallies(world.leave(GUEST)), [[0; 3]; 2]);
    assert_eq!(world.tab(HOST).status(), "This game has stopped.");
    assert_eq!(world.play(HOST, "b2").moves(HOST), "");
}

#[test]
fn a_rematch_can_be_declined_and_the_friend_invited_again() {
    let (mut world, link) = World::seated("game=misere");
    world.say(HOST, Intent::Resign).act(HOST, PlayAgain).leave(GUEST);
    assert_eq!(world.note(HOST), "Your friend does not want another game.");
    world.act(HOST, PlayAgain);
    let room = world.room(HOST);
    assert_eq!(world.tab(HOST).model.dialog, Some(Dialog::Invitation(room.id)));
    assert!(room.saved.invitation != link && room.saved.invitation.contains("misere"));
    assert_eq!(world.tab(HOST).list().len(), 1, "both rooms are with Bob");
}

#[test]
fn another_game_takes_a_remote_ones_place_only_once_the_person_has_agreed() {
    let (mut world, link) = World::seated("");
    let tricky = world.play(HOST, "b2").tab(HOST).model.switched_rules();
    for (action, switch) in [(NewGame, Switch::NewGame), (SetRules(tricky), Switch::Rules(tricky))]
    {
        let model = &world.act(HOST, action.clone()).tab(HOST).model;
        assert!(model.dialog == Some(Dialog::ConfirmSwitch(switch)) && model.game().is_remote());
        assert_eq!(world.run(HOST, Action::Close).moves(HOST), "b2");
        assert_eq!(
            world.act(HOST, action).run(HOST, Action::Switch(switch).chosen()).moves(HOST),
            ""
        );
        world.run(HOST, Action::Arrive(link.clone(), None));
    }
}

#[test]
fn a_move_is_saved_before_it_is_sent() {
    let (mut world, _) = World::seated("");
    let host = world.tap(HOST, "b2").crash_worker(HOST).tab(HOST);
    assert_eq!((host.moves(), &host.model.problem), ("b2".into(), &Some(Problem::PartNotLoaded)));
    assert_eq!(world.wait(7 * SECOND).moves(GUEST), "b2");
    assert_eq!(world.tab(HOST).alert(), "", "the alert goes once the worker runs again");

    assert_eq!(world.tap(GUEST, "a1").close(GUEST).wait(SECOND).moves(HOST), "b2");
    assert_eq!(world.reload(GUEST).moves(GUEST), "b2.a1");
    assert_eq!(world.wait(SECOND).moves(HOST), "b2.a1");
}

#[test]
fn a_move_waits_until_an_answer_before_it_has_been_taken() {
    let (mut world, _) = World::seated("");
    world.play(HOST, "b2").act(HOST, Undo);
    world.start(GUEST, Action::Remote(remote::Action::Say(Intent::Decline))).crash_worker(GUEST);
    assert!(world.tap(GUEST, "a1").tab(GUEST).status().starts_with("Wait a moment"));
    assert_eq!(world.wait(7 * SECOND).play(GUEST, "a1").moves(HOST), "b2.a1");
}

#[test]
fn a_cut_invitation_or_a_missing_host_is_named() {
    let (mut world, link) = World::seated("");
    assert!(open(&link[..link.len() - 1]).alert().ends_with("cut short."));
    world.close(HOST).close(GUEST).relays[0].stored.clear();
    let late = world.join("Cat", &link);
    assert_eq!(world.note(late), "Not found yet. Ask your friend to open the game.");
    assert_eq!(world.tab(late).status(), "Waiting…");
}

#[test]
fn a_double_tap_makes_one_invitation() {
    let mut world = World::new(&[Manner::Strict], 1);
    let invite = Action::Remote(remote::Action::Invite);
    world.arrive("Ann", "vs=remote");
    world.start(HOST, invite.clone()).run(HOST, invite);
    assert_eq!(world.tab(HOST).model.saved.data().rooms().count(), 1);
}

#[test]
fn moving_withdraws_a_request_and_the_friend_need_not_be_there() {
    for (request, rules) in
        [(Request::Undo, ""), (Request::Draw, ""), (Request::Draw, "size=5&tricky=50")]
    {
        let (mut world, _) = World::seated(rules);
        world.play(HOST, "a1 b2").close(GUEST).say(HOST, Intent::Ask(request)).play(HOST, "c3");
        assert!(world.moves(HOST).ends_with(".c3"), "{}", world.moves(HOST));
        world.close(HOST).reload(GUEST).wait(SECOND).say(GUEST, Intent::Accept);
        assert!(world.moves(GUEST).contains(".c3") && world.state(GUEST).game.ending.is_none());
        world.reload(HOST).wait(SECOND).play(GUEST, "c1");
        assert_eq!((world.moves(HOST), world.phase(HOST)), (world.moves(GUEST), Phase::OurMove));
    }
}

#[test]
fn a_request_that_was_granted_first_stands_against_a_move_that_crossed_with_it() {
    for (request, moves, tally) in
        [(Request::Undo, "", [0; 3]), (Request::Draw, "a1.b2", [0, 1, 0])]
    {
        let (mut world, _) = World::seated("");
        world.play(HOST, "a1 b2").say(HOST, Intent::Ask(request));
        world.tap(HOST, "c3").say(GUEST, Intent::Accept);
        assert_eq!(
            (BOTH.map(|it| world.moves(it)), tallies(&world)),
            ([moves; 2].map(String::from), [tally; 2])
        );
    }
}

#[test]
fn news_from_the_friend_takes_the_place_of_a_notice() {
    let (mut world, _) = World::seated("");
    world.play(HOST, "b2").run(HOST, Action::Sent(Channel::Clipboard)).say(GUEST, Intent::Resign);
    assert!(world.tab(HOST).status().ends_with("Bob resigned. You win!"));
}

#[test]
fn a_game_that_turns_to_links_is_one_game_with_its_sides_and_its_score() {
    for swapper in BOTH {
        let (mut world, invitation) = World::seated("");
        world
            .say(GUEST, Intent::Resign)
            .act(HOST, PlayAgain)
            .act(GUEST, PlayAgain)
            .play(GUEST, "b2 a1");
        let link = world
            .run(swapper, Action::SwapLinks)
            .run(swapper, Action::Sent(Channel::ShareSheet))
            .tab(swapper)
            .sent
            .clone();
        world.run(1 - swapper, Action::Arrive(link, None));
        for window in BOTH {
            world.reload(window).run(window, Action::Arrive(invitation.clone(), None));
            assert!(!world.has_worker(window));
        }
        assert_eq!(
            BOTH.map(|it| world.tab(it).model.game().own_side()),
            [Some(Mark::O), Some(Mark::X)]
        );
        assert_eq!(
            BOTH.map(|it| world.tab(it).list().concat()),
            ["Bob [1, 0, 0]: b2.a1, ", "Ann [0, 0, 1]: b2.a1 waits, "]
        );
        let reset = saved::Action::ResetScore(world.tab(HOST).model.scoreboards().unwrap());
        assert_eq!(tallies(world.run(HOST, Action::Saved(reset))), [[0; 3], [0, 0, 1]]);
    }
}
