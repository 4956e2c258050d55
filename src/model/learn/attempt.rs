//! One person's go at one puzzle.

use super::daily::{Day, ON_THE_DAY};
use super::lessons::{LESSONS, STEPS};
use super::puzzle::{Goal, Puzzle, Set};
use super::{Step, Wish};
use crate::game::{IllegalTurn, Position, Record, Square, SquareSet, Turn};
use crate::machine::question::{Answer, Question, Task};
use crate::machine::{Level, proof};
use crate::model::Sound;
use crate::model::saved::SavedData;
use crate::model::scene::{Grade, Scene};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Daily(Day),
    Set(Set, usize),
    /// A lesson, and a step of it.
    Lesson(usize, usize),
    /// It came in a link.
    Question,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Open,
    Solved,
    /// The move of this turn was wrong.
    Missed(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub source: Source,
    pub puzzle: Puzzle,
    /// The moves tried. Lightning never strikes in it.
    pub record: Record,
    pub progress: Progress,
    pub misses: usize,
    /// 1 once the hint is shown, and 2 once the answer is.
    pub help: u8,
    pub refusal: Option<IllegalTurn>,
    /// The engine's view of the first position, where the goal is the best move.
    pub hints: Option<Answer>,
    pub is_pausing: bool,
    has_seen_answer: bool,
    /// A square that was tapped before the engine had answered.
    early_tap: Option<Square>,
    sounds: Vec<Sound>,
}

impl Source {
    /// The name under which its progress is kept. A lesson is done with its last step.
    fn progress_name(self) -> Option<String> {
        match self {
            Self::Daily(day) => Some(day.progress_name()),
            Self::Set(set, index) => Some(format!("puzzle-{}-{index}", set.name())),
            Self::Lesson(lesson, step) if step + 1 == STEPS => {
                Some(format!("lesson-{}", LESSONS[lesson].name))
            }
            _ => None,
        }
    }

    pub fn is_solved(self, saved: &SavedData) -> bool {
        self.progress_name().is_some_and(|name| !saved.named_preference(&name).is_empty())
    }
}

impl Attempt {
    pub fn of(source: Source) -> Self {
        let listed = |(set, index): (Set, usize)| Some(set.puzzle(index)?.0);
        let puzzle = match source {
            Source::Daily(day) => listed(day.puzzle()),
            Source::Set(set, index) => listed((set, index)),
            Source::Lesson(lesson, step) => LESSONS[lesson].puzzle(step),
            Source::Question => None,
        };
        Self::new(source, puzzle.expect("the tests open every puzzle"))
    }

    pub fn new(source: Source, puzzle: Puzzle) -> Self {
        Self {
            source,
            puzzle,
            record: Record::starting_at(puzzle.start),
            progress: Progress::Open,
            misses: 0,
            help: 0,
            refusal: None,
            hints: None,
            is_pausing: false,
            has_seen_answer: false,
            early_tap: None,
            sounds: Vec::new(),
        }
    }

    pub fn take(&mut self, step: Step) {
        self.refusal = None;
        match (step, self.progress) {
            (Step::Square(square), Progress::Open) if !self.is_pausing => self.play(square),
            (Step::Square(_), Progress::Missed(_)) if self.is_pausing => {}
            (Step::Square(_) | Step::Reset | Step::Help, Progress::Missed(turn)) => {
                self.record.seek(turn);
                self.record.drop_undone();
                (self.progress, self.is_pausing) = (Progress::Open, false);
            }
            _ => {}
        }
        if step == Step::Help && self.progress == Progress::Open {
            self.help = 2.min(self.help + 1);
            self.has_seen_answer |= self.help == 2;
        }
    }

    pub fn question(&self) -> Option<Question> {
        if self.puzzle.goal == Goal::BestMove && self.hints.is_none() {
            return Some(Question { position: self.puzzle.start, task: Task::Hints });
        }
        let is_engines_reply = self.owes_reply() && !self.is_pausing;
        is_engines_reply
            .then(|| Question { position: *self.position(), task: Task::Move(Level::Perfect) })
    }

