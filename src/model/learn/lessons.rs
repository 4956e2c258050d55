//! Short lessons, each of two questions on the board.

use crate::game::Square;
use crate::model::values::progress::Lesson;
use crate::model::values::{Goal, Puzzle};
use crate::notation::Link;

/// Each step is a link, the right squares, and for a forced win its number of moves.
const fn steps(lesson: Lesson) -> [(&'static str, &'static str, Option<u8>); Lesson::STEPS] {
    match lesson {
        Lesson::Block => {
            [("from=xa1.xc3.ob1.ob2", "b3", None), ("from=xa1.xb1.oa3.ob3", "c1", None)]
        }
        Lesson::Fork => {
            [("from=xa1.xc3.ob2.oc1", "a3", Some(2)), ("from=xb2.oa1.oc3", "b1 a2 c2 b3", None)]
        }
        Lesson::Centre => [("v=1", "b2", None), ("from=oa1", "b2", None)],
        Lesson::Lightning => {
            [("tricky=50&from=xa1.ob2.oc2", "a2", None), ("tricky=50&from=oa1.xb1", "b2", None)]
        }
        Lesson::Three => [
            ("size=7&line=5&from=xb4.xc4.xd4.oc3.od5.oe2", "e4", Some(2)),
            ("size=7&line=5&from=oc4.od4.oe4.xc3.xd5.xe2", "b4 f4", None),
        ],
        Lesson::Sending => [
            ("game=ultimate&from=oe5&into=b2", "f4", None),
            ("game=ultimate&from=oa1.ob1.og1.oh1.xe4.xd5.xe5.oe6.od6.xf6&into=b2", "f5", None),
        ],
        Lesson::Tempo => {
            [("tricky=50&from=xb2.oc1", "b1 c2", None), ("tricky=50&from=xa1.oc1", "a3", None)]
        }
        Lesson::ForkInStorm => [
            ("tricky=50&from=xc1.xa2.ob2.oc2", "a1", None),
            ("tricky=50&from=xc1.xc3.oc2.oa3", "a1", None),
        ],
        Lesson::Guard => [
            ("tricky=50&from=xb1.oa2.oc1", "b2", None),
            ("tricky=50&from=xb2.oc1.oa3", "b1 a2 c2 b3", None),
        ],
    }
}

pub fn puzzle(lesson: Lesson, step: usize) -> Option<Puzzle> {
    let (link, squares, moves) = *steps(lesson).get(step)?;
    let mut squares = squares.split(' ').filter_map(|name| name.parse::<Square>().ok());
    let goal = match moves {
        Some(moves) => Goal::WinIn(moves, squares.next()?),
        None => Goal::OneOf(squares.collect()),
    };
    Some(Puzzle { start: *link.parse::<Link>().ok()?.record.position(), goal })
}
