//! The peacemaker on classic 3 by 3, where it makes three promises. In order:
//! it never loses; it always draws against anyone who takes wins and blocks
//! threats; and it has the best odds of a draw against random play.

use std::sync::OnceLock;

use super::solver::{Classes, Space};
use super::{Level, Plan, Solution, best_by};
use crate::game::{Outcome, Position, Rules, SquareSet};

/// How likely a draw is once the peacemaker has moved.
#[derive(Clone, Copy)]
struct Prospect {
    is_sure_against_sensible: bool,
    odds_against_random: f64,
}

/// The moves that keep the promises, if `position` is classic 3 by 3.
pub(super) fn promised_moves(position: &Position) -> Option<SquareSet> {
    (position.rules() == Rules::default()).then(|| best_moves(position))
}

fn best_moves(position: &Position) -> SquareSet {
    let solution = Solution::quick(position.rules());
    let loses = |square| {
        let worth = solution.and_then(|solution| solution.move_value(position, square));
        worth.is_some_and(|worth| worth.odds.value() < 0.0)
    };
    let prospect = |square| prospect(&position.after(square));
    let safe = best_by(position.legal_moves(), &|square| f64::from(!loses(square)));
    let sure = best_by(safe, &|square| f64::from(prospect(square).is_sure_against_sensible));
    best_by(sure, &|square| prospect(square).odds_against_random)
}

/// The prospect with the opponent to move, remembered for each class of position.
fn prospect(position: &Position) -> Prospect {
    static KNOWN: OnceLock<Vec<OnceLock<Prospect>>> = OnceLock::new();
    if let Some(outcome) = position.outcome() {
        let is_draw = outcome == Outcome::Draw;
        return Prospect { is_sure_against_sensible: is_draw, odds_against_random: is_draw.into() };
    }
    let classes = Classes::shared();
    let known = KNOWN.get_or_init(|| vec![OnceLock::new(); classes.len()]);
    *known[classes.class_of(position, None)].get_or_init(|| weigh_replies(position))
}

fn weigh_replies(position: &Position) -> Prospect {
    let (Plan::Pick(sensible) | Plan::Search(sensible)) = Level::Blocker.plan(position);
    let replies = position.legal_moves();
    let mut total = Prospect { is_sure_against_sensible: true, odds_against_random: 0.0 };
    for reply in replies {
        let replied = position.after(reply);
        let answered = best_moves(&replied).first().map_or(replied, |s| replied.after(s));
        let next = prospect(&answered);
        total.is_sure_against_sensible &=
            next.is_sure_against_sensible || !sensible.contains(reply);
        total.odds_against_random += next.odds_against_random / replies.len() as f64;
    }
    total
}