    pub fn learn(&mut self, answer: Answer) {
        if self.owes_reply() {
            return self.reply(answer.best.first());
        }
        self.hints = Some(answer);
        if let Some(square) = self.early_tap.take() {
            self.play(square);
        }
    }

    pub fn end_pause(&mut self) {
        self.is_pausing = false;
        if let Some(moves) = self.moves_left().filter(|_| self.owes_reply()) {
            self.reply(proof::best_defence(self.position(), moves));
        }
    }

    /// The sounds that are due, and the saving of a first solution.
    pub fn wishes(&mut self, saved: &SavedData, today: Day) -> Vec<Wish> {
        let is_news = self.sounds.contains(&Sound::Win) && !self.source.is_solved(saved);
        let is_on_the_day = self.source == Source::Daily(today) && !self.has_seen_answer;
        let value = if is_on_the_day { ON_THE_DAY } else { "solved" };
        let note = self
            .source
            .progress_name()
            .filter(|_| is_news)
            .map(|name| Wish::Note(name, value.into()));
        self.sounds.drain(..).map(Wish::Play).chain(note).collect()
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    /// In a forced win, how many more moves the person has.
    pub fn moves_left(&self) -> Option<u8> {
        let Goal::WinIn(moves, _) = self.puzzle.goal else { return None };
        Some(moves.saturating_sub(self.record.turns().len().div_ceil(2) as u8))
    }

    /// The moves that would be right now, on the person's turn.
    pub fn right_moves(&self) -> SquareSet {
        match (self.puzzle.goal, &self.hints) {
            (Goal::OneOf(squares), _) => squares,
            (Goal::WinIn(_, first), _) if self.record.turns().is_empty() => {
                SquareSet::EMPTY.with(first)
            }
            (Goal::WinIn(..), _) => {
                proof::winning_moves(self.position(), self.moves_left().unwrap_or(1))
            }
            (Goal::BestMove, Some(hints)) => hints.as_good_as_best(),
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
        match self.progress {
            Progress::Missed(turn) => {
                scene.graded(events[turn].1.placed, Grade::Bad).threatened(self.position())
            }
            Progress::Solved => scene
                .graded(events[events.len() - 1].1.placed, Grade::Best)
                .threatened(self.position())
                .frozen(),
            Progress::Open if self.owes_reply() => scene.frozen(),
            Progress::Open => match (self.help, self.helped_move()) {
                (1, Some(right)) => self
                    .shortlist(right)
                    .iter()
                    .fold(scene, |scene, it| scene.graded(it, Grade::Good)),
                (_, Some(right)) => {
                    scene.graded(right, Grade::Best).planned(self.position(), right)
                }
                _ => scene,
            },
        }
    }

    pub fn helped_move(&self) -> Option<Square> {
        (self.help > 0).then(|| self.right_moves().first())?
    }

    /// The right square, among up to two wrong ones that are near it.
    fn shortlist(&self, right: Square) -> SquareSet {
        let mut wrong = Vec::from_iter(self.position().legal_moves() - self.right_moves());
        wrong.sort_by_key(|it| {
            it.row().abs_diff(right.row()).max(it.column().abs_diff(right.column()))
        });
        let count = wrong.len().saturating_sub(1).min(2);
        wrong.into_iter().take(count).chain([right]).collect()
    }

    fn play(&mut self, square: Square) {
        if self.question().is_some() {
            self.early_tap = Some(square);
            return;
        }
        let (turn, is_right) = (self.record.turns().len(), self.right_moves().contains(square));
        self.refusal = self.place(square).err();
        if self.refusal.is_some() {
            return;
        }
        if !is_right {
            (self.progress, self.misses) = (Progress::Missed(turn), self.misses + 1);
        } else if self.moves_left().is_none() || self.position().outcome().is_some() {
            self.progress = Progress::Solved;
            self.sounds.push(Sound::Win);
        } else {
            self.help = 0;
        }
        self.is_pausing = self.owes_reply();
    }

    fn owes_reply(&self) -> bool {
        self.progress != Progress::Solved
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
