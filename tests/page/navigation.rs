//! Back, Forward and reload, case by case. `walk.rs` tries them in every order.

use tricky_tic_tac_toe::game::Mark;
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::model::analysis::Action::{TryAgain, Walk};
use tricky_tic_tac_toe::model::analysis::Walk::{Back, Start};
use tricky_tic_tac_toe::model::play::Action::{NewGame, Undo};
use tricky_tic_tac_toe::model::workshop::watch::Action::{RunSeries, Seat};
use tricky_tic_tac_toe::model::{Action, Dialog, Screen};

use crate::tab::{ALMOST_WON, Browser, open};

const LOST: &str = "vs=blocker&moves=a1.b2.c3.b1.c1.b3";

#[test]
fn a_lesson_a_set_and_two_machines_are_where_they_were() {
    for link in ["lesson=2", "puzzle=tricky-1"] {
        let mut tab = open(link);
        let source = tab.settle().go_on().attempt().source;
        assert_eq!(tab.reload().settle().attempt().source, source);
        assert_eq!(tab.reopen().settle().attempt().source, source);
    }
    let mut tab = open("learn=watch");
    let watched = tab.watch(Seat(Mark::X, Level::First.into())).watch(RunSeries).watched().clone();
    assert_eq!(tab.reload().settle().watched(), &watched);
    assert_eq!(tab.reopen().watched().machines, watched.machines);
}

#[test]
fn a_series_of_games_writes_the_history_only_a_few_times() {
    let mut tab = open("learn=watch");
    let before = tab.settle().session.0.borrow().writes;
    assert!(tab.watch(RunSeries).session.0.borrow().writes - before <= 3);
}

#[test]
fn every_variation_outlasts_a_reload() {
    let mut tab = open("moves=b2.a1&analyse=on");
    for squares in ["a1 b2", "c1", "b2 b1"] {
        tab.analyse(Walk(Start)).try_out(squares);
    }
    assert_eq!(tab.reload().lines(), ["b2 a1", "b2 b1", "a1 b2", "c1"]);
}

#[test]
fn back_from_a_second_try_is_the_review_and_then_the_game() {
    let mut tab = open(LOST);
    assert_eq!(tab.review().analyse(TryAgain).play("b3").reload().model.game().cursor(), 6);
    let second_try = tab.moves();
    assert!(tab.back().study().is_asking());
    assert_eq!(tab.back().moves(), "a1.b2.c3.b1.c1.b3");
    assert!(tab.go(2));
    assert_eq!(tab.moves(), second_try);
}

#[test]
fn a_second_try_from_a_variation_starts_before_the_turn_that_it_changed() {
    let mut tab = open("vs=perfect&tricky=50&moves=b1-c1.b2-c3.c1-b2.a1-c2.a2.b2.b3.c3");
    tab.review().analyse(Walk(Back)).try_out("c3");
    assert_eq!(tab.study().turn_in_hand() + 1, 7);
    assert_eq!(tab.analyse(TryAgain).moves(), "b1-c1.b2-c3.c1-b2.a1-c2.a2.b2");
}

#[test]
fn an_old_entry_never_takes_the_games_place() {
    let mut tab = open("vs=friend");
    tab.play("b2 a1").run(Action::Show(Dialog::Menu)).reload().run(Action::Close);
    tab.act(Undo).play("c3 c1");
    assert!(tab.go(1));
    assert_eq!(tab.back().moves(), "b2.c3.c1");
    assert_eq!((tab.model.game().own_side(), tab.kept().len()), (None, 1));
}

#[test]
fn a_reload_goes_on_with_a_game_that_could_not_be_saved() {
    let browser = Browser::default();
    let mut tab = browser.open("vs=friend");
    tab.play("b2");
    browser.leave_room(Some(0));
    assert_eq!(tab.play("a1 c3").reload().moves(), "b2.a1.c3");
    browser.0.items.borrow_mut().clear();
    assert_eq!(tab.reload().play("c1 a3").moves(), "b2.a1.c3.c1.a3");
}

