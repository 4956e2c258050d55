//! Saves, and their migration.

use tricky_tic_tac_toe::game::{Mark, Rules, Variant};
use tricky_tic_tac_toe::model::play::Action::{NewGame, Redo, Undo};
use tricky_tic_tac_toe::model::progress::{Credit, Exercise};
use tricky_tic_tac_toe::model::saved::{Line, Store};
use tricky_tic_tac_toe::model::{Action, Arrivals, Notice, Past, Preference, Theme};
use tricky_tic_tac_toe::notation::{GameId, read_date};

use crate::tab::{ALMOST_WON, Browser, Tab, open};

const SAVE_1: &str = include_str!("../fixtures/save-v1.txt");
const SAVE_2: &str = include_str!("../fixtures/save-v2.tsv");
const SAVE_3: &str = include_str!("../fixtures/save-v3.tsv");
const SAVE_3_PATH: &str = include_str!("../fixtures/save-v3-path.tsv");
const SAVE_4: &str = include_str!("../fixtures/save-v4.tsv");
const OLD_KEY: &str = "tricky-tic-tac-toe";

/// Each line of the table has a key and its text.
fn put_all(browser: &Browser, table: &str) {
    for (key, text) in table.lines().filter_map(|line| line.split_once('\t')) {
        browser.put(key, text);
    }
}

fn holding(table: &str) -> Browser {
    let browser = Browser::default();
    put_all(&browser, table);
    browser
}

/// As when another tab has written under this key.
fn hear_of<'a>(tab: &'a mut Tab, key: &str) -> &'a mut Tab {
    let read = tab.queue.read([key.into()]);
    tab.hear(Action::Saved(read))
}

fn with_old_save(text: &str) -> Tab {
    let browser = Browser::default();
    browser.put(OLD_KEY, text);
    browser.open("")
}

#[test]
fn a_version_1_save_opens_whole() {
    for text in [SAVE_1.into(), format!("{SAVE_1}\n"), SAVE_1.replace('\n', "\r\n")] {
        let mut tab = with_old_save(&text);
        assert_eq!(
            (tab.reopen().moves(), tab.tally(), tab.alert()),
            ("b2.a1-b2".into(), [3, 1, 2], "".into())
        );
        assert_eq!(tab.model.stars().unwrap().count(), 2);
        assert_eq!(tab.kept(), ["b2.a1-b2.c3.b1", "a1.a2.b1.b2.c1"]);
        assert!(tab.model.shows_hints());
        let rules = tab.model.game().rules();
        assert_eq!(tab.act(NewGame).model.game().rules(), rules);
        let lightning = tab.model.preferences().switched(Rules::default()).tricky();
        assert_eq!(lightning.unwrap().chance(), 75);
        assert_eq!(tab.paste("vs=friend").tally(), [1, 0, 0]);
        assert_eq!(tab.browser.get(OLD_KEY), Some(text));
    }
}

#[test]
fn a_save_of_version_2_or_3_opens_whole() {
    for save in [SAVE_2, SAVE_3] {
        let mut tab = holding(save).open("");
        for _ in 0..2 {
            assert_eq!((tab.moves(), tab.alert()), ("b2".into(), "".into()));
            assert_eq!(tab.kept(), ["b2.a1", "a1.a2.b1.b2.c1"]);
            assert_eq!(
                (tab.status(), tab.tally()),
                ("Two words played b2. O’s turn.".into(), [3, 1, 1])
            );
            let (preferences, day) = (tab.model.preferences(), read_date("2027-01-04").unwrap());
            assert!(preferences.hints && preferences.muted && preferences.theme == Theme::Dark);
            assert_eq!((&*preferences.language, preferences.own_name.as_str()), ("fr", "Host"));
            assert_eq!(preferences.switched(Rules::default()).tricky().unwrap().chance(), 75);
            let is_new = Variant::ALL.iter().map(|&variant| preferences.needs_explaining(variant));
            assert_eq!(Vec::from_iter(is_new), [false, false, true, false]);
            for name in ["daily-2027-01-03", "puzzle-five-3-7", "lesson-fork"] {
                assert!(tab.model.progress().is_solved(Exercise::named(name).unwrap()), "{name}");
            }
            assert_eq!(tab.model.progress().streak(day), 1);
            let rooms =
                Vec::from_iter(tab.model.saved.data().rooms().map(|room| room.saved.clone()));
            assert_eq!(
                rooms,
                [serde_json::from_str(include_str!("../fixtures/room-v1.json")).unwrap()]
            );
            tab.reopen();
        }
        assert!(
            tab.browser.keys().unwrap().iter().all(|key| key.starts_with("tricky-tic-tac-toe:"))
        );
    }
}

