//! No faulty bot passes, and no correct one fails: seeded mutants, against a plain referee.

use std::collections::HashSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use referee::patience;
use tricky_tic_tac_toe::bots::{Bot, Dice, Fault, check_as, check_like_as};
use tricky_tic_tac_toe::game::{Mark, Record, Rules, Square};

use crate::plain::{Board, EMPTY, Step, after, boards, free, mover, winner};

const MUTANTS: u64 = 200;

/// A slip is a move on the first free square from this one on.
#[derive(Clone, Copy, Debug)]
enum Mutation {
    /// It slips on this board.
    At(Board),
    /// It slips in its move of this number, in the first game since it was started.
    Once(usize),
    /// It slips in every so many answers.
    Every(usize),
    /// With this chance it takes any free square, or its own if it is the random bot.
    Sometimes(f64),
    /// It takes the right answers in turn.
    InTurn,
    /// It chooses among so many of the right answers.
    Among(usize),
    /// It chooses among the right answers but for its square, unless that is the only one.
    Shuns,
    /// With this chance it takes its square, if that is a right answer.
    Favours(f64),
}

struct Mutant {
    step: Step,
    /// Whether it chooses among equal squares at random.
    varies: bool,
    mutation: Mutation,
    square: usize,
    asked: usize,
    dice: Dice,
}

impl Mutant {
    fn seeded(step: Step, seed: u64, boards: &[Board]) -> Self {
        let mut dice = Dice::seed_from_u64(seed);
        let is_random = step == Step::Random;
        let marks = dice.random_range(0..8);
        let alike = Vec::from_iter(boards.iter().filter(|&&it| free(it).len() == 9 - marks));
        // A rare slip leaves a random bot as fair as any count can tell.
        let mutation = match seed % 10 {
            0..4 => Mutation::At(**alike.choose(&mut dice).unwrap()),
            4 if is_random => Mutation::InTurn,
            4 => Mutation::Once(dice.random_range(1..=4)),
            5 => Mutation::Every(dice.random_range(2..if is_random { 5 } else { 500 })),
            6 if is_random => Mutation::Sometimes(dice.random_range(0.2..0.5)),
            6 => Mutation::Sometimes(1.0 / dice.random_range(10.0..1000.0)),
            7 => Mutation::Among(dice.random_range(1..=9)),
            8 => Mutation::Shuns,
            _ => Mutation::Favours(dice.random_range(0.2..0.5)),
        };
        let (varies, square) = (is_random || dice.random(), dice.random_range(0..9));
        Self { step, varies, mutation, square, asked: 0, dice }
    }

    fn slip(&self, board: Board) -> usize {
        (0..9).map(|it| (self.square + it) % 9).find(|&it| board[it] == b'.').unwrap()
    }

    /// What it chooses among, when it does not slip.
    fn usual(&self, board: Board) -> Vec<usize> {
        let mut answers = self.step.answers(board);
        match self.mutation {
            Mutation::At(own) if own == board => answers = vec![self.slip(board)],
            Mutation::Among(count) => answers.truncate(count),
            Mutation::Shuns if answers.len() > 1 => answers.retain(|&it| it != self.square),
            Mutation::Favours(_) => {}
            _ if !self.varies => answers.truncate(1),
            _ => {}
        }
        answers
    }

    /// Every answer that it can give here in a game, and whether they are equally likely every time.
    fn possible(&self, board: Board) -> (Vec<usize>, bool) {
        let usual = self.usual(board);
        let is_only = free(board).len() == 1;
        match self.mutation {
            Mutation::Sometimes(_) if self.step != Step::Random => (free(board), is_only),
            Mutation::Once(number) if move_number(board) != number => (usual, true),
            Mutation::Once(_) | Mutation::Every(_) | Mutation::Sometimes(_) => {
                ([usual, vec![self.slip(board)]].concat(), is_only)
            }
            Mutation::InTurn => (usual, is_only),
            Mutation::Favours(_) if usual.contains(&self.square) => (usual, is_only),
            _ => (usual, true),
        }
    }

    /// The plain referee: it follows every answer, and every move of the other side.
    fn is_correct(&self, side: u8, board: Board, seen: &mut HashSet<Board>) -> bool {
        if !seen.insert(board) {
            return true;
        } else if free(board).is_empty() {
            return self.step != Step::Unbeaten || winner(board).is_none_or(|it| it == side);
        }
        let mut moves = free(board);
        if mover(board) == side {
            let (right, (possible, is_even)) = (self.step.answers(board), self.possible(board));
            let is_right = match self.step {
                Step::Random => is_even && possible == right || right.len() == 1,
                Step::Unbeaten => true,
                _ => possible.iter().all(|it| right.contains(it)),
            };
            if !is_right {
                return false;
            }
            moves = possible;
        }
        moves.into_iter().all(|it| self.is_correct(side, after(board, it), seen))
    }
}

/// The mover's, from 1.
fn move_number(board: Board) -> usize {
    (9 - free(board).len()) / 2 + 1
}

impl Bot for Mutant {
    fn choose(&mut self, game: &Record, _: &mut Dice) -> Result<Square, Fault> {
        let square_at = |place: usize| Square::new(place as u8 / 3, place as u8 % 3).unwrap();
        let sign = |place| game.position().mark_at(square_at(place)).map_or(".", Mark::name);
        let board: Board = std::array::from_fn(|place| sign(place).as_bytes()[0]);
        let (usual, slip) = (self.usual(board), self.slip(board));
        self.asked += 1;
        Ok(square_at(match self.mutation {
            Mutation::Once(number) if [self.asked, move_number(board)] == [number; 2] => slip,
            Mutation::Every(period) if self.asked.is_multiple_of(period) => slip,
            Mutation::Sometimes(chance) if self.dice.random_bool(chance) => match self.step {
                Step::Random => slip,
                _ => *free(board).choose(&mut self.dice).unwrap(),
            },
            Mutation::InTurn => usual[self.asked % usual.len()],
            Mutation::Favours(chance)
                if usual.contains(&self.square) && self.dice.random_bool(chance) =>
            {
                self.square
            }
            _ => *usual.choose(&mut self.dice).unwrap(),
        }))
    }

    fn restart(&mut self) {
        self.asked = 0;
    }
}

#[test]
fn every_mutants_verdict_agrees_with_a_plain_referee() {
    let (boards, start) = (boards(), Record::new(Rules::default()));
    for step in Step::ALL {
        let verdict = |seed| {
            let mut bot = Mutant::seeded(step, seed, &boards);
            let sides: &[Mark] = if seed % 3 == 0 { &[Mark::X, Mark::O] } else { &[Mark::O] };
            let is_correct = sides
                .iter()
                .all(|side| bot.is_correct(side.name().as_bytes()[0], EMPTY, &mut HashSet::new()));
            let report = match step.name().parse() {
                Ok(level) => check_like_as(&mut bot, sides, level, &start, patience::from_now()),
                Err(_) => check_as(&mut bot, sides, &start, patience::from_now()),
            };
            (is_correct, report.unwrap().mistake.is_none(), seed, bot.mutation)
        };
        let verdicts: Vec<_> = (0..MUTANTS).into_par_iter().map(verdict).collect();
        let wrong = Vec::from_iter(verdicts.iter().filter(|(truth, passed, ..)| truth != passed));
        assert!(wrong.is_empty(), "{step:?}: {wrong:?}");
        let correct = verdicts.iter().filter(|it| it.0).count();
        assert!((10..=140).contains(&correct), "{step:?}: {correct} mutants are still correct");
    }
}
