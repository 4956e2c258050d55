//! Values moves in a game that has to be searched.
//!
//! What the rules decide comes first, and any other move that is asked about gets a search of its own. All
//! images of a position are searched as one of them, so that they get the same values.

use std::marker::PhantomData;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::fours::Fours;
use super::judge::sound_moves;
use super::looks::POSITIONS_FOR_A_BLAME;
use super::question::{Answer, Basis, CANDIDATES, Worth, line_from};
use super::reason::Shape;
use super::{Advice, Thinker};
use crate::game::{Mark, Outcome, Position, Square, SquareSet, Symmetry, Turn};

/// Enough to refute a move that ignores a threat.
const POSITIONS_TO_REFUTE: u64 = 500;
/// Each move of a best line gets this small a share of the positions that its first one did.
const LINE_SHARE: u64 = 16;
/// In a proven line, the winner gets more.
const PROOF_SHARE: u64 = 2;

pub struct Ranking<T> {
    /// The image that is searched.
    position: Position,
    /// Every symmetry that takes the position asked about to that image.
    symmetries: Vec<Symmetry>,
    /// For each search.
    limit: u64,
    positions: u64,
    depth: u8,
    /// The moves whose lines are wins by fours.
    by_fours: SquareSet,
    engine: PhantomData<T>,
}

impl<T: Thinker + Default> Ranking<T> {
    pub fn of(asked: &Position, limit: u64) -> Self {
        let order = |it: &Position| {
            (Mark::BOTH.map(|side| Vec::from_iter(it.marks(side))), it.board_to_play())
        };
        let position =
            Symmetry::all().map(|it| it.position(asked)).min_by_key(order).unwrap_or(*asked);
        let symmetries = Symmetry::all().filter(|it| it.position(asked) == position).collect();
        Self {
            position,
            symmetries,
            limit,
            positions: 0,
            depth: 0,
            by_fours: SquareSet::EMPTY,
            engine: PhantomData,
        }
    }

    /// The best of the moves `among`, with those that are as good. A win has its line.
    pub fn best_of(mut self, among: SquareSet) -> Option<Answer> {
        let among: SquareSet = among.iter().filter_map(|it| self.image_of(it)).collect();
        let top = self.best_among(among)?;
        let (wins, depth) = (self.position.winning_moves(self.position.to_move()), self.depth);
        let line = if top.is_sure_win() { self.best_line(top) } else { vec![top.square] };
        let mut worths = self.as_asked(top);
        for square in (wins & among).without(top.square) {
            worths.extend(self.as_asked(Worth { square, ..top }));
        }
        let best = SquareSet::from_iter(worths.iter().map(|worth| worth.square));
        let lines = self.images(&line).filter(|line| line[0] == worths[0].square).take(1).collect();
        Some(self.answer(Answer { best, worths, lines, depth, ..Answer::default() }))
    }

    /// The answer, with the worth of this move too.
    pub fn beside(mut self, mut answer: Answer, square: Square) -> Option<Answer> {
        if answer.worth_of(square).is_none() {
            let (top, worth) = (answer.top()?, self.worth(self.image_of(square)?)?);
            // If the best move loses, so does every other.
            let is_too_hopeful = top.is_sure_loss() && !worth.is_sure_loss();
            answer.worths.push(Worth { square, ..if is_too_hopeful { top } else { worth } });
        }
        Some(Answer { positions: answer.positions + self.positions, ..answer })
    }

