//! The serde forms that differ from a type's own fields, or that must be checked as they are read.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{AtRisk, IllegalTurn, Position, Record, RulesError, Square, SquareSet, Tricky, Turn};

impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        // Binary formats need the length first, which a `Vec` knows.
        Vec::from_iter(*self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for SquareSet {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Vec::<Square>::deserialize(from).map(Self::from_iter)
    }
}

#[derive(Deserialize)]
pub(super) struct TrickyFields {
    chance: u8,
    at_risk: AtRisk,
}

impl TryFrom<TrickyFields> for Tricky {
    type Error = RulesError;

    fn try_from(TrickyFields { chance, at_risk }: TrickyFields) -> Result<Self, RulesError> {
        Self::new(chance, at_risk)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct RecordFields {
    start: Position,
    turns: Vec<Turn>,
    cursor: usize,
}

impl From<Record> for RecordFields {
    fn from(record: Record) -> Self {
        Self { start: *record.start(), turns: record.turns().into(), cursor: record.played().len() }
    }
}

impl TryFrom<RecordFields> for Record {
    type Error = IllegalTurn;

    fn try_from(RecordFields { start, turns, cursor }: RecordFields) -> Result<Self, IllegalTurn> {
        let mut record = Self::starting_at(start);
        for turn in turns {
            record.play(turn)?;
        }
        record.seek(cursor);
        Ok(record)
    }
}
