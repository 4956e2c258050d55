//! Grades and reasons, through the library's `Judge`.

use tricky_tic_tac_toe::game::{IllegalTurn, Square, SquareSet};
use tricky_tic_tac_toe::machine::Search;
use tricky_tic_tac_toe::machine::judge::{Assessment, Grade, Judge, grade};
use tricky_tic_tac_toe::machine::question::{Question, Task};
use tricky_tic_tac_toe::machine::reason::{Flaw, Merit};

use crate::support::*;
use crate::variants::position;

#[test]
fn a_needless_sure_loss_is_a_mistake_however_little_it_costs() {
    // Only b3 completes no line, and it is worth -0.96.
    let judge = Judge::new(&position(
        "game=misere&tricky=30&clear=marked&moves=c1.a1-c1.a3.c3.a2-a2.c1.b1-a3.a2-b1.b3-b3",
    ));
    let Assessment { grade, worth, best, flaw, .. } = judge.assess(Square::B2).unwrap();
    assert!(best.square == Square::B3 && best.value - worth.value < 0.04);
    assert_eq!((grade, flaw), (Grade::Mistake, Some(Flaw::LosesAtOnce)));
}

#[test]
fn where_every_move_loses_none_is_a_mistake() {
    let lost = position("moves=b2.b1.a1");
    let judge = Judge::new(&lost);
    assert_eq!(judge.best_moves(), squares("c3"));
    for square in lost.legal_moves() {
        let assessed = judge.assess(square).unwrap();
        assert!(assessed.worth.is_sure_loss() && !assessed.grade.is_mistake(), "{square}");
        assert_eq!(assessed.flaw, None);
    }
}

#[test]
fn a_searched_game_has_reasons_too() {
    let judge = Judge::new(&position("size=9&moves=a1.e5.b1.g6.c1.e8.d1"));
    assert_eq!(judge.assess(Square::E1).unwrap().merit, Merit::Blocks);
    assert_eq!(judge.assess(Square::D4).unwrap().flaw, Some(Flaw::AllowsWin(Square::E1)));
}

#[test]
fn the_judge_says_what_the_page_is_told() {
    for link in [
        "tricky=50&moves=b2",
        "game=vanishing&moves=a1.b2.c3",
        "size=5&line=4&moves=c3.b2",
        "size=4&line=3&moves=b2",
        "size=4&tricky=50&moves=b2.c3.b3",
        "game=ultimate&moves=e5",
    ] {
        let position = position(link);
        let judge = Judge::new(&position);
        for square in position.legal_moves().iter().step_by(5) {
            let question = Question { position, task: Task::Judge(square) };
            let answer = question.answer(&mut Search::new(), &mut rng(0), || 0.0).unwrap();
            let assessed = judge.assess(square).unwrap();
            assert_eq!(
                (Some(assessed.grade), Some(assessed.worth), Some(assessed.best)),
                (grade(&position, &answer, square), answer.worth_of(square), answer.top()),
                "{square} of {link}"
            );
            let json = serde_json::to_string(&assessed).unwrap();
            assert_eq!(serde_json::from_str::<Assessment>(&json).unwrap(), assessed);
        }
    }
}

#[test]
fn an_illegal_move_is_refused_with_its_cause() {
    let open = Judge::new(&position("moves=b2"));
    assert_eq!(open.assess(Square::B2), Err(IllegalTurn::Taken(Square::B2)));
    assert_eq!(open.assess(Square::O15), Err(IllegalTurn::OffBoard(Square::O15)));
    for over in ["moves=a1.a2.b1.b2.c1", "size=4&line=3&moves=a1.a2.b1.b2.c1"] {
        let judge = Judge::new(&position(over));
        assert_eq!(judge.best_moves(), SquareSet::EMPTY);
        assert_eq!(judge.assess(Square::C3), Err(IllegalTurn::GameOver));
    }
}
