//! What is so, by brute force. It uses the rules, and nothing else of the library.

use std::collections::HashMap;

use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Rules, Square, Turn};

/// Without lightning, each turn takes this share off a value, which then tells how soon it comes.
const DISCOUNT: f64 = 0.99;
/// A larger board is played out in full once it has this few empty squares.
const FEW_SQUARES: usize = 8;

/// The value of every 3 by 3 position for its mover, by plain value iteration. Other games have none.
pub struct Truth(HashMap<Position, f64>);

impl Truth {
    pub fn of(rules: Rules) -> Self {
        if rules.size() > 3 {
            return Self(HashMap::new());
        }
        let mut positions = vec![Position::new(rules)];
        let mut places = HashMap::from([(positions[0], 0)]);
        // For each position and each move in it, the chance and the place of all that may follow.
        let mut moves: Vec<Vec<Vec<(f64, usize)>>> = Vec::new();
        while let Some(&position) = positions.get(moves.len()) {
            let mut place = |next| {
                *places.entry(next).or_insert_with(|| (positions.len(), positions.push(next)).0)
            };
            let squares = position.legal_moves().iter();
            moves.push(
                squares
                    .map(|it| {
                        fates(&position, it).map(|(chance, next)| (chance, place(next))).collect()
                    })
                    .collect(),
            );
        }
        let end =
            |it: &Position| it.outcome().map_or(0.0, |outcome| outcome.value_for(it.to_move()));
        let mut values = Vec::from_iter(positions.iter().map(end));
        let (discount, mut change) = (if rules.tricky().is_some() { 1.0 } else { DISCOUNT }, 1.0);
        while change > 1e-9 {
            change = 0.0;
            for (place, moves) in moves.iter().enumerate().rev().filter(|(_, it)| !it.is_empty()) {
                let worth = |fates: &Vec<(f64, usize)>| {
                    -fates.iter().map(|&(chance, next)| chance * values[next]).sum::<f64>()
                };
                let value = discount * moves.iter().map(worth).fold(-1.0, f64::max);
                change =
                    f64::max(change, (value - std::mem::replace(&mut values[place], value)).abs());
            }
        }
        Self(positions.into_iter().zip(values).collect())
    }

    /// Like [`Self::worth`], but more for a sooner win and for a later loss.
    pub fn rank(&self, position: &Position, square: Square) -> Option<f64> {
        fates(position, square).map(|(chance, next)| Some(-chance * self.0.get(&next)?)).sum()
    }

    /// How many turns a game that is won or lost lasts, this one included.
    pub fn turns(&self, position: &Position, square: Square) -> Option<u32> {
        Some((self.rank(position, square)?.abs().log(DISCOUNT).round() + 1.0) as u32)
    }

    /// The mover's chance of winning minus that of losing, where brute force reaches.
    pub fn worth(&self, position: &Position, square: Square) -> Option<f64> {
        let (is_calm, next) = (position.rules().tricky().is_none(), after(position, square));
        match (self.rank(position, square), next.outcome()) {
            (Some(rank), _) if is_calm && rank != 0.0 => Some(rank.signum()),
            (Some(rank), _) => Some(rank),
            (None, Some(outcome)) => Some(outcome.value_for(position.to_move())),
            (None, None) if !is_calm => {
                fates(position, square).all(|(_, it)| can_win(&it)).then_some(-1.0)
            }
            _ if can_win(&next) => Some(-1.0),
            _ if is_trapped(&next) => Some(1.0),
            _ if next.rules().squares().iter().filter(|&it| next.mark_at(it).is_none()).count()
                <= FEW_SQUARES =>
            {
                Some(-played_out(&next))
            }
            _ => None,
        }
    }

    pub fn value(&self, position: &Position) -> Option<f64> {
        let worths = position.legal_moves().iter().map(|square| self.worth(position, square));
        let ended = position.outcome().map(|outcome| outcome.value_for(position.to_move()));
        ended.or_else(|| Some(worths.collect::<Option<Vec<_>>>()?.into_iter().fold(-1.0, f64::max)))
    }
}

fn played_out(position: &Position) -> f64 {
    let mut best = position.outcome().map_or(-1.0, |outcome| outcome.value_for(position.to_move()));
    for square in position.legal_moves() {
        if best < 1.0 {
            best = best.max(-played_out(&after(position, square)));
        }
    }
    best
}

fn fates(position: &Position, square: Square) -> impl Iterator<Item = (f64, Position)> {
    let next = move |strike| position.play(Turn::new(square).with_strike(strike)).unwrap();
    position.fates(square).unwrap().into_iter().map(move |it| (it.probability, next(it.strike)))
}

pub fn after(position: &Position, square: Square) -> Position {
    position.play(Turn::new(square)).unwrap()
}

/// The same board with the other side to move, wherever it likes.
pub fn passed(position: &Position) -> Position {
    let mut setup = position.setup();
    (setup.first, setup.into) = (setup.first.other(), None);
    Position::set_up(&setup).unwrap()
}

/// Who has won once `square` is played, if that is legal.
pub fn winner(position: &Position, square: Square) -> Option<Mark> {
    match position.play(Turn::new(square)).ok()?.outcome()? {
        Outcome::Won(winner) => Some(winner),
        Outcome::Draw => None,
    }
}

pub fn wins(position: &Position, square: Square) -> bool {
    winner(position, square) == Some(position.to_move())
}

pub fn can_win(position: &Position) -> bool {
    position.legal_moves().iter().any(|square| wins(position, square))
}

pub fn loses_at_once(position: &Position, square: Square) -> bool {
    winner(position, square) == Some(position.to_move().other())
        || can_win(&after(position, square))
}

pub fn is_trapped(position: &Position) -> bool {
    position.outcome().is_none()
        && position.legal_moves().iter().all(|it| loses_at_once(position, it))
}

pub fn traps(position: &Position, square: Square) -> bool {
    position.play(Turn::new(square)).is_ok_and(|next| is_trapped(&next))
}

/// In ultimate, the small board that the move wins.
pub fn board_won(position: &Position, square: Square) -> Option<Square> {
    let board = Square::new(square.row() / 3, square.column() / 3)?;
    let next = position.play(Turn::new(square)).ok()?;
    (next.board_outcome(board) == Some(Outcome::Won(position.to_move()))).then_some(board)
}

/// How many lines through `square` have none of `side`'s marks.
pub fn lines_without(position: &Position, square: Square, side: Mark) -> usize {
    let lines = position.rules().lines().into_iter().filter(|line| line.contains(square));
    lines.filter(|line| line.iter().all(|it| position.mark_at(it) != Some(side))).count()
}

/// Whether `square` wins within so many moves, by trying every move.
pub fn forces_a_win(position: &Position, square: Square, moves: u32) -> bool {
    let next = after(position, square);
    let fails = |reply| {
        let is_over_for_it = winner(&next, reply) == Some(position.to_move());
        is_over_for_it || has_forced_win(&after(&next, reply), moves - 1)
    };
    match next.outcome() {
        Some(outcome) => outcome == Outcome::Won(position.to_move()),
        None => moves > 1 && next.legal_moves().iter().all(fails),
    }
}

pub fn has_forced_win(position: &Position, moves: u32) -> bool {
    position.legal_moves().iter().any(|square| forces_a_win(position, square, moves))
}
