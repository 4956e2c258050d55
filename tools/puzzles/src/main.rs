//! Adds puzzles to each set until it has the number asked for. Those already there keep
//! their places, as dates and saved progress refer to them.

mod finders;
mod symmetry;

use std::collections::HashSet;
use std::error::Error;
use std::{env, fs};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use strum::VariantArray;
use tricky_tic_tac_toe::game::{Mark, Position, Record, Square};
use tricky_tic_tac_toe::model::Goal;
use tricky_tic_tac_toe::model::learn::Puzzles;
use tricky_tic_tac_toe::model::progress::{ENOUGH, Kind, Set};
use tricky_tic_tac_toe::notation::Link;

const FILE: &str = "web/puzzles.txt";
/// A kind is given up on after this many games in a row with nothing new in them.
const PATIENCE: usize = 4000;

pub struct Found {
    pub grade: u8,
    /// For a forced win, in how many moves.
    pub moves: Option<u8>,
    pub answer: Square,
}

fn main() -> Result<(), Box<dyn Error>> {
    let wanted: usize =
        env::args().nth(1).ok_or("Usage: ./dev puzzles PUZZLES_PER_SET [KIND]")?.parse()?;
    let (mut text, mut dice) = (String::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    let puzzles = Puzzles::read(&fs::read_to_string(FILE)?).ok_or("a set is missing")?;
    for &kind in Kind::VARIANTS {
        let wanted = match kind {
            _ if env::args().nth(2).is_some_and(|only| only != kind.to_string()) => 0,
            Kind::Classic | Kind::Idea => ENOUGH,
            // Three days a week are tricky.
            Kind::Tricky => wanted * 3 / 2,
            _ => wanted,
        };
        let mut sets = Vec::from_iter(kind.sets().map(|set| existing(&puzzles, set)));
        let mut seen: HashSet<_> =
            sets.iter().flatten().map(|(it, _)| symmetry::class(it)).collect();
        let mut fruitless = 0;
        while fruitless < PATIENCE && sets.iter().any(|set| set.len() < wanted) {
            let is_short = |grade: &u8| sets[usize::from(*grade) - 1].len() < wanted;
            let grades = Vec::from_iter(kind.sets().map(|set| set.grade).filter(is_short));
            let mut positions = finders::game(kind, &mut dice)
                .into_iter()
                .filter(|it| !seen.contains(&symmetry::class(it)));
            // One puzzle a game keeps them from looking alike.
            let puzzle = positions.find_map(|it| {
                Some((it, finders::puzzle(kind, &it, &grades).filter(|it| is_short(&it.grade))?))
            });
            fruitless = if puzzle.is_some() { 0 } else { fruitless + 1 };
            if let Some((position, found)) = puzzle {
                seen.insert(symmetry::class(&position));
                sets[usize::from(found.grade) - 1].push((position, found));
            }
        }
        for (grade, set) in (1..).zip(sets) {
            let name = Set { kind, grade }.name();
            println!("{name}: {}", set.len());
            text += &format!("[{name}]\n{}\n", String::from_iter(set.iter().map(line)));
        }
    }
    Ok(fs::write(FILE, text.trim_end().to_owned() + "\n")?)
}

fn existing(puzzles: &Puzzles, set: Set) -> Vec<(Position, Found)> {
    let puzzles = (0..puzzles.count(set)).filter_map(|index| puzzles.get(set, index));
    let moves = |goal| match goal {
        Goal::WinIn(moves, _) | Goal::WinByFours(moves, _) => Some(moves),
        Goal::BestMove | Goal::Improve { .. } | Goal::OneOf(_) => None,
    };
    puzzles
        .map(|(it, answer)| (it.start, Found { grade: set.grade, moves: moves(it.goal), answer }))
        .collect()
}

/// The solver of every puzzle is X, and the link leaves out whatever is the default.
fn line((position, Found { moves, answer, .. }): &(Position, Found)) -> String {
    const DEFAULTS: [&str; 10] = [
        "v=1",
        "v=2",
        "size=3",
        "line=3",
        "vs=blocker",
        "side=x",
        "tricky=0",
        "clear=any",
        "hints=off",
        "tiebreak=draw",
    ];
    let mut setup = position.setup();
    if std::mem::replace(&mut setup.first, Mark::X) == Mark::O {
        setup.marks.iter_mut().for_each(|(side, _)| *side = side.other());
    }
    let start = Position::set_up(&setup).expect("the same position, with the sides swapped");
    let link = Link::new(Record::starting_at(start), Default::default()).to_string();
    let link = Vec::from_iter(link.split('&').filter(|pair| !DEFAULTS.contains(pair))).join("&");
    format!("{} {answer} {link}\n", moves.map_or("-".into(), |moves| moves.to_string()))
}
