//! A board as plain data, for whatever draws it. It has no rules left in it.

use super::danger::Danger;
use crate::game::{Events, Mark, Outcome, Position, Square, SquareSet, ultimate};
use crate::machine::question::{Answer, Worth};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: u8,
    /// In reading order.
    pub spots: Vec<Spot>,
    pub lines: Vec<Line>,
    /// Ultimate's small boards. Other games have none.
    pub regions: Vec<Region>,
    pub is_stormy: bool,
}

/// One square.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub square: Square,
    pub mark: Option<Mark>,
    pub is_playable: bool,
    pub is_last_move: bool,
    pub is_in_line: bool,
    /// Whether its mark goes with that side's next move.
    pub is_fading: bool,
    /// The mark that has just vanished from it, and the turn in which it did.
    pub vanished: Option<(usize, Mark)>,
    /// The small boards that playing it would let the other side play in.
    pub sends_to: SquareSet,
    /// How its small board ended, if it has.
    pub closed: Option<Outcome>,
    pub strikes: Vec<Strike>,
    pub grade: Option<Grade>,
    pub worth: Option<Worth>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub board: Square,
    pub outcome: Option<Outcome>,
    pub is_lit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// Tells it from an earlier strike on the same square.
    pub turn: usize,
    pub cleared: Option<Mark>,
    /// Whether the cleared mark had only just been played.
    pub is_fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Best,
    Good,
    Poor,
    Bad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub squares: SquareSet,
    /// The side that threatens it. With none, it is a line that ended the game.
    pub threat: Option<Mark>,
}

impl Scene {
    pub fn of(position: &Position) -> Self {
        let (rules, legal, lines) =
            (position.rules(), position.legal_moves(), position.winning_lines());
        let spot = |square| Spot {
            square,
            mark: position.mark_at(square),
            is_playable: legal.contains(square),
            is_last_move: false,
            is_in_line: lines.iter().any(|line| line.contains(square)),
            is_fading: Mark::BOTH.iter().any(|&side| position.next_to_vanish(side) == Some(square))
                && !legal.is_empty(),
            vanished: None,
            sends_to: position.boards_after(square),
            closed: position.board_outcome(ultimate::board_of(square)),
            strikes: Vec::new(),
            grade: None,
            worth: None,
        };
        let region = |board| Region {
            board,
            outcome: position.board_outcome(board),
            is_lit: position.playable_boards().contains(board),
        };
        Self {
            regions: rules.small_boards().iter().map(region).collect(),
            size: rules.size(),
            spots: rules.squares().iter().map(spot).collect(),
            lines: lines.iter().map(|&squares| Line { squares, threat: None }).collect(),
            is_stormy: rules.tricky().is_some(),
        }
    }

    /// With the traces of these numbered turns.
    pub fn after(mut self, recent: &[(usize, Events)]) -> Self {
        for &(turn, Events { mover, placed, vanished, struck, cleared, .. }) in recent {
            if let Some(square) = vanished {
                self.spot(square).vanished = Some((turn, mover));
            }
            if let Some(struck) = struck {
                self.spot(struck).strikes.push(Strike {
                    turn,
                    cleared,
                    is_fresh: struck == placed,
                });
            }
        }
        if let Some((_, last)) = recent.last() {
            self.spot(last.placed).is_last_move = true;
        }
        self
    }

    /// With each move's worth, and the threats behind the best one.
    pub fn hinted(mut self, position: &Position, hints: &Answer) -> Self {
        let Some(top) = hints.top() else { return self };
        for &worth in &hints.worths {
            let spot = self.spot(worth.square);
            spot.worth = Some(worth);
            spot.grade = Some(match top.value - worth.value {
                _ if hints.best.contains(worth.square) => Grade::Best,
                ..0.1 => Grade::Good,
                ..0.5 => Grade::Poor,
                _ => Grade::Bad,
            });
        }
        let rival = position.to_move().other();
        let danger = Danger::from_side(position, rival);
        // Exact odds already weigh every fork, so only one that the best move answers is drawn.
        let is_news = |&it: &Danger| !matches!(it, Danger::Fork(at) if top.odds().is_some() && at != top.square);
        let danger = danger.filter(is_news);
        self.add_danger(position, rival, danger);
        self.add_plan(position, top.square);
        self
    }

    pub fn graded(mut self, square: Square, grade: Grade) -> Self {
        self.spot(square).grade = Some(grade);
        self
    }

    /// With every line that either side could complete at once.
    pub fn threatened(mut self, position: &Position) -> Self {
        Mark::BOTH.into_iter().for_each(|side| self.add_threats(position, side));
        self
    }

    /// With the lines that playing `square` would threaten.
    pub fn planned(mut self, position: &Position, square: Square) -> Self {
        self.add_plan(position, square);
        self
    }

    /// With nothing to play.
    pub fn frozen(mut self) -> Self {
        self.spots.iter_mut().for_each(|spot| spot.is_playable = false);
        self
    }

    pub(super) fn add_danger(&mut self, position: &Position, side: Mark, danger: Option<Danger>) {
        match danger {
            Some(Danger::Win(_)) => self.add_threats(position, side),
            Some(Danger::Fork(square)) => self.add_plan(&position.handed_to(side), square),
            None => {}
        }
    }

    /// The line that playing `square` wins with, or the lines that it threatens.
    pub(super) fn add_plan(&mut self, position: &Position, square: Square) {
        let mover = position.to_move();
        let wins = position.winning_moves(mover).contains(square);
        self.add_threats(&if wins { *position } else { position.after(square) }, mover);
    }

    fn add_threats(&mut self, position: &Position, side: Mark) {
        for square in position.winning_moves(side) {
            let lines = position.handed_to(side).after(square).winning_lines();
            self.lines
                .extend(lines.into_iter().map(|squares| Line { squares, threat: Some(side) }));
        }
    }

    pub(super) fn spot(&mut self, square: Square) -> &mut Spot {
        &mut self.spots[usize::from(square.row() * self.size + square.column())]
    }
}
