//! Programs that speak another protocol.

use crate::Folder;

#[test]
fn a_gomocup_engine_may_use_blank_lines_lower_case_suggestions_and_cr_endings() {
    let engine = r#"column=0; while read -r line; do echo "$line" >> heard; case $line in
        START*) printf '\r\nmessage hello\rok\r' ;;
        DONE*|TURN*) printf 'debug x\n\nSUGGEST %s,4\r' $column ;;
        PLAY*) printf '%s, 4\r' $column; column=$((column + 1)) ;;
        END*) exit ;;
    esac; done"#;
    let folder = Folder::new();
    let line = "match 'gomocup:sh engine.sh' first --rules 'size=11&moves=k11.k10' --games 1 --time 0.25 --links";
    folder
        .write("engine.sh", engine)
        .run(line)
        .expect(0, &["moves=k11.k10.a5.a1.b5.b1.c5.c1.d5.d1.e5\n", "won 1"]);
    let heard = folder.read("heard").replace("\r\n", " ");
    assert!(
        heard.contains("timeout_turn 250 BOARD 10,10,1 10,9,2 DONE PLAY 0,4 TURN 0,0 ")
            && heard.ends_with("END "),
        "{heard}"
    );
}

#[test]
fn a_codingame_engine_plays_ultimate_by_the_rules_that_it_knows() {
    let engine =
        "while True:\n    input()\n    print([input() for _ in range(int(input()))][0], 'hello')";
    let folder = Folder::new();
    let games = |player: &str, rules: &str| {
        let played = folder
            .write("engine.py", engine)
            .run(&format!("match '{player}' first --rules '{rules}' --games 2 --links --json"))
            .json();
        [0, 1].map(|game| played["links"][game]["link"].to_string())
    };
    assert_eq!(
        games("codingame:python3 engine.py", "game=ultimate"),
        games("first", "game=ultimate&tiebreak=boards")
    );
}

#[test]
fn an_engine_runs_in_its_own_folder_and_may_have_a_backslash_in_its_path() {
    let engine = "#!/bin/sh\nread -r _; cat ready; while read -r line; do case $line in DONE*) echo 0,0;; esac; done";
    let folder = Folder::new();
    folder.write("C:\\engines/a.sh", engine).write("C:\\engines/ready", "OK\n");
    let rules = "size=11&moves=b1.a9.c1.b9.d1.c9.e1.k1";
    let line = format!(
        "chmod +x */a.sh; tricky match 'gomocup:C:\\engines/a.sh' first --rules '{rules}' --games 1"
    );
    folder.shell(&line).expect(0, &["won 1"]);
}

#[test]
fn a_c_engine_that_never_flushes_is_told_so() {
    let engine = r#"#include <stdio.h>
        int main() { int n; for (;;) { scanf("%*d %*d %d", &n); while (n-- > 0) scanf("%*d %*d"); puts("4 4"); } }"#;
    let line = "cc -w engine.c && tricky match codingame:./a.out first --rules game=ultimate --games 1 --time 0.1";
    Folder::new().write("engine.c", engine).shell(line).expect(0, &["flush standard output"]);
}
