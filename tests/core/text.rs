use std::fmt::{Debug, Display};
use std::str::FromStr;

use tricky_tic_tac_toe::game::{AtRisk, Mark, Outcome, Rules, Square, Tiebreak, Turn, Variant};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::notation::{GameId, Link, Opponent};

use crate::support::*;
use crate::variants::position;

/// Checks that each value is read back from its text, and returns the texts.
#[track_caller]
fn round_trip<T>(values: impl IntoIterator<Item = T>) -> String
where
    T: Display + FromStr + PartialEq + Debug,
{
    let write = |value: T| {
        let text = value.to_string();
        assert_eq!(text.parse().ok(), Some(value), "{text}");
        text
    };
    Vec::from_iter(values.into_iter().map(write)).join(" ")
}

#[test]
fn named_values_are_read_as_they_are_written() {
    const LEVELS: &str = "first random blocker builder planner expert peacemaker perfect";
    assert_eq!(round_trip([Mark::X, Mark::O]), "X O");
    assert_eq!(
        round_trip([Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Draw]),
        "x o draw"
    );
    assert_eq!(round_trip([AtRisk::Any, AtRisk::Marked]), "any marked");
    assert_eq!(round_trip([Tiebreak::Draw, Tiebreak::Boards]), "draw boards");
    assert_eq!(round_trip(Variant::ALL.to_vec()), "standard misere vanishing ultimate");
    assert_eq!(round_trip([Variant::Ultimate(Tiebreak::Boards)]), "ultimate-boards");
    assert_eq!(round_trip(Level::ALL.to_vec()), LEVELS);
    assert_eq!(
        round_trip(Opponent::all().chain([Opponent::Remote])),
        format!("friend {LEVELS} remote")
    );
}

#[test]
fn a_name_in_links_is_read_too() {
    assert_eq!(Mark::O.name().parse(), Ok(Mark::O));
    assert_eq!(AtRisk::Marked.name().parse(), Ok(AtRisk::Marked));
    assert_eq!(Tiebreak::Boards.name().parse(), Ok(Tiebreak::Boards));
    assert!(Level::ALL.iter().all(|&level| level.name().parse() == Ok(level)));
    assert!(Variant::ALL.iter().all(|&variant| variant.name().parse() == Ok(variant)));
}

#[test]
fn squares_turns_ids_and_links_are_read_as_they_are_written() {
    assert!(round_trip(Rules::new(15, 5).unwrap().squares()).ends_with("n15 o15"));
    let turn = Turn::new(square("b2"));
    assert_eq!(round_trip([turn, turn.with_strike(Some(square("k11")))]), "b2 b2-k11");
    assert_eq!(round_trip(["0", "5F3A", ""].map(GameId::named)), "0 5f3a cbf29ce484222325");
    let links = ["", "tricky=50&id=5f3a&moves=b2.a1-b2", "game=ultimate&tiebreak=boards&from=xe5"];
    round_trip(links.map(|text| text.parse::<Link>().unwrap()));
}

#[test]
fn a_constant_is_the_square_of_its_name() {
    let squares = [Square::A1, Square::C2, Square::B3, Square::O1, Square::A15, Square::J10];
    assert_eq!(round_trip(squares), "a1 c2 b3 o1 a15 j10");
}

#[test]
fn other_text_is_refused() {
    for text in ["", " ", "hal", "b2-", "-b2", "b2-a1-c3", "p1", "o16", "ultimate-", "é"] {
        let is_read = [
            text.parse::<Mark>().is_ok(),
            text.parse::<Outcome>().is_ok(),
            text.parse::<AtRisk>().is_ok(),
            text.parse::<Tiebreak>().is_ok(),
            text.parse::<Variant>().is_ok(),
            text.parse::<Level>().is_ok(),
            text.parse::<Opponent>().is_ok(),
            text.parse::<Square>().is_ok(),
            text.parse::<Turn>().is_ok(),
            text.parse::<GameId>().is_ok(),
        ];
        assert_eq!(is_read, [false; 10], "{text}");
    }
    assert_eq!("hal".parse::<Level>().unwrap_err().to_string(), "“hal” is not a known name");
}

#[test]
fn a_position_prints_as_a_board() {
    let board = "
  a b c
1 O . .
2 . X .
3 . X .";
    assert_eq!(position("moves=b2.a1.b3").to_string(), board[1..]);
}

#[test]
fn a_large_board_lines_up_its_row_numbers() {
    let board = "
   a b c d e f g h i j k
 1 . . . . . . . . . . O
 2 . . . . . . . . . . .
 3 . . . . . . . . . . .
 4 . . . . . . . . . . .
 5 . . . . . . . . . . .
 6 . . . . . X . . . . .
 7 . . . . . . . . . . .
 8 . . . . . . . . . . .
 9 . . . . . . . . . . .
10 X . . . . . . . . . .
11 . . . . . . . . . . O";
    assert_eq!(position("size=11&moves=f6.k1.a10.k11").to_string(), board[1..]);
}

#[test]
fn only_ultimate_prints_its_small_boards_apart() {
    let board = "
  a b c   d e f   g h i
1 . . . | . . . | . . .
2 . . . | . . . | . . .
3 . . . | . . . | X . .
  ------+-------+------
4 . . . | . . O | . . .
5 . . . | . X . | . . .
6 . . . | . . . | . . .
  ------+-------+------
7 . . . | . . . | . . .
8 . . . | . . . | . . .
9 . . . | . . . | . . .";
    assert_eq!(position("game=ultimate&moves=e5.f4.g3").to_string(), board[1..]);
    assert!(!position("size=9").to_string().contains(['|', '-']));
}
