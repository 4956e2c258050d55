//! Saves, their migration, and backups.

use tricky_tic_tac_toe::game::{Mark, Rules};
use tricky_tic_tac_toe::model::saved::{Entry, FINISHED_GAMES, Store, UNFINISHED_GAMES, backup};
use tricky_tic_tac_toe::model::{Action, Preference};

use tricky_tic_tac_toe::words::problems;

use crate::catalogue::speak_english;
use crate::tab::{ALMOST_WON, Browser, Tab, open};

const SAVE_1: &str = include_str!("../fixtures/save-v1.txt");
const BACKUP_2: &str = include_str!("../fixtures/backup-v2.txt");
const OLD_KEY: &str = "tricky-tic-tac-toe";

fn with_old_save(text: &str) -> Tab {
    let browser = Browser::default();
    browser.set(OLD_KEY, text).unwrap();
    browser.open("")
}

fn import(tab: &mut Tab, text: &str) {
    tab.run(Action::Import(Ok(text.into())));
}

#[test]
fn a_version_1_save_opens_whole() {
    for text in [SAVE_1.into(), format!("{SAVE_1}\n"), SAVE_1.replace('\n', "\r\n")] {
        let mut tab = with_old_save(&text);
        assert_eq!(
            (tab.reload().moves(), tab.tally(), tab.alert()),
            ("b2.a1-b2".into(), [3, 1, 2], "".into())
        );
        assert_eq!(tab.kept(), ["b2.a1-b2.c3.b1", "a1.a2.b1.b2.c1"]);
        assert!(tab.model.shows_hints());
        assert_eq!(tab.run(Action::NewGame).model.game.rules(), Rules::new(5, 4).unwrap());
        assert_eq!(tab.model.switched_rules().tricky().unwrap().chance(), 75);
        assert_eq!(tab.paste("vs=friend").tally(), [1, 0, 0]);
        assert_eq!(tab.browser.get(OLD_KEY), Some(text));
    }
}

#[test]
fn only_a_damaged_line_is_set_aside() {
    let mut tab = with_old_save(&SAVE_1.replace("a1.a2.b1.b2.c1", "a1.c"));
    assert_eq!((tab.moves(), tab.tally()), ("b2.a1-b2".into(), [3, 1, 2]));
    assert!(tab.alert().contains("set aside") && tab.reload().alert().is_empty());
    let aside = tab.browser.get("tricky-tic-tac-toe.unreadable.1").unwrap();
    assert!(aside.starts_with("game 17") && aside.ends_with("a1.c"));

    tab.browser.set("tricky-tic-tac-toe/done/5", "2 77 game 1 counts both id=5&moves=z").unwrap();
    assert!(tab.reload().alert().contains("set aside") && tab.reload().alert().is_empty());
    assert_eq!(tab.tally(), [3, 1, 2]);
}

#[test]
fn a_save_cut_short_anywhere_is_noticed() {
    for length in (0..SAVE_1.len())
        .filter(|&length| length != "version 1".len() && length != "version 1\n".len())
    {
        assert!(with_old_save(&SAVE_1[..length]).alert().contains("set aside"), "{length}");
    }
}

#[test]
fn an_old_tab_and_a_new_one_both_keep_their_results() {
    let mut tab = with_old_save(SAVE_1);
    assert_eq!(tab.paste(ALMOST_WON).play("c1").tally(), [2, 0, 0]);
    tab.browser.set(OLD_KEY, &SAVE_1.replace("score 1 0 0", "score 1 1 0")).unwrap();
    assert_eq!(tab.catch_up().reload().tally(), [2, 1, 0]);
    assert_eq!(tab.run(Action::ResetScore).reload().tally(), [0, 0, 0]);
}

#[test]
fn data_from_a_later_release_is_left_alone() {
    let mut tab = with_old_save("version 9\nwho knows");
    tab.browser.set("tricky-tic-tac-toe/preference/hints", "3 who knows").unwrap();
    assert!(tab.reload().run(Preference::Hints.turn(true)).alert().contains("newer version"));
    assert_eq!(tab.browser.get("tricky-tic-tac-toe/preference/hints").unwrap(), "3 who knows");
}

