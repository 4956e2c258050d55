//! Turns a logged game into positions to learn from.

use tricky_tic_tac_toe::game::Square;
use tricky_tic_tac_toe::machine::tuning::{Features, Spot, features};
use tricky_tic_tac_toe::notation::{Link, parse_move};

/// How much of a position's target comes from how the game went on.
const HINDSIGHT: f32 = 0.7;

pub struct Lesson {
    /// Each kind of empty square, and how many there are. Most of a large board is alike.
    pub spots: Vec<(Spot, u8)>,
    pub is_fork_threatened: bool,
    /// From -1 to 1, for the mover.
    pub value: f32,
    /// The search's move. `None` in a lost position, where its choice means little.
    pub best: Option<Spot>,
}

impl Lesson {
    fn new(features: Features, value: f32, best: Option<Square>) -> Self {
        let Features { mut spots, is_fork_threatened } = features;
        let best = spots.iter().find(|(square, _)| Some(*square) == best).map(|&(_, spot)| spot);
        spots.sort_unstable_by_key(|&(_, spot)| spot);
        let kinds = spots.chunk_by(|a, b| a.1 == b.1).map(|alike| (alike[0].1, alike.len() as u8));
        let best = best.filter(|spot| spot.is_candidate);
        Self { spots: kinds.collect(), is_fork_threatened, value, best }
    }
}

pub fn from_game(line: &str) -> Vec<Lesson> {
    let mut words = line.split(' ');
    let link: Link = words.next().unwrap_or_default().parse().expect("a link");
    let (turns, rules) = (link.record.turns(), link.record.rules());
    let read_note = |note: &str| {
        let (square, value) = note.split_once(':')?;
        Some((parse_move(square, rules).ok()?, value.parse::<f32>().ok()?))
    };
    let notes: Vec<_> = words.map(|note| read_note(note).expect("a note")).collect();
    let positions: Vec<_> = link.record.positions().collect();

    let (mut lessons, mut later) = (Vec::new(), None::<f32>);
    for turn in (2..notes.len()).rev() {
        let (best, searched) = notes[turn];
        let value = match later {
            Some(later) if turns[turn].square == best && searched.abs() < 1.0 => {
                (1.0 - HINDSIGHT) * searched - HINDSIGHT * later
            }
            _ => searched,
        };
        later = Some(value);
        if let Some(features) =
            features(&positions[turn], [1, 2].map(|ago| turns[turn - ago].square))
        {
            lessons.push(Lesson::new(features, value, (searched > -0.98).then_some(best)));
        }
    }
    lessons
}
