use tricky_tic_tac_toe::game::{Position, Square, SquareSet, Turn};

/// A move that was worse than the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub turn: usize,
    pub better: Square,
    pub reason: Option<Reason>,
}

/// A simple thing that the better move did and the played one did not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    MissedWin,
    MissedBlock,
    /// The other side could then make two threats at once, here.
    AllowedFork(Square),
}

impl Reason {
    pub(super) fn find(position: &Position, played: Square, better: Square) -> Option<Self> {
        let only_better_is_in = |set: SquareSet| set.contains(better) && !set.contains(played);
        if only_better_is_in(position.winning_moves(position.to_move())) {
            return Some(Self::MissedWin);
        }
        if only_better_is_in(position.winning_moves(position.to_move().other())) {
            return Some(Self::MissedBlock);
        }
        let fork = fork_after(position, played).filter(|_| fork_after(position, better).is_none());
        fork.map(Self::AllowedFork)
    }
}

/// A reply to `square` that makes two threats, and leaves the mover no win.
fn fork_after(position: &Position, square: Square) -> Option<Square> {
    let next = position.play(Turn::new(square)).ok()?;
    let (empty, wins) = (next.legal_moves(), next.winning_moves(position.to_move()));
    let mut gaps = next.rules().lines();
    gaps.iter_mut().for_each(|line| *line = *line - next.marks(next.to_move()));
    gaps.retain(|&gap| gap.len() == 2 && gap & empty == gap);
    empty.iter().find(|&reply| {
        let through = gaps.iter().filter(|gap| gap.contains(reply));
        let threats = through.fold(SquareSet::EMPTY, |all, &gap| all | gap).without(reply);
        threats.len() >= 2 && wins.without(reply).is_empty()
    })
}
