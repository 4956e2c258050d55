use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;
use tricky_tic_tac_toe::game::{
    AtRisk, Mark, Outcome, Position, Rules, Square, Tiebreak, Turn, Variant,
};
use tricky_tic_tac_toe::machine::{Level, Strength};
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
    const LEVELS: &str = "first random blocker builder planner expert peacemaker perfect rival";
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
    let rivals = [Strength::MIN, Strength::MAX].map(|it| Level::Rival(Some(it)));
    assert_eq!(round_trip(rivals), "rival:1 rival:20");
    assert!(["rival:0", "rival:21", "rival:"].iter().all(|it| it.parse::<Level>().is_err()));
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
    assert_eq!(position("game=ultimate&moves=e5.f4.g3").diagram().to_string(), board[1..]);
    assert!(!position("size=9").to_string().contains(['|', '-']));
}

#[test]
fn rules_are_written_as_saves_have_them() {
    let rules = ["size=3", "size=7&line=4&tricky=30&clear=marked", "game=misere", "game=ultimate"];
    assert_eq!(
        round_trip(rules.map(|text| text.parse::<Rules>().unwrap())),
        "size=3&line=3&tricky=0&clear=any size=7&line=4&tricky=30&clear=marked \
         game=misere&tricky=0&clear=any game=ultimate&tiebreak=draw&tricky=0&clear=any"
    );
}

#[test]
fn a_caption_says_what_the_diagram_cannot() {
    for (link, caption) in [
        ("first=o", "size=3&line=3&tricky=0&clear=any&first=o"),
        ("size=7&line=4&moves=d4", "size=7&line=4&tricky=0&clear=any&first=o"),
        (
            "game=vanishing&moves=c3.b2.a1",
            "game=vanishing&tricky=0&clear=any&first=o&from=xc3.xa1.ob2",
        ),
        (
            "game=ultimate&moves=f4",
            "game=ultimate&tiebreak=draw&tricky=0&clear=any&first=o&into=c1",
        ),
    ] {
        let position = position(link);
        assert_eq!(position.to_string(), format!("{}\n{caption}", position.diagram()));
        assert_eq!(link.parse(), Ok(position));
    }
}

#[test]
fn a_diagram_may_be_indented_and_in_either_case() {
    let text = "\r\n      A B C\r\n    1 x . .\r\n    2 .  o .\r\n    3 . . X\r\n\r\n";
    assert_eq!(text.parse(), Ok(position("moves=a1.b2.c3")));
}

#[test]
fn text_that_is_no_position_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "“” is not made of keys and values"),
        ("hello", "“hello” is not made of keys and values"),
        ("szie=7", "no key “szie”"),
        ("moves=b2.b2", "Turn 2: b2 is already taken"),
        ("a b\n1 . .\n2 . .", "the size must be from 3 to 15"),
        ("a b c\n1 . . .\n2 . Q .\n3 . . .", "line 3 of the diagram should be “2 . . .”"),
        ("a b c\n1 . . .\n2 . X\n3 . . .", "line 3 of the diagram should be “2 . X .”"),
        ("a b c\n1 . . . X\n2 . . .\n3 . . .", "d1 is off the board"),
        ("a b c\n1 X X X\n2 O O O\n3 . . .", "both sides have a line"),
        ("a b c\n1 X . .\n2 . . .\n3 . . .\nfrom=xb1", "line 2 of the diagram should be “1 . X .”"),
        ("a b c\n1 . . .\n2 . . .\n3 . . .\ntricky=5", "from 10 to 90"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    for text in ["", "misere", "gmae=misere", "size=16"] {
        assert!(text.parse::<Rules>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn rules_and_positions_are_read_as_they_are_written(game in game_of_any_variant()) {
        round_trip([game.rules()]);
        for position in game.positions() {
            let mut passed = position.setup();
            passed.first = passed.first.other();
            round_trip([position, Position::set_up(&passed).unwrap()]);
        }
    }

    #[test]
    fn a_damaged_diagram_is_refused_or_read_as_it_stands(
        game in game_of_any_variant(),
        at: prop::sample::Index,
        stray in "[XO.|\\-\n 1aé]?",
    ) {
        let mut text = game.position().to_string();
        let at = at.index(game.position().diagram().to_string().len());
        text.replace_range(at..=at, &stray);
        if let Ok(read) = text.parse::<Position>() {
            let bare = |text: &str| String::from_iter(text.split_whitespace());
            prop_assert!(bare(&text).starts_with(&bare(&read.diagram().to_string())), "{text}");
        }
    }
}
