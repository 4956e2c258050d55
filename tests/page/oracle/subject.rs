//! What a claim is about, and what the oracle can tell of it. `None` is no opinion.

use tricky_tic_tac_toe::game::{Mark, Position, Record, Square, Turn, Variant};

use super::claim::Claim;
use super::larger::LargerSearch;
use super::threats::{Attack, Grid};
use super::truth::*;

/// Two values this close are the same.
pub const EPSILON: f64 = 1e-6;
const MISTAKE: f64 = 0.04;
pub const BLUNDER: f64 = 0.5;
/// How far the threat search looks, where a claim names no length.
const LONGEST_WIN: u32 = 12;

/// A move in a position, at some turn of a game.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub truth: &'a Truth,
    pub larger: &'a LargerSearch,
    pub record: &'a Record,
    pub turn: usize,
    pub position: &'a Position,
    pub square: Square,
}

impl Subject<'_> {
    pub fn worth(self, square: Square) -> Option<f64> {
        self.truth.worth(self.position, square)
    }

    pub fn is_solved(self) -> bool {
        self.position.rules().size() == 3
    }

    /// Whether brute force has the worth of every move.
    pub fn is_known(self) -> bool {
        self.is_solved() || self.is_calm() && self.truth.value(self.position).is_some()
    }

    pub fn is_calm(self) -> bool {
        self.position.rules().tricky().is_none()
    }

    /// Under lightning, no value may be claimed that brute force cannot find.
    pub fn is_worth(self, square: Square, value: f64) -> Option<bool> {
        let moved = Self { square, ..self };
        let forced =
            || match [self.mover(), self.rival()].map(|it| moved.is_won_by(it, LONGEST_WIN)) {
                [Some(true), _] => Some(1.0),
                [_, Some(true)] => Some(-1.0),
                _ => None,
            };
        match self.worth(square) {
            None if !self.is_calm() => Some(false),
            worth => Some((worth.or_else(forced)? - value).abs() < EPSILON),
        }
    }

    /// Whether the move leaves `side` a forced win within so many of its moves.
    pub fn is_won_by(self, side: Mark, moves: u32) -> Option<bool> {
        let (is_own, next) = (side == self.mover(), self.next());
        let is_in_a_row = self.position.rules().variant() == Variant::Standard;
        let by_threats = || match is_own {
            true => Grid::of(self.position).wins_with(side, self.square, moves, Attack::Threats),
            false => Grid::of(&next).wins(side, moves, Attack::Threats),
        };
        if is_in_a_row && next.outcome().is_none() && by_threats() == Some(true) {
            return Some(true);
        }
        // Trying every move is quick enough only so far.
        let reach = moves.min(if is_in_a_row { 2 } else { 3 });
        let wins = match is_own {
            true => forces_a_win(self.position, self.square, reach),
            false => {
                winner(self.position, self.square) == Some(side) || has_forced_win(&next, reach)
            }
        };
        (wins || reach == moves).then_some(wins)
    }

    /// Whether every move of `position` loses.
    pub fn is_lost(self, position: &Position) -> Option<bool> {
        let mut is_sure = true;
        for square in position.legal_moves() {
            match (Subject { position, ..self }).is_worth(square, -1.0) {
                Some(false) => return Some(false),
                // A large board has too many moves to search after one that is out of reach.
                None if position.legal_moves().len() > 20 => return None,
                loses => is_sure &= loses.is_some(),
            }
        }
        is_sure.then_some(true)
    }

    /// Where values are estimates, only the rules can tell.
    pub fn is_mistake(self, square: Square) -> Option<bool> {
        if !self.is_known() {
            let throws_it_away = !self.is_calm() && self.loses_needlessly(square);
            return (wins(self.position, square) || throws_it_away).then_some(throws_it_away);
        }
        let (best, worth) = (self.truth.value(self.position)?, self.worth(square)?);
        let gives_up_last_chance = worth < EPSILON - 1.0 && best >= EPSILON - 1.0;
        let cost = best - worth;
        ((cost - MISTAKE).abs() > EPSILON).then_some(cost > MISTAKE || gives_up_last_chance)
    }

    /// Whether it loses at once, where another move does not.
    pub fn loses_needlessly(self, square: Square) -> bool {
        let mut others = self.position.legal_moves().iter();
        loses_at_once(self.position, square) && others.any(|it| !loses_at_once(self.position, it))
    }

    pub fn is_blunder(self) -> Option<bool> {
        let worth = self.worth(self.square)?;
        let best = if can_win(self.position) { 1.0 } else { self.truth.value(self.position)? };
        let is_clear = self.is_solved() || worth.abs() == 1.0 && best.abs() == 1.0;
        (is_clear && (best - worth - BLUNDER).abs() > EPSILON).then_some(best - worth > BLUNDER)
    }

    /// What the larger search makes of the move, for `side`.
    pub fn estimate_for(self, side: Mark) -> Option<f64> {
        let value = self.larger.of_move(self.position, self.square)?.value;
        Some(if side == self.mover() { value } else { -value })
    }

    /// What the larger search finds that each turn of `side`'s gave away, or of both sides'.
    pub fn estimated_costs(self, side: Option<Mark>) -> Option<Vec<f64>> {
        let cost = |(position, turn): (Position, &Turn)| match side {
            Some(side) if side != position.to_move() => Some(0.0),
            _ => self.larger.cost(&position, turn.square),
        };
        self.record.positions().zip(self.record.turns()).map(cost).collect()
    }

    /// The sentence must be about the move in question.
    pub fn spoken(self, claim: &Claim) -> Square {
        assert_eq!(claim.get::<Square>("square"), self.square, "{claim:?}");
        self.square
    }

    /// Whether a mark of `side`'s on `square` would make the shape that the claim names.
    pub fn makes(self, claim: &Claim, position: &Position, side: Mark, square: Square) -> bool {
        let line = if self.position.rules().line() == 5 { "ofFive" } else { "ofFour" };
        let shape = Grid::of(position).shape(side, square);
        shape.is_some_and(|it| claim.get::<String>("shape") == format!("shape.{it}.{line}"))
    }

    /// Whether the other side has this trap once the move, and the blocks that it forces, are played.
    pub fn leaves_trap(self, trap: Square) -> bool {
        let mut now = self.next();
        if now.rules().variant() != Variant::Standard {
            return traps(&now, trap);
        }
        loop {
            let blocks =
                Vec::from_iter(now.legal_moves().iter().filter(|&it| wins(&passed(&now), it)));
            let is_rivals_turn = now.to_move() == self.rival();
            match blocks[..] {
                [] => return traps(&if is_rivals_turn { now } else { passed(&now) }, trap),
                [block] if is_rivals_turn && traps(&now, block) => return block == trap,
                [block] => now = after(&now, block),
                _ => return false,
            }
        }
    }

    pub fn next(self) -> Position {
        after(self.position, self.square)
    }

    pub fn mover(self) -> Mark {
        self.position.to_move()
    }

    pub fn rival(self) -> Mark {
        self.mover().other()
    }

    pub fn is_rival(self, claim: &Claim) -> bool {
        claim.get::<Mark>("mark") == self.rival()
    }

    pub fn beats(self, square: Square, other: Square) -> Option<bool> {
        Some(self.worth(square)? > self.worth(other)?)
    }

    pub fn for_side(self, side: Mark, square: Square) -> Option<f64> {
        self.worth(square).map(|worth| if side == self.rival() { -worth } else { worth })
    }

    pub fn value_for(self, side: Mark, position: &Position) -> Option<f64> {
        self.truth
            .value(position)
            .map(|value| if side == position.to_move() { value } else { -value })
    }

    /// For each turn, who played it and whether it was a mistake.
    pub fn judged_turns(self) -> Vec<(Mark, Option<bool>)> {
        let judged = |(position, turn): (Position, &Turn)| {
            (position.to_move(), Subject { position: &position, ..self }.is_mistake(turn.square))
        };
        self.record.positions().zip(self.record.turns()).map(judged).collect()
    }

    pub fn is_clean(self, side: Mark) -> Option<bool> {
        self.is_solved().then(|| !self.judged_turns().contains(&(side, Some(true))))
    }

    /// What each turn gave away.
    pub fn costs(self) -> Option<Vec<f64>> {
        let cost = |(position, turn): (Position, &Turn)| {
            Some(self.truth.value(&position)? - self.truth.worth(&position, turn.square)?)
        };
        self.is_solved()
            .then(|| self.record.positions().zip(self.record.turns()).map(cost).collect())?
    }

    /// How much less `side` gave away than the other did.
    pub fn skill(self, side: Mark) -> Option<f64> {
        let signed = |(cost, position): (f64, Position)| {
            if position.to_move() == side { -cost } else { cost }
        };
        Some(self.costs()?.into_iter().zip(self.record.positions()).map(signed).sum())
    }

    pub fn luck(self, side: Mark) -> Option<f64> {
        let skill = self.skill(side)?;
        Some(
            self.value_for(side, self.record.position())?
                - self.value_for(side, self.record.start())?
                - skill,
        )
    }

    pub fn has_struck(self) -> bool {
        self.record.turns().iter().any(|turn| turn.strike.is_some())
    }

    /// For each turn, the mark that lightning took, and from where.
    pub fn cleared(self) -> Vec<Option<(Mark, Square)>> {
        let turns = self.record.positions().zip(self.record.turns());
        turns
            .map(|(before, turn)| {
                after(&before, turn.square).mark_at(turn.strike?).zip(turn.strike)
            })
            .collect()
    }
}
