use tricky_tic_tac_toe::game::{Mark, Outcome};

use crate::{FIRST_FREE, Folder, MINIMAX, TRICKY, python, run};

#[test]
fn each_starter_plays_legally_and_is_never_overwritten() {
    for (language, file) in [
        ("java", "MyBot.java"),
        ("python", "my_bot.py"),
        ("javascript", "my_bot.js"),
        ("rust", "my_bot.rs"),
        ("c", "my_bot.c"),
        ("c++", "my_bot.cpp"),
    ] {
        let folder = Folder::new();
        folder.run(&format!("new {language}")).expect(0, &[file]);
        assert!(folder.read(file).contains("Begin here"));
        folder.run(&format!("check {file}")).expect(1, &["It can be beaten"]);
        folder.run(&format!("check --like random {file}")).expect(1, &["never picked a1"]);
        for rules in ["tricky=50", "game=ultimate", "size=15"] {
            let played =
                folder.run(&format!("match {file} random --games 2 --rules {rules} --json")).json();
            assert!(
                played["players"].as_array().unwrap().iter().all(|it| it["forfeits"] == 0),
                "{played}"
            );
        }
        folder.write(file, "my work").run(&format!("new {language}")).expect(2, &["already there"]);
        assert_eq!(folder.read(file), "my work");
    }
}

#[test]
fn a_loss_is_drawn_with_its_cause_and_a_link_that_replays_it() {
    let ran = run("check first --site https://example.com/game/#old");
    ran.expect(
        1,
        &["as O, in 5 turns", "1 X O O", "The move that lost was b1, on turn 2. Better is b2:"],
    );
    assert!(ran.said.contains("\nhttps://example.com/game/#turn=2&analyse=on&at=2&"));
    let link = ran.link();
    assert_eq!(
        (link.record.position().outcome(), link.players.side),
        (Some(Outcome::Won(Mark::X)), Mark::X)
    );
}

#[test]
fn a_steady_bot_is_proven_and_one_that_varies_is_not() {
    let folder = Folder::new();
    let proven =
        folder.write("bot.py", MINIMAX).run("check 'python3 bot.py' --json").expect(0, &[]).json();
    assert!(proven["proven"] == true && proven["games"].as_u64() > Some(500), "{proven}");
    folder.run(&format!("check '{TRICKY} bot peacemaker'")).expect(0, &["evidence, and no proof"]);
}

#[test]
fn the_four_steps_of_the_assignment_are_told_apart() {
    let folder = Folder::new();
    folder.write("first.py", python(FIRST_FREE)).write("minimax.py", MINIMAX);
    folder.run("check --like first first.py").expect(0, &["that can arise against it"]);
    folder.run("check --like random first.py").expect(1, &["never picked b1"]);
    folder.run("check --like random random").expect(0, &["all 4520 positions"]);
    folder.run("check --like blocker builder").expect(0, &[]);
    let unlike = folder.run("check --like blocker first.py");
    assert_eq!(unlike.expect(1, &["where blocker plays"]).link().record.turns().len(), 4);
    folder.run("check minimax.py").expect(0, &["It held all"]);
}

#[test]
fn under_lightning_it_gives_the_odds_and_the_costliest_move() {
    let first = run("check first --rules tricky=50 --json").expect(1, &[]).json();
    let win = |player: &str| first["odds"][player]["win"].as_f64().unwrap();
    assert!((win("perfect_x") - 0.463).abs() < 0.001 && win("x") < 0.2, "{first}");
    run("check first --rules tricky=50").expect(1, &["exact odds", "costliest move"]);
    run("check perfect --rules tricky=50").expect(0, &["best odds", "estimated odds"]);
}

#[test]
fn a_large_game_is_sampled_and_says_so() {
    let ran = run("check first --rules 'size=7&line=4' --games 2");
    ran.expect(1, &["sample of 8 games", "too large to exhaust", "The move that lost"]);
    assert_eq!(ran.link().record.position().outcome(), Some(Outcome::Won(ran.link().players.side)));
    run("check --like first first --rules size=7").expect(0, &["a sample of"]);
}

#[test]
fn a_folder_is_graded_in_one_command() {
    let folder = Folder::new();
    folder
        .write("class/ann.py", MINIMAX)
        .write("class/notes.txt", "")
        .write("class/cy.rs", "fn main( {");
    folder.write("class/bo/bot.py", python(FIRST_FREE)).write("class/bo/main.py", "");
    folder.run("check class --csv grades.csv").expect(
        1,
        &[
            "PASS ann.py",
            "FAIL bo/bot.py:",
            "notes.txt is not a bot",
            "does not compile",
            "1 of 3 passed",
        ],
    );
    let grades = crate::contests::rows(&folder.read("grades.csv"));
    let rows = Vec::from_iter(grades.iter().map(|row| format!("{} {}", &row[0], &row[1])));
    assert_eq!(rows, ["ann.py true", "bo/bot.py false", "cy.rs false"]);
}

#[test]
fn a_csv_never_replaces_a_bot_and_a_failed_run_leaves_the_last_one() {
    let folder = Folder::new();
    folder.write("bot.py", MINIMAX).run("check --csv bot.py first").expect(2, &["left alone"]);
    folder
        .write("old.csv", "grades")
        .run("check first --like perfect --rules size=7 --csv old.csv")
        .expect(2, &[]);
    assert_eq!([folder.read("bot.py"), folder.read("old.csv")], [MINIMAX, "grades"]);
}

