//! Links as a way to play, and as addresses.

use tricky_tic_tac_toe::game::{Mark, Rules, Variant};
use tricky_tic_tac_toe::model::play::Action::{
    AgreeDraw, ByLink, FinishDraw, NewGame, PlayAgain, PlayBothSides, SetRules, TryAgain, Undo,
};
use tricky_tic_tac_toe::model::{Action, Channel, Offer, Preference, Standing};
use tricky_tic_tac_toe::notation::{Ending, Link};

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
    tabs[0].act(PlayAgain);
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
    for is_from_the_list in [false, true] {
        let mut tabs = [open("vs=friend"), open("")];
        swap(&mut tabs, "a1 b1 a2 b2 a3");
        // The loser starts the next game, and wins it.
        tabs.reverse();
        let friend = tabs[0].model.companies()[0];
        let from_the_list = tabs[0].model.rematch_with(friend).unwrap();
        tabs[0]
            .run(if is_from_the_list { from_the_list } else { Action::Play(PlayAgain) })
            .reopen();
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
    assert!(
        tabs[1].status().ends_with("X played a3. Good moves: 0 of 1 X wins!"),
        "{}",
        tabs[1].status()
    );
    assert!(
        tabs[1]
            .act(SetRules(Rules::of(Variant::Misere)))
            .status()
            .ends_with("You are O. Your turn.")
    );
    assert_eq!(tabs[1].play("b2").model.offer(), Some(Offer::SendMove));
}

#[test]
fn a_retried_turn_scores_on_neither_device() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "a1 b1 a2 b2 a3");
    tabs.reverse();
    let earlier = tabs[0].model.game().at(3);
    tabs[0].act(TryAgain(earlier.into()));
    swap(&mut tabs, "a3 c1 b2 c2 b3");
    assert!(tabs.iter_mut().all(|tab| tab.reload().status().contains("It does not score.")));
    assert_eq!(own_scores(&tabs), [[0, 0, 1], [1, 0, 0]]);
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
fn a_game_begun_here_and_won_by_a_friend_is_their_win_and_goes_on_here() {
    let (mut tab, mut friend) = (open("vs=first"), open(""));
    let start = tab.play("a3").copy_link();
    let win = friend.paste(&start).play("b3 c3").copy_link();
    assert_eq!(friend.paste(&start).tally(), [1, 0, 0]);
    assert!(tab.paste(&win).paste(&win).status().ends_with(" X wins!"), "{}", tab.status());
    assert_eq!((tab.tally(), tab.model.stars().unwrap().count(), tab.kept().len()), ([0; 3], 0, 2));
    assert_eq!(tab.paste(&start).play("b3 c3").tally(), [1, 0, 0]);
}

#[test]
fn a_link_with_no_series_plays_on_the_game_with_its_identity() {
    let mut tab = open("vs=first");
    let id = tab.play("b2 c1").model.game().id;
    assert_eq!(tab.paste(&format!("vs=first&id={id}&moves=b2.a1.c1.b1.a3")).tally(), [1, 0, 0]);

    let mut tab = open("vs=friend&id=7&moves=a1");
    assert!(tab.status().ends_with("You are O. Your turn."));
    tab.play("b1").paste("vs=friend&id=7&moves=a1.c1.a2");
    assert_eq!(
        (tab.kept(), tab.model.game().own_side()),
        (vec!["a1.c1.a2".into(), "a1.b1".into()], Some(Mark::O))
    );
}

#[test]
fn sides_and_score_stay_when_the_second_player_finishes_a_draw() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "a1 b1 a2 b2 a3");
    tabs[0].act(PlayAgain);
    swap(&mut tabs, "b2 a1 a2 c2 b1 b3 c3");
    let link = tabs[1].act(FinishDraw).copy_link();
    assert_eq!(tabs[0].paste(&link).model.game().own_side(), Some(Mark::X));
    assert_eq!(own_scores(&tabs), [[1, 1, 0], [0, 1, 1]]);
}

