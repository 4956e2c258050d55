//! `tricky grade`: who gets a row, and what the reports say.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use serde_json::Value;

use crate::{FIRST_FREE, Folder, MINIMAX, java_first, python, zip};

const STARTER: &str = include_str!("../../starters/my_bot.py");

#[test]
fn what_could_not_be_graded_has_a_cause_and_is_never_a_zero() {
    let folder = Folder::new();
    let cases = [
        ("a/essay.pdf", String::new(), "no source file"),
        ("b.java", "class {".into(), "does not compile"),
        ("c.py", "import no_such_module".into(), "ModuleNotFoundError"),
        ("d.py", "print('Your move?'); input()".into(), "not a square"),
        ("e.zip", "no zip".into(), "not a zip"),
        ("f.rar", String::new(), "no source file"),
        ("g/one.py", python(FIRST_FREE), "could be the bot"),
        ("gg.py", "print(input().split()[2][:2])".into(), "never call exit"),
        ("h.py", python("time.sleep(9 * ('x' in board)); print(legal[0], flush=True)"), "too slow"),
    ];
    for (name, text, _) in &cases {
        folder.write(format!("class/{name}"), text);
    }
    folder.write("class/g/two.py", MINIMAX).grades("class --time 0.5");
    let sheet = folder.sheet("grades.csv");
    assert_eq!(sheet.len(), cases.len());
    for (row, (.., cause)) in sheet.iter().zip(cases) {
        assert_eq!([&row["status"], &row["best"], &row["points"]], ["not-graded", "none", ""]);
        assert!(row["cause"].contains(cause), "{row:?}");
        assert!(folder.read(&format!("grades.feedback/{}", row["feedback"])).contains(cause));
    }
}

#[test]
fn the_sheet_has_points_lateness_and_the_untouched_starter_and_each_page_draws_the_failure() {
    let export = zip([
        ("doezoë_LATE_11_901_my_bot.py", "import helper\n".to_owned() + &python(FIRST_FREE)),
        ("doezoë_LATE_11_902_helper.py", String::new()),
        ("roe_12_903_my_bot.py", STARTER.replace('\n', "\r\n")),
        ("roe_13_904_solution.py", STARTER.into()),
        ("roe_13_906_solution-1.py", MINIMAX.into()),
        ("<b>=poe_14_905_bot.py", python("print('a1', flush=True)")),
    ]);
    let folder = Folder::new();
    folder.write("export.zip", export).grades("export.zip");
    let columns = ["student", "id", "status", "best", "points", "late", "starter"];
    let sheet = folder.sheet("grades.csv");
    assert_eq!(
        Vec::from_iter(sheet.iter().map(|row| columns.map(|it| &*row[it]).join(" "))),
        [
            "'<b>=poe 14 graded none 0 false false",
            "doezoë 11 graded first 70 true false",
            "roe 12 graded none 0 false true",
            "roe 13 graded unbeaten 100 false false"
        ]
    );
    assert!(folder.read("grades.csv").starts_with('\u{feff}'));
    let pages = Vec::from_iter(
        sheet.iter().map(|row| folder.read(&format!("grades.feedback/{}", row["feedback"]))),
    );
    assert!(pages[0].contains("&lt;b&gt;=poe") && pages[0].contains("already taken"));
    assert!(pages[1].contains("never picked") && pages[1].contains("O b1: the mistake"));
    assert!(pages[1].contains("It was asked here") && pages[1].contains("The right move is b2."));
    folder.run("grade export.zip --junit junit.xml").expect(2, &["4 students' work"]);
    assert!(pages[2].contains("starter, unchanged") && pages[3].contains("100 of 100"));
    assert!(pages.iter().all(|it| !it.contains("href") && !it.contains("src=")));
}

#[test]
fn a_student_gets_the_teachers_verdict_on_their_own_folder() {
    let (folder, helped) = (Folder::new(), java_first().replace("legal[0]", "legal[Helper.PLACE]"));
    let helper = "public class Helper { public static int PLACE = 0; }";
    let imports =
        "from util import place\n".to_owned() + &python("print(legal[place], flush=True)");
    for (name, text) in [
        ("ann/src/MyBot.java", &*helped),
        ("ann/src/Helper.java", helper),
        (
            "bo/game/Play.java",
            &format!("package game; import util.Helper; {}", helped.replace("MyBot", "Play")),
        ),
        ("bo/util/Helper.java", &format!("package util; {helper}")),
        ("cy/solution.py", &imports),
        ("cy/util.py", "place = 0"),
        ("di/my_bot.py", &python(FIRST_FREE)),
        ("di/my_bot (1).py", STARTER),
        ("di/my_bot-2.py", "# A draft"),
        ("di/test_my_bot.py", "import my_bot"),
    ] {
        folder.write(format!("class/{name}"), text);
    }
    let teachers = folder.grades("class");
    assert_eq!(teachers, ["ann first", "bo first", "cy first", "di first"]);
    let notes = &folder.sheet("grades.csv")[3]["notes"];
    assert!(
        notes.contains("not my_bot (1).py, which is the starter")
            && notes.contains("not my_bot-2.py, which is named as a copy")
    );
    for grade in &teachers {
        let (student, _) = grade.split_once(' ').unwrap();
        assert_eq!(folder.grades(&format!("class/{student}")), [&**grade]);
        let checked = folder.run(&format!("check --like first class/{student} --json"));
        checked.expect(0, &["\"passed\": true"]);
        assert!(checked.said.starts_with('{'), "{student} is taken for a class");
    }
    folder
        .shell("tricky check --like first class/*")
        .expect(0, &["PASS class/ann", "PASS class/di", "4 of 4"]);
    folder.shell("cd class/cy && tricky grade .").expect(0, &["cy: It reaches “first”"]);
}