#[test]
fn a_version_3_save_keeps_its_help_its_match_and_its_practice() {
    let mut tab = holding(SAVE_3_PATH).open("");
    assert_eq!((tab.alert(), tab.tally()), ("".into(), [1, 0, 0]));
    assert_eq!(tab.model.stars().unwrap().count(), 0);
    assert!(tab.model.game().is_helped && tab.model.preferences().numbers);

    let puzzle = Exercise::named("puzzle-classic-1-0");
    assert_eq!(tab.model.progress().credit(puzzle.unwrap()), Some(Credit::Shown));
    assert_eq!(tab.model.saved.data().deck().due(u64::MAX, tab.today).unwrap().exercise, puzzle);

    tab.paste("id=d87343e6464b&vs=friend&first=o");
    assert_eq!((tab.model.game().series.first_to(), tab.tally()), (Some(3), [1, 0, 0]));
    assert_eq!(tab.list()[1], "Ann · Bo [1, 0, 0]: b2, a1.b1.a2.b2.a3");
    assert!(tab.play("a1 c3 a2 c1 a3").status().ends_with("Ann wins!"));
    assert_eq!([tab.act(NewGame).tally(), tab.meet("Ann", "Bo", None).tally()], [[2, 0, 0]; 2]);
}

#[test]
fn an_entry_is_written_exactly_as_it_was_stored() {
    let room = include_str!("../fixtures/room-v2.json").trim();
    let pending = r#""wishes":[{"at":{"seating":1,"round":1,"step":5},"intent":"Leave"}]"#;
    let rooms = [room, &room.replace(r#""wishes":[]"#, pending)];
    let saves = SAVE_4.lines();
    let lines = saves.map(|row| row.split_once('\t').unwrap().1).chain(rooms);
    for line in lines {
        assert!(
            matches!(line.parse(), Ok(Line::Current(entry)) if entry.to_line() == line),
            "{line}"
        );
    }
}

#[test]
fn rules_that_waited_for_the_next_game_are_passed_over_in_saves_and_backups() {
    let version_2 = "2 1798000004015 preference waiting-rules size=5&line=4";
    let version_3 = concat!(
        r#"{"v":3,"stamp":1,"date":null,"#,
        r#""item":{"preference":{"waiting-rules":"size=5&line=4"}}}"#
    );
    for (version, prefix, line) in [(2, '/', version_2), (3, ':', version_3)] {
        let saved = holding(&format!("{OLD_KEY}{prefix}preference/waiting-rules\t{line}")).open("");
        let mut imported = open("");
        imported.import(&format!("tricky-tic-tac-toe backup {version}\n{line}\nend 1\n"));
        assert_eq!(imported.model.notice, Some(Notice::Imported(Arrivals::default())));
        for mut tab in [saved, imported] {
            assert_eq!(tab.alert(), "");
            assert_eq!(tab.browser.get("tricky-tic-tac-toe.unreadable.1"), None);
            assert_eq!(tab.act(NewGame).model.game().rules(), Rules::default());
        }
    }
}

#[test]
fn a_version_2_save_is_untouched_until_its_successor_fits() {
    let browser = holding(SAVE_2);
    let before = browser.0.items.borrow().clone();
    browser.leave_room(Some(0));
    let mut tab = browser.open("");
    assert!(tab.alert().contains("full") && tab.tally() == [3, 1, 1]);
    assert_eq!(*browser.0.items.borrow(), before);
    browser.leave_room(None);
    assert_eq!((tab.catch_up().alert(), tab.reopen().tally()), ("".into(), [3, 1, 1]));
}

#[test]
fn version_2_lines_that_come_later_are_migrated_at_the_next_visit_and_count_once() {
    let mut tab = holding(SAVE_2).open("");
    tab.paste(ALMOST_WON).play("c1");
    let key = "tricky-tic-tac-toe/done/e5";
    let line = "2 1798000009000 game 5 counts both vs=friend&id=e5&moves=a1.b1.a2.b2.a3";
    put_all(&tab.browser, &format!("{SAVE_2}{key}\t{line}"));
    assert_eq!(hear_of(&mut tab, key).tally(), [4, 1, 1]);
    assert_eq!(tab.browser.get(key).unwrap(), line);
    assert_eq!([tab.reopen().tally(), tab.reopen().tally()], [[5, 1, 1]; 2]);
    assert_eq!((tab.moves(), tab.kept().len()), ("a1.a2.b1.b2.c1".into(), 4));
}

#[test]
fn version_2_lines_that_were_migrated_do_not_come_back_after_a_reset_or_a_deletion() {
    // The version 3 save is what an earlier release made of the version 2 one.
    for save in [SAVE_2, SAVE_3] {
        let mut tab = holding(save).open("");
        let finished = "a1".parse().unwrap();
        tab.run(Action::DeleteGame(finished)).paste("vs=friend").reset_score();
        let cut_down = "done/a1\t2 1798000002000 result 1 0 0 vs=friend&id=a1";
        for lines in [SAVE_2, &format!("{OLD_KEY}/{cut_down}")] {
            put_all(&tab.browser, lines);
            assert_eq!((tab.reopen().tally(), tab.alert()), ([0; 3], "".into()));
            assert_eq!(tab.kept(), ["b2.a1"]);
        }
    }
}

#[test]
fn a_version_1_save_that_was_migrated_does_not_come_back_after_a_reset_or_a_deletion() {
    let mut tab = with_old_save(SAVE_1);
    tab.run(Action::DeleteGame("11".parse().unwrap())).paste("vs=friend").reset_score();
    assert_eq!((tab.reopen().tally(), tab.kept()), ([0; 3], vec!["b2.a1-b2.c3.b1".into()]));

    // Versions 2 and 3 each note the save by its FNV-1a hash.
    let hash = GameId::named(SAVE_1);
    let item = format!(r#"{{"v":3,"stamp":9,"date":9,"item":{{"migrated":"{hash}"}}}}"#);
    for note in [
        format!("{OLD_KEY}/preference/migrated\t2 1798000004008 preference migrated {hash}"),
        format!("{OLD_KEY}:migrated\t{item}"),
    ] {
        let browser = holding(&note);
        browser.put(OLD_KEY, SAVE_1);
        let mut tab = browser.open("vs=friend");
        assert_eq!((tab.reopen().tally(), tab.kept().len()), ([0; 3], 0), "{note}");
    }
}

#[test]
fn only_a_damaged_line_is_set_aside() {
    let mut tab = with_old_save(&SAVE_1.replace("a1.a2.b1.b2.c1", "a1.c"));
    assert_eq!((tab.moves(), tab.tally()), ("b2.a1-b2".into(), [3, 1, 2]));
    assert!(tab.alert().contains("set aside") && tab.reopen().alert().is_empty());
    let aside = tab.browser.get("tricky-tic-tac-toe.unreadable.1").unwrap();
    assert!(aside.starts_with("game 17") && aside.ends_with("a1.c"));

    for (number, key, line) in [
        (2, "tricky-tic-tac-toe/done/5", "2 77 game 1 counts both id=5&moves=z"),
        (3, "tricky-tic-tac-toe:game/5/done", r#"{"v":3,"stamp":77,"item":{"game":"#),
    ] {
        tab.browser.put(key, line);
        assert!(tab.reopen().alert().contains("set aside") && tab.reopen().alert().is_empty());
        let aside = tab.browser.get(&format!("tricky-tic-tac-toe.unreadable.{number}"));
        assert_eq!((aside.as_deref(), tab.tally()), (Some(line), [3, 1, 2]));
    }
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
fn a_version_1_save_that_has_grown_adds_only_its_new_results_at_the_next_visit() {
    let mut tab = with_old_save(SAVE_1);
    assert_eq!(tab.paste(ALMOST_WON).play("c1").tally(), [2, 0, 0]);
    tab.browser.put(OLD_KEY, &SAVE_1.replace("score 1 0 0", "score 1 1 0"));
    assert_eq!(hear_of(&mut tab, OLD_KEY).tally(), [2, 0, 0]);
    assert_eq!(tab.reopen().tally(), [2, 1, 0]);
    assert_eq!(tab.reset_score().reopen().tally(), [0, 0, 0]);
    tab.browser.put(OLD_KEY, &SAVE_1.replace("score 1 0 0", "score 1 1 1"));
    assert_eq!(tab.reopen().tally(), [0, 0, 1]);
}

#[test]
fn data_from_a_later_release_is_left_alone() {
    let mut tab = with_old_save("version 9\nwho knows");
    let (key, newer) = ("tricky-tic-tac-toe:preference/hints", r#"{"v":5,"who":"knows"}"#);
    tab.browser.put(key, newer);
    assert!(
        tab.reopen().run(Action::Prefer(Preference::Hints(true))).alert().contains("newer version")
    );
    assert_eq!(tab.browser.get(key).unwrap(), newer);
}

#[test]
fn a_game_scores_once_and_history_never_changes() {
    let mut tab = open(ALMOST_WON);
    tab.play("c1").reopen().act(Undo).act(Redo).act(Undo).reopen();
    assert_eq!(tab.play("c3").reopen().play("c2").tally(), [1, 0, 0]);
    assert_eq!(tab.kept(), ["a1.a2.b1.b2.c3.c2", "a1.a2.b1.b2.c1"]);
}

#[test]
fn a_second_tab_follows_the_first_and_keeps_its_settings() {
    let mut first = open(ALMOST_WON);
    let mut second = first.browser.open("");
    first.run(Action::Prefer(Preference::Hints(true))).play("c1");
    assert_eq!(second.play("c1").catch_up().tally(), [1, 0, 0]);
    assert!(second.reopen().model.shows_hints());
    first.act(NewGame).play("b2");
    assert_eq!(first.browser.open("").play("a1").moves(), first.catch_up().moves());
}

#[test]
fn wins_wait_while_storage_is_full() {
    let mut tab = open(ALMOST_WON);
    tab.browser.leave_room(Some(0));
    assert!(tab.play("c1").paste(ALMOST_WON).play("c1").alert().contains("full"));
    tab.browser.leave_room(None);
    tab.browser.open("vs=friend").play("b2");
    assert_eq!(
        (tab.catch_up().alert(), tab.browser.open("vs=friend").tally()),
        ("".into(), [2, 0, 0])
    );
}

#[test]
fn no_game_goes_and_an_old_one_can_be_played_on_or_deleted() {
    let mut tab = open("vs=friend&moves=b2");
    let [oldest, won] = [tab.model.game().id, tab.paste(ALMOST_WON).play("c1").model.game().id];
    (0..120).for_each(|_| _ = tab.paste(ALMOST_WON).play("c1").act(NewGame).play("a1"));
    assert_eq!(
        (tab.reopen().tally(), tab.kept().len(), tab.alert()),
        ([121, 0, 0], 242, "".into())
    );
    assert!(tab.model.saved.data().recent_games().iter().all(|game| game.id != oldest));
    tab.run(Action::Continue(oldest)).play("a1").run(Action::DeleteGame(won));
    assert_eq!(
        (tab.reopen().tally(), tab.kept().len(), tab.moves()),
        ([121, 0, 0], 241, "b2.a1".into())
    );

    let company = tab.model.companies()[0];
    let rows = |page| tab.model.game_list(Some(company), page).groups[0].rows.len();
    assert_eq!((0..12).map(rows).sum::<usize>(), 241);
}

#[test]
fn a_move_writes_only_what_changed() {
    let mut tab = open(&format!("vs=friend&tricky=50&moves={}", "a1-a1.".repeat(5000)));
    tab.paste("vs=friend&moves=b2").browser.0.written.set(0);
    assert!((1..700).contains(&tab.play("a1").browser.0.written.get()));
}

#[test]
fn deleting_a_game_makes_room_and_leaves_the_score() {
    let long = format!("vs=friend&tricky=50&moves={}a1.a2.b1.b2", "a1-a1.".repeat(500));
    let mut tab = open(&long);
    let id = tab.play("c1").model.game().id;
    tab.browser.leave_room(Some(0));
    assert!(tab.paste(ALMOST_WON).play("c1").alert().contains("full"));
    assert_eq!(tab.run(Action::DeleteGame(id)).alert(), "");
    assert_eq!((tab.reopen().tally(), tab.kept()), ([1, 0, 0], vec!["a1.a2.b1.b2.c1".into()]));
    assert_eq!(tab.paste("vs=friend&tricky=50").tally(), [1, 0, 0]);
}

#[test]
fn a_wrong_clock_dates_only_the_games_played_under_it() {
    const YEARS: u64 = 100_000_000_000;
    let mut tab = open("");
    let clock = |tab: &Tab| tab.browser.0.clock.get();
    tab.browser.0.clock.set(clock(&tab) + YEARS);
    tab.paste("vs=friend&moves=a1").browser.0.clock.update(|now| now - YEARS);
    assert_eq!(tab.paste("vs=friend&moves=b2").reopen().kept(), ["b2", "a1"]);
    let games = tab.model.saved.data().loose_games();
    assert!(games[0].date <= Some(clock(&tab)) && games[1].date > Some(clock(&tab)));
}

#[test]
fn a_game_keeps_its_players() {
    let mut tab = open("");
    let id = tab.meet("Ann", "Bob", None).play("a1 a2").model.game().id;
    tab.meet("Cat", "Dan", None).run(Action::Continue(id));
    assert!(tab.play("b1").status().ends_with("Ann played b1. Bob’s turn."), "{}", tab.status());
    assert!(tab.play("b2 c1").reopen().status().ends_with("Ann wins!"));
    assert_eq!(tab.act(NewGame).status(), "Ann’s turn.");
}

#[test]
fn a_game_by_link_from_version_2_or_3_shows_the_score_that_it_showed() {
    for save in [SAVE_2, SAVE_3] {
        let tab = holding(save).open("vs=friend&id=a1");
        assert_eq!((tab.model.game().own_side(), tab.tally()), (Some(Mark::O), [1, 0, 0]));
        assert!(tab.status().ends_with("Two words wins!"), "{}", tab.status());
        let data = tab.model.saved.data();
        let listed = data.companies().into_keys().map(|company| data.total(company).games());
        assert_eq!(listed.sum::<u32>(), 5, "the list counts that game once");
    }
}

#[test]
fn a_version_4_save_opens_whole() {
    let mut tab = holding(SAVE_4).open("");
    assert_eq!((tab.alert(), tab.kept().len()), ("".into(), 4));
    assert_eq!(
        tab.list(),
        [
            "A friend [0, 0, 0]: b2.a1 waits",
            "Zoë · Bo [1, 0, 0]: a1.b1.a2.b2.a3",
            "First [1, 0, 0]: b2.a1.c1.b1.a3, a3.a1.b3.b1.c3"
        ]
    );
    assert_eq!(tab.paste("vs=friend&id=971f8d94cff").act(NewGame).status(), "Bo’s turn.");
    assert_eq!(tab.paste("vs=first").model.stars().unwrap().count(), 1);
}
