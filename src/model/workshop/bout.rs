//! A game at a bench, between the person and the machine on it. It counts for no score.

use serde::{Deserialize, Serialize};

use super::{Context, Effect};
use crate::game::{Mark, Outcome, Position, Record, Rules, Square};
use crate::machine::roll;
use crate::model::values::scene::Scene;
use crate::model::values::{Notice, Refusal, Sound};

const PAUSE_MS: u32 = 600;
const PAUSE_AFTER_STRIKE_MS: u32 = 1100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    pub record: Record,
    /// The side that the machine plays.
    pub machine: Mark,
}

impl Bout {
    pub fn new(rules: Rules, machine: Mark) -> Self {
        Self { record: Record::new(rules), machine }
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    pub fn is_machines_turn(&self) -> bool {
        self.position().outcome().is_none() && self.position().to_move() == self.machine
    }

    pub fn scene(&self) -> Scene {
        let scene = scene_of(&self.record);
        if self.is_machines_turn() { scene.frozen() } else { scene }
    }

    /// The person's move.
    pub(super) fn tap(&mut self, square: Square, cx: &mut Context) {
        if self.is_machines_turn() {
            cx.effects.push(Effect::Notify(Notice::Refused(Refusal::NotYourTurn)));
        } else {
            self.play(square, cx);
        }
    }

    /// The move of whoever is to move.
    pub(super) fn play(&mut self, square: Square, cx: &mut Context) {
        let turn = roll(self.position(), square, cx.dice);
        if let Err(cause) = turn.and_then(|turn| self.record.play(turn)) {
            return cx.effects.push(Effect::Notify(Notice::Refused(Refusal::Illegal(cause))));
        }
        let of_move = self.record.events().last().into_iter().flat_map(|&it| Sound::of_move(it));
        let of_result = self.position().outcome().map(|outcome| match outcome {
            Outcome::Draw => Sound::Draw,
            Outcome::Won(winner) if winner == self.machine => Sound::Loss,
            Outcome::Won(_) => Sound::Win,
        });
        cx.effects.extend(of_move.chain(of_result).map(Effect::Sound));
    }
}

/// The position at the cursor, with the traces of the turn that led to it.
pub fn scene_of(record: &Record) -> Scene {
    let last = record.events().iter().copied().enumerate().take(record.played().len()).next_back();
    Scene::of(record.position()).after(last.as_slice())
}

/// How many ms it takes to see the last turn.
pub fn pause_after(record: &Record) -> u32 {
    let has_struck = record.played().last().is_some_and(|turn| turn.strike.is_some());
    if has_struck { PAUSE_AFTER_STRIKE_MS } else { PAUSE_MS }
}