    pub fn candidates(mut self) -> Option<Answer> {
        let (mut rest, mut found) = (self.distinct_moves(), Vec::new());
        while found.len() < CANDIDATES
            && let Some(worth) = self.best_among(rest)
        {
            rest = rest.without(worth.square);
            let (depth, line) = (self.depth, self.best_line(worth));
            for line in self.images(&line) {
                if found.iter().all(|(known, ..): &(Worth, _, _)| known.square != line[0]) {
                    found.push((Worth { square: line[0], ..worth }, line, depth));
                }
            }
        }
        // What the rules decide comes before any estimate.
        let sound = sound_moves(&self.position);
        let standing =
            |it: &Worth| (self.image_of(it.square).is_some_and(|it| sound.contains(it)), it.rank());
        found.sort_by(|(a, ..), (b, ..)| {
            standing(b).partial_cmp(&standing(a)).expect("no value is NaN")
        });
        let &(top, _, depth) = found.first()?;
        let worths = Vec::from_iter(found.iter().map(|(worth, ..)| *worth));
        let best =
            worths.iter().filter(|it| standing(it) == standing(&top)).map(|it| it.square).collect();
        let lines = found.into_iter().take(CANDIDATES).map(|(_, line, _)| line).collect();
        Some(self.answer(Answer { best, worths, lines, depth, ..Answer::default() }))
    }

    /// Adds how far the search has gone, and which of the lines are wins by fours.
    fn answer(&self, answer: Answer) -> Answer {
        let firsts = SquareSet::from_iter(answer.lines.iter().map(|line| line[0]));
        Answer {
            by_fours: firsts
                .filter(|it| self.image_of(it).is_some_and(|it| self.by_fours.contains(it))),
            positions: self.positions,
            is_deep: self.is_deep(),
            ..answer
        }
    }

    /// The best of the moves `among`. If they all lose, it is the one that holds out longest.
    fn best_among(&mut self, among: SquareSet) -> Option<Worth> {
        let mut thinker = T::default();
        let mut alive = (sound_moves(&self.position) & among).or_if_empty(among);
        if alive.len() == 1 {
            return self.worth(alive.first()?);
        }
        let (mut lost, mut quick) = (Vec::new(), POSITIONS_TO_REFUTE);
        while let Some(pick) = self.search(&mut thinker, alive, self.limit) {
            let worth = if pick.basis == Basis::Estimate { self.worth(pick.square)? } else { pick };
            if !worth.is_sure_loss() {
                return Some(worth);
            }
            lost.push(worth);
            alive = if pick.is_sure_loss() { SquareSet::EMPTY } else { alive.without(pick.square) };
            // The search ran out while it was refuting moves, and picked one that it had not tried.
            for square in alive {
                let tried = self.search(&mut thinker, SquareSet::EMPTY.with(square), quick)?;
                if tried.is_sure_loss() {
                    lost.push(tried);
                    alive = alive.without(square);
                }
            }
            quick = self.limit.min(4 * quick);
        }
        lost.into_iter().max_by(|a, b| a.rank().total_cmp(&b.rank()))
    }

    /// A move's worth. Its search starts from an empty table, so no earlier question can change it.
    fn worth(&mut self, square: Square) -> Option<Worth> {
        let (position, rival) = (self.position, self.position.to_move().other());
        let proven =
            |value, turns_left| Some(Worth { square, value, basis: Basis::Proven { turns_left } });
        if let Some(outcome) = position.after(square).outcome() {
            return proven(outcome.value_for(position.to_move()), 1);
        }
        let mut fates = position.fates(square).ok()?;
        let fate_count = fates.len();
        fates.retain(|fate| {
            let next = position.play(Turn::new(square).with_strike(fate.strike));
            next.is_ok_and(|next| !next.winning_moves(rival).is_empty())
        });
        if fates.len() == fate_count {
            return proven(-1.0, 2);
        }
        if self.is_deep() && position.rules().tricky().is_none() {
            return self.worth_by_replies(square);
        }
        // The move cannot be worth more than if it won whenever it does not lose at once.
        let most = 1.0 - 2.0 * fates.iter().map(|fate| fate.probability).sum::<f64>();
        let worth = self.search(&mut T::default(), SquareSet::EMPTY.with(square), self.limit)?;
        Some(Worth { value: worth.value.min(most), ..worth })
    }

    /// A search prunes least at its root, so one that starts from the replies refutes a move soonest.
    fn worth_by_replies(&mut self, square: Square) -> Option<Worth> {
        let next = self.position.after(square);
        let reply = think(&mut T::default(), &next, next.legal_moves(), self.limit)?;
        let (value, turns_left) = (-reply.value, reply.turns_left.saturating_add(1));
        Some(self.worth_in(Advice { square, value, turns_left, depth: reply.depth + 1, ..reply }))
    }

