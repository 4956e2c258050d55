use tricky_tic_tac_toe::model::Action;
use tricky_tic_tac_toe::model::saved::backup;
use tricky_tic_tac_toe::notation::read_date;
use tricky_tic_tac_toe::words::problems;

use crate::catalogue::speak_english;
use crate::tab::{ALMOST_WON, open};

const BACKUP_2: &str = include_str!("../fixtures/backup-v2.txt");
const BACKUP_3: &str = include_str!("../fixtures/backup-v3.txt");
const BACKUP_4: &str = include_str!("../fixtures/backup-v4.txt");

/// As a mail program breaks long lines.
fn wrapped(text: &str, width: usize) -> String {
    let pieces = text.lines().flat_map(|line| line.as_bytes().chunks(width));
    Vec::from_iter(pieces.map(|piece| str::from_utf8(piece).unwrap())).join("\n")
}

#[test]
fn a_backup_of_each_version_opens_whole_and_is_written_back_as_the_latest() {
    for text in [BACKUP_2, BACKUP_3, BACKUP_4] {
        let mut tab = open("");
        assert_eq!(tab.import(text).paste("vs=friend").tally(), [3, 1, 1]);
        assert_eq!(tab.kept(), ["b2", "a1.a2.b1.b2.c1"]);
        assert_eq!(tab.status(), "Two words’s turn.");
        assert_eq!(tab.reopen().export(), BACKUP_4);
    }
}

#[test]
fn importing_merges_and_twice_is_once() {
    let mut tab = open(ALMOST_WON);
    tab.play("c1");
    for (text, said) in [
        (BACKUP_2.into(), "2 new games. Scores came in."),
        (BACKUP_2.replace('\n', "\r\n"), "already here"),
        (BACKUP_2.replace('\n', "\r"), "already here"),
        (BACKUP_3.into(), "already here"),
        (BACKUP_4.into(), "already here"),
    ] {
        assert!(tab.import(&text).status().contains(said), "{}", tab.status());
        assert_eq!(tab.reopen().meet("Two words", "", None).tally(), [3, 1, 1]);
        assert_eq!(tab.meet("", "", None).tally(), [1, 0, 0]);
    }
}

#[test]
fn a_backup_loads_from_the_body_of_a_mail() {
    for text in [BACKUP_2.into(), BACKUP_3.into(), wrapped(BACKUP_3, 40), wrapped(BACKUP_4, 76)] {
        let mail = format!("Here it is:\n\n{text}\n\n-- \nSent from my phone\n");
        for mail in [mail.replace('\n', "\n> "), mail] {
            assert_eq!(open("vs=friend").import(&mail).export(), BACKUP_4);
        }
    }
}

#[test]
fn importing_a_reset_loses_no_result() {
    let mut other = open("");
    let after_reset = other.import(BACKUP_2).paste(ALMOST_WON).play("c1").reset_score().export();
    let in_version_2 = "tricky-tic-tac-toe backup 2\n2 1900000000000 reset 3 1 1 vs=friend\nend 1";
    let mut tab = open("");
    assert_eq!(tab.import(BACKUP_2).paste(ALMOST_WON).play("c1").tally(), [4, 1, 1]);
    assert_eq!(tab.import(&after_reset).import(in_version_2).reopen().tally(), [4, 1, 1]);
}

#[test]
fn an_older_backup_brings_back_a_score_that_was_reset() {
    let mut tab = open("");
    let older = tab.import(BACKUP_2).paste(ALMOST_WON).play("c1").export();
    assert_eq!(tab.reset_score().reopen().tally(), [0, 0, 0]);
    assert_eq!(tab.paste(ALMOST_WON).play("c1").import(&older).reopen().tally(), [5, 1, 1]);
}

#[test]
fn a_day_solved_on_the_day_outranks_one_solved_later() {
    let solved = |stamp, value| {
        format!("tricky-tic-tac-toe backup 2\n2 {stamp} preference daily-2027-01-04 {value}\nend 1")
    };
    let mut tab = open("");
    tab.import(&solved(5000, "on-the-day")).import(&solved(6000, "solved")).reopen();
    assert_eq!(tab.model.progress().streak(read_date("2027-01-04").unwrap()), 1);
}

#[test]
fn thirty_thousand_results_load_into_one_entry() {
    let line = |id: u64| format!("2 {id} result 1 0 0 v=1&vs=friend&id={id:x}\n");
    let lines = String::from_iter((1..=30_000).map(line));
    let mut tab = open("vs=friend");
    tab.import(&format!("tricky-tic-tac-toe backup 2\n{lines}end 30000"));
    assert_eq!((tab.reopen().tally(), tab.export().lines().count()), ([30_000, 0, 0], 3));
}

