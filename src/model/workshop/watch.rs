//! An experiment: two machines play each other, and their results close in on the odds.

use serde::{Deserialize, Serialize};

use super::bout::{pause_after, scene_of};
use super::{Context, Effect};
use crate::game::{ByMark, Mark, Outcome, Position, Record, Rules, Square, Tally};
use crate::machine::question::{Answer, Question, Task};
use crate::machine::{Engine, Level, Odds, Player, pick, roll};
use crate::model::values::Problem;
use crate::model::values::scene::Scene;
use crate::notation::route::{Contestant, Route, WorkshopRoute};

pub const SERIES: u32 = 100;
/// In a series, a game that lasts this long counts as a draw.
const MOST_TURNS: usize = 1000;

/// The odds are not saved, so they are worked out again after a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    pub record: Record,
    /// How the game on the board ended. The matchboxes may have resigned it.
    pub outcome: Option<Outcome>,
    pub machines: ByMark<Contestant>,
    pub is_running: bool,
    /// X's wins, the draws and O's wins, after each game that these two have played.
    pub tallies: Vec<Tally>,
    /// X's, once they have been worked out.
    #[serde(skip)]
    pub odds: Option<Odds>,
    #[serde(skip)]
    pub pause: Option<u32>,
    /// If the matchboxes have made these results, how many games they had learned from.
    learned_from: Option<u32>,
    /// Presses of "One move" that have yet to be played.
    moves_owed: u32,
    /// What is left of a series.
    games_owed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Run(bool),
    /// Plays one move.
    Advance,
    RunSeries,
    Seat(Mark, Contestant),
    /// Seats the bot of cards that this link is to.
    SeatLink(Mark, String),
    SetRules(Rules),
}

impl Watch {
    /// A machine that does not know the game gives way to the usual level.
    pub(super) fn new(rules: Rules, machines: ByMark<Contestant>) -> Self {
        let seated = |side| Some(machines[side]).filter(|it| it.plays(rules, side));
        Self {
            record: Record::new(rules),
            outcome: None,
            machines: ByMark::from_fn(|side| seated(side).unwrap_or(Level::default().into())),
            is_running: false,
            tallies: Vec::new(),
            odds: None,
            pause: None,
            learned_from: None,
            moves_owed: 0,
            games_owed: 0,
        }
    }

    /// Under these rules or, where one of the workshop's machines does not know them, the classic.
    pub(super) fn with_playable_rules(machines: ByMark<Contestant>, rules: Rules) -> Self {
        let suits = |side| {
            matches!(machines[side], Contestant::Player(Player::Level(_)))
                || machines[side].plays(rules, side)
        };
        Self::new(
            if Mark::BOTH.into_iter().all(suits) { rules } else { Rules::default() },
            machines,
        )
    }

    pub fn scene(&self) -> Scene {
        // A series is too quick for each strike to flash.
        if self.is_racing() { Scene::of(self.record.position()) } else { scene_of(&self.record) }
            .frozen()
    }

    pub fn is_racing(&self) -> bool {
        self.is_running && self.is_in_series()
    }

    pub(super) fn update(&mut self, action: Action, cx: &mut Context) {
        let starts_afresh = action == Action::RunSeries
            || (self.outcome.is_some() && matches!(action, Action::Run(true) | Action::Advance));
        if starts_afresh {
            self.start_game();
        }
        match action {
            Action::Run(is_running) => self.is_running = is_running,
            Action::Advance => (self.is_running, self.moves_owed) = (false, self.moves_owed + 1),
            Action::RunSeries => (self.games_owed, self.is_running) = (SERIES, true),
            Action::Seat(side, machine) => self.seat(side, machine),
            Action::SeatLink(side, link) => match link.parse() {
                Ok(Route::Workshop(WorkshopRoute::Cards(Some(cards), _))) => {
                    self.seat(side, Player::Cards(cards).into())
                }
                other => cx.effects.push(Effect::Alert(Problem::NotABot(other.err()))),
            },
            Action::SetRules(rules) => *self = Self::new(rules, self.machines),
        }
        self.go_on(cx);
    }

