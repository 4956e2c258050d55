//! Whose results a score holds, and how little room they take.

use tricky_tic_tac_toe::game::Mark;
use tricky_tic_tac_toe::model::play::Action::{NewGame, Resume};
use tricky_tic_tac_toe::model::{Action, Dialog};

use crate::tab::{ALMOST_WON, Tab, open};

fn score_of(tab: &mut Tab, x: &str, o: &str) -> [u32; 3] {
    tab.act(NewGame).run(Action::Show(Dialog::Opponents)).name(Mark::X, x).name(Mark::O, o);
    tab.run(Action::Close).tally()
}

#[test]
fn a_score_follows_the_people_and_not_their_marks() {
    let mut tab = open("vs=friend");
    tab.name(Mark::X, "Ann").name(Mark::O, "Bob").play("a1 a2 b1 b2 c1");
    for (x, o, score) in [
        ("Ann", "Bob", [1, 0, 0]),
        ("Bob", "Ann", [0, 0, 1]),
        ("Cat", "Bob", [0, 0, 0]),
        ("Cat", "", [0, 0, 0]),
        ("", "", [0, 0, 0]),
    ] {
        assert_eq!(score_of(&mut tab, x, o), score, "{x} against {o}");
    }
}

#[test]
fn a_score_made_with_no_names_goes_to_the_first_names_given() {
    let mut tab = open(ALMOST_WON);
    assert_eq!(score_of(tab.play("c1"), "Ann", ""), [1, 0, 0]);
    assert_eq!(score_of(tab.play("a1 a2 b1 b2 c1"), "Ann", "Bob"), [2, 0, 0]);
    assert_eq!(score_of(&mut tab, "bob", "ANN"), [0, 0, 2]);
    assert_eq!(score_of(tab.reopen(), "Cy", "Di"), [0, 0, 0]);
}

#[test]
fn a_reset_clears_one_score_in_every_tab_and_keeps_the_games() {
    let mut tab = open(ALMOST_WON);
    tab.name(Mark::X, "Ann").play("c1").paste(ALMOST_WON).name(Mark::X, "Cat").play("c1");
    let mut other = tab.browser.open("");
    assert_eq!(tab.reset_score().tally(), [0, 0, 0]);
    assert_eq!((other.catch_up().tally(), other.kept().len()), ([0, 0, 0], 2));
    score_of(&mut tab, "", "");
    assert_eq!(score_of(tab.reset_score().reopen(), "Ann", ""), [1, 0, 0]);
}

#[test]
fn old_results_are_folded_into_a_few_bytes_each() {
    let mut tab = open("");
    let mut bytes_after = |games| {
        (0..games).for_each(|_| _ = tab.paste(ALMOST_WON).play("c1"));
        tab.browser.bytes()
    };
    let (before, after) = (bytes_after(100), bytes_after(400));
    assert!(after - before < 400 * 16, "{before} and then {after}");
    assert_eq!(tab.reopen().tally(), [500, 0, 0]);
}

#[test]
fn of_two_endings_of_one_game_the_first_is_listed_and_scores() {
    for (first, later, score) in [("c1", "a3 c2", [1, 0, 0]), ("a3 c2", "c1", [0, 0, 1])] {
        let (mut tab, mut other) = (open(ALMOST_WON), open(""));
        let id = tab.model.game().id;
        other.browser.0.clock.update(|now| now + 60_000);
        let backup = other.import(&tab.export()).act(Resume(id)).play(later).export();
        let moves = tab.play(first).moves();
        assert_eq!((tab.import(&backup).tally(), tab.kept()), (score, vec![moves]));
        // Draws, until the results have been folded.
        (0..30).for_each(|_| _ = tab.paste("vs=friend&moves=a1.b2.c3.b1.b3.a3.c1.c2").play("a2"));
        assert_eq!(tab.reopen().tally(), [score[0], 30, score[2]]);
    }
}
