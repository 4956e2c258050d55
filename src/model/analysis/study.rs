//! A game on the analysis board, with all that has been tried in it and found out.

use super::review::Judgement;
use super::{
    Action, Answers, Branch, Edit, Editor, Effect, Lines, Mistake, Review, Step, Walk, Why,
};
use crate::game::{IllegalTurn, Position, Record, Square, Turn};
use crate::machine::question::{Answer, Question, Task};
use crate::machine::roll;
use crate::model::values::{Dice, Game, Notice, Problem, Refusal};
use crate::notation::{LinkError, move_list, normalise, parse_move};

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// It is the main line, undone turns too.
    pub game: Game,
    /// A game with no turns has none.
    pub review: Option<Review>,
    pub lines: Lines,
    pub answers: Answers,
    pub pointed: Option<Square>,
    pub why: Option<Why>,
    pub editor: Option<Editor>,
    pub to_copy: Option<String>,
}

/// The next thing to do on the walk through the mistakes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guide {
    Reveal,
    /// The turn shown was a mistake.
    FindBetter(usize),
    NextMistake(usize),
}

impl Study {
    pub(super) fn of(game: &Game) -> Self {
        let game = game.at(usize::MAX);
        Self {
            review: Review::of(&game),
            lines: Lines::of(&game.record),
            game,
            answers: Answers::default(),
            pointed: None,
            why: None,
            editor: None,
            to_copy: None,
        }
    }

    /// The position shown, unless one is being set up that cannot happen.
    pub fn position(&self) -> Option<Position> {
        self.editor.as_ref().map_or(Some(*self.lines.record().position()), |it| it.position().ok())
    }

    /// The top moves, once they are known. A quiz hides them.
    pub fn answer(&self) -> Option<&Answer> {
        self.answers.get(&self.position()?).filter(|_| !self.is_asking())
    }

    pub fn is_asking(&self) -> bool {
        self.review.as_ref().is_some_and(Review::is_asking)
    }

    /// The review, if the board shows the turn that it is explaining.
    pub fn shown_review(&self) -> Option<&Review> {
        let is_shown =
            |review: &&Review| self.lines.is_on_main() && self.lines.cursor() == review.cursor();
        self.review.as_ref().filter(is_shown)
    }

    pub fn guide(&self) -> Option<Guide> {
        let review = self.review.as_ref().filter(|it| it.is_ready())?;
        let shown = self.shown_review().map(|it| it.shown);
        let others = || review.own_mistakes().filter(|turn| !review.asked.contains(turn));
        if review.is_asking() {
            Some(Guide::Reveal)
        } else if let Some(turn) =
            shown.filter(|&turn| review.quiz.is_none() && review.is_mistake(turn))
        {
            Some(Guide::FindBetter(turn))
        } else {
            others().find(|&turn| Some(turn) > shown).or(others().next()).map(Guide::NextMistake)
        }
    }

    /// What was wrong with the move just tried, with the position that it was tried in.
    pub fn tried_mistake(&self) -> Option<(Position, Mistake)> {
        let (before, square) = self.tried()?;
        Some((
            before,
            Judgement::of(&before, self.answers.verdict(before, square)?, square)?
                .mistake(&before)?,
        ))
    }

    /// The last turn, with all that lightning could have done in it.
    pub fn last_branches(&self) -> Vec<Branch> {
        self.last_turn().map(|(before, turn)| Branch::all(&before, turn.square)).unwrap_or_default()
    }

    /// What the worth that has been opened is made of.
    pub fn branches(&self) -> Vec<Branch> {
        self.why
            .map(|why| Branch::all(self.lines.record().position(), why.square))
            .unwrap_or_default()
    }

    /// What the person is waiting for comes first, and looking deeper comes last.
    pub(super) fn question(&self) -> Option<Question> {
        let of_review = || self.review.as_ref()?.question();
        if self.is_asking() {
            return of_review();
        }
        let position = self.position()?;
        let of_why = || self.branches().iter().find_map(|it| self.answers.first_look(&it.next));
        let of_tried = || {
            let (position, square) = self.tried()?;
            self.answers
                .verdict(position, square)
                .is_none()
                .then_some(Question { position, task: Task::Judge(square) })
        };
        let first = self.answers.first_look(&position).or_else(of_tried).or_else(of_why);
        first.or_else(of_review).or_else(|| self.answers.deeper_look(&position))
    }

