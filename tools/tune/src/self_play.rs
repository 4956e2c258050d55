//! Games of the search against itself.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tricky_tic_tac_toe::game::{Position, Record, Rules, Square, Tricky};
use tricky_tic_tac_toe::machine::{Search, pick, roll};
use tricky_tic_tac_toe::notation::{Link, Players};

/// The search meets many poor positions, so the games stray into some too.
const STRAY_CHANCE: f64 = 0.04;
/// Long games are mostly dead draws, which teach little.
const MOST_TURNS: usize = 70;

/// Which file of weights is being learned.
#[derive(Clone, Copy)]
pub enum Lines {
    Long,
    Short,
}

impl Lines {
    pub fn named(name: &str) -> Option<Self> {
        [("long", Self::Long), ("short", Self::Short)].iter().find(|l| l.0 == name).map(|l| l.1)
    }

    /// Classic play with short lines is soon solved, so they learn from tricky play.
    fn rules(self, rng: &mut Xoshiro256PlusPlus) -> Rules {
        let (size, line, tricky) = match self {
            Self::Long => ([9, 11, 11, 11, 13, 15, 15, 15][rng.random_range(0..8)], 5, None),
            Self::Short => {
                ([5, 5, 6, 7, 7, 9, 11, 15][rng.random_range(0..8)], 4, Some(Tricky::default()))
            }
        };
        Rules::new(size, line).expect("a legal board").with_tricky(tricky)
    }
}

/// One line of the log: the game's link, then the best move and its value at each turn.
pub fn game(lines: Lines, seed: u64, budget: u64) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut record = Record::new(lines.rules(&mut rng));
    let (mut search, mut notes) = (Search::new(), String::new());
    let opening = rng.random_range(0..=record.rules().line().into());
    while record.position().outcome().is_none() && record.turns().len() < MOST_TURNS {
        let (position, turn) = (*record.position(), record.turns().len());
        let budget = if turn < opening { budget / 4 } else { budget };
        let advice =
            search.think(&position, position.legal_moves(), &mut rng, |seen| seen < budget);
        let advice = advice.expect("the game is not over");
        notes += &format!(" {}:{:.3}", advice.square, advice.value);
        let square = match turn {
            0 if opening > 0 => pick(position.legal_moves(), &mut rng),
            1.. if turn < opening || rng.random_bool(STRAY_CHANCE) => {
                stray(&position, record.turns()[turn - 1].square, &mut rng)
            }
            _ => None,
        };
        let turn = roll(&position, square.unwrap_or(advice.square), &mut rng);
        record.play(turn.expect("a legal move")).expect("a legal turn");
        if advice.proof.is_some() && square.is_none() && advice.depth <= 5 {
            break;
        }
    }
    format!("{}{notes}\n", Link::new(record, Players::default()))
}

fn stray(position: &Position, last: Square, rng: &mut Xoshiro256PlusPlus) -> Option<Square> {
    let is_near = |square: &Square| {
        square.row().abs_diff(last.row()).max(square.column().abs_diff(last.column())) <= 3
    };
    pick(position.legal_moves().iter().filter(is_near).collect(), rng)
}
