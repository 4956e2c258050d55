//! Asks a bot its questions, round after round, and remembers every answer.

use rand::SeedableRng;
use rustc_hash::FxHashMap;

use super::{Bot, CheckError, Dice, Mistake, Report, ask};
use crate::game::{Mark, Position, Record, Square, SquareSet, Turn};
use crate::machine::chain::Habit;
use crate::machine::{Level, pick, roll};

/// A bot that varies is asked again until so many answers for each legal square bring nothing new.
const REPEATS_PER_SQUARE: usize = 3;
/// A bot is started afresh for one game after another, until so many in a row bring no new answer.
const FRESH_GAMES: usize = 9;
/// Those games are broken off after so many turns, as some never end.
const FRESH_TURNS: usize = 12;

pub struct Examiner<'a> {
    bot: &'a mut dyn Bot,
    may_go_on: &'a mut dyn FnMut(&Report) -> bool,
    dice: Dice,
    /// Whether one position, reached by other turns, is another question.
    may_mind_history: bool,
    /// The first answer to each question, and the last round in which it was asked.
    questions: FxHashMap<(Position, Vec<Turn>), (Square, u32)>,
    /// Every answer, however the position came about.
    answers: FxHashMap<Position, Answers>,
    pub report: Report,
}

#[derive(Default)]
struct Answers {
    given: Vec<Square>,
    squares: SquareSet,
    /// How many have come since the last new one.
    repeats: usize,
}

impl<'a> Examiner<'a> {
    pub fn new(
        bot: &'a mut dyn Bot,
        may_mind_history: bool,
        may_go_on: &'a mut dyn FnMut(&Report) -> bool,
    ) -> Self {
        let report = Report {
            mistake: None,
            rounds: 0,
            is_steady: true,
            questions: 0,
            answers: 0,
            games: None,
            odds: None,
        };
        let (questions, answers) = Default::default();
        Self {
            bot,
            may_go_on,
            dice: Dice::seed_from_u64(0),
            may_mind_history,
            questions,
            answers,
            report,
        }
    }

    /// Every order of moves is tried only while the bot is steady. Otherwise there are too many.
    pub fn minds_history(&self) -> bool {
        self.may_mind_history && self.report.is_steady
    }

    /// Runs `round` once, and then for as long as it may. A bot that passes the second also plays
    /// whole games from a fresh start, as it may keep something from one answer to the next.
    pub fn examine(
        &mut self,
        start: &Record,
        sides: &[Mark],
        mut round: impl FnMut(&mut Self) -> Result<Option<Mistake>, CheckError>,
    ) -> Result<(), CheckError> {
        let mut run = |examiner: &mut Self| {
            (examiner.report.rounds, examiner.report.questions) = (examiner.report.rounds + 1, 0);
            round(examiner).map(|mistake| examiner.report.mistake = mistake)
        };
        run(self)?;
        // A bot that lists its options has nothing more to show.
        while self.bot.options(start.position()).is_none() && (self.may_go_on)(&self.report) {
            run(self)?;
            if self.report.rounds == 2 && self.report.mistake.is_none() {
                sides.iter().try_for_each(|&side| self.play_afresh(start, side))?;
                // A new answer must be followed up, however long the check has taken.
                if !self.report.is_steady {
                    run(self)?;
                }
            }
        }
        Ok(())
    }

    /// Every move that the bot has made here. It is asked at least once in each round.
    pub fn moves(&mut self, game: &Record) -> Result<SquareSet, CheckError> {
        let (position, round) = (*game.position(), self.report.rounds);
        if let Some(squares) = self.bot.options(&position) {
            return self.take_options(game, squares);
        }
        let question = self.question(game);
        if self.questions.get(&question).is_none_or(|&(_, last)| last < round) {
            self.ask(game)?;
            self.questions.entry(question.clone()).and_modify(|(_, last)| *last = round);
            self.report.questions += 1;
        }
        if self.report.is_steady {
            return Ok([self.questions[&question].0].into_iter().collect());
        }
        let legal = position.legal_moves();
        while round > 1
            && self.seen(&position) != legal
            && self.answers[&position].repeats < REPEATS_PER_SQUARE * legal.len()
            && (self.may_go_on)(&self.report)
        {
            self.ask(game)?;
        }
        Ok(self.seen(&position))
    }