#[test]
fn a_game_scores_once_and_history_never_changes() {
    let mut tab = open(ALMOST_WON);
    tab.play("c1").reload().run(Action::Undo).run(Action::Redo).run(Action::Undo).reload();
    assert_eq!(tab.play("c3").reload().play("c2").tally(), [1, 0, 0]);
    assert_eq!(tab.kept(), ["a1.a2.b1.b2.c3.c2", "a1.a2.b1.b2.c1"]);
}

#[test]
fn a_second_tab_follows_the_first_and_keeps_its_settings() {
    let mut first = open(ALMOST_WON);
    let mut second = first.browser.open("");
    first.run(Preference::Hints.turn(true)).play("c1");
    assert_eq!(second.play("c1").catch_up().tally(), [1, 0, 0]);
    assert!(second.reload().model.shows_hints());
    first.run(Action::NewGame).play("b2");
    assert_eq!(first.browser.open("").play("a1").moves(), first.catch_up().moves());
}

#[test]
fn wins_wait_while_storage_is_full() {
    let mut tab = open(ALMOST_WON);
    tab.browser.0.room.set(Some(0));
    assert!(tab.play("c1").paste(ALMOST_WON).play("c1").alert().contains("full"));
    tab.browser.0.room.set(None);
    tab.browser.open("vs=friend").play("b2");
    assert_eq!(
        (tab.catch_up().alert(), tab.browser.open("vs=friend").tally()),
        ("".into(), [2, 0, 0])
    );
}

#[test]
fn finished_games_go_first_and_their_results_stay() {
    let mut tab = open("vs=friend&moves=b2");
    (0..60).for_each(|_| _ = tab.paste(ALMOST_WON).play("c1"));
    assert_eq!((tab.reload().tally(), tab.kept().len()), ([60, 0, 0], FINISHED_GAMES + 1));
    assert_eq!(tab.kept().last().unwrap(), "b2");
    (1..UNFINISHED_GAMES).for_each(|_| _ = tab.run(Action::NewGame).play("a1"));
    assert_eq!(tab.alert(), "");
    assert!(tab.run(Action::NewGame).play("a1").alert().contains("the oldest has gone"));
}

#[test]
fn a_move_writes_only_what_changed() {
    let mut tab = open(&format!("vs=friend&tricky=50&moves={}", "a1-a1.".repeat(5000)));
    tab.paste("vs=friend&moves=b2").browser.0.written.set(0);
    assert!((1..400).contains(&tab.play("a1").browser.0.written.get()));
}

#[test]
fn a_version_2_backup_opens_whole_and_is_written_back_the_same() {
    let mut tab = open("vs=friend");
    import(&mut tab, BACKUP_2);
    assert_eq!((tab.tally(), tab.kept()), ([3, 1, 1], vec!["b2".into(), "a1.a2.b1.b2.c1".into()]));
    assert_eq!(tab.model.saved.preference(Preference::Name(Mark::X)), "Two words");
    assert_eq!(backup::write(&tab.reload().model.saved), BACKUP_2);
    assert!(
        BACKUP_2
            .lines()
            .filter(|line| line.starts_with('2'))
            .all(|line| Entry::from_line(line).unwrap().to_line() == line)
    );
}

#[test]
fn importing_merges_and_twice_is_once() {
    let mut tab = open(ALMOST_WON);
    tab.play("c1");
    for (text, said) in [
        (BACKUP_2.into(), "4 new"),
        (BACKUP_2.replace('\n', "\r\n"), "0 new"),
        (BACKUP_2.replace('\n', "\r"), "0 new"),
    ] {
        import(&mut tab, &text);
        assert!(tab.status().contains(said), "{}", tab.status());
        assert_eq!(tab.reload().tally(), [4, 1, 1]);
    }
}

#[test]
fn a_bad_backup_is_named() {
    speak_english();
    for (text, cause) in [
        ("{\"games\": []}".into(), "not a backup"),
        (String::new(), "not a backup"),
        (BACKUP_2.replace("backup 2", "backup 3"), "newer version"),
        (BACKUP_2.replace("b2.c1", "b2.c"), "Line 3 "),
        (BACKUP_2.replace("b2.c1", "b2.c").replace('\n', "\r\n"), "Line 3 "),
        (BACKUP_2[..BACKUP_2.len() / 2].into(), "missing"),
        (" ".repeat(backup::MAX_BYTES + 1), "10 MB"),
    ] {
        let said = problems::backup(backup::read(&text).unwrap_err());
        assert!(said.contains(cause), "{said}");
    }
}
