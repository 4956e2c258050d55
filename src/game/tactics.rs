//! What a person would notice on the board. Chance is left out of all of it.

use super::{Mark, Outcome, Position, Square, SquareSet};

impl Position {
    /// The squares on which the other side would win at once, were it to move.
    pub fn threats(&self) -> SquareSet {
        self.winning_moves(self.to_move().other())
    }

    /// The other side's threats or, with none, the squares on which it could fork.
    pub(crate) fn dangers(&self) -> SquareSet {
        self.threats().or_if_empty(self.forks(self.to_move().other()))
    }

    /// The moves that neither lose at once nor let the other side win at once.
    pub fn safe_moves(&self) -> SquareSet {
        let rival = self.to_move().other();
        if self.rules().variant().moves_never_harm() {
            let threats = self.threats();
            let defences = match threats.len() {
                0 => self.legal_moves(),
                1 => threats,
                _ => SquareSet::EMPTY,
            };
            return defences | self.winning_moves(self.to_move());
        }
        self.legal_moves().filter(|square| {
            let next = self.after(square);
            next.outcome() != Some(Outcome::Won(rival)) && next.winning_moves(rival).is_empty()
        })
    }

    /// The moves that would leave the other side no safe reply, were `side` to move.
    pub fn forks(&self, side: Mark) -> SquareSet {
        let position = self.handed_to(side);
        position.fork_candidates().filter(|square| {
            let next = position.after(square);
            next.outcome().is_none() && next.safe_moves().is_empty()
        })
    }

    /// The lines that `side` lacks just so many marks of, with nothing in the way.
    pub(crate) fn open_lines(&self, side: Mark, lacking: usize) -> Vec<SquareSet> {
        let mut lines = self.rules().lines();
        lines.retain(|&line| {
            (line & self.marks(side.other())).is_empty()
                && (line - self.marks(side)).len() == lacking
        });
        lines
    }

    /// In ultimate, the small boards that the mover may play in.
    #[cfg(feature = "model")]
    pub(crate) fn playable_boards(&self) -> SquareSet {
        let boards = self.rules().small_boards() & self.boards.playable();
        if self.outcome().is_some() { SquareSet::EMPTY } else { boards }
    }

    /// The small boards that the other side may play in after a move on `square`, if that is legal.
    #[cfg(feature = "model")]
    pub(crate) fn boards_after(&self, square: Square) -> SquareSet {
        let is_choice = !self.playable_boards().is_empty() && self.legal_moves().contains(square);
        if is_choice { self.after(square).playable_boards() } else { SquareSet::EMPTY }
    }

    /// Whether the game must end in a draw, however it is played.
    #[cfg(feature = "model")]
    pub(crate) fn is_dead_draw(&self) -> bool {
        use super::{Tiebreak, Variant};

        let empty = self.empty_squares().len();
        let can_make_line = |side: Mark| {
            let moves_left = if side == self.to_move() { empty.div_ceil(2) } else { empty / 2 };
            let most = moves_left.min(self.rules().line().into());
            (1..=most).rev().any(|lacking| !self.open_lines(side, lacking).is_empty())
        };
        let can_win_boards = |side: Mark| {
            let within_reach = self.pieces(side) | self.boards.open();
            within_reach.iter().any(|board| within_reach.has_line_through(board, 3))
        };
        self.outcome().is_none()
            && match self.rules().variant() {
                Variant::Standard | Variant::Misere => {
                    self.rules().tricky().is_none() && !Mark::BOTH.into_iter().any(can_make_line)
                }
                Variant::Ultimate(Tiebreak::Draw) => !Mark::BOTH.into_iter().any(can_win_boards),
                Variant::Ultimate(Tiebreak::Boards) | Variant::Vanishing => false,
            }
    }

    /// The squares on two open lines, which a fork needs. Trying every square of a large board is slow.
    fn fork_candidates(&self) -> SquareSet {
        if !self.rules().variant().moves_never_harm() {
            return self.legal_moves();
        }
        let lines = self.open_lines(self.to_move(), 2);
        let lines_through = |square: Square| lines.iter().filter(|l| l.contains(square)).count();
        self.legal_moves().filter(|square| lines_through(square) >= 2)
    }

    /// Whether `side` has lost by a line of its own, as in misère.
    #[cfg(feature = "model")]
    pub(crate) fn has_losing_line(&self, side: Mark) -> bool {
        let is_own = |line: &SquareSet| !(*line & self.marks(side)).is_empty();
        self.rules().variant() == super::Variant::Misere && self.winning_lines().iter().any(is_own)
    }

    /// How many lines through `square` hold none of the other side's marks.
    pub(crate) fn open_lines_through(&self, square: Square) -> usize {
        let theirs = self.marks(self.to_move().other());
        self.rules()
            .lines()
            .iter()
            .filter(|&&line| line.contains(square) && (line & theirs).is_empty())
            .count()
    }
}
