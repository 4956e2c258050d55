use tricky_tic_tac_toe::machine::judge::{self, Grade, Outlook};
use tricky_tic_tac_toe::machine::reason::Shape;
use tricky_tic_tac_toe::model::Term;
use tricky_tic_tac_toe::model::scene::Scene;
use tricky_tic_tac_toe::words::advice::merit;
use tricky_tic_tac_toe::words::hints;

use crate::review::reviewed;
use crate::tab::open;

/// The board with its hints, the starred squares, and their reason.
fn hinted(link: &str) -> (Scene, String, String) {
    let mut tab = open(&format!("{link}&vs=friend&hints=on"));
    let model = &tab.settle().model;
    let (position, answer) = (model.game().position(), model.hints().unwrap());
    let stars = Vec::from_iter(answer.best.iter().map(|square| square.to_string())).join(" ");
    (Scene::of(position).hinted(position, answer), stars, hints::reason(position, answer))
}

#[test]
fn the_rules_come_before_any_estimate() {
    for (link, star) in [
        ("size=7&line=4&tricky=50&moves=d4-f6.c3.d3.d2.b4-a5.c4-f1.d5.d6.c5.c2", "c1"),
        ("size=7&line=4&moves=d5.c4.d4.d3.b5.f1.e2.c5.c3.c6.c7.b2.d7.d6.e7.b7", "f7"),
    ] {
        assert_eq!(hinted(link).1, star);
    }
}

#[test]
fn a_lost_position_is_called_lost_and_has_no_green_square() {
    for link in
        ["size=11&line=5&moves=f7.g6.e6.g8.e5.f5.e4.e7.f4", "moves=a2.a1.c2.b2", "moves=a1.b1.b2"]
    {
        let (scene, stars, reason) = hinted(link);
        assert!(reason.starts_with("Every move loses") && stars != "a6", "{link}: {reason}");
        for spot in scene.spots.iter().filter(|spot| spot.worth.is_some()) {
            assert_eq!(spot.worth.map(judge::outlook), Some(Outlook::Behind));
            assert_ne!(spot.grade, Some(Grade::Good));
        }
    }
}

#[test]
fn every_game_has_reasons_and_lightning_makes_none_certain() {
    for (link, reason) in [
        ("moves=b2.a2.a1.c3", "b1 sets a trap with no way out."),
        ("tricky=50&moves=b2.a2.a1.c3", "sets a trap. Lightning may change that."),
        ("tricky=50&moves=b2.a2-b3", "c1 wins more often, but a1 loses less often."),
        ("game=misere&moves=b2", "leaves X 7 squares that make no line."),
        ("game=vanishing&moves=b2.a1.c3", "c1 threatens to win at b1."),
        ("game=ultimate&from=xa1.xb1&first=o&into=b2", "leaves X no board to win next."),
        ("game=ultimate", "open lines."),
        ("size=11", "f6 is in 20 open lines."),
    ] {
        assert!(hinted(link).2.contains(reason), "{link}: {}", hinted(link).2);
    }
}

#[test]
fn hints_and_the_review_give_a_move_one_grade() {
    let (scene, ..) = hinted("tricky=50&moves=b1-c3.b2.c2-b2");
    let review = reviewed(open("tricky=50&side=o&moves=b1-c3.b2.c2-b2.b2.c1").model.game());
    assert_eq!(scene.spots[4].grade, review.grade(3));
}

#[test]
fn a_hint_that_counts_open_lines_is_for_the_square_with_the_most() {
    let reason = |link: &str| {
        let mut tab = open(&format!("vs=friend&hints=on&{link}"));
        let model = &tab.settle().model;
        tricky_tic_tac_toe::words::hints::reason(model.game().position(), model.hints().unwrap())
    };
    assert_eq!(reason(""), "b2 is in 4 open lines.");
    // Only an edge wins, though the centre is in more lines.
    assert_eq!(reason("game=vanishing"), "b1 wins, whatever the reply.");
}

#[test]
fn a_threat_that_only_puts_off_a_trap_says_so() {
    use tricky_tic_tac_toe::game::Square;
    crate::catalogue::speak_english();
    let game = "size=11&line=5&moves=f7.g6.e6.g8.e5.f5.e4.e7.f4.g4.e3.e2.g5.h6.d6.g3.d5.i6";
    let told = merit(&game.parse().unwrap(), Square::C4);
    assert!(
        told.starts_with("c4 makes a four, to win at ") && told.ends_with(" O’s trap at j6 stays."),
        "{told}"
    );
    let own_square = merit(&"from=xb2.xc2.oc1.oa2".parse().unwrap(), Square::A1);
    assert_eq!(own_square, "a1 is where O could set a trap.");
}

#[test]
fn a_reason_is_in_the_games_own_words() {
    crate::catalogue::speak_english();
    for (marks, square, reason) in [
        ("size=15&from=xg8.xh8", "i8", "i8 makes an open three."),
        ("size=15&from=xg8.xh8.xi6.xi7", "i8", "i8 makes a double three."),
        ("size=15&from=oe8.xf8.xg8.xh8.xi6.xi7", "i8", "i8 makes a four-three."),
        ("size=15&from=oe8.xf8.xg8.xh8", "i8", "i8 makes a four, to win at j8."),
        ("size=15&from=xe8.of8.og8.oh8.oi8", "j8", "j8 is a forced block: O would win there."),
        ("size=15&from=og8.oh8", "i8", "i8 is where O could make an open three."),
        ("size=15&from=xg8.xh8.xi7", "i5", "i5 prepares a double three at i8."),
        ("size=7&line=4&from=xc4", "d4", "d4 makes an open two."),
        (
            "game=ultimate&from=xa1.xb1.xc1.xd1.xe1",
            "f1",
            "f1 wins a board, and the top right one would win the game.",
        ),
        (
            "game=ultimate&from=xa1.xb1.xc1.xd1.xe1.xf1.xg1.xh1",
            "e5",
            "After e5, O cannot play d4 without losing.",
        ),
        ("game=ultimate&from=od4.oe4", "f4", "f4 is where O could win the centre board."),
        ("game=ultimate&from=oa1.ob1.oc1&into=b2", "e5", "e5 gives O no free move."),
    ] {
        assert_eq!(merit(&marks.parse().unwrap(), square.parse().unwrap()), reason);
    }
}

#[test]
fn a_proven_win_has_its_name_its_length_and_the_meanings_of_both() {
    let link = "size=15&from=oe8.xf8.xg8.xh8.xi6.xi7";
    assert_eq!(
        hinted(link).2,
        "i8 makes a four-three. Proven: X wins by continuous fours, in 3 moves."
    );
    let mut tab = open(&format!("{link}&vs=friend&hints=on"));
    let model = &tab.settle().model;
    let terms = Term::of_advice(model.game().position(), "i8".parse().unwrap(), model.hints());
    assert_eq!(terms, [Term::Shape(Shape::FourThree, 5), Term::WinByFours]);
}
