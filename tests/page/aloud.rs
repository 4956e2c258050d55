//! A game can be followed without sight.

use tricky_tic_tac_toe::model::Action;
use tricky_tic_tac_toe::words::status::answer;

use crate::tab::open;

#[test]
fn the_move_field_answers_on_every_board_that_takes_a_move() {
    let ultimate = "game=ultimate&vs=friend&from=xa1.xb1.xc1.oe5&first=o&moves=f4";
    for (link, word, said) in [
        ("", "board", "X has no marks. O has no marks."),
        ("", "last", "Nobody has moved yet."),
        ("size=11&vs=friend&moves=j7.a1.b2", " Board ", "X is on b2, j7. O is on a1."),
        (
            "vs=friend&tricky=50&moves=b2.a1-b2",
            "last",
            "O played a1. Lightning cleared the X on b2.",
        ),
        ("moves=b2.a1.c3&at=2&analyse=on", "board", "X is on b2. O is on a1."),
        ("moves=b2.a1.c3&at=2&analyse=on", "last", "O played a1."),
        ("lesson=1", "board", "X is on a1, c3. O is on b1, b2."),
        ("game=vanishing&vs=friend&moves=c3.a2.a1", "board", "X is on c3, a1. O is on a2."),
        (
            ultimate,
            "board",
            "X is on a1, b1, c1. O is on f4, e5. X won the top left board. Play in the top right board.",
        ),
    ] {
        let mut tab = open(link);
        assert_eq!(answer(&tab.settle().run(Action::Type(word.into())).model).unwrap().text, said);
        assert_eq!(tab.alert(), "");
    }
}

#[test]
fn help_names_the_other_words_and_a_repeat_is_read_out_again() {
    let mut tab = open("");
    let [first, second] =
        [(); 2].map(|()| answer(&tab.run(Action::Type("help".into())).model).unwrap());
    assert!(first != second && first.text.contains("board") && tab.status().contains("last"));
}

#[test]
fn an_answer_gives_way_to_the_machines_move() {
    let mut tab = open("vs=first");
    tab.run(Action::Type("b2".into())).run(Action::Type("board".into()));
    assert!(tab.status().starts_with("X is on b2.") && tab.settle().status().contains("played a1"));
}

#[test]
fn a_threat_is_announced_only_with_hints_on() {
    let told = |hints| open(&format!("vs=friend&moves=a1.b2.b1&hints={hints}")).settle().status();
    assert_eq!(
        ["on", "off"].map(|it| told(it).contains("X threatens to win at c1.")),
        [true, false]
    );
}
