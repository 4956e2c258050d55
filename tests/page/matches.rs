//! A match between two people at one device.

use tricky_tic_tac_toe::game::{Mark, Rules, Variant};
use tricky_tic_tac_toe::model::play::Action::{NewGame, PlayAgain, Resume, SetRules, Undo};
use tricky_tic_tac_toe::model::{Action, Dialog, Offer, Past, Preference, Screen, Switch};

use crate::tab::{Tab, open};

const STARTER_WINS: &str = "a1 b1 a2 b2 a3";
const DRAW: &str = "a1 b2 c3 b1 b3 a3 c1 c2 a2";

fn first_to(wins: u8) -> Tab {
    let mut tab = open("");
    tab.meet("Ann", "Bo", Some(wins));
    tab
}

#[test]
fn they_take_turns_at_starting_until_one_has_won_enough() {
    let mut tab = first_to(2);
    assert!(tab.play(STARTER_WINS).status().ends_with("Ann wins!"));
    assert_eq!(tab.act(PlayAgain).status(), "Bo’s turn.");
    assert_eq!(tab.model.offer(), None);
    assert!(tab.play(STARTER_WINS).status().ends_with("Bo wins!"));
    assert_eq!(tab.act(PlayAgain).play(DRAW).tally(), [1, 1, 1]);
    assert!(tab.act(PlayAgain).play(STARTER_WINS).status().ends_with("Bo wins the match!"));
    assert_eq!((tab.tally(), tab.model.offer()), ([1, 1, 2], None));

    assert_eq!(tab.act(PlayAgain).tally(), [0, 0, 0]);
    assert_eq!(tab.model.game().series.first_to(), Some(2));
    // Its games count in the friends' own score too.
    assert_eq!(tab.meet("Ann", "Bo", None).tally(), [1, 1, 2]);
}

#[test]
fn it_has_no_hints_no_undo_and_no_review_until_a_game_is_over() {
    let mut tab = first_to(3);
    let id = tab.run(Action::Prefer(Preference::Hints(true))).play("a1 b1").model.game().id;
    assert_eq!(tab.act(Undo).run(Action::Review(id)).moves(), "a1.b1");
    assert!(tab.model.hints().is_none() && matches!(tab.model.screen, Screen::Play));
    assert_eq!(tab.play("a2 b2 a3").act(Undo).moves(), "a1.b1.a2.b2.a3");
    assert!(matches!(tab.run(Action::Review(id)).model.screen, Screen::Analysis(_)));
}

#[test]
fn it_survives_a_reload_at_every_stage_and_a_backup() {
    let mut tab = first_to(2);
    assert!(tab.reopen().model.game().is_in_match());
    assert_eq!(tab.play(STARTER_WINS).reopen().tally(), [1, 0, 0]);
    assert_eq!(tab.act(PlayAgain).reopen().status(), "Bo’s turn.");
    let id = tab.play("c3 a1 b1").reopen().model.game().id;

    let mut elsewhere = open("");
    elsewhere.import(&tab.export()).act(Resume(id)).play("a2 c1 a3");
    assert!(elsewhere.status().ends_with("Ann wins the match!"), "{}", elsewhere.status());
}

#[test]
fn new_game_is_its_next_game_or_else_a_question() {
    let mut tab = first_to(2);
    assert!(tab.act(NewGame).model.game().is_in_match());
    assert_eq!(
        (tab.play(STARTER_WINS).act(NewGame).status(), tab.tally()),
        ("Bo’s turn.".into(), [1, 0, 0])
    );
    let before = tab.play("a1").model.game().clone();
    assert_eq!(tab.act(NewGame).model.dialog, Some(Dialog::ConfirmSwitch(Switch::NewGame)));
    assert!(!tab.run(Action::Switch(Switch::NewGame).chosen()).model.game().is_in_match());
    assert_eq!(tab.model.offer(), Some(Offer::GoBack(before.id)));
    assert_eq!(tab.act(Resume(before.id)).model.game(), &before);
}

#[test]
fn its_wins_stay_with_the_people_when_they_swap_marks() {
    let mut tab = first_to(3);
    tab.play(STARTER_WINS).act(PlayAgain).play("c3 a1 b1 a2 b2 a3");
    assert_eq!(tab.meet("Bo", "Ann", Some(3)).tally(), [0, 0, 2]);
    assert!(tab.play("c3 a1 b1 a2 b2 a3").status().ends_with("Bo wins!"), "{}", tab.status());
    assert_eq!(tab.tally(), [1, 0, 2]);
}

