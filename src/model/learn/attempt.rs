//! One person's go at one puzzle.

use time::Date;

use super::Source;
use crate::game::{IllegalTurn, Position, Record, Square, SquareSet, Turn};
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Answer, Question, Task};
use crate::machine::{Level, proof};
use crate::model::values::scene::Scene;
use crate::model::values::{Goal, Puzzle, Sound};
use crate::notation::GameId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(Square),
    /// Takes back a wrong move.
    Retry,
    /// A hint, and then the answer.
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Open,
    Solved,
    /// The move of this turn was wrong.
    Missed(usize),
}

/// Something that is worth keeping a record of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Missed,
    /// The answer has been shown.
    Shown,
    Solved,
}

/// What is shown of the right move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    None,
    Shortlist,
    Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub source: Source,
    pub puzzle: Puzzle,
    pub opened_on: Date,
    /// The moves tried. Lightning never strikes in it.
    pub record: Record,
    pub status: Status,
    pub misses: usize,
    pub help: Help,
    pub refusal: Option<IllegalTurn>,
    /// Where the goal is the best move, the engine's view of that and of the last move tried.
    pub hints: Option<Answer>,
    pub is_pausing: bool,
    pub has_seen_answer: bool,
    /// The square that has been tapped, while the engine judges it.
    offered: Option<Square>,
    pub(super) sounds: Vec<Sound>,
    pub(super) events: Vec<Event>,
}

