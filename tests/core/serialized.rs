//! The `serde` feature.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};
use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Record, Rules, Square, Tricky};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::notation::{Link, Opponent, Players};

use crate::support::*;

/// Checks that `value` is read back from its JSON text, and returns the JSON.
#[track_caller]
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> Value {
    let text = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&text).unwrap(), value, "{text}");
    to_value(value).unwrap()
}

#[test]
fn each_type_has_the_documented_form() {
    assert_eq!(
        round_trip((Square::B2, Mark::O, Outcome::Draw, Level::Expert, Rules::default())),
        json!(["b2", "O", "draw", "expert", "size=3&line=3&tricky=0&clear=any"])
    );
    assert_eq!(round_trip(squares("c3 a1")), json!(["a1", "c3"]));
    assert_eq!(round_trip(Tricky::default()), json!({ "chance": 50, "at_risk": "any" }));
    let players = Players::new(Opponent::Machine(Level::First), Mark::X);
    assert_eq!(round_trip(players), json!({ "opponent": "first", "side": "X" }));
    assert_eq!(round_trip(players.seat(Mark::O)), json!({ "machine": "first" }));

    let mut record = "tricky=50&moves=b2.a1-b2".parse::<Link>().unwrap().record;
    record.seek(1);
    let start = record.start().to_string();
    assert_eq!(
        round_trip(record),
        json!({ "start": start, "turns": ["b2", "a1-b2"], "cursor": 1 })
    );
}

#[test]
fn what_breaks_the_rules_is_refused() {
    let record = json!({ "start": "size=3", "turns": ["b2", "b2"], "cursor": 0 });
    let errors = [
        from_value::<Record>(record).unwrap_err(),
        from_value::<Tricky>(json!({ "chance": 100, "at_risk": "any" })).unwrap_err(),
        from_value::<Position>(json!("from=xa1.oa1")).unwrap_err(),
    ];
    assert_eq!(
        errors.map(|error| error.to_string()),
        [
            "b2 is already taken",
            "the chance must be a whole percent from 10 to 90",
            "It starts from an impossible position: a1 has two marks"
        ]
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_and_its_parts_are_read_back(mut game in game_of_any_variant(), cursor in 0..20usize) {
        round_trip(Link::new(game.clone(), Players::default()));
        game.seek(cursor);
        let position = *game.position();
        let fates = position.legal_moves().first().map(|it| position.fates(it).unwrap());
        round_trip((position, position.setup(), position.legal_moves(), fates));
        round_trip(game.events().to_vec());
        round_trip(game);
    }
}