#[test]
fn no_file_is_lost_from_a_flat_class() {
    let folder = Folder::new();
    let names: [&[u8]; 6] =
        [b"Zo\xe9.py", b"Zo\xeb.py", b"ann.py", b"bot-1.py", b"bot-2.py", b"my_bot.py"];
    for name in names {
        folder.write(OsStr::from_bytes(&[b"class/", name].concat()), python(FIRST_FREE));
    }
    folder.write("class/ann (1).py", STARTER);
    let firsts = ["Zo\u{fffd}", "Zo\u{fffd}", "ann", "bot-1", "bot-2", "my_bot"]
        .map(|it| format!("{it} first"));
    assert_eq!(folder.grades("class --side o"), firsts);
    assert_eq!(folder.grades("class --side o --one"), ["class first"]);
    assert!(
        folder.sheet("grades.csv")[0]["notes"].contains("not ann (1).py, which is the starter")
    );
    folder
        .write("canvas/ann_1_7_a.py", "import b")
        .write("canvas/ann_1_8_b.py", python(FIRST_FREE));
    folder.write("canvas/bo_2_9_b.py", STARTER);
    folder.shell("tricky check --like first canvas/*").expect(1, &["FAIL bo:", "of 2 passed"]);
}

#[test]
fn java_is_built_afresh_and_in_one_way_alone_or_in_a_folder() {
    let (folder, helper) = (Folder::new(), "class Helper { static int PLACE = 0; }");
    let source = "\u{feff}package edu;\n".to_owned()
        + &java_first().replace("legal[0]", "legal[Helper.PLACE]");
    folder.write("ann/MyBot-1.java", [source.as_bytes(), b"// \xe9"].concat());
    folder.write("ann/Helper.java", format!("package edu; {helper}"));
    for player in ["ann", "ann/MyBot-1.java"] {
        folder.run(&format!("check --like first --side o {player}")).expect(0, &[]);
    }
    folder.shell("cd ann && javac -d . Helper.java && cp edu/Helper.class .").expect(0, &[]);
    folder.write("ann/Helper.java", format!("package edu; {helper} }}"));
    for player in ["ann", "ann/MyBot-1.java"] {
        folder.run(&format!("check --like first {player}")).expect(1, &["does not compile"]);
    }
}

#[test]
fn one_submission_has_reports_for_gradescope_and_junit() {
    let folder = Folder::new();
    let reports = |source: &str| {
        let line = "grade 'a&b' --gradescope results.json --junit junit.xml";
        folder.write("a&b/bot.py", source).run(line).expect(0, &[]);
        let read = "import xml.etree.ElementTree as t; r = t.parse('junit.xml').getroot(); \
            print(r.get('name'), r.get('failures'), r.get('errors'), [[e.tag for e in c] for c in r])";
        let results: Value = serde_json::from_str(&folder.read("results.json")).unwrap();
        (results, folder.shell(&format!("python3 -c \"{read}\"")).said)
    };
    let (results, junit) = reports(&python(FIRST_FREE));
    assert_eq!(
        (&results["score"], &results["tests"][0]["status"]),
        (&70.0.into(), &"passed".into())
    );
    assert_eq!(junit, "a&b 3 0 [[], ['failure'], ['failure'], ['failure']]\n");
    let (results, junit) = reports("raise SystemExit('<\\x01\\uffff>')");
    assert!(results["score"].is_null() && results["output"].as_str().unwrap().contains("stopped"));
    assert_eq!(junit, "a&b 0 4 [['error'], ['error'], ['error'], ['error']]\n");
}

#[test]
fn a_language_that_this_computer_lacks_is_never_a_students_failure() {
    let folder = Folder::new();
    folder.write("class/ann.java", java_first()).write("class/bo.java", java_first());
    folder
        .shell("PATH=; tricky grade class")
        .expect(0, &["0 of 2 were graded", "“java” is not installed"]);
    for command in ["check", "tournament"] {
        folder.shell(&format!("PATH=; tricky {command} class")).expect(2, &["is not installed"]);
    }
}