#[test]
fn hundreds_of_games_load_into_a_few_entries() {
    let line =
        |id: u64| format!("2 {id} game 5 counts both vs=friend&id={id:x}&moves=a1.a2.b1.b2.c1\n");
    let mut tab = open("vs=friend");
    tab.import(&format!(
        "tricky-tic-tac-toe backup 2\n{}end 300",
        String::from_iter((1..=300).map(line))
    ));
    assert_eq!((tab.tally(), tab.kept().len()), ([300, 0, 0], 300));
    assert!(tab.browser.0.items.borrow().len() < 70);
}

#[test]
fn a_backup_that_does_not_fit_holds_up_no_later_game() {
    let long = format!("vs=friend&tricky=50&moves={}", "a1-a1.".repeat(2000));
    let mut tab = open("vs=friend");
    tab.browser.leave_room(Some(2000));
    assert!(tab.import(&open(&long).export()).play("a1 a2 b1 b2 c1").alert().contains("full"));
    assert_eq!((tab.reopen().tally(), tab.kept().len()), ([1, 0, 0], 1));
}

#[test]
fn a_name_in_a_backup_keeps_to_the_limit_and_cannot_turn_the_text() {
    for (text, name) in
        [(BACKUP_2, "Two words"), (BACKUP_3, "Two\\u0020words"), (BACKUP_4, "Two\\u0020words")]
    {
        let mut tab = open("");
        tab.import(&text.replace(name, &"\u{202e}abcdefghij".repeat(9)));
        assert_eq!(tab.paste("vs=friend").status(), "abcdefghijabcdef’s turn.");
    }
}

#[test]
fn a_bad_backup_is_named() {
    speak_english();
    for (text, cause) in [
        ("{\"games\": []}".into(), "not a backup"),
        (String::new(), "not a backup"),
        (BACKUP_4.replace("backup 4", "backup 5"), "newer version"),
        (BACKUP_3.replace("\"v\":3", "\"v\":5"), "newer version"),
        (BACKUP_2.replace("b2.c1", "b2.c"), "Line 3 "),
        (BACKUP_2.replace("b2.c1", "b2.c").replace('\n', "\r\n"), "Line 3 "),
        (BACKUP_3.replace("b2.c1", "b2.c"), "Line 2 "),
        (BACKUP_2[..BACKUP_2.len() / 2].into(), "missing"),
        (BACKUP_3[..BACKUP_3.len() / 2].into(), "missing"),
        (BACKUP_3.replace("\nend ", "\nend 1"), "missing"),
        (wrapped(BACKUP_2, 76), "broken up"),
        (BACKUP_3.replace("Two", "Zo\u{fffd}"), "another encoding"),
        (" ".repeat(backup::MAX_BYTES + 1), "10 MB"),
    ] {
        let said = problems::backup(backup::read(&text).unwrap_err());
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_backup_says_what_came_in() {
    let mut tab = open(ALMOST_WON);
    let id = tab.play("c1").model.game().id;
    let only_a_score = tab.run(Action::DeleteGame(id)).export();
    let only_a_puzzle = "tricky-tic-tac-toe backup 2\n2 5000 preference lesson-fork solved\nend 1";
    for (text, said) in [(&*only_a_score, "Scores came in."), (only_a_puzzle, "Puzzles came in.")] {
        assert_eq!(open("").import(text).status(), format!("Backup loaded. {said} Your turn, X."));
    }
}

#[test]
fn a_backup_is_ascii_so_that_no_encoding_can_garble_a_name() {
    let backup = open("").meet("Zoë", "نور😀", None).play("b2").export();
    let mut tab = open("");
    assert!(backup.is_ascii());
    assert_eq!(tab.import(&backup).paste("vs=friend").status(), "Zoë’s turn.");
}

#[test]
fn a_large_backup_drops_no_game_and_twice_is_once() {
    let [mut few, mut many] = [open(""), open("")];
    (0..5).for_each(|_| _ = few.paste(ALMOST_WON).play("c1"));
    (0..130).for_each(|_| _ = many.paste("vs=first").play("a3 b3 c3"));
    for _ in 0..2 {
        assert_eq!(few.import(&many.export()).reopen().kept().len(), 135);
    }
    let mut third = open("");
    assert_eq!((third.import(&few.export()).kept().len(), third.list()), (135, few.list()));
}

#[test]
fn a_friends_backup_takes_neither_the_side_that_is_played_here_nor_its_result() {
    let mut tab = open("vs=friend&moves=a1.a2.b1.b2.c3");
    let mut friend = open(&tab.copy_link());
    tab.import(&friend.play("c2").export());
    assert!(tab.reopen().status().ends_with("You are X. Friend’s turn."));
    assert_eq!(tab.paste(&friend.copy_link()).list(), ["A friend [0, 0, 1]: a1.a2.b1.b2.c3.c2"]);
}

#[test]
fn an_old_backup_does_not_unsend_a_move() {
    let mut tab = open("vs=friend&id=5&moves=a1.a2.b1.b2");
    let backup = tab.play("c1").export();
    assert!(open("").import(&backup).list()[0].ends_with("waits"));
    tab.copy_link();
    assert!(!tab.import(&backup).model.is_unsent());
}
