//! One person's go at one puzzle.

use serde::{Deserialize, Serialize};
use time::Date;

use super::Source;
use crate::game::{IllegalTurn, Position, Record, Square, SquareSet, Turn};
use crate::machine::fours::Fours;
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Answer, Question, Task};
use crate::machine::{Level, proof};
use crate::model::values::progress::Exercise;
use crate::model::values::scene::Scene;
use crate::model::values::{Goal, Notice, Problem, Puzzle, Refusal, Sound};
use crate::notation::{GameId, parse_move};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(Square),
    Type(String),
    /// Takes back a wrong move.
    Retry,
    /// A hint, and then the answer.
    Help,
    /// The answer to [`Attempt::question`].
    Answered(Answer),
    /// The pause before the reply is over.
    Paused,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    Record(Event),
    Notify(Notice),
    Alert(Problem),
    /// The typed move has been taken.
    ClearField,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Help {
    None,
    Shortlist,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub source: Source,
    /// What it earns credit for. In practice, that is where the mistake was made.
    pub exercise: Option<Exercise>,
    pub puzzle: Puzzle,
    pub opened_on: Date,
    /// Whether it had been played out before this go.
    pub is_replay: bool,
    /// In practice, how many times running it had been solved before this go.
    pub run: usize,
    /// The moves tried. Lightning never strikes in it.
    pub record: Record,
    pub status: Status,
    pub misses: usize,
    pub help: Help,
    /// Where the goal is the best move, the engine's view of that and of the last move tried.
    pub hints: Option<Answer>,
    pub is_pausing: bool,
    pub has_seen_answer: bool,
    /// The square that has been tapped, while the engine judges it.
    offered: Option<Square>,
    #[serde(skip)]
    effects: Vec<Effect>,
}

impl Attempt {
    pub fn new(source: Source, puzzle: Puzzle, opened_on: Date) -> Self {
        Self {
            source,
            exercise: source.exercise(),
            puzzle,
            opened_on,
            is_replay: false,
            run: 0,
            record: Record::starting_at(puzzle.start),
            status: Status::Open,
            misses: 0,
            help: Help::None,
            hints: None,
            is_pausing: false,
            has_seen_answer: false,
            offered: None,
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Play(square) => self.tap(square),
            Action::Type(text) => {
                let taken = self.take_typed(&text);
                self.effects.push(taken.map_or_else(Effect::Alert, |()| Effect::ClearField));
            }
            Action::Retry => self.retry(),
            Action::Help => self.give_help(),
            Action::Answered(answer) => self.take_answer(answer),
            Action::Paused => self.end_pause(),
        }
        std::mem::take(&mut self.effects)
    }

    pub fn question(&self) -> Option<Question> {
        let task = self.offered.map_or(Task::Hints, Task::Judge);
        if self.puzzle.goal.is_judged() && (self.hints.is_none() || self.offered.is_some()) {
            return Some(Question { position: self.puzzle.start, task });
        }
        let is_engines_reply = self.owes_reply() && !self.is_pausing;
        is_engines_reply
            .then(|| Question { position: *self.position(), task: Task::Move(Level::Perfect) })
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
        let (Goal::WinIn(moves, _) | Goal::WinByFours(moves, _)) = self.puzzle.goal else {
            return None;
        };
        Some(moves.saturating_sub(self.record.turns().len().div_ceil(2) as u8))
    }

    /// Whether every move loses. Only a question from a link can be like that.
    pub fn has_no_answer(&self) -> bool {
        self.puzzle.goal == Goal::BestMove && self.hints.as_ref().is_some_and(Answer::is_lost)
    }

    /// The moves that are known to be right now, on the person's turn.
    pub fn right_moves(&self) -> SquareSet {
        match self.puzzle.goal {
            Goal::OneOf(squares) => squares,
            Goal::WinIn(_, first) | Goal::WinByFours(_, first)
                if self.record.turns().is_empty() =>
            {
                SquareSet::EMPTY.with(first)
            }
            Goal::WinIn(..) => {
                proof::winning_moves(self.position(), self.moves_left().unwrap_or(1))
            }
            Goal::WinByFours(..) => {
                Fours::new(self.position()).winning_moves(self.moves_left().unwrap_or(1))
            }
            Goal::BestMove => self.blameless_moves(),
            Goal::Improve { played, better } => self.blameless_moves().without(played).with(better),
        }
    }

    fn blameless_moves(&self) -> SquareSet {
        let Some(hints) = self.hints.as_ref().filter(|it| !it.is_lost()) else {
            return SquareSet::EMPTY;
        };
        self.puzzle.start.legal_moves().filter(|square| {
            judge::grade(&self.puzzle.start, hints, square).is_some_and(|it| !it.is_mistake())
                && self.win_missed(square).is_none()
        })
    }