    fn is_deep(&self) -> bool {
        self.limit >= POSITIONS_FOR_A_BLAME
    }

    /// A win by fours is the easiest to follow, so it is shown wherever it is as quick as any.
    fn best_line(&mut self, worth: Worth) -> Vec<Square> {
        let (first, rules) = (worth.square, self.position.rules());
        if Shape::exist_in(rules)
            && rules.tricky().is_none()
            && worth.is_sure_win()
            && let Some(line) =
                Fours::new(&self.position).win_with(first, worth.moves_to_win().unwrap_or(0))
        {
            self.by_fours = self.by_fours.with(first);
            return line;
        }
        let (mut thinker, mover) = (T::default(), self.position.to_move());
        let winner = if worth.is_sure_win() { mover } else { mover.other() };
        let mut moves_left = worth.moves_to_win().map(|moves| moves - u8::from(winner == mover));
        line_from(&self.position, first, |position| {
            let promised = moves_left.filter(|_| position.to_move() == winner);
            let share = if promised.is_some() { PROOF_SHARE } else { LINE_SHARE };
            let advice = think(&mut thinker, position, sound_moves(position), self.limit / share)?;
            self.positions += advice.positions;
            // A proven line stops short sooner than show a move that may not win in time.
            if let Some(moves) = promised {
                let wins = advice.proof == Some(Outcome::Won(winner));
                if !wins || advice.turns_left.div_ceil(2) > moves {
                    return None;
                }
                moves_left = Some(moves - 1);
            }
            Some(advice.square)
        })
    }

    fn search(&mut self, thinker: &mut T, among: SquareSet, limit: u64) -> Option<Worth> {
        let advice = think(thinker, &self.position, among, limit)?;
        Some(self.worth_in(advice))
    }

    /// Counts the work of a search, and gives the worth that it found.
    fn worth_in(&mut self, advice: Advice) -> Worth {
        let Advice { square, value, proof, depth, positions, turns_left } = advice;
        (self.positions, self.depth) = (self.positions + positions, depth);
        // A win on the board is found with no search, and still takes a turn.
        let turns_left = turns_left.max(1);
        match proof {
            Some(_) => Worth { square, value: value.round(), basis: Basis::Proven { turns_left } },
            None => Worth { square, value, basis: Basis::Estimate },
        }
    }

    /// Of moves that are images of each other, only the first is searched.
    fn distinct_moves(&self) -> SquareSet {
        let back = self.symmetries[0].inverse();
        let asked = self.position.legal_moves().iter().map(|it| back.square(it, self.size()));
        asked.filter_map(|it| self.image_of(it)).collect()
    }

    /// The move that is searched for one in the position asked about.
    fn image_of(&self, square: Square) -> Option<Square> {
        self.symmetries.iter().map(|it| it.square(square, self.size())).min()
    }

    /// The same line, for each move of the position asked about that its first stands for.
    fn images(&self, line: &[Square]) -> impl Iterator<Item = Vec<Square>> {
        let back = |symmetry: &Symmetry| {
            line.iter().map(|&it| symmetry.inverse().square(it, self.size())).collect()
        };
        self.symmetries.iter().map(back)
    }

    /// The same worth, for each move of the position asked about that it stands for.
    fn as_asked(&self, worth: Worth) -> Vec<Worth> {
        let squares =
            self.symmetries.iter().map(|it| it.inverse().square(worth.square, self.size()));
        SquareSet::from_iter(squares).iter().map(|square| Worth { square, ..worth }).collect()
    }

    fn size(&self) -> u8 {
        self.position.rules().size()
    }
}

/// A search with a fixed seed, so that it repeats exactly.
fn think(
    thinker: &mut impl Thinker,
    position: &Position,
    among: SquareSet,
    limit: u64,
) -> Option<Advice> {
    thinker.think(position, among, &mut Xoshiro256PlusPlus::seed_from_u64(0), |seen| seen < limit)
}
