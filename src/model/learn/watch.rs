//! Two machines, playing each other.

use crate::game::{ByMark, Mark, Outcome, Position, Record, Rules, Square, Tricky};
use crate::machine::question::{Answer, Question, Task};
use crate::machine::{Engine, Level, pick, roll};
use crate::model::Dice;
use crate::model::matchup::Tally;
use crate::model::scene::Scene;

pub const SERIES: u32 = 100;
/// The chances of lightning that the openings are charted at, in percent.
pub const CHANCES: [u8; 10] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90];
/// The first moves that differ on 3 by 3, each with its place in reading order.
pub const OPENINGS: [(&str, u8); 3] = [("corner", 0), ("edge", 1), ("centre", 4)];
/// In a series, a game that lasts this long counts as a draw.
const MOST_TURNS: usize = 1000;
const PAUSE_MS: u32 = 600;
const PAUSE_AFTER_STRIKE_MS: u32 = 1100;

#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    pub record: Record,
    pub levels: ByMark<Level>,
    pub is_running: bool,
    /// X's wins, the draws and O's wins, once a series has been started.
    pub series: Option<Tally>,
    /// For each of `CHANCES` so far, the value of each of `OPENINGS`.
    pub openings: Vec<[f64; 3]>,
    pub pause: Option<u32>,
    /// Presses of "One move" that have yet to be played.
    moves_owed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Run(bool),
    /// Plays one move.
    Advance,
    RunSeries,
    SetLevel(Mark, Level),
    SetRules(Rules),
}

impl Watch {
    pub fn new(rules: Rules) -> Self {
        Self {
            record: Record::new(rules),
            levels: ByMark { x: Level::Perfect, o: Level::Blocker },
            is_running: false,
            series: None,
            openings: Vec::new(),
            pause: None,
            moves_owed: 0,
        }
    }

    pub fn update(&mut self, action: Action) {
        let rules = self.record.rules();
        let is_over = self.record.position().outcome().is_some();
        self.pause = None;
        match action {
            Action::Run(is_running) => self.is_running = is_running,
            Action::Advance => (self.is_running, self.moves_owed) = (false, self.moves_owed + 1),
            Action::RunSeries => (self.series, self.is_running) = (Some([0; 3]), true),
            Action::SetLevel(side, level) => (self.levels[side], self.series) = (level, None),
            Action::SetRules(rules) => {
                let levels = self
                    .levels
                    .map(|level| if level.plays(rules) { level } else { Level::Blocker });
                *self = Self { levels, ..Self::new(rules) };
            }
        }
        let starts_afresh = matches!(action, Action::RunSeries | Action::SetLevel(..));
        if starts_afresh || (is_over && matches!(action, Action::Run(true) | Action::Advance)) {
            self.record = Record::new(rules);
        }
    }

    pub fn question(&self) -> Option<Question> {
        let position = *self.record.position();
        if self.is_to_move() {
            return Some(Question { position, task: Task::Move(self.levels[position.to_move()]) });
        }
        let rules = position.rules();
        if self.pause.is_some() || !Engine::of(rules).is_exact() {
            return None;
        }
        let chance = CHANCES.get(self.openings.len())?;
        let at_risk = rules.tricky().unwrap_or_default().at_risk();
        Some(Question {
            position: Position::new(rules.with_tricky(Tricky::new(*chance, at_risk).ok())),
            task: Task::Hints,
        })
    }

    pub fn take_answer(&mut self, answer: &Answer, dice: &mut Dice) {
        if !self.is_to_move() {
            let value =
                |place| answer.worth_of(Square::at_place(place)).map_or(0.0, |worth| worth.value);
            self.openings.push(OPENINGS.map(|(_, place)| value(place)));
            // Each solving gets a task of its own.
            self.pause = Some(0);
            return;
        }
        let turn = pick(answer.best, dice)
            .and_then(|square| roll(self.record.position(), square, dice).ok());
        if turn.is_none_or(|turn| self.record.play(turn).is_err()) {
            self.is_running = false;
        }
        let is_over = self.record.position().outcome().is_some();
        self.moves_owed = if is_over { 0 } else { self.moves_owed.saturating_sub(1) };
        if self.is_in_series() {
            self.go_on_with_series();
        } else {
            self.is_running &= !is_over;
            let has_struck = turn.is_some_and(|turn| turn.strike.is_some());
            self.pause = Some(if has_struck { PAUSE_AFTER_STRIKE_MS } else { PAUSE_MS });
        }
    }

    pub fn scene(&self) -> Scene {
        let last = self.record.events().iter().copied().enumerate().next_back();
        // A series is too quick for each strike to flash.
        let last = if self.is_running && self.is_in_series() { None } else { last };
        Scene::of(self.record.position()).after(last.as_slice()).frozen()
    }

    fn is_in_series(&self) -> bool {
        self.series.is_some_and(|tally| tally.iter().sum::<u32>() < SERIES)
    }

    fn go_on_with_series(&mut self) {
        let (outcome, turns) = (self.record.position().outcome(), self.record.turns().len());
        // Even a pause of no time lets the page draw.
        self.pause = (outcome.is_some() || turns.is_multiple_of(10)).then_some(0);
        let [x_wins, draws, o_wins] = self.series.get_or_insert_default();
        match outcome {
            Some(Outcome::Won(Mark::X)) => *x_wins += 1,
            Some(Outcome::Won(Mark::O)) => *o_wins += 1,
            None if turns < MOST_TURNS => return,
            Some(Outcome::Draw) | None => *draws += 1,
        }
        if self.is_in_series() {
            self.record = Record::new(self.record.rules());
        } else {
            self.is_running = false;
        }
    }

    fn is_to_move(&self) -> bool {
        (self.is_running || self.moves_owed > 0)
            && self.pause.is_none()
            && self.record.position().outcome().is_none()
    }
}
