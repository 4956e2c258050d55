//! VCF, victory by continuous fours. Each four forces its reply, so this goes deep cheaply.

use super::patterns::Threat;
use super::score;
use super::tactics::Tactic;
use super::tree::Tree;
use crate::game::SquareSet;

impl Tree<'_> {
    /// The mover's winning score, if a run of fours that starts `among` these wins.
    pub fn vcf(&mut self, ply: usize, among: SquareSet, fours_left: i32) -> Option<i32> {
        let board = &self.boards[ply];
        let (mover, lookup) = (board.mover, board.lookup);
        let fours = match board.tactic() {
            Tactic::Wins(turns) => return Some(score::win_at(ply, turns)),
            Tactic::Block(block) => board.fours(mover) & SquareSet::EMPTY.with(block),
            Tactic::Open if fours_left > 0 => board.strong_fours(mover) & among,
            _ => return None,
        };
        for four in fours {
            let board = &self.boards[ply];
            let wins = board.wins_after(mover, four);
            if wins.len() > 1 {
                return Some(score::win_at(ply, 3));
            }
            let block = wins.first()?;
            if board.threats(mover.other(), Threat::Fork).contains(block) {
                continue;
            }
            self.play(ply, four);
            self.play(ply + 1, block);
            // Only fours in line with this one follow it. Any other is tried as a first move.
            let follow_ups = lookup.geometry.in_line[four.index()];
            let win = self.vcf(ply + 2, follow_ups, fours_left - 1);
            if win.is_some() || self.budget.is_spent {
                return win;
            }
        }
        None
    }
}
