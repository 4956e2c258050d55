//! Turns a logged game into positions to learn from.

use tricky_tic_tac_toe::game::Square;
use tricky_tic_tac_toe::machine::tuning::{Features, features};
use tricky_tic_tac_toe::notation::{Link, parse_move};

/// How much of a position's target comes from how the game went on.
const HINDSIGHT: f32 = 0.7;

pub struct Lesson {
    pub features: Features,
    /// From -1 to 1, for the mover.
    pub value: f32,
    /// `None` in a lost position, where the search's choice means little.
    pub best: Option<Square>,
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
        let followed = later.filter(|_| turns[turn].square == best && searched.abs() < 1.0);
        let value =
            followed.map_or(searched, |later| (1.0 - HINDSIGHT) * searched - HINDSIGHT * later);
        later = Some(value);
        if let Some(features) =
            features(&positions[turn], [1, 2].map(|ago| turns[turn - ago].square))
        {
            lessons.push(Lesson { features, value, best: (searched > -0.98).then_some(best) });
        }
    }
    lessons
}
