use proptest::prelude::*;
use tricky_tic_tac_toe::game::{Mark, Record, Rules, Tricky};
use tricky_tic_tac_toe::notation::{
    Fields, Link, LinkError, MoveError, Opponent, Players, parse_move, with_length,
};

use crate::support::*;

fn link(text: &str) -> Link {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> String {
    text.parse::<Link>().expect_err(text).to_string()
}

#[test]
fn version_1_links_open_whole() {
    for row in include_str!("../fixtures/links-v1.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let opened = link(fields[0]);
        let to_move = if fields[2] == "x" { Mark::X } else { Mark::O };
        assert_eq!(*opened.record.position(), drawn(opened.record.rules(), fields[1], to_move));
        assert_eq!(format!("{:?}", opened.record.position().outcome()), fields[3]);
        assert_eq!(opened.to_string(), fields[0]);
    }
}

#[test]
fn absent_keys_have_defaults() {
    assert_eq!(link(""), Link::new(Record::new(Rules::default()), Players::default()));
    assert_eq!(link("").players.opponent.name(), "blocker");
    assert_eq!(link("size=4").record.rules(), Rules::new(4, 4).unwrap());
    assert_eq!(link("size=9").record.rules(), Rules::new(9, 5).unwrap());
    assert_eq!(link("tricky=on").record.rules().tricky(), Some(Tricky::default()));
    assert_eq!(link("tricky=off&clear=marked&moves="), link("tricky=0"));
}

#[test]
fn links_survive_chat_messages() {
    let plain = link("vs=friend&tricky=50&moves=b2.a1-b2.c3");
    for variant in [
        "#moves=b2.a1-b2.c3&utm_source=chat&tricky=50&&flag&vs=friend",
        "VS=FRIEND&TRICKY=ON&MOVES=B2.A1-B2.C3",
        "vs%3Dfriend%26tricky%3D50%26moves%3Db2%2Ea1%2Db2%2Ec3",
        "vs=friend&tricky=50%&moves=b2,a1-b2, c3",
        "vs=friend&tricky=50&moves=b2%20a1-b2+c3",
        "vs=friend&amp;tricky=50&amp;moves=b2.a1-b2.c3",
        "vs=friend&tricky=50&moves=b2.a1-b2.c3).",
        "moves=b2.a1-b2.c3&tricky=50&vs=friend]",
        "https://example.com/ttt/?vs=friend&tricky=50&moves=b2.a1-b2.c3",
        "vs=friend&amp;amp;tricky=50&amp;amp;moves=b2.a1-b2.c3",
        "vs%253Dfriend%2526tricky%253D50%2526moves%253Db2.a1-b2.c3",
        "vs=fri\u{200b}end&tricky=50&moves=b2%E2%80%8B.a1–b2.c3",
        "vs=friend&tricky=50&moves=b2.a1-b2.c3»",
        "vs=friend&tricky=50&moves=b2.a1-b2.c3%E3%80%82",
        " https://example.com/ttt/?a=b#vs=friend&tricky=50&moves=b2.a1-b2.c3%3E\n",
    ] {
        assert_eq!(link(variant), plain, "{variant}");
    }
}

#[test]
fn links_survive_a_chats_formatting() {
    let fragment = "vs=friend&moves=b2.a1";
    for mark in ["_", "__", "~", "~~", "*", "**", "`", "```", "*_", "%60"] {
        for text in [
            format!("{fragment}{mark}"),
            format!("{mark}{fragment}{mark}"),
            format!("{mark}#{fragment}{mark}."),
            format!("({mark}https://example.com/#{fragment}!{mark})"),
        ] {
            assert_eq!(link(&text), link(fragment), "{text}");
        }
    }
    assert_eq!(refusal("moves=b2_.a1"), "Turn 1: “b2_” is not a square");
}

#[test]
fn a_refused_link_names_the_cause_and_the_turn() {
    for (text, expected) in [
        ("moves=b2.a1.b2", "Turn 3: b2 is already taken"),
        ("moves=b2.d1", "Turn 2: d1 is off the board"),
        ("moves=z99", "Turn 1: z99 is off the board"),
        ("moves=a0", "Turn 1: a0 is off the board"),
        ("moves=b2.oops", "Turn 2: “oops” is not a square"),
        ("moves=b2-a1", "Turn 1: a1 cannot be struck, because tricky mode is off"),
        ("moves=a1.a2.b1.b2.c1.c2", "Turn 6: the game is already over"),
        ("size=99&v=5", "newer version"),
        ("v=x", "“v=x” is not valid"),
        ("size=16", "the size must be from 3 to 15"),
        ("size=4&line=5", "“line=5” is not valid"),
        ("tricky=100", "from 10 to 90"),
        ("tricky=50.5", "whole percent"),
        ("clear=all", "any or marked"),
        ("vs=hal", "“vs=hal” is not valid"),
        ("side=z", "x or o"),
        ("hints=maybe", "on or off"),
        ("v=1&size=3&li", "cut short"),
        ("vs=friend&mov", "cut short"),
        ("game=chess", "“game=chess” is not valid"),
        ("game=misere&size=4", "only the standard game has a choice of boards"),
        ("from=xa1.oa1", "a1 has two marks"),
        ("from=xd1", "d1 is off the board"),
        ("from=a1", "use xa1.ob2"),
        ("from=xa1.xb1.xc1.oa2.ob2.oc2", "both sides have a line"),
    ] {
        assert!(refusal(text).contains(expected), "{text}: {}", refusal(text));
    }
    assert!(refusal("game=ultimate-boards").contains("is not valid"));
    assert!(Opponent::all().all(|opponent| refusal("vs=hal").contains(opponent.name())));
}

fn fragments_to_share() -> [String; 6] {
    let written = |text| link(text).to_string();
    [
        written("vs=friend&tricky=50&id=5f3a&moves=b2.a1-b2.c3"),
        written("size=11&moves=f6.a11.b10"),
        written("game=ultimate&from=xe5&first=o&into=b2"),
        format!("{}&invite={}", written("vs=remote"), "0f".repeat(32)),
        format!("{}&ask=best", written("moves=b2.a1")),
        "puzzle=2027-01-09".into(),
    ]
}

const MANGLINGS: [fn(&str) -> String; 8] = [
    str::to_owned,
    str::to_uppercase,
    |text| text.replace('&', "&amp;"),
    |text| text.replace('.', ", "),
    |text| text.replace('=', "%3D").replace('&', "%26").replace('.', "%2E"),
    |text| text.replace('=', "%253D").replace('&', "%2526"),
    |text| text.replace('e', "\u{200b}e").replace('-', "–"),
    |text| text.replace('1', "１"),
];

#[test]
fn a_shared_link_starts_with_its_count_of_letters_and_digits() {
    assert_eq!(with_length("moves=b2.a1-b2"), "len=11&moves=b2.a1-b2");
    assert_eq!(with_length("puzzle=2027-01-09"), "len=14&puzzle=2027-01-09");
    assert!(!Fields::of("len=11").names_a_place());
}

#[test]
fn a_shared_link_opens_when_whole_and_names_every_cut() {
    for (fragment, mangle) in fragments_to_share().iter().flat_map(|it| MANGLINGS.map(|m| (it, m)))
    {
        let shared = mangle(&with_length(fragment));
        for (before, after) in [("", ""), ("https://example.com/?a=b#", ")."), ("_#", "_")] {
            let open = |text: &str| format!("{before}{text}{after}").parse::<Link>();
            assert_eq!(open(&shared), Ok(link(fragment)), "{shared}");
            for (cut, _) in shared.char_indices().skip(1) {
                assert_eq!(open(&shared[..cut]), Err(LinkError::CutShort), "{}", &shared[..cut]);
            }
        }
    }
}

#[test]
fn a_shared_link_may_be_made_longer() {
    let shared = with_length("vs=friend&moves=b2");
    assert_eq!(link(&format!("{shared}.a1")), link("vs=friend&moves=b2.a1"));
    assert_eq!(link(&format!("{shared}&hints=on&utm=chat")), link("vs=friend&moves=b2&hints=on"));
    assert_eq!(link(&format!("lang=fr&{shared}")), link("vs=friend&moves=b2"));
    assert_eq!(link("len=long&length=99&moves=b2"), link("moves=b2"));
}

#[test]
fn links_are_read_up_to_their_limits_and_no_further() {
    let endless = |turns| format!("tricky=50&moves={}", "a1-a1.".repeat(turns));
    assert_eq!(link(&endless(10_000)).record.turns().len(), 10_000);
    assert!(refusal(&endless(10_001)).contains("10,000 turns"));
    assert_eq!(Link::parse_unlimited(&endless(20_000)).unwrap().record.turns().len(), 20_000);
    assert_eq!(link(&"é".repeat(100_000)), link(""));
    assert_eq!("x".repeat(100_001).parse::<Link>(), Err(LinkError::TooLong));
}

#[test]
fn typed_moves_take_ordinary_variations() {
    for text in [
        "2 3",
        "2,3",
        "2, 3",
        "(2,3)",
        "2;3",
        "c2",
        "C2",
        " c 2 ",
        "2c",
        "[2 , 3]",
        "2-3",
        "c2.",
        "2\u{a0}3",
        "２，３",
        "02 03",
        "Row 2, column 3",
        "col 3 row 2",
        "23",
        "2 - 3",
        "r2c3",
        "٢ ٣",
        "२,३",
        "c\u{200f}2",
        "\u{2066}c2\u{2069}",
    ] {
        assert_eq!(parse_move(text, Rules::default()), Ok(square("c2")), "{text}");
    }
}

#[test]
fn cyrillic_look_alikes_are_columns_in_typed_moves_only() {
    let read = |text: &str| parse_move(text, Rules::new(5, 4).unwrap());
    for (letters, name) in [("аА", "a2"), ("сС", "c2"), ("еЕ", "e2")] {
        for letter in letters.chars() {
            assert!(!letter.is_ascii());
            assert_eq!(read(&format!("{letter}2")), Ok(square(name)));
            assert_eq!(read(&format!("2 {letter}")), Ok(square(name)));
            assert!(refusal(&format!("size=5&moves={letter}2")).contains("is not a square"));
        }
    }
    for text in ["в2", "ж2", "с"] {
        assert_eq!(read(text), Err(MoveError::Unreadable(text.into())));
    }
}

#[test]
fn a_refused_move_names_the_cause() {
    let refusal = |text: &str| parse_move(text, Rules::default()).expect_err(text);
    assert_eq!(refusal("  "), MoveError::Empty);
    assert_eq!(refusal(&"1".repeat(101)), MoveError::TooLong);
    for text in ["4 1", "0 0", "d1", "a4", "z9", "1 99999999999"] {
        assert_eq!(refusal(text), MoveError::OffBoard(text.into(), 3));
    }
    for text in ["2", "234", "1 2 3", "-1 2", "2 -1", "cc2", "a b", "<b>", "é2"] {
        assert_eq!(refusal(text), MoveError::Unreadable(text.into()));
    }
}

const LINK_PIECES: &str = "((v|size|line|vs|side|tricky|clear|hints|moves)=|[a-p][0-9]{1,2}|on|marked|[0-9]|[-.,&%#= )]|%[0-9a-f]{2}|\\PC){0,40}";

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_round_trips(record in any_game(), opponent in 0..9usize, is_o: bool, hints: bool) {
        let mut players = Players::default();
        players.opponent = Opponent::all().nth(opponent).unwrap();
        players.side = if is_o { Mark::O } else { Mark::X };
        let mut original = Link::new(record, players);
        original.hints = hints;
        prop_assert_eq!(&link(&original.to_string()), &original);
        prop_assert_eq!(&link(&original.to_string().to_uppercase().replace('.', "%2C")), &original);
    }

    #[test]
    fn every_square_round_trips_as_typed(rules in any_rules()) {
        for square in rules.squares() {
            let numbers = format!("{} {}", square.row() + 1, square.column() + 1);
            prop_assert_eq!(parse_move(&numbers, rules), Ok(square));
            prop_assert_eq!(parse_move(&square.to_string(), rules), Ok(square));
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn fuzzed_links_open_stably_or_are_refused_briefly(text in LINK_PIECES) {
        match text.parse::<Link>() {
            Ok(opened) => prop_assert_eq!(link(&opened.to_string()), opened),
            Err(error) => prop_assert!(error.to_string().chars().count() < 150),
        }
    }

    #[test]
    fn fuzzed_moves_are_on_the_board_or_refused_briefly(
        text in "([a-lA-L0-9 ,;()-]|row|col|\\PC){0,8}",
        rules in any_rules(),
    ) {
        match parse_move(&text, rules) {
            Ok(square) => prop_assert!(rules.contains(square)),
            Err(error) => prop_assert!(error.to_string().chars().count() < 100),
        }
    }
}
