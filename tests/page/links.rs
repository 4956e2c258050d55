//! Links as a way to play, and as addresses.

use tricky_tic_tac_toe::game::{Mark, Rules, Variant};
use tricky_tic_tac_toe::model::play::Action::{
    NewGame, PlayAgain, PlayBothSides, SetRules, TryAgain, Undo,
};
use tricky_tic_tac_toe::model::{Action, Offer, Preference};

use crate::tab::{ALMOST_WON, Tab, open};

/// Plays a game by swapping links, and returns each link that was sent.
fn swap(tabs: &mut [Tab; 2], moves: &str) -> Vec<String> {
    let send = |(turn, square): (usize, &str)| {
        let link = tabs[turn % 2].play(square).copy_link();
        tabs[1 - turn % 2].paste(&link);
        link
    };
    moves.split(' ').enumerate().map(send).collect()
}

#[test]
fn friends_who_swap_links_score_each_game_once() {
    let mut tabs = [open("vs=friend"), open("")];
    let links = swap(&mut tabs, "a1 b1 a2 b2 a3");
    for tab in &mut tabs {
        assert_eq!(tab.paste(&links[3]).moves(), "a1.b1.a2.b2.a3");
        assert_eq!((tab.reopen().tally(), tab.kept().len()), ([1, 0, 0], 1));
    }
    tabs[0].act(NewGame);
    swap(&mut tabs, "a1 b1 a2 b2 a3");
    assert_eq!(tabs.map(|tab| tab.tally()), [[2, 0, 0]; 2]);
}

/// Each device's own wins, draws and losses.
fn own_scores(tabs: &[Tab; 2]) -> [[u32; 3]; 2] {
    tabs.each_ref().map(|tab| match (tab.model.game().own_side().unwrap(), tab.tally()) {
        (Mark::X, tally) => tally,
        (Mark::O, [wins, draws, losses]) => [losses, draws, wins],
    })
}

#[test]
fn a_rematch_by_link_is_scored_by_person_however_it_is_started() {
    for rematch in [PlayAgain, NewGame] {
        let mut tabs = [open("vs=friend"), open("")];
        swap(&mut tabs, "a1 b1 a2 b2 a3");
        // The loser starts the next game, and wins it.
        tabs.reverse();
        tabs[0].act(rematch).reopen();
        swap(&mut tabs, "a1 b1 a2 b2 a3");
        assert_eq!(own_scores(&tabs), [[1, 0, 1]; 2]);
        tabs[0].act(PlayAgain);
        swap(&mut tabs, "a1 b1 a2 b2 a3");
        assert_eq!(own_scores(&tabs), [[2, 0, 1], [1, 0, 2]]);
    }
}

#[test]
fn other_rules_keep_a_game_by_link_and_its_sides() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "a1 b1 a2 b2 a3");
    assert!(tabs[1].status().ends_with("X played a3. X wins!"), "{}", tabs[1].status());
    assert!(
        tabs[1]
            .act(SetRules(Rules::of(Variant::Misere)))
            .status()
            .ends_with("You are O. Your turn.")
    );
    assert_eq!(tabs[1].play("b2").model.offer(), Some(Offer::SendMove));
}

#[test]
fn a_retried_turn_scores_on_both_devices() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "a1 b1 a2 b2 a3");
    tabs.reverse();
    let earlier = tabs[0].model.game().at(3);
    tabs[0].act(TryAgain(earlier.into()));
    swap(&mut tabs, "a3 c1 b2 c2 b3");
    assert_eq!(own_scores(&tabs), [[1, 0, 1]; 2]);
}

#[test]
fn the_friends_move_is_refused_until_the_person_chooses_to_play_both_sides() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "b2");
    let [sender, receiver] = &mut tabs;
    assert_eq!(
        sender.status(),
        "Link copied. Send it to your friend to play on. You are X. Friend’s turn."
    );
    assert!(receiver.reopen().status().ends_with("You are O. Your turn."));
    assert_eq!(receiver.play("a1").model.offer(), Some(Offer::SendMove));
    assert_eq!(receiver.play("c3").moves(), "b2.a1");
    assert!(receiver.status().starts_with("That move is your friend’s."));
    assert!(
        receiver.run(Action::Type("c3".into())).alert().starts_with("That move is your friend’s.")
    );
    assert_eq!(receiver.act(PlayBothSides).play("c3 c1").reopen().moves(), "b2.a1.c3.c1");
    assert_eq!(receiver.model.game().own_side(), None);
}

