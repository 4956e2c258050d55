//! Our search, as the benchmark seats it.

use std::time::{Duration, Instant};

use tricky_tic_tac_toe::bots::{Bot, Dice, Fault};
use tricky_tic_tac_toe::game::{Record, Square, SquareSet};
use tricky_tic_tac_toe::machine::{Search, Thinker, pick};

/// Varies its first two moves among those that look about as good, for a rival that
/// cannot be given an opening.
pub struct Varied(pub Strongest);

impl Bot for Varied {
    fn choose(&mut self, record: &Record, dice: &mut Dice) -> Result<Square, Fault> {
        let position = record.position();
        if record.played().len() >= 4 {
            return self.0.choose(record, dice);
        }
        let mut value = |square| {
            let advice =
                self.0
                    .search
                    .think(position, SquareSet::EMPTY.with(square), dice, |seen| seen < 20_000);
            (square, advice.expect("a legal move").value)
        };
        let values = Vec::from_iter(position.legal_moves().iter().map(&mut value));
        let top = values.iter().map(|&(_, value)| value).fold(-1.0, f64::max);
        let good =
            values.iter().filter(|(_, value)| *value > top - 0.06).map(|&(square, _)| square);
        Ok(pick(good.collect(), dice).expect("a move"))
    }
}

/// Our search, on a clock.
pub struct Strongest {
    search: Search,
    time: Duration,
}

impl Strongest {
    pub fn new(time: Duration) -> Self {
        Self { search: Search::new(), time }
    }
}

impl Bot for Strongest {
    fn choose(&mut self, record: &Record, dice: &mut Dice) -> Result<Square, Fault> {
        let position = record.position();
        self.search.prepare(position.rules());
        let deadline = Instant::now() + self.time;
        let is_in_time = |_| Instant::now() < deadline;
        let advice = self.search.think(position, position.legal_moves(), dice, is_in_time);
        Ok(advice.expect("the game is not over").square)
    }
}
