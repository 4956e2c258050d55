//! Forced wins in a few moves, found by trying everything that could matter. Puzzles rest on it.

use super::ultimate::board::{Board, Move};
use crate::game::{Position, Square, SquareSet};

/// Whether playing `square` wins against any defence, within `moves` of the mover's own.
/// It is for the standard game and ultimate, without lightning.
pub fn wins_with(position: &Position, square: Square, moves: u8) -> bool {
    if position.rules().variant().has_small_boards() {
        return Board::new(position).wins_with(square, moves);
    }
    let [own, rival] =
        [position.to_move(), position.to_move().other()].map(|side| position.marks(side));
    Lines { lines: &position.rules().lines(), own, rival, empty: position.legal_moves() }
        .wins_with(square, moves)
}

pub fn winning_moves(position: &Position, moves: u8) -> SquareSet {
    position.legal_moves().filter(|square| wins_with(position, square, moves))
}

/// The reply that puts off the other side's win longest, looking up to `moves` of theirs ahead.
pub fn best_defence(position: &Position, moves: u8) -> Option<Square> {
    let holds_for = |reply: Square, moves| {
        let next = position.after(reply);
        !next.legal_moves().iter().any(|square| wins_with(&next, square, moves))
    };
    // Of defences that hold as long, one that a person would think of shows most.
    let natural = super::heuristics::planner(position);
    let replies = natural.iter().chain(position.legal_moves() - natural);
    let holding =
        (1..=moves).rev().find_map(|moves| replies.clone().find(|&reply| holds_for(reply, moves)));
    holding.or(natural.first())
}

trait Duel: Copy {
    fn after(self, square: Square) -> Self;
    /// Whether the side that has just moved has won by it.
    fn has_lost(self) -> bool;
    fn can_win_at_once(self) -> bool;
    /// Every move, but for any that are sure to be no better than one of these.
    fn choices(self) -> SquareSet;
    /// The choices, but for any that are sure not to be needed for a win within `moves`.
    fn attacks(self, _moves: u8) -> SquareSet {
        self.choices()
    }
    /// `false` only if the side that has just moved cannot win within `moves`.
    fn is_in_danger(self, moves: u8) -> bool;

    fn wins_with(self, square: Square, moves: u8) -> bool {
        let next = self.after(square);
        next.has_lost() || (moves > 1 && next.loses_within(moves - 1))
    }

    fn wins_within(self, moves: u8) -> bool {
        self.can_win_at_once()
            || (moves > 1 && self.attacks(moves).iter().any(|it| self.wins_with(it, moves)))
    }

    fn loses_within(self, moves: u8) -> bool {
        let loses = |reply| !self.after(reply).has_lost() && self.after(reply).wins_within(moves);
        !self.can_win_at_once()
            && self.is_in_danger(moves)
            && !self.choices().is_empty()
            && self.choices().iter().all(loses)
    }
}

/// The standard game, seen by the mover.
#[derive(Clone, Copy)]
struct Lines<'a> {
    lines: &'a [SquareSet],
    own: SquareSet,
    rival: SquareSet,
    empty: SquareSet,
}

impl Lines<'_> {
    fn passed(self) -> Self {
        Self { own: self.rival, rival: self.own, ..self }
    }

    fn gaps(self) -> impl Iterator<Item = SquareSet> {
        gaps(self.lines, self.own, self.rival)
    }
}

/// What `own` lacks of each of the lines that has none of `theirs`.
pub(super) fn gaps(
    lines: &[SquareSet],
    own: SquareSet,
    theirs: SquareSet,
) -> impl Iterator<Item = SquareSet> {
    lines.iter().filter(move |&&line| (line & theirs).is_empty()).map(move |&line| line - own)
}

impl Duel for Lines<'_> {
    fn after(self, square: Square) -> Self {
        Self { own: self.own.with(square), empty: self.empty.without(square), ..self }.passed()
    }

    fn has_lost(self) -> bool {
        self.passed().gaps().any(SquareSet::is_empty)
    }

    fn can_win_at_once(self) -> bool {
        self.gaps().any(|gap| gap.len() == 1)
    }

    fn choices(self) -> SquareSet {
        self.passed().gaps().find(|gap| gap.len() == 1).unwrap_or(self.empty)
    }

    /// So short a win has no time for a move that adds to none of its lines, unless it must block.
    fn attacks(self, moves: u8) -> SquareSet {
        let choices = self.choices();
        if moves > 3 || choices != self.empty {
            return choices;
        }
        let (mut once, mut twice) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for gap in self.gaps().filter(|gap| gap.len() <= moves.into()) {
            (once, twice) = (once | gap, twice | (once & gap));
        }
        if moves == 2 { twice } else { once }
    }

    /// A mark never does harm, so whoever could survive a pass can survive a move.
    fn is_in_danger(self, moves: u8) -> bool {
        self.passed().gaps().any(|gap| gap.len() <= moves.into())
            && self.passed().wins_within(moves)
    }
}

impl Duel for Board {
    fn after(mut self, square: Square) -> Self {
        self.play(Move::of(square));
        self
    }

    fn has_lost(self) -> bool {
        self.result(false) == Some(-1)
    }

    fn can_win_at_once(self) -> bool {
        self.can_win()
    }

    fn choices(self) -> SquareSet {
        self.moves().map(Move::square).collect()
    }

    fn is_in_danger(self, moves: u8) -> bool {
        self.won[1 - self.side()].count_ones() + u32::from(moves) >= 3
    }
}