    pub(super) fn start_review(&mut self) {
        self.editor = None;
        self.walk(Walk::To(0, usize::MAX));
        if let Some(review) = &mut self.review {
            review.restart();
        }
        self.follow_review();
    }

    pub(super) fn show_line(&mut self, turns: &[Turn], cursor: usize) {
        self.editor = None;
        self.lines.follow(turns);
        self.walk(Walk::To(self.lines.current(), cursor.min(turns.len())));
    }

    pub(super) fn update(&mut self, action: Action, dice: &mut Dice) -> Vec<Effect> {
        match action {
            Action::Tap(square) => {
                if let Err(cause) = self.tap(square) {
                    return vec![Effect::Notify(Notice::Refused(Refusal::Illegal(cause)))];
                }
            }
            Action::Type(text) => {
                return self.take_typed(&text).map_or_else(
                    |it| vec![Effect::Alert(it)],
                    |()| vec![Effect::ClearField, Effect::Changed],
                );
            }
            Action::Play(turn) => _ = self.play(turn),
            Action::Strike(strike) => {
                self.replay(|_, square| Ok(Turn::new(square).with_strike(strike)))
            }
            Action::Roll => self.replay(|before, square| roll(before, square, dice)),
            Action::Walk(walk) => self.walk(walk),
            Action::Step(step) => self.step(step),

            Action::Point(square) => {
                self.pointed = square;
                return Vec::new();
            }
            Action::Explain(why) => {
                self.moved();
                self.why = why;
            }
            Action::Descend(turn, square) => {
                self.why = self.play(turn).ok().map(|()| Why { square, opened: None })
            }

            Action::StartEditing => {
                self.moved();
                self.editor = Some(Editor { setup: self.lines.record().position().setup() });
            }
            Action::Edit(edit) => self.edit(edit),
            Action::FinishEditing => self.finish_editing(),
            Action::CancelEditing => self.editor = None,
            Action::CopyByHand(text) => self.to_copy = Some(text),
            Action::Answered(answered) => return self.take_answer(*answered),
            Action::Review(_) | Action::Open(..) | Action::Close => {
                unreachable!("`Analysis` takes these")
            }
        }
        vec![Effect::Changed]
    }

    fn tap(&mut self, square: Square) -> Result<(), IllegalTurn> {
        if self.editor.is_some() {
            self.edit(Edit::Change(square));
        } else if self.is_asking() {
            self.step(Step::Guess(square));
        } else {
            self.play(Turn::new(square))?;
        }
        Ok(())
    }

    fn take_typed(&mut self, text: &str) -> Result<(), Problem> {
        let refused = |cause| Problem::Refused(Refusal::Illegal(cause));
        let rules = self.editor.as_ref().map_or(self.game.rules(), |it| it.setup.rules);
        match (parse_move(text, rules), normalise(text).trim().parse::<Turn>()) {
            (Ok(square), _) => self.tap(square).map_err(refused),
            (_, Ok(turn)) if turn.strike.is_some() && self.editor.is_none() => {
                self.play(turn).map_err(refused)
            }
            _ if move_list::is_list(text, 2) => self.take_list(text),
            (Err(error), _) => Err(Problem::Unreadable(error)),
        }
    }

    /// It becomes the game, and gets a review. The lines that were there stay as its variations.
    fn take_list(&mut self, text: &str) -> Result<(), Problem> {
        let start = *self.game.record.start();
        let set_up =
            self.editor.as_ref().map_or(Ok(start), Editor::position).map_err(LinkError::Setup);
        let record = set_up.and_then(|it| move_list::read(text, it)).map_err(Problem::MoveList)?;
        let old = std::mem::replace(self, Self::of(&Game::unplayed(record.clone())));
        if *record.start() == start {
            old.lines.all().iter().for_each(|line| self.lines.follow(line));
        }
        self.walk(Walk::To(0, usize::MAX));
        Ok(())
    }

