use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::name::Name;
use crate::game::{ByMark, Mark};
use crate::notation::{GameId, Member};

/// Someone who has played on this device, or against it. Their name is only a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub GameId);

/// What each person is called.
#[derive(Debug, Default)]
pub struct People(BTreeMap<PersonId, Name>);

/// Who is to play at this device.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub people: ByMark<PersonId>,
    /// In a match, how many wins it takes.
    pub first_to: Option<u8>,
}

/// Who has been chosen for a side, before the game starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pick {
    Known(PersonId),
    Typed(Name),
}

impl Pick {
    pub fn of(person: PersonId) -> Self {
        if person.is_unnamed() { Self::Typed(Name::default()) } else { Self::Known(person) }
    }
}

impl PersonId {
    /// The two who play at this device when no name is given. They cannot be named.
    pub const UNNAMED: ByMark<Self> = ByMark { x: Self(GameId(1)), o: Self(GameId(2)) };

    /// Someone who is known only from this series.
    pub fn in_series(series: GameId, member: Member) -> Self {
        Self(GameId::named(&format!("member {member} of {series}")))
    }

    /// Two with no names are told apart by their marks. One is the same person on either side.
    pub fn unnamed(side: Mark, are_both: bool) -> Self {
        Self::UNNAMED[if are_both { side } else { Mark::O }]
    }

    pub fn is_unnamed(self) -> bool {
        Mark::BOTH.into_iter().any(|side| Self::UNNAMED[side] == self)
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl People {
    /// `None` if they have never been given one, not even an empty one.
    pub fn given_name(&self, person: PersonId) -> Option<&Name> {
        self.0.get(&person)
    }

    pub fn name(&self, person: PersonId) -> Name {
        self.given_name(person).cloned().unwrap_or_default()
    }

    pub fn names_in(&self, game: &Game) -> ByMark<Name> {
        ByMark::from_fn(|side| game.person(side).map(|it| self.name(it)).unwrap_or_default())
    }

    pub fn set(&mut self, person: PersonId, name: Name) {
        self.0.insert(person, name);
    }
}

impl Lineup {
    pub const MATCH_LENGTHS: [u8; 3] = [2, 3, 5];
}
