//! Games as people hold them: a list such as `1. b2 a1 2. c3`, an SGF record, or a `.psq` file.

mod plain;
mod psq;
mod sgf;
mod tokens;

use super::link_reader::replay;
use super::{Fields, Link, LinkError, coordinates, is_longer_than, normalise, square_at};
use super::{excerpt, unknown_keys};
use crate::game::{IllegalTurn, Mark, Position, Record, Rules, Turn};

/// A game, and the other lines that came with it. Each has every turn from the start.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveList {
    pub record: Record,
    pub variations: Vec<Vec<Turn>>,
}

impl From<Record> for MoveList {
    fn from(record: Record) -> Self {
        Self { record, variations: Vec::new() }
    }
}

/// What a text says, before any of it is played.
#[derive(Default)]
struct Written {
    /// The keys of a link, if the text says which game it is.
    game: Option<String>,
    /// The main line comes first.
    lines: Vec<Vec<String>>,
    /// Whether it has numbers or headers, as no mistyped move does.
    is_labelled: bool,
    /// Whether it begins as `1... b2` does, so that O moves first.
    starts_with_reply: bool,
    /// Whether it has keys outside any header or comment, and so is no list at all.
    is_link: bool,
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
    match record.is_set_up() {
        false if record.rules() == Rules::default() => moves,
        false => format!("[Game \"{}\"] {moves}", record.rules()),
        true => format!("[Game \"{}\"] {moves}", Link::starting_at(start)),
    }
}

/// Unless the text names its game, it is played from `start` or, if most of its moves are off that
/// board, on the largest. It has a link's limits.
pub fn read(text: &str, start: Position) -> Result<MoveList, LinkError> {
    if is_longer_than(text, Link::MAX_CHARACTERS) {
        return Err(LinkError::TooLong);
    }
    let written = Written::of(text)?;
    let start = match &written.game {
        Some(keys) => start_named(keys)?,
        None if written.is_mostly_off(start.rules()) => {
            Position::new(Rules::new(Rules::MAX_SIZE, Rules::MAX_LINE).expect("a board"))
        }
        None => start,
    };
    let start = if written.starts_with_reply { start.handed_to(Mark::O) } else { start };
    let mut lines = written.lines.iter().map(|line| play(start, line));
    let record = lines.next().unwrap_or(Ok(Record::starting_at(start)))?;
    let variations = lines.map(|line| Ok(line?.turns().to_vec())).collect::<Result<_, _>>()?;
    Ok(MoveList { record, variations })
}

/// Whether it is meant as a game, however faulty: it is a record, or it starts with a move, is no
/// link, and has numbers or at least so many moves.
pub fn is_list(text: &str, least: usize) -> bool {
    let Ok(written) = Written::of(text) else { return true };
    if written.is_link {
        return false;
    }
    let Some(main) = written.lines.first().filter(|_| written.game.is_none()) else { return true };
    main.first().is_some_and(|it| place(it).is_some())
        && (written.is_labelled || main.len() >= least)
}

/// The position that a header's keys describe.
fn start_named(keys: &str) -> Result<Position, LinkError> {
    let fields = Fields::of(keys);
    if fields.get("moves").is_some() || !unknown_keys(keys).is_empty() {
        let (value, expected) = (excerpt(keys), "size=7&line=4");
        return Err(LinkError::Value { key: "Game", value, expected });
    }
    Ok(*fields.link(Link::MAX_TURNS)?.record.start())
}

/// The row and the column of a turn's move.
fn place(turn: &str) -> Option<(u8, u8)> {
    coordinates(turn.split('-').next()?)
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

    /// One slip of a finger must not move a game to another board.
    fn is_mostly_off(&self, rules: Rules) -> bool {
        let main = self.lines.first().map_or(&[][..], Vec::as_slice);
        let squares = main.iter().filter_map(|turn| square_at(place(turn)?));
        2 * squares.filter(|&square| !rules.contains(square)).count() > main.len()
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
