//! A game's moves with their variations, and a place among them.

use crate::game::{IllegalTurn, Record, Turn};

/// Each line has all of its turns from the start, so the tree follows from what they share.
#[derive(Clone, Debug, PartialEq)]
pub struct Lines {
    /// The main line comes first.
    all: Vec<Vec<Turn>>,
    current: usize,
    /// The current line, with its cursor at the position shown.
    record: Record,
    /// A game that was played stays as it is. Any other main line can grow.
    is_main_fixed: bool,
}

/// Where a variation leaves an earlier line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    pub parent: usize,
    /// How many turns the two share.
    pub turns: usize,
}

impl Lines {
    pub fn of(game: &Record) -> Self {
        let main = game.turns().to_vec();
        Self { is_main_fixed: !main.is_empty(), all: vec![main], current: 0, record: game.clone() }
    }

    pub fn all(&self) -> &[Vec<Turn>] {
        &self.all
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn cursor(&self) -> usize {
        self.record.played().len()
    }

    pub fn is_on_main(&self) -> bool {
        self.all[0].starts_with(self.record.played())
    }

    /// The main line has none.
    pub fn split(&self, line: usize) -> Option<Split> {
        let shared =
            |other: &[Turn]| other.iter().zip(&self.all[line]).take_while(|(a, b)| a == b).count();
        // Of equals this takes the last, which is the earliest line.
        (0..line)
            .rev()
            .map(|parent| Split { parent, turns: shared(&self.all[parent]) })
            .max_by_key(|it| it.turns)
    }

    /// Shows a line after so many of its turns.
    pub fn go(&mut self, line: usize, turns: usize) {
        if self.record.turns() != self.all[line] {
            self.record = Record::starting_at(*self.record.start());
            for &turn in &self.all[line] {
                self.record.play(turn).expect("a line holds only turns that have been played");
            }
        }
        self.current = line;
        self.record.seek(turns);
    }

    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        self.record.position().play(turn)?;
        self.follow(&[self.record.played(), &[turn]].concat());
        Ok(())
    }

    /// Goes to the end of these legal turns, and adds those that no line has.
    pub fn follow(&mut self, turns: &[Turn]) {
        let lines = || [self.current].into_iter().chain(0..self.all.len());
        let known = lines().find(|&line| self.all[line].starts_with(turns));
        let grown =
            lines().find(|&line| self.can_change(line) && turns.starts_with(&self.all[line]));
        let line = known.or(grown).unwrap_or(self.all.len());
        match (known, grown) {
            (Some(_), _) => {}
            (None, Some(_)) => self.all[line] = turns.to_vec(),
            (None, None) => self.all.push(turns.to_vec()),
        }
        self.go(line, turns.len());
    }

    /// Plays a legal `turn` in place of the last one. That one is kept, unless it ended a variation.
    pub fn replay(&mut self, turn: Turn) {
        let Some((_, before)) = self.record.played().split_last() else { return };
        let (turns, line) = ([before, &[turn]].concat(), self.current);
        // The main line is never emptied in favour of a variation.
        let is_spare = line > 0 || !self.is_main_fixed && self.all.len() == 1;
        if is_spare && self.all[line].len() == turns.len() {
            self.all[line].pop();
            if self.split(line).is_some_and(|split| split.turns == self.all[line].len()) {
                self.all.remove(line);
                self.current = 0;
            }
        }
        self.follow(&turns);
    }

    /// Goes to the next or the previous of the turns that were tried in place of the last one.
    pub fn switch(&mut self, is_forward: bool) {
        let Some((last, before)) = self.record.played().split_last() else { return };
        let mut tried = Vec::new();
        for turn in self.all.iter().filter_map(|line| line.strip_prefix(before)?.first()) {
            if !tried.contains(&turn) {
                tried.push(turn);
            }
        }
        let place = tried.iter().position(|&turn| turn == last).unwrap_or(0);
        let step = if is_forward { 1 } else { tried.len() - 1 };
        self.follow(&[before, &[*tried[(place + step) % tried.len()]]].concat());
    }

    fn can_change(&self, line: usize) -> bool {
        line > 0 || !self.is_main_fixed
    }
}
