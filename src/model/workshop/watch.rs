//! An experiment: two machines play each other, and their results close in on the odds.

use serde::{Deserialize, Serialize};

use crate::game::{ByMark, Mark, Outcome, Position, Record, Rules, Tally};
use crate::machine::question::{Answer, Question, Task};
use crate::machine::{Engine, Level, Odds, pick, roll};
use crate::model::values::Dice;
use crate::model::values::scene::Scene;

pub const SERIES: u32 = 100;
/// In a series, a game that lasts this long counts as a draw.
const MOST_TURNS: usize = 1000;
const PAUSE_MS: u32 = 600;
const PAUSE_AFTER_STRIKE_MS: u32 = 1100;

/// What the engine works out is not kept over a reload, as it comes again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    pub record: Record,
    pub levels: ByMark<Level>,
    pub is_running: bool,
    /// X's wins, the draws and O's wins, after each game that these two have played.
    pub tallies: Vec<Tally>,
    /// X's, once they have been worked out.
    #[serde(skip)]
    pub odds: Option<Odds>,
    #[serde(skip)]
    pub pause: Option<u32>,
    /// Presses of "One move" that have yet to be played.
    moves_owed: u32,
    /// What is left of a series.
    games_owed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Run(bool),
    /// Plays one move.
    Advance,
    RunSeries,
    SetLevel(Mark, Level),
    SetRules(Rules),
    /// The pause after a move is over.
    Paused,
}

impl Watch {
    /// A level that does not know the game gives way to the usual one.
    pub fn new(rules: Rules, levels: ByMark<Level>) -> Self {
        Self {
            record: Record::new(rules),
            levels: levels.map(|level| if level.plays(rules) { level } else { Level::default() }),
            is_running: false,
            tallies: Vec::new(),
            odds: None,
            pause: None,
            moves_owed: 0,
            games_owed: 0,
        }
    }

    pub fn update(&mut self, action: Action) {
        let rules = self.record.rules();
        let is_over = self.record.position().outcome().is_some();
        self.pause = None;
        match action {
            Action::Run(is_running) => self.is_running = is_running,
            Action::Advance => (self.is_running, self.moves_owed) = (false, self.moves_owed + 1),
            Action::RunSeries => (self.games_owed, self.is_running) = (SERIES, true),
            Action::SetLevel(side, level) => {
                self.levels[side] = level;
                (self.tallies, self.odds, self.games_owed) = (Vec::new(), None, 0);
            }
            Action::SetRules(rules) => *self = Self::new(rules, self.levels),
            Action::Paused => {}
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
        let is_wanted = self.pause.is_none()
            && self.odds.is_none()
            && !self.tallies.is_empty()
            && Engine::of(rules) == Engine::Solver;
        let task = Task::Odds(self.levels.map(Into::into));
        is_wanted.then(|| Question { position: Position::new(rules), task })
    }

    pub fn take_answer(&mut self, answer: &Answer, dice: &mut Dice) {
        if answer.odds.is_some() {
            self.odds = answer.odds;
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
            if let Some(outcome) = self.record.position().outcome() {
                self.count(outcome);
            }
            self.is_running &= !is_over;
            let has_struck = turn.is_some_and(|turn| turn.strike.is_some());
            self.pause = Some(if has_struck { PAUSE_AFTER_STRIKE_MS } else { PAUSE_MS });
        }
    }

    pub fn scene(&self) -> Scene {
        let last = self.record.events().iter().copied().enumerate().next_back();
        // A series is too quick for each strike to flash.
        let last = if self.is_racing() { None } else { last };
        Scene::of(self.record.position()).after(last.as_slice()).frozen()
    }

    pub fn is_racing(&self) -> bool {
        self.is_running && self.is_in_series()
    }

    fn is_in_series(&self) -> bool {
        self.games_owed > 0
    }

    fn count(&mut self, outcome: Outcome) {
        let mut tally = self.tallies.last().copied().unwrap_or_default();
        tally.count(outcome, Mark::X);
        self.tallies.push(tally);
    }

    fn go_on_with_series(&mut self) {
        let (outcome, turns) = (self.record.position().outcome(), self.record.turns().len());
        // Even a pause of no time lets the page draw.
        self.pause = (outcome.is_some() || turns.is_multiple_of(10)).then_some(0);
        let Some(outcome) = outcome.or((turns >= MOST_TURNS).then_some(Outcome::Draw)) else {
            return;
        };
        self.count(outcome);
        self.games_owed -= 1;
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