    /// Every answer that it has given in this position.
    pub fn seen(&self, position: &Position) -> SquareSet {
        self.answers.get(position).map(|it| it.squares).unwrap_or_default()
    }

    pub fn ask(&mut self, game: &Record) -> Result<Square, CheckError> {
        let square = ask(self.bot, game, &mut self.dice)
            .map_err(|fault| CheckError::Failed(game.clone().into(), fault))?;
        let answers = self.answers.entry(*game.position()).or_default();
        answers.repeats = if answers.squares.contains(square) { answers.repeats + 1 } else { 0 };
        answers.given.push(square);
        answers.squares = answers.squares.iter().chain([square]).collect();
        let (first, _) = *self.questions.entry(self.question(game)).or_insert((square, 0));
        self.report.is_steady &= square == first;
        self.report.answers += 1;
        Ok(square)
    }

    /// How it has played in a position that it was asked about, with no mind to history.
    pub fn habit(&self, position: &Position) -> Habit {
        let Answers { given, squares, .. } = &self.answers[position];
        let share =
            |square| given.iter().filter(|&&it| it == square).count() as f64 / given.len() as f64;
        squares.iter().map(|square| (square, share(square))).collect()
    }

    /// Records each listed option as one answer.
    fn take_options(&mut self, game: &Record, squares: SquareSet) -> Result<SquareSet, CheckError> {
        if squares.is_empty() || !(squares - game.position().legal_moves()).is_empty() {
            let fault = "its options are not a choice of legal moves".into();
            return Err(CheckError::Failed(game.clone().into(), fault));
        }
        let given = squares.iter().collect();
        self.answers.insert(*game.position(), Answers { given, squares, repeats: 0 });
        self.report.questions += 1;
        self.report.answers += squares.len();
        Ok(squares)
    }

    fn question(&self, game: &Record) -> (Position, Vec<Turn>) {
        (*game.position(), if self.minds_history() { game.played().to_vec() } else { Vec::new() })
    }

    /// The other side begins with each of its moves in turn.
    fn play_afresh(&mut self, start: &Record, side: Mark) -> Result<(), CheckError> {
        let mut games_left = if start.position().to_move() == side { 1 } else { FRESH_GAMES };
        for opening in Vec::from_iter(start.position().legal_moves()).into_iter().cycle() {
            self.bot.restart();
            let is_new = self.play(start, side, opening)?;
            games_left =
                if is_new && (self.may_go_on)(&self.report) { FRESH_GAMES } else { games_left - 1 };
            if games_left == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether the bot gave an answer that it had not given before. The other side blocks,
    /// so that the game is a long one.
    fn play(&mut self, start: &Record, side: Mark, opening: Square) -> Result<bool, CheckError> {
        let (mut game, mut is_new) = (start.clone(), false);
        for turn in 0..FRESH_TURNS {
            let (position, seen) = (*game.position(), self.seen(game.position()));
            // `Level::choose` would bring both searches into the page, with their weights.
            let replies = Level::Blocker.plan(&position).squares();
            let Some(reply) = pick(replies, &mut self.dice) else { break };
            let square = match (position.to_move() == side, turn) {
                (true, _) => self.ask(&game)?,
                (false, 0) => opening,
                (false, _) => reply,
            };
            is_new |= !seen.is_empty() && self.seen(&position) != seen;
            let turn = roll(&position, square, &mut self.dice).expect("a legal move");
            game.play(turn).expect("a legal turn");
        }
        Ok(is_new)
    }
}