#[cfg(unix)]
#[test]
fn a_csv_is_replaced_through_its_link_and_keeps_its_permissions() {
    use std::fs::{Permissions, read_dir, set_permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    folder.write("term/grades.csv", "old");
    let [link, file] = ["latest.csv", "term/grades.csv"].map(|it| folder.0.path().join(it));
    symlink(&file, &link).unwrap();
    set_permissions(&file, Permissions::from_mode(0o640)).unwrap();

    folder.run("check first --like first --csv latest.csv").expect(0, &[]);
    assert!(
        link.is_symlink() && folder.read("term/grades.csv").starts_with("\u{feff}player,passed")
    );
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(read_dir(file.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_mistake_in_the_command_exits_with_2_and_names_its_cause() {
    for (line, cause) in [
        ("check perfekt", "“perfekt” was not found"),
        ("check nobody.py", "nobody.py was not found"),
        ("check \"python3 'bot.py\"", "quotation mark"),
        ("check first --rules size=99", "the size must be"),
        ("check first --rules ultimate", "keys and values"),
        ("check first --rules moves=a1.a2.b1.b2.c1", "already over"),
        ("check first --like perfect --rules size=7", "searches"),
        ("match peacemaker first --rules game=misere", "does not play"),
        ("match first first --games 0", "--games"),
        ("match first first --time 0", "number of seconds"),
        ("match first first --csv no/such/games.csv", "cannot write"),
        ("match first first --csv .", "left alone"),
        ("match gomocup:sh first", "five in a row"),
        ("tournament first", "two players"),
    ] {
        run(line).expect(2, &[cause]);
    }
}

#[test]
fn a_misspelt_rule_is_refused_but_no_link_of_our_own() {
    run("check first --rules triky=50").expect(2, &["no key “triky”"]);
    let link = run("check first").said.lines().last().unwrap().to_owned();
    run(&format!("solve '{link}'")).expect(0, &[]);
}

#[test]
fn a_students_folder_may_have_data_and_several_java_files() {
    let folder = Folder::new();
    folder
        .write("class/ann/bot.py", format!("open('book.txt')\n{}", python(FIRST_FREE)))
        .write("class/ann/book.txt", "");
    let java =
        include_str!("../../starters/MyBot.java").replace("legal.length - 1", "Helper.PLACE");
    folder
        .write("class/bo/MyBot.java", java)
        .write("class/bo/Helper.java", "class Helper { static int PLACE = 0; }");
    folder.run("check class --like first").expect(0, &["2 of 2 passed"]);
}

#[test]
fn a_choice_that_is_not_fair_is_not_random() {
    for (choice, fault) in [
        ("legal[int(random.random()) * len(legal)]", "never picked b1"),
        ("random.choice(legal[:2])", "never picked c1"),
        ("random.choice(legal[:-1] or legal)", "never picked c3"),
        ("random.choice(legal + legal[:1])", "picked a1"),
    ] {
        let bot = "import random\n".to_owned() + &python(&format!("print({choice}, flush=True)"));
        Folder::new().write("bot.py", bot).run("check --like random bot.py").expect(1, &[fault]);
    }
}

/// A minimax that plays `slip` wherever `when` holds. `asked` counts its requests.
fn minimax_but(when: &str, slip: &str) -> String {
    let search = MINIMAX.split("\nfor ").next().unwrap();
    let answer = format!(
        "asked += 1; marks = board.replace('/', '')\n    best = max(free(marks), key=lambda it: worth(marks, me, it))\n    print({slip} if {when} else best + 1, flush=True)"
    );
    format!("{search}\nimport random\nrandom.seed(1)\nasked = 0\n{}", python(&answer))
}

#[test]
fn a_flag_or_a_rare_slip_is_no_proof() {
    for (when, slip) in
        [("asked == 1", "legal[0]"), ("random.random() < 0.001", "random.choice(legal)")]
    {
        let folder = Folder::new();
        folder
            .write("bot.py", minimax_but(when, slip))
            .run("check bot.py")
            .expect(1, &["can be beaten"]);
    }
    let folder = Folder::new();
    folder
        .write("bot.py", MINIMAX)
        .run("check bot.py")
        .expect(0, &["a proof, so long as it always does"]);
}

#[test]
fn a_bot_is_asked_only_about_its_own_side_and_what_can_arise_against_it() {
    let folder = Folder::new();
    folder.write("o.py", minimax_but("me == 'x'", "legal[0]"));
    for (options, code) in [("", 1), ("--side x", 1), ("--side O", 0), ("--rules side=o", 0)] {
        folder.run(&format!("check o.py {options}")).expect(code, &[]);
    }
    // In a lost position it has no reason to block, but it never meets one.
    let wins = "any(all(marks[n] == side or n == place for n in line) for line in LINES)";
    let eager = MINIMAX
        .replace("worth(marks, side, place))", &format!("(worth(marks, side, place), {wins}))"));
    folder.write("bot.py", eager).run("check --like blocker bot.py").expect(0, &[]);
}

#[test]
fn on_a_large_board_a_loss_is_no_failure_without_a_proven_mistake() {
    // X has an open three, so O has lost whatever it does.
    run("check first --side o --games 1 --rules 'size=7&line=4&moves=c4.a1.d4.g7.e4'")
        .expect(0, &["It lost", "even best play may lose"]);
}

#[test]
fn with_no_site_a_failure_has_no_address() {
    let ran = run("check first");
    assert!(!ran.expect(1, &["paste this", "\n#turn=2&"]).said.contains("http"));
}

#[test]
fn a_report_that_cannot_be_written_is_an_error() {
    run("tournament first random --csv a.csv --standings ./a.csv").expect(2, &["named twice"]);
    #[cfg(target_os = "linux")]
    Folder::new().shell("tricky check perfect --json > /dev/full").expect(2, &["cannot write"]);
}
