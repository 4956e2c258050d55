//! Whose results a score holds, and how little room they take.

use tricky_tic_tac_toe::game::Mark;
use tricky_tic_tac_toe::model::play::Action::{NewGame, PlayAgain, Resume};
use tricky_tic_tac_toe::model::{Action, Dialog, Pick};

use crate::tab::{ALMOST_WON, open, typed};

const X_WINS: &str = "a1 a2 b1 b2 c1";

#[test]
fn a_score_follows_the_people_and_not_their_marks() {
    let mut tab = open("");
    tab.meet("Ann", "Bob", None).play(X_WINS);
    for (x, o, score) in [
        ("Ann", "Bob", [1, 0, 0]),
        ("bob", "ANN", [0, 0, 1]),
        ("Cat", "Bob", [0, 0, 0]),
        ("Ann", "", [0, 0, 0]),
        ("", "", [0, 0, 0]),
    ] {
        assert_eq!(tab.meet(x, o, None).reopen().tally(), score, "{x} against {o}");
    }
}

#[test]
fn a_name_is_a_label_and_a_blank_one_is_nobody_in_particular() {
    let mut tab = open(ALMOST_WON);
    assert_eq!(tab.play("c1").meet("Ann", "Bob", None).tally(), [0, 0, 0]);
    assert!(tab.play(X_WINS).rename(Mark::X, "Annie").reopen().status().ends_with("Annie wins!"));
    assert_eq!(tab.meet("Bob", "Annie", None).tally(), [0, 0, 1]);
    assert_eq!(tab.meet("Ann", "Bob", None).tally(), [0, 0, 0]);
    assert_eq!(tab.meet("", "", None).tally(), [1, 0, 0]);
}

#[test]
fn two_people_may_have_one_name() {
    let mut tab = open("");
    tab.meet("Sam", "Sam", None).play(X_WINS).act(PlayAgain).play(X_WINS);
    assert_eq!(tab.meet("Sam", "Sam", None).play(X_WINS).tally(), [2, 0, 1]);
    let mut swapped = tab.model.pair().map(Pick::of);
    std::mem::swap(&mut swapped.x, &mut swapped.o);
    assert_eq!(tab.run(Action::Meet(swapped, None)).tally(), [1, 0, 2]);
}

#[test]
fn names_that_are_typed_change_nothing_until_a_game_is_started() {
    let mut tab = open("");
    tab.meet("Ann", "Bob", Some(3))
        .play(X_WINS)
        .run(Action::Show(Dialog::SameDevice(typed("", ""))));
    tab.run(Action::Revise(Dialog::SameDevice(typed("Cat", "Dan")))).run(Action::Close);
    assert_eq!((tab.act(NewGame).status(), tab.tally()), ("Bob’s turn.".into(), [1, 0, 0]));
}

#[test]
fn a_reset_clears_one_score_in_every_tab_and_keeps_the_games() {
    let mut tab = open("");
    tab.meet("Ann", "", None).play(X_WINS).meet("Cat", "", None).play(X_WINS);
    let mut other = tab.browser.open("");
    assert_eq!(tab.reset_score().tally(), [0, 0, 0]);
    assert_eq!((other.catch_up().tally(), other.kept().len()), ([0, 0, 0], 2));
    assert_eq!(
        tab.meet("", "", None).reset_score().reopen().meet("Ann", "", None).tally(),
        [1, 0, 0]
    );
}

#[test]
fn five_thousand_finished_games_take_under_half_of_what_a_browser_gives() {
    let mut tab = open("");
    tab.meet("Ann", "Bob", None);
    (0..250).for_each(|_| _ = tab.paste(ALMOST_WON).play("c1").paste("vs=first").play("a3 b3 c3"));
    assert_eq!((tab.reopen().tally(), tab.kept().len()), ([250, 0, 0], 500));
    let (bytes, keys) = (tab.browser.bytes(), tab.browser.0.items.borrow().len());
    assert!(10 * bytes < 2_500_000 && keys < 130, "{bytes} bytes under {keys} keys");
}

#[test]
fn the_browser_is_asked_to_keep_the_data_once_there_is_some_and_no_result_shows() {
    let mut tab = open("vs=first");
    assert_eq!(tab.play("a3 b3 c3").asks_to_keep, 0);
    assert_eq!(tab.act(PlayAgain).play("a3 b3 c3").act(PlayAgain).asks_to_keep, 1);
    assert_eq!(tab.reopen().asks_to_keep, 0);
}

#[test]
fn of_two_endings_of_one_game_the_first_is_listed_and_scores() {
    for (first, later, score) in [("c1", "a3 c2", [1, 0, 0]), ("a3 c2", "c1", [0, 0, 1])] {
        let (mut tab, mut other) = (open(ALMOST_WON), open(""));
        let id = tab.model.game().id;
        other.browser.0.clock.update(|now| now + 60_000);
        let backup = other.import(&tab.export()).act(Resume(id)).play(later).export();
        let moves = tab.play(first).moves();
        assert_eq!((tab.import(&backup).tally(), tab.kept()), (score, vec![moves.clone()]));
        // Draws, until the results have been folded and the game is on a shelf.
        (0..80).for_each(|_| _ = tab.paste("vs=friend&moves=a1.b2.c3.b1.b3.a3.c1.c2").play("a2"));
        assert_eq!(tab.reopen().tally(), [score[0], 80, score[2]]);
        assert_eq!((tab.import(&backup).kept().len(), tab.kept().pop()), (81, Some(moves)));
    }
}