#[test]
fn a_rematch_that_is_sent_before_its_first_move_is_one_game_with_two_sides_and_its_names() {
    let mut tabs = [open(""), open("")];
    tabs[0].meet("Ann", "Bob", None);
    swap(&mut tabs, "a1 b1 a2 b2 a3");
    tabs.reverse();
    let link = tabs[0].act(PlayAgain).copy_link();
    assert_eq!(tabs[1].paste(&link).status(), "You are X. Friend’s turn.");
    swap(&mut tabs, "b2");
    assert_eq!(tabs[1].status(), "Bob played b2. You are X. Your turn.");
    assert_eq!(tabs[1].list(), ["Bob [1, 0, 0]: b2 waits, a1.b1.a2.b2.a3"]);
}

#[test]
fn each_friend_has_a_score_of_their_own() {
    let mut tabs = [open("vs=friend"), open("")];
    let first = swap(&mut tabs, "a1 b1 a2 b2 a3").remove(0);
    assert_eq!(tabs[0].meet("Cat", "Dan", None).tally(), [0; 3]);
    tabs[0].reset_score();
    for start in [NewGame, ByLink(None)] {
        let link = tabs[0].paste(&first).act(start).play("b2").copy_link();
        assert_eq!([tabs[0].tally(), open(&link).tally()], [[0; 3]; 2]);
    }
    assert_eq!(tabs[0].paste(&first).tally(), [1, 0, 0]);
}

#[test]
fn a_winning_move_waits_in_the_list_until_it_has_been_sent() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "a1 b1 a2 b2");
    let id = tabs[0].play("a3").model.game().id;
    // The share sheet is closed, so nothing says that the link was sent.
    let tab = tabs[0].run(Action::SendLink(Channel::ShareSheet)).act(PlayAgain).reopen();
    assert_eq!(
        (tab.list(), tab.model.awaited_games()),
        (vec!["A friend [1, 0, 0]: a1.b1.a2.b2.a3 waits".into()], 1)
    );
    tab.run(Action::Continue(id)).copy_link();
    assert_eq!(tab.act(PlayAgain).model.awaited_games(), 0);
}

#[test]
fn a_link_whose_move_was_taken_back_opens_the_game_as_it_stands() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "a1 b1");
    let taken_back = tabs[0].play("c3").copy_link();
    tabs[0].act(Undo);
    for moves in ["a2 b2", "a3"] {
        swap(&mut tabs, moves);
        for tab in &mut tabs {
            let before = (tab.moves(), tab.kept());
            assert_eq!((tab.paste(&taken_back).moves(), tab.kept()), before);
        }
    }
}

#[test]
fn of_two_endings_that_crossed_both_devices_count_the_same_one() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "a1 b1 a2 b2 c3");
    let [x_wins, o_wins] =
        [tabs[0].act(Undo).play("a3").copy_link(), tabs[1].play("b3").copy_link()];
    tabs[0].paste(&o_wins).reopen();
    tabs[1].paste(&x_wins).reopen();
    assert_eq!(
        tabs.map(|tab| (tab.moves(), tab.tally())),
        [(); 2].map(|()| ("a1.b1.a2.b2.c3.b3".into(), [0, 0, 1]))
    );
}

#[test]
fn a_backup_with_either_of_two_crossed_endings_leaves_the_result_of_the_one_that_stands() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "a1 b1 a2 b2 c3");
    let gave_way = tabs[0].act(Undo).play("a3").export();
    let o_wins = tabs[1].play("b3").copy_link();
    let stands = tabs[0].paste(&o_wins).export();
    for backups in [[&gave_way, &stands], [&stands, &gave_way]] {
        let mut tab = open("");
        tab.import(backups[0]).import(backups[1]).reopen().paste(&o_wins);
        assert_eq!((tab.moves(), tab.tally()), ("a1.b1.a2.b2.c3.b3".into(), [0, 0, 1]));
    }
}

