//! Two machines, playing each other.

use super::Step;
use crate::game::{Mark, Outcome, Position, Record, Rules, Square, Tricky};
use crate::machine::question::{Answer, Question, Task};
use crate::machine::{Engine, Level, pick, roll};
use crate::model::Dice;
use crate::model::Tally;
use crate::model::scene::Scene;

pub const SERIES: u32 = 100;
/// The chances of lightning that the openings are charted at, in percent.
pub const CHANCES: [u8; 10] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90];
/// In a series, a game that lasts this long counts as a draw.
const MOST_TURNS: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    pub record: Record,
    /// X's and O's.
    pub levels: [Level; 2],
    pub is_running: bool,
    /// X's wins, the draws and O's wins, once a series has been started.
    pub series: Option<Tally>,
    /// For each of `CHANCES` so far, the value of a corner, an edge and the centre.
    pub openings: Vec<[f64; 3]>,
    pub pause: Option<u32>,
    owes_a_move: bool,
}

impl Watch {
    pub fn new(rules: Rules) -> Self {
        Self {
            record: Record::new(rules),
            levels: [Level::Perfect, Level::Blocker],
            is_running: false,
            series: None,
            openings: Vec::new(),
            pause: None,
            owes_a_move: false,
        }
    }

    pub fn take(&mut self, step: Step) {
        let rules = self.record.rules();
        let is_over = self.record.position().outcome().is_some();
        self.pause = None;
        match step {
            Step::Run(is_running) => self.is_running = is_running,
            Step::Advance => (self.is_running, self.owes_a_move) = (false, true),
            Step::RunSeries => (self.series, self.is_running) = (Some([0; 3]), true),
            Step::SetLevel(side, level) => {
                (self.levels[side as usize], self.series) = (level, None)
            }
            Step::SetRules(rules) => {
                let levels = self
                    .levels
                    .map(|level| if level.plays(rules) { level } else { Level::Blocker });
                *self = Self { levels, ..Self::new(rules) };
            }
            _ => return,
        }
        let starts_afresh = matches!(step, Step::RunSeries | Step::SetLevel(..));
        if starts_afresh || (is_over && matches!(step, Step::Run(true) | Step::Advance)) {
            self.record = Record::new(rules);
        }
    }

    pub fn question(&self) -> Option<Question> {
        let position = *self.record.position();
        if self.is_to_move() {
            return Some(Question {
                position,
                task: Task::Move(self.levels[position.to_move() as usize]),
            });
        }
        let (rules, at_risk) =
            (position.rules(), position.rules().tricky().unwrap_or_default().at_risk());
        let chance = CHANCES
            .get(self.openings.len())
            .filter(|_| self.pause.is_none() && Engine::of(rules).is_exact())?;
        Some(Question {
            position: Position::new(rules.with_tricky(Tricky::new(*chance, at_risk).ok())),
            task: Task::Hints,
        })
    }

    pub fn learn(&mut self, answer: &Answer, dice: &mut Dice) {
        if !self.is_to_move() {
            let value =
                |place| answer.worth_of(Square::at_place(place)).map_or(0.0, |worth| worth.value);
            self.openings.push([0, 1, 4].map(value));
            // Each solving gets a task of its own.
            self.pause = Some(0);
            return;
        }
        let turn = pick(answer.best, dice)
            .and_then(|square| roll(self.record.position(), square, dice).ok());
        if turn.is_none_or(|turn| self.record.play(turn).is_err()) {
            self.is_running = false;
        }
        self.owes_a_move = false;
        let (outcome, turns) = (self.record.position().outcome(), self.record.turns().len());
        let Some(series) =
            self.series.as_mut().filter(|series| series.iter().sum::<u32>() < SERIES)
        else {
            self.is_running &= outcome.is_none();
            self.pause =
                Some(if turn.is_some_and(|turn| turn.strike.is_some()) { 1100 } else { 600 });
            return;
        };
        self.pause = (outcome.is_some() || turns.is_multiple_of(10)).then_some(0);
        if let Some(outcome) = outcome.or((turns >= MOST_TURNS).then_some(Outcome::Draw)) {
            series[(1.0 - outcome.value_for(Mark::X)) as usize] += 1;
            self.is_running &= series.iter().sum::<u32>() < SERIES;
            if series.iter().sum::<u32>() < SERIES {
                self.record = Record::new(self.record.rules());
            }
        }
    }

    pub fn scene(&self) -> Scene {
        // A series is too quick for each strike to flash.
        let is_racing =
            self.is_running && self.series.is_some_and(|it| it.iter().sum::<u32>() < SERIES);
        let last =
            self.record.events().iter().copied().enumerate().next_back().filter(|_| !is_racing);
        Scene::of(self.record.position()).after(last.as_slice()).frozen()
    }

    fn is_to_move(&self) -> bool {
        (self.is_running || self.owes_a_move)
            && self.pause.is_none()
            && self.record.position().outcome().is_none()
    }
}
