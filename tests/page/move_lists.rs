//! Games come in as players hold them.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tricky_tic_tac_toe::game::{Mark, Position, Record, Rules};
use tricky_tic_tac_toe::machine::{Level, roll};
use tricky_tic_tac_toe::model::analysis::Action::SetUp;
use tricky_tic_tac_toe::model::{Action, Dice};
use tricky_tic_tac_toe::notation::move_list;
use tricky_tic_tac_toe::words::status::answer;

use crate::tab::{Tab, open};

fn pasted(text: &str) -> [Tab; 2] {
    let mut tabs = [open(""), open("vs=friend&analyse=on")];
    tabs.iter_mut().for_each(|tab| _ = tab.run(Action::Type(text.into())));
    tabs
}

fn random_game(rules: &str, dice: &mut Dice) -> Record {
    let mut game = Record::starting_at(format!("v=1&{rules}").parse().unwrap());
    for _ in 0..dice.random_range(3..30) {
        if let Some(square) = Level::Random.choose(game.position(), dice) {
            game.play(roll(game.position(), square, dice).unwrap()).unwrap();
        }
    }
    game
}

#[test]
fn each_form_opens_with_its_variations() {
    let cases: [(&str, u8, &[&str]); _] = [
        ("1. b2 a1 (1... b1) 2. c3", 3, &["b2 a1 c3", "b2 b1"]),
        (
            "b2 a1 (1... b1 2. c1 (2. a3)) (2 a2) c3",
            3,
            &["b2 a1 c3", "b2 b1 c1", "b2 b1 a3", "b2 a2"],
        ),
        ("b2 (1) a1 (2) c3 (3) (1-0)", 3, &["b2 a1 c3"]),
        ("1. b2 (a1) 2. c3 (a3) 1/2", 3, &["b2 a1 c3 a3"]),
        ("X (b2) O (a1) X (c3) 1-0.", 3, &["b2 a1 c3"]),
        ("(1. b2 a1) (2. c3 a3)", 3, &["b2 a1 c3 a3"]),
        ("(;SZ[9]AB[ee][ff]AW[aa];W[bb];B[cc])", 9, &["b2 c3"]),
        ("(b2) (a1) (c3)", 3, &["b2 a1 c3"]),
        ("1 b2 a1 2 c3", 3, &["b2 a1 c3"]),
        ("b2 {or c1 (maybe)} a1 c3 *", 3, &["b2 a1 c3"]),
        ("1. b2 {eval=+1 [%clk 0:01]} a1", 3, &["b2 a1"]),
        ("h8i9j10", 15, &["h8 i9 j10"]),
        ("1. h8 i9 2. j8 i7 1-0", 15, &["h8 i9 j8 i7"]),
        (
            "[Event \"Cup [1] a\"]\n[Black \"a1\"]\n1. h8 i9 2. j8 -- 3. white i7 0-1",
            15,
            &["h8 i9 j8 i7"],
        ),
        ("(;GM[4]SZ[11]C[a (b\\] c];B[ff](;W[gg];B[aa])(;W[ab]))", 11, &["f6 g7 a1", "f6 a2"]),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,10,120\npbrain-a.exe\n-1", 15, &["h8 i10"]),
    ];
    for (text, size, lines) in cases {
        for tab in pasted(text) {
            assert_eq!(tab.alert(), "", "{text}");
            assert_eq!(tab.study().line().rules().size(), size, "{text}");
            assert_eq!(tab.lines(), lines, "{text}");
        }
    }
}

