//! The rival, and the rating that it follows.

use tricky_tic_tac_toe::machine::{Level, Strength};
use tricky_tic_tac_toe::model::Action;
use tricky_tic_tac_toe::model::play::Action::{NewGame, PlayAgain, Redo, SetRules, Undo};
use tricky_tic_tac_toe::words::goal::next_goal;

use crate::tab::{Tab, open};

const BOARD: &str = "size=7&line=4&vs=rival";

fn strength(tab: &Tab) -> u8 {
    tab.model.game().machine().and_then(Level::strength).unwrap().get()
}

fn win<'a>(tab: &'a mut Tab, keys: &str) -> &'a mut Tab {
    tab.paste(&format!("{BOARD}&{keys}&moves=a1.a7.b1.c7.c1.g7")).play("d1")
}

/// The rival never misses a win on the board.
fn lose<'a>(tab: &'a mut Tab, keys: &str) -> &'a mut Tab {
    tab.paste(&format!("{BOARD}&{keys}&moves=a1.b7.c1.c7.g1.d7")).play("g3")
}

#[test]
fn it_moves_up_after_a_win_and_down_after_a_loss_and_further_in_a_run() {
    let mut tab = open(BOARD);
    assert_eq!(strength(&tab), 4);
    let after = "WWWWLWLLLLL".chars().map(|result| {
        strength(if result == 'W' { win(&mut tab, "") } else { lose(&mut tab, "") }.act(PlayAgain))
    });
    assert_eq!(Vec::from_iter(after), [5, 6, 8, 11, 10, 11, 10, 9, 7, 4, 1]);
    assert_eq!((tab.tally(), tab.model.stars()), ([5, 0, 6], None));
    assert_eq!(tab.reset_score().tally(), [0, 0, 0]);
}

#[test]
fn one_game_moves_it_once_and_it_outlasts_a_visit_and_comes_in_a_backup() {
    let mut tab = open("");
    win(&mut tab, "strength=12").act(Undo).act(Redo).reload();
    assert_eq!(next_goal(&tab.model).unwrap(), "Next up: Rival 13.");
    assert_eq!(strength(tab.act(Undo).play("d1").reopen().act(NewGame)), 13);
    assert_eq!(strength(open("").import(&tab.export()).paste(BOARD)), 13);
    assert_eq!(strength(tab.act(SetRules("game=ultimate".parse().unwrap()))), 4);
    assert_eq!(tab.act(SetRules(Default::default())).model.game().machine(), Some(Level::Blocker));
}

#[test]
fn a_link_to_another_strength_moves_it_only_where_the_result_is_news() {
    let mut tab = open(BOARD);
    assert_eq!(strength(tab.run(Action::SetStrength(Strength::nearest(9)))), 9);
    assert_eq!(strength(tab.paste(&format!("{BOARD}&strength=20")).act(NewGame)), 20);
    assert_eq!(strength(lose(&mut tab, "strength=20").act(PlayAgain)), 9);
    assert_eq!(strength(win(&mut tab, "strength=2").act(PlayAgain)), 9);
    assert_eq!(strength(win(&mut tab, "strength=19&hints=on").act(PlayAgain)), 10);
    assert_eq!(strength(lose(&mut open(""), "strength=18").act(PlayAgain)), 4);
    assert_eq!(strength(win(&mut tab, "strength=20").act(PlayAgain)), 20);
    assert!(tab.play("d4").address().contains("v=4&") && tab.address().contains("&strength=20"));
    assert!(tab.paste(&format!("{BOARD}&strength=21")).alert().contains("1…20"));
}

#[test]
fn a_loss_to_a_weaker_rival_is_one_step_down_and_a_win_with_help_one_step_up() {
    let mut tab = open(BOARD);
    tab.run(Action::SetStrength(Strength::nearest(15)));
    assert_eq!(strength(lose(&mut tab, "strength=4").act(PlayAgain)), 14);
    let mut tab = open("");
    let helped = [(); 4].map(|()| strength(win(&mut tab, "strength=19&hints=on").act(PlayAgain)));
    assert_eq!(helped, [5, 6, 7, 8]);
}

#[test]
fn a_new_game_after_a_second_try_is_against_the_next_rival() {
    assert_eq!(strength(win(&mut open(""), "").act(Undo).play("g1").act(NewGame)), 5);
}

#[test]
fn a_game_from_marks_that_were_set_up_does_not_move_it() {
    let mut tab = open(&format!("{BOARD}&from=xa1.xb1.xc1"));
    assert_eq!(strength(tab.play("d1").paste(BOARD)), 4);
}
