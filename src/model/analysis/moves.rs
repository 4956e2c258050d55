//! Adding to the tree, and moving the cursor through it.

use super::{NodeId, Quiz, Study, Walk, Why};
use crate::game::{IllegalTurn, Position, Record, Square, Turn};
use crate::model::values::{Game, Problem, Refusal};
use crate::notation::move_list::{self, MoveList};
use crate::notation::{normalise, parse_move};

impl Study {
    pub(super) fn tap(&mut self, square: Square) -> Result<(), Refusal> {
        if self.is_asking() {
            self.position().play(Turn::new(square)).map_err(Refusal::Illegal)?;
            self.quiz = Some(Quiz::Checking(square));
            return Ok(());
        }
        self.play(Turn::new(square))
    }

    pub(super) fn take_typed(&mut self, text: &str) -> Result<(), Problem> {
        match (parse_move(text, self.line.rules()), normalise(text).trim().parse::<Turn>()) {
            (Ok(square), _) => self.tap(square).map_err(Problem::Refused),
            (_, Ok(turn)) if turn.strike.is_some() => self.play(turn).map_err(Problem::Refused),
            _ if move_list::is_list(text, 2) => {
                let list = move_list::read(text, *self.line.start()).map_err(Problem::MoveList)?;
                self.load(list);
                Ok(())
            }
            (Err(error), _) => Err(Problem::Unreadable(error)),
        }
    }

    /// The lines that were there stay as the new game's variations, if they start as it does.
    pub(super) fn load(&mut self, MoveList { record, variations }: MoveList) {
        let has_moves = !record.turns().is_empty();
        if !has_moves && record.start() == self.position() {
            return;
        }
        let old = std::mem::replace(self, Self::of(&Game::unplayed(record)));
        for line in &variations {
            self.tree.add(line);
        }
        if has_moves && old.line.start() == self.line.start() {
            for line in old.tree.lines() {
                self.tree.add(&line);
            }
        }
    }

    pub(super) fn play(&mut self, turn: Turn) -> Result<(), Refusal> {
        self.position().play(turn).map_err(Refusal::Illegal)?;
        self.follow(&[self.line.played(), &[turn]].concat());
        Ok(())
    }

    /// Plays the last move again, with whatever strike `turn_for` gives it. The turn that was there
    /// is kept, unless it was only tried and nothing follows it.
    pub(super) fn replay(
        &mut self,
        turn_for: impl FnOnce(&Position, Square) -> Result<Turn, IllegalTurn>,
    ) {
        let Some((before, last)) = self.last_turn() else { return };
        let Ok(turn) = turn_for(&before, last.square) else { return };
        if turn == last || before.play(turn).is_err() {
            return;
        }
        if !self.is_in_game() && self.tree.children(self.node()).is_empty() {
            self.tree.remove(self.node());
        }
        self.follow(&[&self.line.played()[..self.cursor() - 1], &[turn]].concat());
    }

    pub(super) fn walk(&mut self, walk: Walk) {
        match walk {
            // A quiz already shows the board before its turn.
            Walk::Back if self.quiz.is_some() => self.seek(self.cursor()),
            Walk::Back => self.step_back(),
            Walk::Forward => self.seek(self.cursor() + 1),
            Walk::Start => self.seek(0),
            Walk::End => self.seek(self.line.turns().len()),
            Walk::PreviousVariation => self.switch_variation(-1),
            Walk::NextVariation => self.switch_variation(1),
            Walk::ToTurn(turns) => self.show(&self.main_line(), turns),
            Walk::To(node) => self.follow(&self.tree.path(node)),
        }
    }

    /// Every move of the cursor ends here, and closes whatever was about the last position.
    pub(super) fn seek(&mut self, turns: usize) {
        self.line.seek(turns);
        (self.quiz, self.why, self.pointed) = (None, None, None);
        self.awaits_review = false;
    }

    /// Puts a line of the tree in view, after so many of its turns.
    pub(super) fn show(&mut self, line: &[Turn], turns: usize) {
        if self.line.turns() != line {
            self.line = self.record_of(line);
        }
        self.seek(turns);
    }

    pub(super) fn record_of(&self, line: &[Turn]) -> Record {
        let mut record = Record::starting_at(*self.line.start());
        for &turn in line {
            record.play(turn).expect("the tree holds only turns that have been played");
        }
        record
    }

    /// Goes to the end of these legal turns, and adds those that the tree lacks.
    fn follow(&mut self, turns: &[Turn]) {
        let (node, main) = (self.tree.add(turns), self.main_line());
        let line = if main.starts_with(turns) { main } else { self.tree.line_through(node) };
        self.show(&line, turns.len());
    }

    /// While a "Why?" panel is open, going back climbs the tree that "Why?" came down.
    fn step_back(&mut self) {
        let above = self.why.and(self.last_turn());
        self.seek(self.cursor().saturating_sub(1));
        self.why = above.map(|(_, turn)| Why { square: turn.square, opened: Some(turn) });
    }

    /// Goes round the turns that were tried in place of the last one.
    fn switch_variation(&mut self, step: isize) {
        let Some((_, before)) = self.line.played().split_last() else { return };
        let tried = self.tree.children(self.node_after(before));
        let place = tried.iter().position(|&(_, node)| node == self.node()).unwrap_or(0);
        let (_, next) = tried[(place as isize + step).rem_euclid(tried.len() as isize) as usize];
        self.walk(Walk::To(next));
    }

    /// The position shown, in the tree.
    pub fn node(&self) -> NodeId {
        self.node_after(self.line.played())
    }

    fn node_after(&self, turns: &[Turn]) -> NodeId {
        self.tree.find(turns).expect("the line in view is in the tree")
    }
}