    /// The length of a proven win that a move passes over: it is not proven to win, or it is slower
    /// than a win in one or two. A search blames no move that may win later, so nearly any square
    /// would otherwise answer the question.
    pub fn win_missed(&self, square: Square) -> Option<u8> {
        let (start, hints) = (&self.puzzle.start, self.hints.as_ref()?);
        let moves = hints.top().filter(|top| top.is_sure_win())?.moves_to_win()?;
        let wins = match moves {
            // A review has no blame for a slower win, so its practice has none.
            ..=2 if self.puzzle.goal == Goal::BestMove => proof::wins_with(start, square, moves),
            _ => hints.worth_of(square)?.is_sure_win(),
        };
        (!wins).then_some(moves)
    }

    /// Shows it as solved already, by this first move.
    pub fn show_solved(&mut self, answer: Square) {
        if self.record.play(Turn::new(answer)).is_ok() {
            self.status = Status::Solved;
        }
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
                    .graded(placed, grade(placed).map_or(Grade::Best, |it| it.min(Grade::Good)))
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
        let best = match (self.puzzle.goal, &self.hints) {
            (Goal::Improve { better, .. }, _) => SquareSet::EMPTY.with(better),
            (_, hints) => hints.as_ref().map_or(SquareSet::EMPTY, |hints| hints.best),
        };
        if self.help == Help::None {
            return None;
        }
        (self.right_moves() & best).or_if_empty(self.right_moves()).first()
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

    /// After a wrong move, a tap anywhere takes it back.
    fn tap(&mut self, square: Square) {
        match self.status {
            _ if self.is_pausing => {}
            Status::Missed(_) | Status::Solved => self.retry(),
            Status::Open if self.owes_reply() => {}
            Status::Open if self.is_for_the_engine(square) => self.offered = Some(square),
            Status::Open => self.play(square),
        }
    }

    fn is_for_the_engine(&self, square: Square) -> bool {
        self.puzzle.goal.is_judged() && self.position().legal_moves().contains(square)
    }

    /// After a wrong move, a typed one takes its place.
    fn take_typed(&mut self, text: &str) -> Result<(), Problem> {
        let square = parse_move(text, self.record.rules()).map_err(Problem::Unreadable)?;
        self.retry();
        let illegal = |cause| Problem::Refused(Refusal::Illegal(cause));
        if self.status == Status::Solved {
            return Err(illegal(IllegalTurn::GameOver));
        }
        if self.owes_reply() {
            return Err(Problem::Refused(Refusal::NotYourTurn));
        }
        self.position().play(Turn::new(square)).map_err(illegal)?;
        self.tap(square);
        Ok(())
    }

    fn give_help(&mut self) {
        self.retry();
        match (self.status, self.help) {
            (Status::Open, Help::None) => self.help = Help::Shortlist,
            (Status::Open, _) => {
                (self.help, self.has_seen_answer) = (Help::Answer, true);
                self.effects.push(Effect::Record(Event::Shown));
            }
            _ => {}
        }
    }

    fn take_answer(&mut self, answer: Answer) {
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

    fn end_pause(&mut self) {
        self.is_pausing = false;
        // Where this gives no reply, the engine is asked for one.
        match (self.puzzle.goal, self.moves_left()) {
            _ if !self.owes_reply() => {}
            (Goal::WinByFours(..), _) => {
                let wins = self.position().winning_moves(self.position().to_move());
                self.reply(wins.or_if_empty(self.position().threats()).first())
            }
            (_, Some(moves)) => self.reply(proof::best_defence(self.position(), moves)),
            (_, None) => {}
        }
    }

    fn play(&mut self, square: Square) {
        let (turn, is_right) = (self.record.turns().len(), self.right_moves().contains(square));
        if let Err(cause) = self.place(square) {
            return self.effects.push(Effect::Notify(Notice::Refused(Refusal::Illegal(cause))));
        }
        if !is_right {
            (self.status, self.misses) = (Status::Missed(turn), self.misses + 1);
            self.effects.push(Effect::Record(Event::Missed));
        } else if self.moves_left().is_none() || self.position().outcome().is_some() {
            self.status = Status::Solved;
            self.effects.push(Effect::Sound(Sound::Win));
            self.effects.push(Effect::Record(Event::Solved));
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

    /// Whether the other side is to move.
    pub fn owes_reply(&self) -> bool {
        self.status != Status::Solved
            && self.record.turns().len() % 2 == 1
            && self.position().outcome().is_none()
    }

    fn reply(&mut self, square: Option<Square>) {
        if let Some(square) = square {
            self.place(square).expect("a reply is a legal move");
        }
    }

    fn place(&mut self, square: Square) -> Result<(), IllegalTurn> {
        let mover = self.position().to_move();
        self.record.play(Turn::new(square))?;
        self.effects.push(Effect::Sound(Sound::Mark(mover)));
        Ok(())
    }
}