    /// The engine makes the levels' moves, and works out the odds between players.
    pub(super) fn question(&self) -> Option<Question> {
        let (position, rules) = (*self.record.position(), self.record.rules());
        match (self.mover(), self.machines) {
            (Some(Contestant::Player(Player::Level(level))), _) => {
                Some(Question { position, task: Task::Move(level) })
            }
            (None, ByMark { x: Contestant::Player(x), o: Contestant::Player(o) })
                if self.wants_odds() =>
            {
                Some(Question { position: Position::new(rules), task: Task::Odds(ByMark { x, o }) })
            }
            _ => None,
        }
    }

    pub(super) fn take_answer(&mut self, answer: &Answer, cx: &mut Context) {
        match answer.odds {
            Some(odds) => self.odds = Some(odds),
            None => {
                self.play(pick(answer.best, cx.dice), cx);
                self.play_without_engine(cx);
            }
        }
    }

    /// Ends any pause. The matchboxes' beads are here, so their odds are not left to the engine.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        self.pause = None;
        // Another tab may have trained them, and then they are another machine.
        if self.machines.x == Contestant::Matchboxes {
            let games = cx.handiwork.training().boxes.games();
            if self.learned_from.replace(games) != Some(games) {
                (self.tallies, self.odds) = (Vec::new(), None);
            }
        }
        self.play_without_engine(cx);
        if let ByMark { x: Contestant::Matchboxes, o: Contestant::Player(o) } = self.machines
            && self.wants_odds()
        {
            self.odds = Some(cx.handiwork.training().boxes.odds(&mut |it| o.plan(it).squares()));
        }
    }

    /// The workshop's machines are quick enough to move on the page.
    fn play_without_engine(&mut self, cx: &mut Context) {
        let handiwork = cx.handiwork;
        loop {
            let position = self.record.position();
            let square = match self.mover() {
                None | Some(Contestant::Player(Player::Level(_))) => break,
                Some(Contestant::Player(player)) => pick(player.plan(position).squares(), cx.dice),
                Some(Contestant::Matchboxes) => {
                    handiwork.training().boxes.draw_bead(position, cx.dice)
                }
            };
            self.play(square, cx);
        }
    }

    /// A machine with no move resigns.
    fn play(&mut self, square: Option<Square>, cx: &mut Context) {
        let position = *self.record.position();
        let turn = square.and_then(|square| roll(&position, square, cx.dice).ok());
        self.outcome = match turn.map(|turn| self.record.play(turn)) {
            Some(Ok(())) => self.record.position().outcome(),
            _ => Some(Outcome::Won(position.to_move().other())),
        };
        let is_over = self.outcome.is_some();
        self.moves_owed = if is_over { 0 } else { self.moves_owed.saturating_sub(1) };
        if self.is_in_series() {
            return self.go_on_with_series();
        }
        if let Some(outcome) = self.outcome {
            self.count(outcome);
        }
        self.is_running &= !is_over;
        self.pause = Some(pause_after(&self.record));
    }

    fn seat(&mut self, side: Mark, machine: Contestant) {
        self.machines[side] = machine;
        let afresh = Self::with_playable_rules(self.machines, self.record.rules());
        *self = Self { is_running: self.is_running && !self.is_in_series(), ..afresh };
    }

    fn start_game(&mut self) {
        (self.record, self.outcome) = (Record::new(self.record.rules()), None);
    }

    fn is_in_series(&self) -> bool {
        self.games_owed > 0
    }

    fn wants_odds(&self) -> bool {
        self.pause.is_none()
            && self.odds.is_none()
            && !self.tallies.is_empty()
            && Engine::of(self.record.rules()) == Engine::Solver
    }

    fn count(&mut self, outcome: Outcome) {
        let mut tally = self.tallies.last().copied().unwrap_or_default();
        tally.count(outcome, Mark::X);
        self.tallies.push(tally);
    }

    fn go_on_with_series(&mut self) {
        let turns = self.record.turns().len();
        // Even a pause of no time lets the page draw.
        self.pause = (self.outcome.is_some() || turns.is_multiple_of(10)).then_some(0);
        let Some(outcome) = self.outcome.or((turns >= MOST_TURNS).then_some(Outcome::Draw)) else {
            return;
        };
        self.count(outcome);
        self.games_owed -= 1;
        if self.is_in_series() {
            self.start_game();
        } else {
            self.is_running = false;
        }
    }

    /// The machine that is to move now, if one is.
    fn mover(&self) -> Option<Contestant> {
        let is_due = (self.is_running || self.moves_owed > 0) && self.pause.is_none();
        (is_due && self.outcome.is_none()).then(|| self.machines[self.record.position().to_move()])
    }
}
