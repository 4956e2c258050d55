//! `play`, `solve` and `bot`.

use crate::{Folder, run};

#[test]
fn a_bad_move_is_asked_again_and_the_game_ends_with_its_link() {
    let ran = Folder::new().type_into("play vs=first", "hello\n\n0 0\n2 2\n1 1\n1,3\nA3\n");
    ran.expect(
        0,
        &[
            "Could not read “hello”",
            "off the board",
            "a1 is already taken",
            "O played b1: row 1, column 2.",
            "X wins.",
        ],
    );
    assert!(ran.said.ends_with("moves=b2.a1.c1.b1.a3\n"));
}

#[test]
fn lightning_is_told_and_leaving_keeps_the_game() {
    let ran =
        Folder::new().type_into("play 'vs=friend&tricky=90&clear=marked' --seed 1", "b2\nquit\n");
    ran.expect(
        0,
        &["Lightning cleared the X on b2.", "O, your row and column", "unfinished", "moves=b2-b2"],
    );
    Folder::new()
        .type_into("play 'game=ultimate&vs=friend'", "5 6\n")
        .expect(0, &["rows 4 to 6, and columns 7 to 9"]);
}

#[test]
fn solve_is_exact_on_3_by_3_and_says_what_it_knows_elsewhere() {
    run("solve tricky=50").expect(0, &["b2    +0.194828  46.30%"]);
    run("solve moves=a1.a2.b1.b2.c1").expect(0, &["X wins."]);
    let moves = run("solve 'size=7&line=4&moves=c4.a1.d4.g7' --json").json()["moves"].clone();
    assert_eq!(
        (&moves[0]["basis"], &moves[0]["value"], moves.as_array().unwrap().len()),
        (&"proven".into(), &1.0.into(), 45)
    );
    assert_eq!(
        run("solve 'game=ultimate&moves=e5' --json").json()["moves"][0]["basis"],
        "estimated"
    );
}

#[test]
fn solve_grades_each_move() {
    // O must block at c1 on the small board, and X at e1 on the large one.
    for (link, best) in [("moves=a1.b2.b1", "c1"), ("size=5&moves=a5.a1.b4.b1.d3.c1.e5.d1", "e1")] {
        let moves = run(&format!("solve '{link}' --json")).json()["moves"].clone();
        let [first, rest @ ..] = &moves.as_array().unwrap()[..] else { panic!("no moves") };
        assert_eq!([&first["square"], &first["grade"]], [best, "best"]);
        assert!(rest.iter().all(|it| it["grade"] == "blunder" && it["value"] == -1.0), "{moves}");
    }
    run("solve moves=a1.b2.b1").expect(0, &["loss  grade", "c1    +0.000000", "0.00%  best"]);
}

#[test]
fn a_level_speaks_the_protocol() {
    let requests = "o xx./.o./... c1,a2,c2,a3,b3,c3 v=1&moves=a1.b2.b1 later-field\r\n\nx xx./oo./... c1,c2,a3,b3,c3 moves=a1.a2.b1.b2\n";
    assert_eq!(Folder::new().type_into("bot blocker", requests).expect(0, &[]).said, "c1\nc1\n");
    Folder::new()
        .type_into("bot first", "o x../.../... b1 v=1\n")
        .expect(2, &["not those of its link"]);
    Folder::new().type_into("bot blocker", "hello\n").expect(2, &["four fields"]);
}

#[test]
fn solve_takes_a_list_of_moves_or_a_record() {
    run("solve '1 a1 a2 2 b1 b2 {oops} 3 c1 1-0'").expect(0, &["3 by 3", "X wins."]);
    let moves =
        String::from_iter((1..=9).map(|turn| format!("{},{},0\r\n", (turn + 1) / 2, 2 - turn % 2)));
    let folder = Folder::new();
    folder.write("game.psq", format!("Piskvorky 11x11, 11:11, 0\r\n{moves}-1\r\n"));
    folder.run("solve game.psq").expect(0, &["11 by 11", "X wins."]);
    run("solve 'b2 b2'").expect(2, &["Turn 2: b2 is already taken"]);
}