#[test]
fn it_is_between_the_same_two_after_others_have_played_one() {
    let mut tab = first_to(3);
    let id = tab.play(STARTER_WINS).model.game().id;
    tab.meet("Cat", "Dan", Some(3)).play(DRAW).act(Resume(id));
    assert_eq!((tab.act(PlayAgain).status(), tab.tally()), ("Bo’s turn.".into(), [1, 0, 0]));
}

#[test]
fn a_tab_that_was_left_behind_goes_on_with_the_match_as_it_stands() {
    let mut tab = first_to(3);
    let mut behind = tab.play(STARTER_WINS).browser.open("");
    tab.act(PlayAgain).play(STARTER_WINS).act(PlayAgain).play(STARTER_WINS);
    assert_eq!(
        (behind.reload().act(PlayAgain).status(), behind.tally()),
        ("Bo’s turn.".into(), [2, 0, 1])
    );
    assert_eq!(tab.act(PlayAgain).model.game().id, behind.model.game().id);
}

#[test]
fn the_rules_can_change_between_its_games_but_not_to_escape_one() {
    let [misere, vanishing] = [Variant::Misere, Variant::Vanishing].map(Rules::of);
    let mut tab = first_to(3);
    tab.play(STARTER_WINS).act(SetRules(misere)).act(SetRules(vanishing));
    assert_eq!((tab.model.game().rules(), tab.tally()), (vanishing, [1, 0, 0]));
    assert_eq!((tab.model.game().position().to_move(), tab.model.offer()), (Mark::O, None));
    let id = tab.play("b2").model.game().id;
    assert_eq!(
        tab.act(SetRules(misere)).model.dialog,
        Some(Dialog::ConfirmSwitch(Switch::Rules(misere)))
    );
    tab.run(Action::Switch(Switch::Rules(misere)).chosen());
    assert_eq!(
        (tab.model.game().is_in_match(), tab.model.offer()),
        (false, Some(Offer::GoBack(id)))
    );
}

#[test]
fn copying_its_link_leaves_both_sides_here() {
    let mut tab = first_to(2);
    tab.play("a1").copy_link();
    assert_eq!(tab.play("b1").moves(), "a1.b1");
}

#[test]
fn its_latest_game_can_be_continued_from_the_list_even_when_it_is_over() {
    let mut tab = first_to(3);
    tab.play(STARTER_WINS).act(PlayAgain).play(STARTER_WINS).paste("vs=friend").play("b2").reopen();
    let games = tab.model.saved.data().recent_games();
    let can_continue = games.into_iter().map(|game| tab.model.can_continue(game));
    assert_eq!(Vec::from_iter(can_continue), [true, true, false]);
}

#[test]
fn it_goes_on_with_the_right_starter_after_its_latest_game_is_deleted() {
    let mut tab = first_to(3);
    let first = tab.play(STARTER_WINS).model.game().id;
    let second = tab.act(PlayAgain).play(STARTER_WINS).model.game().id;
    tab.paste("vs=friend").run(Action::DeleteGame(second));
    assert!(tab.model.can_continue(tab.model.saved.data().game(first).unwrap()));
    tab.act(Resume(first)).act(PlayAgain);
    assert_eq!((tab.status().as_str(), tab.tally()), ("Ann’s turn.", [1, 0, 1]));
}

#[test]
fn a_win_counts_at_once_after_an_earlier_result_was_lost_with_the_storage() {
    let mut tab = first_to(2);
    tab.browser.leave_room(Some(0));
    tab.play(STARTER_WINS).act(PlayAgain).play("a1").reload().browser.leave_room(None);
    assert_eq!(tab.play("b1 a2 b2 a3").tally(), [0, 0, 1]);
    assert_eq!(tab.act(PlayAgain).play(STARTER_WINS).tally(), [1, 0, 1]);
}

#[test]
fn a_move_that_comes_by_link_leaves_it_a_match() {
    let mut tab = first_to(2);
    let answer = open(&tab.play("a1").copy_link()).play("b1").copy_link();
    assert!(tab.paste(&answer).play("a2 b2 a3").model.game().is_in_match());
    assert_eq!(tab.tally(), [1, 0, 0]);
}

#[test]
fn someone_with_no_name_is_the_same_person_on_either_side() {
    let mut tab = open("");
    tab.meet("Ann", "", Some(3)).play(STARTER_WINS);
    assert_eq!((tab.meet("", "Ann", Some(3)).tally(), tab.list().len()), ([0, 0, 1], 1));
}
