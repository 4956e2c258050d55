//! Games as people hold them: a list such as `1. b2 a1 2. c3`, an SGF record, or a `.psq` file.

mod plain;
mod psq;
mod sgf;

use super::link_reader::replay;
use super::{Fields, Link, LinkError, coordinates, is_longer_than, normalise, square_at};
use crate::game::{IllegalTurn, Position, Record, Rules, Turn};

/// A game, and the other lines that came with it. Each has every turn from the start.
#[derive(Debug, PartialEq)]
pub struct MoveList {
    pub record: Record,
    pub variations: Vec<Vec<Turn>>,
}

/// What a text says, before any of it is played.
#[derive(Default)]
struct Written {
    /// The keys of a link, if the text says which game it is.
    game: Option<String>,
    /// The main line comes first.
    lines: Vec<Vec<String>>,
    /// Whether it has numbers or headers, as no mistyped move does.
    is_marked: bool,
}

/// Numbers each pair of turns, as in chess.
pub fn write(turns: &[Turn]) -> String {
    let pair = |(count, pair): (usize, &[Turn])| {
        format!("{count}. {}", Vec::from_iter(pair.iter().map(Turn::to_string)).join(" "))
    };
    Vec::from_iter((1..).zip(turns.chunks(2)).map(pair)).join(" ")
}

/// The same, after a header that names any game but the classic one.
pub fn write_whole(record: &Record) -> String {
    let (start, moves) = (*record.start(), write(record.turns()));
    match start == Position::new(record.rules()) {
        true if record.rules() == Rules::default() => moves,
        true => format!("[Game \"{}\"] {moves}", record.rules()),
        false => format!("[Game \"{}\"] {moves}", Link::starting_at(start)),
    }
}

/// Unless the text names its game, it is played from `start` or, if its first move is off that
/// board, on the largest. It has a link's limits.
pub fn read(text: &str, start: Position) -> Result<MoveList, LinkError> {
    if is_longer_than(text, Link::MAX_CHARACTERS) {
        return Err(LinkError::TooLong);
    }
    let written = Written::of(text)?;
    let first = written.first_place().and_then(square_at);
    let start = match &written.game {
        Some(keys) => *Fields::of(keys).link(0)?.record.start(),
        None if first.is_some_and(|it| !start.rules().contains(it)) => {
            Position::new(Rules::new(Rules::MAX_SIZE, Rules::MAX_LINE).expect("a board"))
        }
        None => start,
    };
    let mut lines = written.lines.iter().map(|line| play(start, line));
    let record = lines.next().unwrap_or(Ok(Record::starting_at(start)))?;
    let variations = lines.map(|line| Ok(line?.turns().to_vec())).collect::<Result<_, _>>()?;
    Ok(MoveList { record, variations })
}

/// Whether it is meant as a game: it starts with a move, and is marked as one or has at least so many.
pub fn is_list(text: &str, least: usize) -> bool {
    match Written::of(text) {
        Ok(it) => it.first_place().is_some() && (it.is_marked || it.lines[0].len() >= least),
        Err(_) => true,
    }
}

impl Written {
    fn of(text: &str) -> Result<Self, LinkError> {
        let text = normalise(text);
        match text.trim_start() {
            text if text.starts_with(psq::START) => Ok(psq::read(text)),
            text if sgf::is_one(text) => sgf::read(text),
            text => plain::read(text),
        }
    }

    fn first_place(&self) -> Option<(u8, u8)> {
        coordinates(self.lines.first()?.first()?.split('-').next()?)
    }

    /// Starts a line with these turns. Each copies those before it, so together they have a limit.
    fn branch(&mut self, turns: Vec<String>) -> Result<usize, LinkError> {
        if self.lines.len() + self.lines.iter().map(Vec::len).sum::<usize>() > Link::MAX_TURNS {
            return Err(LinkError::TooManyTurns);
        }
        self.lines.push(turns);
        Ok(self.lines.len() - 1)
    }
}

/// A square's name, from its column and its row counted from 1.
fn name(column: u8, row: u8) -> String {
    format!("{}{row}", char::from(b'`'.saturating_add(column)))
}

fn play(start: Position, line: &[String]) -> Result<Record, LinkError> {
    let up_to = |turns| replay(start, line.iter().take(turns).map(String::as_str), Link::MAX_TURNS);
    match up_to(line.len()) {
        // In some people's five in a row, six do not win. Two lines of five that share four marks are six.
        Err(LinkError::Illegal(turn, IllegalTurn::GameOver))
            if let [a, b, ..] = up_to(turn - 1)?.position().winning_lines()[..]
                && (a & b).len() > 1 =>
        {
            Err(LinkError::Overline(turn - 1))
        }
        played => played,
    }
}
