//! A match between two people at one device.

use tricky_tic_tac_toe::game::{Mark, Rules, Variant};
use tricky_tic_tac_toe::model::play::Action::{
    NewGame, PlayAgain, Resume, SetRules, StartMatch, Undo,
};
use tricky_tic_tac_toe::model::{Action, Offer, Preference, Screen};

use crate::tab::{Tab, open};

const STARTER_WINS: &str = "a1 b1 a2 b2 a3";
const DRAW: &str = "a1 b2 c3 b1 b3 a3 c1 c2 a2";

fn first_to(wins: u8) -> Tab {
    let mut tab = open("");
    tab.name(Mark::X, "Ann").name(Mark::O, "Bo").act(StartMatch(wins));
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
    assert_eq!(tab.model.game().in_match.unwrap().first_to, 2);
    // Its games count in the friends' own score too.
    assert_eq!(tab.act(NewGame).tally(), [1, 1, 2]);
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
    assert!(tab.reopen().model.game().in_match.is_some());
    assert_eq!(tab.play(STARTER_WINS).reopen().tally(), [1, 0, 0]);
    assert_eq!(tab.act(PlayAgain).reopen().status(), "Bo’s turn.");
    let id = tab.play("c3 a1 b1").reopen().model.game().id;

    let mut elsewhere = open("");
    elsewhere.import(&tab.export()).act(Resume(id)).play("a2 c1 a3");
    assert!(elsewhere.status().ends_with("Ann wins the match!"), "{}", elsewhere.status());
}

#[test]
fn a_stray_new_game_offers_the_way_back_even_between_its_games() {
    for moves in ["", "a1", STARTER_WINS] {
        let mut tab = first_to(2);
        let before = tab.play(moves).model.game().clone();
        assert_eq!(tab.act(NewGame).model.game().in_match, None);
        assert_eq!(tab.model.offer(), Some(Offer::GoBack(before.id)));
        assert_eq!(tab.act(Resume(before.id)).model.game(), &before);
    }
}

#[test]
fn the_rules_can_change_between_its_games_but_not_to_escape_one() {
    let [misere, vanishing] = [Variant::Misere, Variant::Vanishing].map(Rules::of);
    let mut tab = first_to(3);
    tab.play(STARTER_WINS).act(SetRules(misere)).act(SetRules(vanishing));
    assert_eq!((tab.model.game().rules(), tab.tally()), (vanishing, [1, 0, 0]));
    assert_eq!((tab.model.game().position().to_move(), tab.model.offer()), (Mark::O, None));
    let id = tab.play("b2").model.game().id;
    assert_eq!(tab.act(SetRules(misere)).model.offer(), Some(Offer::GoBack(id)));
}

#[test]
fn copying_its_link_leaves_both_sides_here() {
    let mut tab = first_to(2);
    tab.play("a1").copy_link();
    assert_eq!(tab.play("b1").moves(), "a1.b1");
}

#[test]
fn its_latest_game_can_be_continued_from_the_past_games_even_when_it_is_over() {
    let mut tab = first_to(3);
    tab.play(STARTER_WINS).act(PlayAgain).play(STARTER_WINS).act(NewGame).play("b2").reopen();
    let data = tab.model.saved.data();
    let can_continue = data.listed_games().into_iter().map(|game| data.can_continue(game));
    assert_eq!(Vec::from_iter(can_continue), [true, true, false]);
}

#[test]
fn a_move_that_comes_by_link_leaves_it_a_match() {
    let mut tab = first_to(2);
    let answer = open(&tab.play("a1").copy_link()).play("b1").copy_link();
    assert_eq!(
        tab.paste(&answer).play("a2 b2 a3").model.game().match_so_far().unwrap().tally,
        [1, 0, 0].into()
    );
}