    fn play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        self.lines.play(turn)?;
        self.moved();
        Ok(())
    }

    /// Plays the last move again, with whatever strike `turn_for` gives it.
    fn replay(&mut self, turn_for: impl FnOnce(&Position, Square) -> Result<Turn, IllegalTurn>) {
        if let Some((before, last)) = self.last_turn()
            && let Ok(turn) = turn_for(&before, last.square)
            && before.play(turn).is_ok()
        {
            self.lines.replay(turn);
            self.moved();
        }
    }

    /// The last move and the position before it, if it is none of the game's.
    fn tried(&self) -> Option<(Position, Square)> {
        let is_tried = self.review.is_none() || !self.lines.is_on_main();
        let (before, turn) = is_tried.then(|| self.last_turn())??;
        Some((before, turn.square))
    }

    fn last_turn(&self) -> Option<(Position, Turn)> {
        let (record, turn) = (self.lines.record(), self.lines.cursor().checked_sub(1)?);
        Some((record.positions().nth(turn)?, record.turns()[turn]))
    }

    fn walk(&mut self, walk: Walk) {
        if self.editor.is_some() {
            return;
        }
        let (line, cursor) = (self.lines.current(), self.lines.cursor());
        // A quiz already shows the board before its turn.
        let is_quiz = self.review.as_ref().is_some_and(|it| it.quiz.is_some());
        // Going back while a worth is open climbs the tree that "Why?" came down.
        let above = self.last_turn().filter(|_| self.why.is_some() && walk == Walk::Back);
        match walk {
            Walk::Back => self.lines.go(line, cursor.saturating_sub(usize::from(!is_quiz))),
            Walk::Forward => self.lines.go(line, cursor + 1),
            Walk::Start => self.lines.go(line, 0),
            Walk::End => self.lines.go(line, usize::MAX),
            Walk::PreviousVariation => self.lines.switch(false),
            Walk::NextVariation => self.lines.switch(true),
            Walk::To(line, turns) => self.lines.go(line, turns),
        }
        self.moved();
        self.why = above.map(|(_, turn)| Why { square: turn.square, opened: Some(turn) });
    }

    /// The person has chosen a position, so any quiz ends and the review comes along.
    fn moved(&mut self) {
        (self.pointed, self.why, self.to_copy) = (None, None, None);
        if let Some(review) = &mut self.review {
            let turn = if self.lines.is_on_main() {
                self.lines.cursor().saturating_sub(1)
            } else {
                review.shown
            };
            review.take(Step::Show(turn));
        }
    }

    fn step(&mut self, step: Step) {
        if let Some(review) = &mut self.review {
            review.take(step);
        }
        self.follow_review();
    }

    fn follow_review(&mut self) {
        if let Some(review) = &self.review {
            self.lines.go(0, review.cursor());
            (self.pointed, self.why) = (None, None);
        }
    }

    fn edit(&mut self, edit: Edit) {
        if let Some(editor) = &mut self.editor {
            editor.take(edit);
        }
    }

    fn finish_editing(&mut self) {
        if let Some(Ok(position)) = self.editor.take().map(|it| it.position())
            && position != *self.lines.record().position()
        {
            *self = Self::of(&Game::unplayed(Record::starting_at(position)));
        }
    }

    fn take_answer(&mut self, (question, answer): (Question, Answer)) -> Vec<Effect> {
        let Some(review) = self.review.as_mut().filter(|it| it.question() == Some(question)) else {
            self.answers.insert(question, answer);
            return Vec::new();
        };
        let cursor = review.cursor();
        review.take_answer(&answer);
        if review.cursor() != cursor {
            self.follow_review();
        }
        // Only a finished review can move the board.
        Vec::from_iter(
            self.review.as_ref().is_some_and(Review::is_ready).then_some(Effect::Changed),
        )
    }
}