#[test]
fn of_two_versions_the_students_own_latest_is_graded_or_neither() {
    let (folder, first) = (Folder::new(), python(FIRST_FREE));
    let old = python("print(legal[-1], flush=True)");
    folder.write("canvas/a_1_10_hw.zip", zip([("bot.py", &old)]));
    folder.write("canvas/a_1_20_hw-1.zip", zip([("hw/bot.py", &first)]));
    folder
        .write("canvas/b_2_90_my_bot.py", &old)
        .write("canvas/b_2_100_hw.zip", zip([("my_bot.py", &first)]));
    folder.write("canvas/c_3_11_bot-2.py", &old).write("canvas/c_3_21_bot.py", &first);
    assert_eq!(folder.grades("canvas --side o"), ["a first", "b first", "c first"]);

    folder.write("class/a/my_bot.py", STARTER).write("class/a/my_bot (1).py", &first);
    folder.write("class/b/my_bot.py", STARTER).write("class/b/mine/solution.py", &first);
    folder.write("class/c/bot.py", &first).write("class/c/old.zip", "cut short");
    folder.write("class/d/hw/bot.py", &first).write("class/d/hw.zip", zip([("bot.py", &old)]));
    folder.write("class/e/src/MyBot.java", java_first().replace("legal[0]", "legal[Brain.PLACE]"));
    for (name, place) in [("src/Brain", 0), ("src/Brain - Copy", 1), ("old/Brain", 1)] {
        folder.write(
            format!("class/e/{name}.java"),
            format!("class Brain {{ static int PLACE = {place}; }}"),
        );
    }
    assert_eq!(
        folder.grades("class --side o"),
        ["a first", "b first", "c first", "d not-graded", "e first"]
    );
}

#[test]
fn a_name_that_only_looks_like_a_course_sites_merges_nobody() {
    let (folder, bot) = (Folder::new(), python("print(legal[-1], flush=True)"));
    for name in [
        "a/cs_1_2_ann.py",
        "a/cs_1_2_bo.py",
        "b/t_1_11_ann/bot.py",
        "b/t_1_12_bo/bot.py",
        "c/bot.py",
    ] {
        folder.write(name, &bot);
    }
    folder.write("c/Screenshot_20270101_101500_Chrome.jpg", "");
    assert_eq!(["a", "b", "c"].map(|it| folder.grades(it).len()), [2, 2, 1]);
}

#[test]
fn any_executable_is_a_bot() {
    let folder = Folder::new();
    for name in ["a.bot", "b.pl"] {
        folder.write(name, "#!/bin/sh\nwhile read -r _ _ legal _; do echo ${legal##*,}; done");
    }
    folder.write("notes.txt", "").write("more.txt", "");
    folder
        .shell("chmod +x *; tricky check *")
        .expect(1, &["FAIL a.bot: It can be beaten", "0 of 2"]);
    folder.shell("tricky check *.txt").expect(2, &["none of those is a bot"]);
}

#[test]
fn a_class_is_found_inside_a_folder_or_a_zip_that_has_only_other_files_beside_it() {
    let (folder, bot) = (Folder::new(), python("print(legal[-1], flush=True)"));
    let class = [("README.txt", ""), ("hw/ann/my_bot.py", &bot), ("hw/bo/game.py", &bot)];
    folder.write("downloads/class.zip", zip(class)).write("downloads/grades.csv", "");
    for path in ["downloads/class.zip", "downloads"] {
        assert_eq!(folder.grades(path), ["ann none", "bo none"]);
    }
    assert_eq!(folder.write("cy.zip", zip([("hw/game.py", &bot)])).grades("cy.zip"), ["cy none"]);
}

#[test]
fn a_bot_that_crashes_or_chats_late_in_a_game_has_no_grade() {
    let folder = Folder::new();
    for (name, slip) in [("a", "sys.exit('I win')"), ("b", "print('Last move!')")] {
        let bot = python(&format!("len(legal) > 2 or {slip}; {FIRST_FREE}"));
        folder.write(format!("class/{name}.py"), bot);
    }
    let rubric = "[[step]]\nname = 'first'\nlike = 'first'\npoints = 70";
    let grades = folder.write("r.toml", rubric).grades("class --rubric r.toml");
    assert_eq!(grades, ["a not-graded", "b not-graded"]);
}

