use tricky_tic_tac_toe::machine::{Level, Search};

use super::*;
use crate::words::review::summary;

/// Answers the session's questions until it has none.
fn answer_all(session: &mut Session) {
    let mut search = Search::new();
    while let Some(question) = session.question() {
        let budget = |seen| seen < 5000;
        let advice =
            search.think(&question.position, question.among, &mut dice(0), budget).unwrap();
        let (square, value, is_proven) = (advice.square, advice.value, advice.proof.is_some());
        session
            .apply(Action::Answer(question, Estimate { square, value, is_proven }), &mut dice(0));
    }
}

fn reviewed(link: &str) -> Review {
    let mut session = opened(link);
    session.apply(Action::Review, &mut dice(0));
    answer_all(&mut session);
    let Some(Dialog::Review(review)) = session.dialog else { panic!("no review") };
    *review
}

#[test]
fn only_a_strong_level_or_a_hint_on_a_larger_board_needs_the_search() {
    for (link, asks) in [
        ("vs=perfect&side=o&hints=on", false),
        ("size=5&vs=builder&side=o", false),
        ("size=5&vs=perfect", false),
        ("size=5&vs=perfect&side=o", true),
        ("size=5&vs=peacemaker&side=o", true),
        ("size=5&vs=friend&hints=on", true),
    ] {
        assert_eq!(opened(link).question().is_some(), asks, "{link}");
    }
}

#[test]
fn an_answer_about_another_position_is_dropped() {
    let mut session = opened("size=5&vs=friend&hints=on");
    let question = session.question().unwrap();
    session.apply(Action::Play(square("c3")), &mut dice(0));
    session.apply(Action::Answer(question, short_search(&question).unwrap()), &mut dice(0));
    assert_eq!(session.hints(), []);
}

#[test]
fn the_review_names_the_move_that_lost_a_larger_game() {
    let review = reviewed("size=5&line=4&side=o&moves=c3.b2.c2.c4.b3.a1.d3.e3.a3");
    assert!(summary(&review).starts_with("Estimate: Your "), "{}", summary(&review));
    assert_eq!((review.ledger().result, review.ledger().luck), (-1.0, 0.0));
}

#[test]
fn an_estimated_review_adds_up_too_even_when_positions_repeat() {
    let review = reviewed("size=5&line=4&vs=friend&tricky=50&moves=a1-a1.a1-a1.a1-a1.c3.b2-c3.e5");
    let Ledger { opening, own_skill, rival_skill, luck, result } = review.ledger();
    assert!((opening + own_skill + rival_skill + luck - result).abs() < 1e-9);
    assert!(luck != 0.0);
}

#[test]
fn the_short_search_wins_blocks_and_beats_the_builder() {
    let mut wins = 0;
    for seed in 0..20 {
        let (mut game, mut dice) = (game("size=11&vs=builder&side=o"), dice(seed));
        while game.outcome().is_none() {
            let position = *game.position();
            let question = Question { position, among: position.legal_moves(), ms: 0 };
            let square = match game.machine_to_move() {
                Some(_) => Level::Builder.choose(&position, &mut dice).unwrap(),
                None => short_search(&question).unwrap().square,
            };
            let threats =
                [position.to_move(), position.to_move().other()].map(|s| position.winning_moves(s));
            let urgent = threats.into_iter().find(|squares| !squares.is_empty());
            assert!(urgent.is_none_or(|urgent| urgent.contains(square)), "{position:?}");
            game.record.play(roll(&position, square, &mut dice).unwrap()).unwrap();
        }
        wins += u32::from(game.outcome().unwrap().value_for(game.viewer()) > 0.0);
    }
    assert!(wins >= 16, "{wins}");
}