#[test]
fn an_old_link_to_a_finished_game_that_was_deleted_opens_as_a_second_try() {
    let mut tabs = [open("vs=friend"), open("")];
    let links = swap(&mut tabs, "a1 a2 b1 b2 c3 a3 c1");
    let [_, loser] = &mut tabs;
    loser.run(Action::DeleteGame(loser.model.game().id)).paste(&links[4]).play("c2");
    assert_eq!((loser.model.game().standing, loser.tally()), (Standing::SecondTry, [1, 0, 0]));
    assert_eq!(loser.act(NewGame).model.awaited_games(), 0);
}

#[test]
fn a_resignation_that_crossed_with_a_move_is_not_called_a_changed_move() {
    let mut tabs = [open("vs=friend"), open("")];
    let links = swap(&mut tabs, "a1 a2 b1 b2 c3");
    let mut resigned: Link = links[4].parse().unwrap();
    resigned.ending = Some(Ending::Resigned(Mark::X));
    let status = tabs[1].play("a3").paste(&resigned.to_string()).status();
    assert!(status.contains("resigned") && !status.contains("changed"), "{status}");
}

#[test]
fn a_game_that_was_called_a_draw_arrives_as_one() {
    let mut tab =
        open(&format!("vs=friend&game=vanishing&moves={}", "a1.b2.c3.b1.b3.a3.c1.c2.a2.a1.b2.c3"));
    let link = tab.settle().act(AgreeDraw).copy_link();
    assert!(link.contains("&end=draw") && open(&link).status().ends_with("It’s a draw."), "{link}");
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
        assert_eq!(tab.model.game().players().opponent.name(), opponent);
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

#[test]
fn playing_both_sides_again_gives_the_game_back_to_the_two_who_began_it() {
    let mut tab = open("");
    let id = tab.meet("Ann", "Bo", None).play("a1 a2 b1 b2").model.game().id;
    tab.meet("Cy", "Di", None).run(Action::Continue(id)).copy_link();
    assert!(tab.reopen().act(PlayBothSides).play("c1").status().ends_with("Ann wins!"));
    assert_eq!(tab.meet("Ann", "Bo", None).tally(), [1, 0, 0]);
}

#[test]
fn a_friends_answer_stands_against_moves_that_were_taken_back_before_it_was_seen() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "b2 a1 c3");
    let answer = tabs[1].play("b1").copy_link();
    let changed = tabs[0].act(Undo).play("c1").act(Undo).play("a3").copy_link();
    assert!(tabs[1].paste(&changed).status().starts_with("That link is out of date."));
    assert_eq!([tabs[0].paste(&answer).moves(), tabs[1].moves()], ["b2.a1.c3.b1"; 2]);
}

#[test]
fn an_answer_to_a_finished_games_earlier_position_opens_as_a_second_try() {
    let mut tab = open(ALMOST_WON);
    let answer = open(&tab.play("c1").act(Undo).act(Undo).copy_link()).play("c1").copy_link();
    assert!(tab.paste(&answer).status().contains("This is a second try."), "{}", tab.status());
    assert_eq!(tab.kept(), ["a1.a2.b1.c1", "a1.a2.b1.b2.c1"]);
}

#[test]
fn a_game_that_came_with_no_series_joins_the_one_that_the_friend_names() {
    let mut tab = open("vs=friend&id=7&moves=a1");
    tab.play("b1").paste("vs=friend&id=7&series=9&sender=2&moves=a1.b1.a2.b2.a3");
    tab.paste("vs=friend&id=8&series=9&sender=2&moves=b2");
    assert_eq!((tab.tally(), tab.list().len()), ([1, 0, 0], 1));
}

#[test]
fn a_second_try_waits_for_nobody_and_is_no_rematch() {
    let mut tabs = [open("vs=friend"), open("")];
    swap(&mut tabs, "a1 b1 a2 b2 a3");
    let (earlier, tab) = (tabs[1].model.game().at(3), &mut tabs[1]);
    tab.act(TryAgain(earlier.into())).play("a3").act(NewGame);
    let rematch = tab.model.rematch_with(tab.model.companies()[0]).unwrap();
    assert_eq!((tab.model.awaited_games(), tab.run(rematch).moves()), (0, "".into()));
}