impl Attempt {
    pub fn new(source: Source, puzzle: Puzzle, opened_on: Date) -> Self {
        Self {
            source,
            puzzle,
            opened_on,
            record: Record::starting_at(puzzle.start),
            status: Status::Open,
            misses: 0,
            help: Help::None,
            refusal: None,
            hints: None,
            is_pausing: false,
            has_seen_answer: false,
            offered: None,
            sounds: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn update(&mut self, action: Action) {
        self.refusal = None;
        match action {
            Action::Play(_) if self.is_pausing => {}
            Action::Play(square) if self.status == Status::Open => {
                if self.puzzle.goal == Goal::BestMove
                    && self.position().legal_moves().contains(square)
                {
                    self.offered = Some(square);
                } else {
                    self.play(square);
                }
            }
            Action::Play(_) | Action::Retry => self.retry(),
            Action::Help => {
                self.retry();
                if self.status == Status::Open {
                    self.help =
                        if self.help == Help::None { Help::Shortlist } else { Help::Answer };
                    self.has_seen_answer |= self.help == Help::Answer;
                    self.events.extend(self.has_seen_answer.then_some(Event::Shown));
                }
            }
        }
    }

    pub fn question(&self) -> Option<Question> {
        let task = self.offered.map_or(Task::Hints, Task::Judge);
        if self.puzzle.goal == Goal::BestMove && (self.hints.is_none() || self.offered.is_some()) {
            return Some(Question { position: self.puzzle.start, task });
        }
        let is_engines_reply = self.owes_reply() && !self.is_pausing;
        is_engines_reply
            .then(|| Question { position: *self.position(), task: Task::Move(Level::Perfect) })
    }

    pub fn take_answer(&mut self, answer: Answer) {
        if self.owes_reply() {
            return self.reply(answer.best.first());
        }
        self.hints = Some(answer);
        if let Some(square) = self.offered.take()
            && !self.has_no_answer()
        {
            self.play(square);
        }
    }

    pub fn end_pause(&mut self) {
        self.is_pausing = false;
        if self.owes_reply()
            && let Some(moves) = self.moves_left()
        {
            self.reply(proof::best_defence(self.position(), moves));
        }
    }

    /// Whether it has had no wrong move, and no sight of the answer.
    pub fn is_clean(&self) -> bool {
        self.misses == 0 && !self.has_seen_answer
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    /// In a forced win, how many more moves the person has.
    pub fn moves_left(&self) -> Option<u8> {
        let Goal::WinIn(moves, _) = self.puzzle.goal else { return None };
        Some(moves.saturating_sub(self.record.turns().len().div_ceil(2) as u8))
    }

    /// Whether every move loses. Only a question from a link can be like that.
    pub fn has_no_answer(&self) -> bool {
        self.hints.as_ref().is_some_and(Answer::is_lost)
    }

    /// The moves that are known to be right now, on the person's turn.
    pub fn right_moves(&self) -> SquareSet {
        match (self.puzzle.goal, &self.hints) {
            (Goal::OneOf(squares), _) => squares,
            (Goal::WinIn(_, first), _) if self.record.turns().is_empty() => {
                SquareSet::EMPTY.with(first)
            }
            (Goal::WinIn(..), _) => {
                proof::winning_moves(self.position(), self.moves_left().unwrap_or(1))
            }
            (Goal::BestMove, Some(_)) if self.has_no_answer() => SquareSet::EMPTY,
            (Goal::BestMove, Some(hints)) => self.puzzle.start.legal_moves().filter(|square| {
                judge::grade(&self.puzzle.start, hints, square).is_some_and(|it| !it.is_mistake())
            }),
            (Goal::BestMove, None) => SquareSet::EMPTY,
        }
    }

    /// A result to share, which gives nothing away.
    pub fn emblem(&self) -> String {
        "🟥".repeat(self.misses.min(10)) + if self.has_seen_answer { "💡" } else { "🟩" }
    }

    pub fn scene(&self) -> Scene {
        let events = Vec::from_iter(self.record.events().iter().copied().enumerate());
        let scene = Scene::of(self.position()).after(&events);
        // A puzzle with a set answer has no hints to grade by.
        let grade = |square| judge::grade(&self.puzzle.start, self.hints.as_ref()?, square);
        match self.status {
            Status::Missed(turn) => {
                let placed = events[turn].1.placed;
                let grade = grade(placed).filter(|it| turn == 0 && it.is_mistake());
                scene.graded(placed, grade.unwrap_or(Grade::Mistake)).threatened(self.position())
            }
            Status::Solved => {
                let placed = events[events.len() - 1].1.placed;
                scene
                    .graded(placed, grade(placed).unwrap_or(Grade::Best))
                    .threatened(self.position())
                    .frozen()
            }
            Status::Open if self.owes_reply() || self.has_no_answer() => scene.frozen(),
            Status::Open => match (self.help, self.helped_move()) {
                (Help::Shortlist, Some(_)) => {
                    self.shortlist().iter().fold(scene, |scene, it| scene.graded(it, Grade::Good))
                }
                (_, Some(right)) => {
                    scene.graded(right, Grade::Best).with_merit(self.position(), right)
                }
                _ => scene,
            },
        }
    }

    pub fn helped_move(&self) -> Option<Square> {
        let best = self.hints.as_ref().map_or(SquareSet::EMPTY, |hints| hints.best);
        (self.help != Help::None)
            .then(|| (self.right_moves() & best).or_if_empty(self.right_moves()).first())?
    }

    /// The right square, among up to two wrong ones that are near it.
    pub fn shortlist(&self) -> SquareSet {
        let Some(right) = self.helped_move() else { return SquareSet::EMPTY };
        let mut wrong = Vec::from_iter(self.position().legal_moves() - self.right_moves());
        wrong.sort_by_cached_key(|it| {
            let distance = it.row().abs_diff(right.row()).max(it.column().abs_diff(right.column()));
            // In reading order, the right one would nearly always be the last.
            (distance, GameId::named(&format!("{it} {}", self.position())))
        });
        let count = wrong.len().saturating_sub(1).clamp(1, 2);
        wrong.into_iter().take(count).chain([right]).collect()
    }

    fn play(&mut self, square: Square) {
        let (turn, is_right) = (self.record.turns().len(), self.right_moves().contains(square));
        self.refusal = self.place(square).err();
        if self.refusal.is_some() {
            return;
        }
        if !is_right {
            (self.status, self.misses) = (Status::Missed(turn), self.misses + 1);
            self.events.push(Event::Missed);
        } else if self.moves_left().is_none() || self.position().outcome().is_some() {
            self.status = Status::Solved;
            self.sounds.push(Sound::Win);
            self.events.push(Event::Solved);
        } else {
            self.help = Help::None;
        }
        self.is_pausing = self.owes_reply();
    }

    fn retry(&mut self) {
        if let Status::Missed(turn) = self.status {
            self.record.seek(turn);
            self.record.drop_undone();
            (self.status, self.is_pausing) = (Status::Open, false);
        }
    }

    fn owes_reply(&self) -> bool {
        self.status != Status::Solved
            && self.record.turns().len() % 2 == 1
            && self.position().outcome().is_none()
    }

    fn reply(&mut self, square: Option<Square>) {
        self.refusal = square.and_then(|square| self.place(square).err());
    }

    fn place(&mut self, square: Square) -> Result<(), IllegalTurn> {
        let mover = self.position().to_move();
        self.record.play(Turn::new(square))?;
        self.sounds.push(Sound::Mark(mover));
        Ok(())
    }
}