#[test]
fn what_cannot_open_is_refused_with_its_cause() {
    for (text, cause) in [
        ("h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8 b1", "Turn 11: A longer line wins too"),
        ("h8 a1 i8 a3 j8 a5 l8 a7 k8 b1", "Turn 10: This game is over"),
        ("1. b2 a1 (b1) 2. c3", "Turn 2: A variation starts with the number"),
        ("1. b2 a1 (3. b1) 2. c3", "Turn 2: A variation starts with the number"),
        ("1. b2 a1 (2. c3 a3) 2. c1", "Turn 2: A variation starts with the number"),
        ("1. b2 a1 2. c3 (2... b1)", "Turn 3: A variation starts with the number"),
        ("1. b2 a1 (1... b1 2. c3", "cut short"),
        ("1. b2 a1 1-0 c3 a3", "more than one game"),
        ("1. b2 a1 2. c1 1. c3 a3", "more than one game"),
        ("(;B[hh])(;B[aa])", "more than one game"),
        ("d1 b2 a1", "Turn 1: d1 is off the board"),
        ("(;B[hh];W[];B[ii])", "Turn 2: “[]” is not a square"),
        ("(;B[hh];AE[hh];W[ii])", "Turn 2: Marks are added or removed"),
        ("Piskvorky 15x15, 0 8,8,0 9,x,0 7,7,0", "Turn 2: “9,x,0” is not a square"),
        ("[Game \"sise=7\"] 1. b2 a1", "Game=sise=7"),
        ("(;GM[1]SZ[19];B[pd])", "GM=1"),
        ("(;SZ[15];B[hh];B[ii])", "Turn 2: The same side moves twice"),
        ("(;SZ[15];B[hh];W[ii]", "cut short"),
        ("Piskvorky 20x20, 11:11, 0 8,8,0", "size=20"),
        ("1. b2 a1 (1... b2) 2. c3", "Turn 2: b2 is already taken"),
        (&("h8 i9 ".to_owned() + &"(2 a1".repeat(15_000)), "limit"),
    ] {
        pasted(text).iter().for_each(|tab| assert!(tab.alert().contains(cause), "{}", tab.alert()));
    }
}

#[test]
fn copied_moves_carry_their_rules_to_a_fresh_page() {
    let dice = &mut Dice::seed_from_u64(29);
    let games = [
        "",
        "size=7&line=4&tricky=50",
        "game=ultimate",
        "game=misere",
        "game=vanishing&from=xa1.ob2&first=o",
    ];
    for rules in games.repeat(10) {
        let game = random_game(rules, dice);
        for tab in pasted(&move_list::write_whole(&game)) {
            assert_eq!(*tab.study().line(), game, "{rules}");
        }
    }
}

#[test]
fn no_way_of_writing_a_game_changes_it() {
    let dice = &mut Dice::seed_from_u64(29);
    for _ in 0..500 {
        let game = random_game("size=15", dice);
        let (gap, dot) = (
            *[" ", "\r\n", ", "].choose(dice).unwrap(),
            *[". ", ".", " ", ") "].choose(dice).unwrap(),
        );
        let form = dice.random_range(0..5);
        let turns = game.turns().iter().enumerate().map(|(turn, it)| {
            let (column, row) = (it.square.column(), it.square.row());
            match form {
                0 => it.to_string(),
                1 if turn % 2 == 0 => format!("{}{dot}{it}{gap}", turn / 2 + 1),
                1 => format!("{it}{gap}"),
                2 => format!(
                    "{}{dot}{} {{turn {turn}: a1?}}{gap}",
                    turn + 1,
                    it.to_string().to_uppercase()
                ),
                3 => format!(
                    ";{}[{}{}]\n",
                    ["B", "W"][turn % 2],
                    char::from(b'a' + column),
                    char::from(b'a' + row)
                ),
                _ => format!("{},{},{turn}\r\n", column + 1, row + 1),
            }
        });
        let (head, foot) = [
            ("", ""),
            ("", "1/2-1/2"),
            ("[Site \"b2\"]", ""),
            ("(;FF[4]", ")"),
            ("Piskvorky 15x15, 0\n", "-1"),
        ][form];
        let text = format!("{head}{}{foot}", String::from_iter(turns));
        let read = move_list::read(&text, Position::new(Rules::new(15, 5).unwrap()));
        assert_eq!(read.map(|it| it.record), Ok(game), "{text}");
    }
}

#[test]
fn a_link_whose_host_starts_like_a_square_is_still_a_link() {
    let mut tab = open("");
    assert_eq!(tab.run(Action::Type("s3.example.com/a/#vs=friend&moves=b2".into())).moves(), "b2");
}

#[test]
fn the_editor_keeps_a_lists_variations_and_says_where_its_marks_are() {
    let mut tab = open("vs=friend&analyse=on");
    tab.analyse(SetUp).set_up("c1").run(Action::Type("board".into()));
    assert_eq!(answer(&tab.model).unwrap().text, "X is on c1. O has no marks.");
    assert_eq!(
        tab.run(Action::Type("1. b2 a1 (1... b1) 2. c3".into())).lines(),
        ["b2 a1 c3", "b2 b1"]
    );
}

#[test]
fn a_record_that_shows_whose_turn_it_is_opens_with_that_side() {
    for text in ["(;SZ[15]AB[hh][ii]AW[jj])", "1... h8 2. i9 j9"] {
        for tab in pasted(text) {
            assert_eq!(tab.study().line().start().to_move(), Mark::O, "{text}");
        }
    }
}