#[test]
fn a_friends_win_is_theirs_even_if_its_start_was_opened_here() {
    let mut friend = open("vs=first");
    let (start, win) = (friend.play("b2 c1").copy_link(), friend.play("a3").copy_link());
    for mut tab in [open(""), open(&start)] {
        assert!(tab.paste(&win).reopen().status().ends_with(" X wins!"), "{}", tab.status());
        assert!(tab.tally() == [0, 0, 0] && !tab.model.game().is_won_here());
    }
    assert!(friend.paste(&win).status().ends_with("You win!"));
    assert_eq!(open(&start).play("a3").tally(), [1, 0, 0]);
}

#[test]
fn a_game_begun_here_and_won_on_another_device_scores_here() {
    let mut tab = open("vs=first");
    let win = open(&tab.play("b2 c1").copy_link()).play("a3").copy_link();
    assert_eq!(tab.paste(&win).tally(), [1, 0, 0]);
}

#[test]
fn a_link_that_takes_another_path_loses_neither() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "b2 a1");
    let changed = tabs[1].act(Undo).play("c3").copy_link();
    assert_eq!(tabs[0].paste(&changed).kept(), ["b2.c3", "b2.a1"]);
    assert!(tabs[0].status().starts_with("An earlier move has been changed."));
}

#[test]
fn a_link_with_no_identity_opens_exactly_its_position() {
    let mut tab = open(ALMOST_WON);
    assert_eq!(tab.play("c1").paste(ALMOST_WON).moves(), "a1.a2.b1.b2");
    assert_eq!(open("vs=friend&moves=a1.a2.b1.b2.c1").act(Undo).play("c1").tally(), [0, 0, 0]);
}

#[test]
fn a_first_release_link_opened_twice_is_one_game() {
    for link in ["vs=friend&moves=b2", "vs=first&moves=b2", "vs=first&moves=a1.a2.b1.b2.c1"] {
        let mut tab = open(link);
        let (moves, id) = (tab.settle().moves(), tab.model.game().id);
        let mut later = tab.paste("vs=random&moves=c3.a1").browser.open(link);
        assert_eq!(
            (later.settle().moves(), later.model.game().id, later.kept().len()),
            (moves, id, 2)
        );
    }
}

#[test]
fn a_link_cannot_seat_the_peacemaker_in_a_game_that_it_does_not_know() {
    for (game, opponent) in [("standard", "peacemaker"), ("vanishing", "blocker")] {
        let tab = open(&format!("game={game}&vs=peacemaker"));
        assert_eq!(tab.model.game().players.opponent.name(), opponent);
    }
}

#[test]
fn a_bookmark_of_the_fresh_page_resets_nothing() {
    let mut tab = open("");
    let bookmark = tab.address();
    let game = tab.act(SetRules(Rules::of(Variant::Misere))).play("b2").model.game().clone();
    assert_eq!(tab.browser.open(&bookmark).model.game(), &game);
}

#[test]
fn a_link_never_changes_a_preference() {
    let mut tab = open("hints=on&moves=b2.a1");
    assert!(tab.reopen().model.shows_hints() && tab.copy_link().contains("hints=off"));
    assert!(!tab.act(NewGame).model.shows_hints());
    assert!(
        tab.run(Action::Prefer(Preference::Hints(true)))
            .paste("hints=off&moves=a1.b2")
            .model
            .shows_hints()
    );
}

#[test]
fn a_damaged_link_is_named_and_the_game_stays() {
    for (fragment, cause) in [
        ("#top", ""),
        ("#%%%", "damaged."),
        ("#v=1&size=3&li", "cut short."),
        ("#vs=friend&mov", "cut short."),
    ] {
        let mut tab = open("vs=friend&moves=b2");
        assert_eq!(tab.paste(fragment).moves(), "b2");
        assert!(
            tab.alert().ends_with(cause) && tab.alert().is_empty() == cause.is_empty(),
            "{}",
            tab.alert()
        );
    }
}

#[test]
fn a_shared_link_that_is_cut_anywhere_opens_no_game() {
    let link = open("vs=friend&tricky=50&moves=b2.a1-b2.c3").copy_link();
    for length in 1..link.len() {
        let tab = open(&format!("#{}", &link[..length]));
        assert!(
            tab.alert().ends_with("cut short.") && tab.kept().is_empty(),
            "{}",
            &link[..length]
        );
    }
    assert_eq!(open(&link).moves(), "b2.a1-b2.c3");
}

#[test]
fn a_newer_link_stays_in_the_address() {
    let tab = open("#v=99&moves=b2");
    assert!(tab.alert().contains("newer version") && tab.address() == "#v=99&moves=b2");
}
