//! The reasons of ultimate.

use super::{Flaw, Merit};
use crate::game::ultimate::{board_of, squares_of};
use crate::game::{Mark, Outcome, Position, Rules, Square, SquareSet, Turn};

/// What a move does that neither wins, forks nor blocks.
pub fn merit(position: &Position, square: Square) -> Option<Merit> {
    let (mover, next) = (position.to_move(), position.after(square));
    if let Some(board) = board_won(position, square) {
        if deciding_boards(position, mover.other()).contains(board) {
            return Some(Merit::BlocksGame(board));
        }
        let threats = deciding_boards(&next, mover) - deciding_boards(position, mover);
        return Some(threats.first().map_or(Merit::WinsBoard(board), Merit::ThreatensGame));
    }
    let forbidden = next.legal_moves() - next.safe_moves();
    let is_new_threat = |&at: &Square| {
        board_won(&next.handed_to(mover), at).is_some() && board_won(position, at).is_none()
    };
    let avoids = |harm: fn(&Position) -> bool| {
        !harm(&next) && position.legal_moves().iter().any(|it| harm(&position.after(it)))
    };
    if !forbidden.is_empty() {
        Some(Merit::Forbids(forbidden))
    } else if let Some(board) = board_won(&position.handed_to(mover.other()), square) {
        Some(Merit::SavesBoard(board))
    } else if let Some(at) = squares_of(board_of(square)).iter().find(is_new_threat) {
        Some(Merit::ThreatensBoard(at))
    } else if next.legal_moves().iter().all(|reply| is_free(&next.after(reply))) {
        Some(Merit::EarnsFreeMove)
    } else if avoids(|it| move_winning_a_board(it).is_some()) {
        Some(Merit::SendsSafely)
    } else {
        avoids(is_free).then_some(Merit::DeniesFreeMove)
    }
}

/// What the side to move has been given.
pub fn flaw(next: &Position) -> Option<Flaw> {
    let free_move = is_free(next).then_some(Flaw::GivesFreeMove);
    move_winning_a_board(next).map(Flaw::GivesBoard).or(free_move)
}

/// Whether the side to move may play in any open board.
fn is_free(position: &Position) -> bool {
    position.outcome().is_none() && position.board_to_play().is_none()
}

/// The open boards that would complete a line of `side`'s on the large board.
fn deciding_boards(position: &Position, side: Mark) -> SquareSet {
    let is_lacking = |board| position.board_outcome(board) != Some(Outcome::Won(side));
    let gaps = Rules::default().lines().into_iter().map(|line| line.filter(is_lacking));
    let boards = gaps.filter(|gap| gap.len() == 1).flatten();
    boards.filter(|&board| position.board_outcome(board).is_none()).collect()
}

fn move_winning_a_board(position: &Position) -> Option<Square> {
    position.legal_moves().iter().find(|&square| board_won(position, square).is_some())
}

/// The small board that the move wins.
pub fn board_won(position: &Position, square: Square) -> Option<Square> {
    position.report(Turn::new(square)).ok()?.1.board_won
}
