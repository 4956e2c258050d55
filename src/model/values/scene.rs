//! A board as plain data, for whatever draws it. It has no rules left in it.

use crate::game::{Events, Mark, Outcome, Position, Square, SquareSet, Turn, ultimate};
use crate::machine::Odds;
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Answer, Worth};
use crate::machine::reason::{Flaw, Merit, Prospects};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: u8,
    pub mover: Mark,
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
    /// Whether that line has lost the game, as in misère.
    pub is_in_losing_line: bool,
    /// In vanishing, 1 for its side's oldest mark, then 2 and 3.
    pub age: Option<usize>,
    /// The turn that its mark was played in, from 1, where the order of the moves is shown.
    pub turn: Option<usize>,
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
    /// Its exact value. Other programs are told, even when the worth is not shown.
    pub value: Option<f64>,
    pub ghost: Option<Ghost>,
    /// Whether a reason speaks of it.
    pub is_pointed_at: bool,
    pub aim: Option<Aim>,
}

/// What a second touch would do to a square that a finger has aimed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Play(Mark),
    /// In the editor, it would leave this mark, or none.
    Change(Option<Mark>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub board: Square,
    pub outcome: Option<Outcome>,
    pub is_lit: bool,
    pub is_pointed_at: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// Tells it from an earlier strike on the same square.
    pub turn: usize,
    pub cleared: Option<Mark>,
    /// Whether the cleared mark had only just been played.
    pub is_fresh: bool,
}

/// A mark that is only imagined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    pub mark: Mark,
    /// Its place in a line of play, from 1.
    pub number: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub squares: SquareSet,
    pub kind: LineKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineKind {
    Ending,
    /// This side could complete it at once.
    Threat(Mark),
    /// It is still open to this side.
    Open(Mark),
}

impl Aim {
    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Play(mark) => Some(mark),
            Self::Change(mark) => mark,
        }
    }
}

impl Scene {
    pub fn of(position: &Position) -> Self {
        let (rules, legal, lines) =
            (position.rules(), position.legal_moves(), position.winning_lines());
        let has_lost = Mark::BOTH.iter().any(|&side| position.has_losing_line(side));
        let spot = |square| Spot {
            square,
            mark: position.mark_at(square),
            is_playable: legal.contains(square),
            is_last_move: false,
            is_in_line: lines.iter().any(|line| line.contains(square)),
            is_in_losing_line: has_lost && lines.iter().any(|line| line.contains(square)),
            age: position.age(square),
            turn: None,
            is_fading: Mark::BOTH.iter().any(|&side| position.next_to_vanish(side) == Some(square))
                && !legal.is_empty(),
            vanished: None,
            sends_to: position.boards_after(square),
            closed: position.board_outcome(ultimate::board_of(square)),
            strikes: Vec::new(),
            grade: None,
            worth: None,
            value: None,
            ghost: None,
            aim: None,
            is_pointed_at: false,
        };
        let region = |board| Region {
            board,
            outcome: position.board_outcome(board),
            is_lit: position.playable_boards().contains(board),
            is_pointed_at: false,
        };
        Self {
            regions: rules.small_boards().iter().map(region).collect(),
            size: rules.size(),
            mover: position.to_move(),
            spots: rules.squares().iter().map(spot).collect(),
            lines: lines.iter().map(|&squares| Line { squares, kind: LineKind::Ending }).collect(),
            is_stormy: rules.tricky().is_some(),
        }
    }