#[test]
fn an_export_inside_a_class_is_nobodys_grade_and_an_opened_zip_is_no_second_student() {
    let (folder, first) = (Folder::new(), python(FIRST_FREE));
    let export = zip([("ann_11_100_bot.py", &first), ("bo_12_101_bot.py", &first)]);
    folder.write("periods/one.zip", &export).write("periods/two.zip", &export);
    assert_eq!(folder.grades("periods"), ["one not-graded", "two not-graded"]);
    folder.write("canvas/ann_11_100_hw.zip", zip([("bot.py", &first)]));
    folder.write("canvas/ann_11_100_hw/bot.py", &first).write("canvas/bo_12_101_bot.py", &first);
    assert_eq!(folder.grades("canvas --side o"), ["ann first", "bo first"]);
}

#[test]
fn a_helper_is_not_taken_for_the_bot_and_the_latest_header_is_used() {
    let (folder, first) = (Folder::new(), python(FIRST_FREE));
    let in_c = "#include \"pick.h\"\n".to_owned()
        + &include_str!("../../starters/my_bot.c").replace("count - 1", "PLACE");
    folder
        .write("canvas/a_1_10_main.c", &in_c)
        .write("canvas/a_1_11_pick.h", "#define PLACE count - 1");
    folder
        .write("canvas/a_1_20_main-1.c", &in_c)
        .write("canvas/a_1_21_pick-1.h", "#define PLACE 0");
    folder
        .write("canvas/b_2_30_main.c", &in_c)
        .write("canvas/b_2_31_pick.h", "int pick(void);\n#define PLACE pick()");
    folder.write("canvas/b_2_32_pick.c", "/* Called by main() */ int pick(void) { return 0; }");
    assert_eq!(folder.grades("canvas --side o"), ["a first", "b first"]);

    folder.write("class/c/main.py", format!("import bot\n{first}"));
    folder.write("class/c/bot.py", "def parse_input(line): pass");
    folder
        .write("class/d/game.py", &first)
        .write("class/d/env/lib/site-packages/pip/main.py", "input()");
    let board = "class Board { public static void main(String[] a) {} }\npublic class MyBot";
    folder.write("class/e/MyBot.java", java_first().replace("public class MyBot", board));
    folder
        .write("class/f/step-1.py", STARTER.replace("-1", "- 1"))
        .write("class/f/step-2.py", &first);
    assert_eq!(folder.grades("class --side o"), ["c first", "d first", "e first", "f not-graded"]);
}

#[test]
fn a_class_is_not_taken_for_a_student_nor_a_student_for_a_class() {
    let (folder, first) = (Folder::new(), python(FIRST_FREE));
    let grades = |path: &str| folder.grades(&format!("{path} --side o"));
    let export = zip([("ann_11_100_bot.py", &first), ("bo_12_101_bot.py", &first)]);
    folder.write("a/my_bot.py", &first).write("a/export.zip", export);
    assert_eq!(grades("a"), ["export not-graded", "my_bot first"]);
    folder.write("b/hw_3_2701_bot.py", STARTER).write("b/hw_3_2702_bot.py", STARTER);
    assert_eq!(grades("b").len(), 2);
    folder.write("c/ann/my_bot.py", &first).write("c/bo/my_bot.py", &first);
    folder
        .write("c/bo/Screenshot_20270101_1010_a.jpg", "")
        .write("c/bo/Screenshot_20270102_1111_a.jpg", "");
    folder.write("c/ann/step1.py", STARTER).write("c/ann/step2.py", STARTER);
    assert_eq!(grades("c"), ["ann first", "bo first"]);
    folder.shell("tricky check --side o --like first c/*").expect(0, &["2 of 2"]);
}

#[test]
fn older_work_is_never_graded_in_place_of_newer() {
    let (folder, first) = (Folder::new(), python(FIRST_FREE));
    let old = python("print(legal[-1], flush=True)");
    folder
        .write("canvas/a_1_10_notes.txt", "")
        .write("canvas/a_1_11_hw.zip", zip([("my_bot.py", &old)]));
    folder.write("canvas/a_1_12_my_bot-1.py", &first);
    assert_eq!(folder.grades("canvas --side o"), ["a first"]);
    for (name, text) in [
        ("a_1_assignsubmission_file/old/my_bot.py", &*old),
        ("a_1_assignsubmission_file/final/src/my_bot.py", &first),
        ("b_2_assignsubmission_file/my_bot (1).py", &old),
        ("b_2_assignsubmission_file/my_bot (2).py", &first),
        ("c_3_assignsubmission_file/my_bot.py", &first),
        ("c_3_assignsubmission_onlinetext/my_bot.py", &old),
        ("d_4_assignsubmission_file/my_bot.py", STARTER),
        ("d_4_assignsubmission_file/solution.py", &first),
        ("d_4_assignsubmission_file/test_solution.py", "import solution"),
    ] {
        folder.write(format!("moodle/{name}"), text);
    }
    assert_eq!(
        folder.grades("moodle --side o"),
        ["a not-graded", "b not-graded", "c first", "d first"]
    );
}
