use serde::{Deserialize, Serialize};

use crate::machine::Strength;

/// How far the rating moves with each win in a row, or each loss. A run soon finds a player's strength.
const STRIDES: [i32; 4] = [1, 1, 2, 3];

/// The strength at which the rival meets a person, in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RivalRating {
    pub strength: Strength,
    /// How many of the last games were won in a row or, if it is negative, lost.
    run: i8,
}

impl RivalRating {
    pub fn at(strength: Strength) -> Self {
        Self { strength, run: 0 }
    }

    /// After a game against the rival at `played`, whose `result` is 1, 0 or -1. To beat a weaker
    /// rival shows nothing, and nor does losing to a stronger one.
    pub fn after(self, played: Strength, result: i8) -> Self {
        let lead = i32::from(played.get()) - i32::from(self.strength.get());
        if result == 0 {
            return Self::at(self.strength);
        } else if lead * i32::from(result) < 0 {
            return self;
        }
        let run =
            if self.run.signum() == result { self.run.saturating_add(result) } else { result };
        let stride = STRIDES[usize::from(run.unsigned_abs()).min(STRIDES.len()) - 1];
        // A win may skip strengths, but one unlucky loss must not undo many games.
        let from = played.get().max(self.strength.get());
        Self { strength: Strength::nearest(i32::from(from) + i32::from(result) * stride), run }
    }
}
