//! Asks a bot its questions, round after round, and remembers every answer.

use std::collections::HashMap;

use rand::SeedableRng;

use super::{Bot, CheckError, Dice, Mistake, Report, ask};
use crate::game::{Position, Record, Square, SquareSet, Turn};
use crate::machine::chain::Habit;

pub struct Examiner<'a> {
    bot: &'a mut dyn Bot,
    dice: Dice,
    /// Whether one position, reached by other turns, is another question.
    minds_history: bool,
    answers: HashMap<(Position, Vec<Turn>), Answers>,
    pub report: Report,
}

#[derive(Default)]
struct Answers {
    given: Vec<Square>,
    last_round: u32,
}

impl<'a> Examiner<'a> {
    pub fn new(bot: &'a mut dyn Bot, minds_history: bool) -> Self {
        let report = Report {
            mistake: None,
            rounds: 0,
            is_steady: true,
            questions: 0,
            games: None,
            odds: None,
        };
        Self { bot, dice: Dice::seed_from_u64(0), minds_history, answers: HashMap::new(), report }
    }

    /// Runs `round` once, and then for as long as `may_go_on`.
    pub fn examine(
        &mut self,
        mut round: impl FnMut(&mut Self) -> Result<Option<Mistake>, CheckError>,
        mut may_go_on: impl FnMut(&Report) -> bool,
    ) -> Result<(), CheckError> {
        while self.report.rounds == 0 || may_go_on(&self.report) {
            (self.report.rounds, self.report.questions) = (self.report.rounds + 1, 0);
            self.report.mistake = round(self)?;
        }
        Ok(())
    }

    /// Every move that the bot has made here. It is asked once in each round.
    pub fn moves(&mut self, game: &Record) -> Result<SquareSet, CheckError> {
        let history = if self.minds_history { game.played().to_vec() } else { Vec::new() };
        let answers = self.answers.entry((*game.position(), history)).or_default();
        if answers.last_round < self.report.rounds {
            let square = ask(self.bot, game, &mut self.dice)
                .map_err(|fault| CheckError::Failed(game.clone().into(), fault))?;
            answers.given.push(square);
            answers.last_round = self.report.rounds;
            self.report.questions += 1;
            self.report.is_steady &= square == answers.given[0];
        }
        Ok(answers.given.iter().copied().collect())
    }

    /// How it has played in a position that it was asked about, with no mind to history.
    pub fn habit(&self, position: &Position) -> Habit {
        let given = &self.answers[&(*position, Vec::new())].given;
        let share =
            |square| given.iter().filter(|&&it| it == square).count() as f64 / given.len() as f64;
        SquareSet::from_iter(given.iter().copied())
            .iter()
            .map(|square| (square, share(square)))
            .collect()
    }
}
