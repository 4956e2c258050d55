//! Rubrics, and the harnesses that come with the command.

use crate::{Folder, java_first};

#[test]
fn the_java_rubric_grades_a_class_with_a_move_method() {
    let folder = Folder::new();
    folder.run("new java --rubric").expect(0, &["rubric/TicTacToe.java"]);
    let starter = folder.read("rubric/TicTacToe.java");
    let first = starter.replace("place = 8; place >= 0; place--", "place = 0; place < 9; place++");
    let random = starter.replace(
        "int place = 8; place >= 0; place--",
        "int place = dice.nextInt(9); ; place = dice.nextInt(9)",
    );
    let chatty = first.replace("return;", "System.out.println(\"I moved\"); return;");
    folder.write("class/ann/TicTacToe.java", &starter);
    folder.write(
        "class/bo/src/hw/TicTacToe-1.java",
        format!("package hw;\n{}", chatty.replace("void", "private void")),
    );
    folder.write(
        "class/bo/src/hw/Main.java",
        "package hw; class Main { public static void main(String[] a) {} }",
    );
    folder.write(
        "class/cy/TicTacToe.java",
        random.replace(
            "    char[][]",
            "java.util.Random dice = new java.util.Random(1); static char[][]",
        ),
    );
    folder.write("class/di/TicTacToe.java", first.replace("machineMove", "move"));
    folder.write("class/TicTacToe.java", &starter).write("class/bo/TicTacToe.java", &starter);
    assert_eq!(
        folder.grades("class --rubric rubric/rubric.toml"),
        ["TicTacToe none", "ann none", "bo first", "cy random", "di not-graded"]
    );
    assert_eq!(folder.sheet("grades.csv")[0]["starter"], "true");
    assert!(folder.read("grades.feedback/di.html").contains("machineMove"));
    folder.run("new java --rubric").expect(2, &["already there"]);
}

#[test]
fn the_python_rubric_grades_a_function_in_a_file_that_plays_a_game_of_its_own() {
    let folder = Folder::new();
    folder.run("new python --rubric").expect(0, &[]);
    let starter = folder.read("rubric/tictactoe.py");
    let first = starter.replace("empty[-1]", "empty[0]");
    let game =
        "import os; os.system('echo Hi')\nwhile True:\n    try: input('Row?')\n    except: pass";
    let pausing = first.replace("    return", "    __import__('time').sleep(1)\n    return");
    folder.write("class/ann/Tic Tac Toe.py", format!("{pausing}\n{game}"));
    folder
        .write("class/ed/tictactoe.py", &starter)
        .write("class/ed/mine.py", format!("input('Name?')\n{first}"));
    folder.write("class/ann/harness.py", folder.read("rubric/harness.py"));
    folder.write(
        "class/bo/tictactoe.py",
        starter.replace("empty[-1]", "__import__('random').choice(empty)"),
    );
    folder.write("class/cy.py", &starter).write("class/di/TicTacToe.java", "");
    assert_eq!(
        folder.grades("class --rubric rubric/rubric.toml"),
        ["ann first", "bo random", "cy none", "di not-graded", "ed first"]
    );
}

#[test]
fn a_rubric_may_give_its_own_commands_game_and_points() {
    let folder = Folder::new();
    let rubric = "\u{feff}rules = 'game=misere'\r\nfile = 'bot.c'\r\nbuild = 'cc -DPLACE=0 bot.c -o player'\r\n\
        run = './player'\r\n[[step]]\r\nname = 'Part A'\r\nlike = 'first'\r\npoints = 2.5\r\n";
    let source = include_str!("../../starters/my_bot.c").replace("count - 1", "PLACE");
    folder
        .write("rubric.toml", rubric)
        .write("class/ann/bot.c", source)
        .write("class/bo.java", java_first());
    assert_eq!(folder.grades("class --rubric rubric.toml"), ["ann Part A", "bo not-graded"]);
    assert_eq!(folder.sheet("grades.csv")[0]["points"], "2.5");
}

#[test]
fn a_mistake_in_a_rubric_is_refused_with_its_line() {
    let step = "[[step]]\nname = 'a'\npoints = 5\n";
    for (rubric, line, cause) in [
        (format!("\nsides = 'o'\n{step}"), 2, "unknown field `sides`"),
        (format!("side = 'z'\n{step}"), 1, "x or o"),
        (format!("side = o\n{step}"), 1, "quoted"),
        (format!("\n\nrules = 'triky=5'\n{step}"), 3, "triky"),
        (format!("time = 0\n{step}"), 1, "seconds"),
        (format!("file = 'a.py'\nharness = ['gone.py']\n{step}"), 2, "gone.py was not found"),
        (format!("run = 'sh a'\n{step}"), 1, "needs `file`"),
        (format!("file = 'a.c'\nbuild = 'make'\n{step}"), 2, "needs `run`"),
        (format!("{step}like = 'clever'"), 4, "none of the levels"),
        (format!("{step}{step}"), 5, "a name of its own"),
        (format!("{step}[[step]]\nname = 'b'\npoints = 4"), 6, "cannot be under 5"),
        (format!("{step}[[step]]\nname = 'b'"), 4, "points"),
        (format!("{step}side = 'o'"), 4, "unknown field `side`"),
        ("step = []".into(), 1, "needs a step"),
    ] {
        let ran = Folder::new().write("r.toml", rubric).run("grade . --rubric r.toml");
        ran.expect(2, &[&format!("r.toml, line {line}: "), cause]);
    }
}

#[test]
fn the_wanted_class_or_function_is_found_under_any_files_name() {
    let folder = Folder::new();
    folder.run("new java --rubric").expect(0, &[]);
    let starter = folder.read("rubric/TicTacToe.java");
    let first = starter.replace("place = 8; place >= 0; place--", "place = 0; place < 9; place++");
    folder.write("flat/TicTacToe.java", &starter);
    folder.write("flat/ann_TicTacToe.java", &first).write("flat/bo_TicTacToe.java", &first);
    let grades = |class| folder.grades(&format!("{class} --rubric rubric/rubric.toml"));
    assert_eq!(grades("flat"), ["TicTacToe none", "ann_TicTacToe first", "bo_TicTacToe first"]);

    let draft = starter.replace("place = 8", "place = 4 + 4");
    folder.write("canvas/a_1_10_TicTacToe.java", &draft).write("canvas/a_1_20_Final.java", &first);
    folder
        .write("canvas/b_2_11_TicTacToe.java", &draft)
        .write("canvas/b_2_21_TicTacToe (1).java", &first);
    assert_eq!(grades("canvas"), ["a first", "b first"]);
    folder.write("cy/TicTacToe.java", &starter).write("cy/TicTacToe copy.java", &first);
    folder.write("di/TicTacToe.java", &first).write("di/Old.java", &draft);
    assert_eq!([grades("cy"), grades("di")], [["cy first"], ["di first"]]);

    let folder = Folder::new();
    folder.run("new python --rubric").expect(0, &[]);
    let starter = folder.read("rubric/tictactoe.py");
    let first = format!("# my tictactoe homework\n{}", starter.replace("empty[-1]", "empty[0]"));
    folder.write("ed/tictactoe.py", &starter).write("ed/final.py", first);
    folder.write("ed/test_final.py", "from final import machine_move");
    assert_eq!(folder.grades("ed --rubric rubric/rubric.toml"), ["ed first"]);
}