#[test]
fn the_list_comes_back_at_the_row_that_was_left() {
    let mut tab = open(ALMOST_WON);
    let id = tab.play("c1").model.game().id;
    tab.act(NewGame).run(Action::Show(Dialog::Games(None, 0)));
    let is_at_row = |tab: &crate::tab::Tab, row| {
        (&tab.model.dialog, tab.model.row) == (&Some(Dialog::Games(None, 0)), Some(row))
    };
    assert!(is_at_row(tab.run(Action::Review(id).in_row(7)).reload().run(Action::Close), 7));
    tab.run(Action::Show(Dialog::ConfirmDelete(id)).in_row(3));
    assert!(is_at_row(tab.run(Action::DeleteGame(id)), 3) && tab.kept().is_empty());
}

#[test]
fn back_does_not_bring_back_a_deleted_game() {
    let mut tab = open(LOST);
    let id = tab.model.game().id;
    tab.review().analyse(TryAgain).run(Action::DeleteGame(id));
    let kept = tab.kept();
    assert_eq!(tab.back().back().kept(), kept);
}

#[test]
fn back_cancels_an_aim_and_nothing_else() {
    let mut tab = open("size=15&moves=h8.h9&analyse=on");
    tab.run(Action::Aim("c3".parse().ok())).run(Action::Aim("c4".parse().ok()));
    assert_eq!((tab.back().model.aim, tab.shown()), (None, "h8 h9".into()));
    assert!(matches!(tab.back().model.screen, Screen::Play));
}

#[test]
fn the_address_catches_up_with_a_browser_that_refuses_or_forgets() {
    let mut tab = open("vs=friend");
    tab.session.0.borrow_mut().is_throttled = true;
    tab.play("b2").run(Action::Show(Dialog::Menu));
    tab.session.0.borrow_mut().is_throttled = false;
    assert!(tab.history.is_behind() && !tab.address().contains("moves"));
    tab.history.retry();
    assert!(tab.address().ends_with("moves=b2") && tab.session.0.borrow().index == 1);

    tab.session.forget_earlier();
    tab.run(Action::Close).play("a1").history.retry();
    assert!(!tab.history.is_behind() && tab.address().ends_with("moves=b2.a1"));
    assert_eq!(tab.reload().model.dialog, None);
}

#[test]
fn back_leaves_a_game_that_was_begun_after_a_second_try() {
    let mut tab = open(LOST);
    let id = tab.model.game().id;
    tab.run(Action::Review(id)).settle().run(Action::Analysis(TryAgain)).settle();
    let moves = tab.act(NewGame).play("b2").moves();
    assert_eq!(tab.back().run(Action::Close).moves(), moves);
}

#[test]
fn variations_outlast_the_first_review_of_a_game_in_play() {
    let mut tab = open("vs=first");
    let id = tab.play("b2").model.game().id;
    tab.run(Action::Review(id)).settle().run(Action::Type("c3".into())).settle();
    assert!(tab.run(Action::Close).run(Action::Review(id)).address().contains("c3"));
}

#[test]
fn a_pasted_link_that_leads_nowhere_adds_nothing_to_the_history() {
    for link in ["lang=es", "moves=b2.b2"] {
        let mut tab = open("lesson=2");
        let address = tab.settle().address();
        assert_eq!(tab.paste(link).settle().address(), address);
        assert!(matches!(tab.back().back().model.screen, Screen::Play) && !tab.go(-1));
    }
}

#[test]
fn the_daily_puzzle_is_todays_after_a_reload_on_the_next_day() {
    let mut tab = open("puzzle=daily");
    let yesterdays = tab.settle().attempt().source;
    let mut next_day = open("");
    next_day.today = tab.today.next_day().unwrap();
    let start = tab.history.start();
    assert_ne!(next_day.hear(start).settle().attempt().source, yesterdays);
}

#[test]
fn neither_back_nor_a_reload_brings_back_a_deleted_game_or_its_result() {
    let mut tab = open("vs=first");
    let id = tab.play("a3 b3 c3").model.game().id;
    let mut other = tab.browser.open("");
    tab.reset_score().paste("vs=friend&moves=b2").run(Action::DeleteGame(id));
    for tab in [tab.back(), other.reload()] {
        assert_eq!((tab.moves(), tab.tally(), tab.kept()), ("".into(), [0; 3], vec!["b2".into()]));
    }
}