    pub fn spot_at(&self, square: Square) -> Option<&Spot> {
        self.spots.get(self.index(square)).filter(|spot| spot.square == square)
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

    /// With the number of its turn on each mark that these turns have left.
    pub fn numbered(mut self, turns: &[Turn]) -> Self {
        for (number, turn) in (1..).zip(turns) {
            let spot = self.spot(turn.square);
            spot.turn = spot.mark.and(Some(number));
        }
        // An imagined line counts on from them.
        for ghost in self.spots.iter_mut().filter_map(|spot| spot.ghost.as_mut()) {
            ghost.number = ghost.number.map(|number| turns.len() + number);
        }
        self
    }

    /// With each move's worth and grade.
    pub fn valued(mut self, position: &Position, hints: &Answer) -> Self {
        for &worth in &hints.worths {
            let spot = self.spot(worth.square);
            (spot.worth, spot.value) = (Some(worth), worth.odds().map(Odds::value));
            // Where every move loses, none deserves a tick.
            spot.grade = judge::grade(position, hints, worth.square)
                .filter(|&grade| grade == Grade::Best || !hints.is_lost())
                // In a searched game, only a move that has been judged is blamed.
                .filter(|grade| worth.odds().is_some() || !grade.is_mistake());
        }
        self
    }

    /// The same, and with the reason for the best move.
    pub fn hinted(self, position: &Position, hints: &Answer) -> Self {
        let scene = self.valued(position, hints);
        match hints.top() {
            Some(_) if hints.is_lost() => scene.threatened(position),
            Some(top) => scene.with_merit(position, top.square),
            None => scene,
        }
    }

    /// With no worths, and no grade but this square's.
    pub fn starring(mut self, square: Option<Square>) -> Self {
        for spot in &mut self.spots {
            spot.worth = None;
            if Some(spot.square) != square {
                spot.grade = None;
            }
        }
        self
    }

    /// With a line of play as numbered marks, until it comes to a square that shows one already.
    pub fn with_line(mut self, position: &Position, line: &[Square]) -> Self {
        let movers = [position.to_move(), position.to_move().other()].into_iter().cycle();
        for (number, (&square, mark)) in (1..).zip(line.iter().zip(movers)) {
            let spot = self.spot(square);
            if spot.mark.is_some() || spot.ghost.is_some() {
                break;
            }
            spot.ghost = Some(Ghost { mark, number: Some(number) });
        }
        self
    }

    /// With what playing `square` would do.
    pub fn with_merit(mut self, position: &Position, square: Square) -> Self {
        let (mover, next) = (position.to_move(), position.after(square));
        match Merit::of(position, square) {
            Merit::Wins => self.add_threats(position, mover),
            Merit::Forks if next.winning_moves(mover).is_empty() => {
                self.point_at(next.legal_moves())
            }
            Merit::Forks | Merit::Threatens(_) => self.add_threats(&next, mover),
            Merit::Blocks => self.add_threats(position, mover.other()),
            Merit::StopsFork(fork) => self.add_fork(&position.handed_to(mover.other()), fork),
            Merit::Makes(_) => self.add_shape(position, mover, square),
            Merit::Prevents(_, at) => self.add_shape(position, mover.other(), at),
            Merit::Prepares(_, at) => self.add_shape(&next, mover, at),
            Merit::LeavesSafe(squares) | Merit::Forbids(squares) => self.point_at(squares),
            Merit::ThreatensBoard(at) => self.point_at(SquareSet::EMPTY.with(at)),
            Merit::WinsBoard(board)
            | Merit::ThreatensGame(board)
            | Merit::BlocksGame(board)
            | Merit::SavesBoard(board) => self.point_at_boards(SquareSet::EMPTY.with(board)),
            Merit::SendsSafely | Merit::EarnsFreeMove | Merit::DeniesFreeMove => {
                self.point_at_boards(next.playable_boards())
            }
            Merit::OpenLines(lines) => self.add_lines(lines, LineKind::Open(mover)),
            Merit::InTheWay(lines) => self.add_lines(lines, LineKind::Open(mover.other())),
            Merit::Ends => {}
        }
        self
    }

    /// With what playing `square` gets wrong.
    pub fn with_flaw(mut self, position: &Position, square: Square, flaw: Option<Flaw>) -> Self {
        let (mover, next) = (position.to_move(), position.after(square));
        match flaw {
            Some(Flaw::LosesAtOnce) => {
                self.add_lines(next.winning_lines(), LineKind::Threat(mover))
            }
            Some(Flaw::AllowsWin(_)) => self.add_threats(&next, mover.other()),
            Some(Flaw::AllowsFork(fork)) => self.add_fork(&next, fork),
            Some(Flaw::GivesBoard(reply)) => self.point_at(SquareSet::EMPTY.with(reply)),
            Some(Flaw::GivesFreeMove) => self.point_at_boards(next.playable_boards()),
            // Drawing the win would give the answer away.
            Some(Flaw::MissesWin(_)) | None => {}
        }
        self
    }

    pub fn graded(mut self, square: Square, grade: Grade) -> Self {
        self.spot(square).grade = Some(grade);
        self
    }

    /// With every line that either side could complete at once.
    pub fn threatened(mut self, position: &Position) -> Self {
        for side in Mark::BOTH {
            self.add_threats(position, side);
        }
        self
    }

    /// With this square aimed at, if it can be played.
    pub fn aimed_at(mut self, square: Option<Square>) -> Self {
        let aim = Aim::Play(self.mover);
        if let Some(spot) = self.spots.iter_mut().find(|it| Some(it.square) == square) {
            spot.aim = spot.is_playable.then_some(aim);
        }
        self
    }

    /// With nothing to play.
    pub fn frozen(mut self) -> Self {
        self.spots.iter_mut().for_each(|spot| spot.is_playable = false);
        self
    }

    fn add_fork(&mut self, position: &Position, fork: Square) {
        self.point_at(SquareSet::EMPTY.with(fork));
        self.add_threats(&position.after(fork), position.to_move());
    }

    fn add_shape(&mut self, position: &Position, side: Mark, square: Square) {
        self.point_at(SquareSet::EMPTY.with(square));
        self.add_lines(Prospects::of(position, side).lines_at(square), LineKind::Open(side));
    }

    fn add_threats(&mut self, position: &Position, side: Mark) {
        for square in position.winning_moves(side) {
            self.add_lines(
                position.handed_to(side).after(square).winning_lines(),
                LineKind::Threat(side),
            );
        }
    }

    fn add_lines(&mut self, lines: Vec<SquareSet>, kind: LineKind) {
        self.lines.extend(lines.into_iter().map(|squares| Line { squares, kind }));
    }

    fn point_at(&mut self, squares: SquareSet) {
        squares.iter().for_each(|square| self.spot(square).is_pointed_at = true);
    }

    fn point_at_boards(&mut self, boards: SquareSet) {
        for region in &mut self.regions {
            region.is_pointed_at = boards.contains(region.board);
        }
    }

    pub fn spot(&mut self, square: Square) -> &mut Spot {
        let index = self.index(square);
        &mut self.spots[index]
    }

    fn index(&self, square: Square) -> usize {
        usize::from(square.row() * self.size + square.column())
    }
}
