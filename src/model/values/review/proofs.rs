//! Who is proven to win in which positions. Without lightning, a proof for one position is also a
//! proof for the move that leads to it.

use std::collections::HashMap;

use crate::game::{Position, Square, SquareSet, Symmetry};
use crate::machine::question::{Answer, Basis, CANDIDATES, Worth};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Proofs(HashMap<Position, Proof>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Proof {
    does_mover_win: bool,
    turns_left: u8,
}

impl Proofs {
    /// Takes the proofs in an answer that has just come from the engine.
    pub fn add_answer(&mut self, position: &Position, answer: &Answer) {
        for &worth in &answer.worths {
            self.add_move(position, worth);
        }
        if let Some(Worth { basis: Basis::Proven { turns_left }, .. }) = answer.top()
            && answer.is_lost()
        {
            self.add_position(*position, Proof { does_mover_win: false, turns_left });
        }
    }

    /// Carries what is known back through these moves, as far as it goes.
    pub fn spread(&mut self, moves: &[(Position, Square)]) {
        let mut has_news = true;
        while has_news {
            has_news = false;
            for (position, square) in moves {
                if let Some(worth) = self.worth(position, *square) {
                    has_news |= self.add_move(position, worth);
                }
            }
        }
    }

    pub fn worth(&self, position: &Position, square: Square) -> Option<Worth> {
        let (value, turns_left) = match self.0.get(&position.after(square)) {
            Some(next) => {
                (if next.does_mover_win { -1.0 } else { 1.0 }, next.turns_left.saturating_add(1))
            }
            // In a lost position, every move loses.
            None => (-1.0, self.0.get(position).filter(|it| !it.does_mover_win)?.turns_left),
        };
        Some(Worth { square, value, basis: Basis::Proven { turns_left } })
    }

    pub fn is_lost(&self, position: &Position) -> bool {
        self.0.get(position).is_some_and(|it| !it.does_mover_win)
    }

    /// Puts proofs in place of the answer's estimates, and its moves in their new order.
    pub fn revise(&self, position: &Position, answer: &mut Answer) {
        let mut has_changed = false;
        for worth in answer.worths.iter_mut().filter(|it| it.basis == Basis::Estimate) {
            if let Some(proven) = self.worth(position, worth.square) {
                (*worth, has_changed) = (proven, true);
            }
        }
        if !has_changed {
            return;
        }
        answer.worths.sort_by(|a, b| b.rank().total_cmp(&a.rank()));
        let top = answer.worths[0].square;
        if answer.line_of(top).is_none() {
            answer.lines.push(vec![top]);
        }
        let place = |square| answer.worths.iter().position(|it| it.square == square);
        answer.lines.sort_by_key(|line| place(line[0]));
        answer.lines.truncate(CANDIDATES);
        answer.best = SquareSet::EMPTY.with(top);
        // That the best moves found all lose is no proof that every move does.
        if answer.is_lost() && !self.is_lost(position) {
            answer.worths[0].basis = Basis::Estimate;
        }
    }

    /// Whether the move's worth is news.
    fn add_move(&mut self, position: &Position, worth: Worth) -> bool {
        let Basis::Proven { turns_left } = worth.basis else { return false };
        let (wins, next) = (worth.is_sure_win(), position.after(worth.square));
        let is_news_here =
            wins && self.add_position(*position, Proof { does_mover_win: true, turns_left });
        let reply = Proof { does_mover_win: !wins, turns_left: turns_left.saturating_sub(1) };
        (next.outcome().is_none() && self.add_position(next, reply)) || is_news_here
    }

    /// Whether it is news. Of two proofs, the shorter is kept, for each mirror image too.
    fn add_position(&mut self, position: Position, proof: Proof) -> bool {
        let is_news = self.0.get(&position).is_none_or(|known| proof.turns_left < known.turns_left);
        if is_news {
            self.0.extend(Symmetry::all().map(|it| (it.position(&position), proof)));
        }
        is_news
    }
}
