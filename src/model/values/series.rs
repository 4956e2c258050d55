//! Who is playing whom. Marks may change between a series' games, and people may not.

use serde::{Deserialize, Serialize};

use super::people::PersonId;
use crate::game::{ByMark, Rules};
use crate::machine::Level;
use crate::notation::{GameId, Member, Opponent};

/// Each of its games carries a copy. Only its way of meeting can change, from a relay to links.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// What links and scores know it by. Two people's games at this device need none, outside a match.
    pub id: GameId,
    pub meeting: Meeting,
}

/// How a series' two players meet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Meeting {
    /// The person is its first member.
    Machine(Level),
    /// With a goal, it is a match.
    SameDevice {
        people: [PersonId; 2],
        first_to: Option<u8>,
    },
    ByLink(FarAway),
    /// The host is its first member, and the series has the room's identity.
    ByRelay(FarAway),
    /// Other people's play, with the opponent that its link names.
    Watched(Opponent),
}

/// The two ends of a series on two devices.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FarAway {
    pub here: Member,
    pub friend: PersonId,
}

/// Who was played, over all of their series. The list of games is grouped by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Company {
    Machine(Level),
    /// Two people at this device, in the order of their identities.
    Pair([PersonId; 2]),
    Friend(PersonId),
    /// Games that were only watched.
    Others,
}

/// What a score is kept for. Its wins are those of the person here, or of a pair's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scoreboard {
    Games(Company, Rules),
    /// Other people's results, which an earlier release showed in this score. It still shows them.
    Inherited(Company, Rules),
    /// A match's games count for its pair too.
    Match(GameId),
    /// A room keeps its own score. It is written down when the room goes.
    Room {
        id: GameId,
        friend: PersonId,
        rules: Rules,
    },
}

impl Series {
    /// Two people's games at this device, outside any match. X is its first member.
    pub fn same_device(ByMark { x, o }: ByMark<PersonId>) -> Self {
        let meeting = Meeting::SameDevice { people: [x, o], first_to: None };
        Self { id: GameId::default(), meeting }
    }

    /// With a friend who is new here.
    pub fn by_link(id: GameId, here: Member) -> Self {
        Self { id, meeting: Meeting::ByLink(FarAway::new(id, here)) }
    }

    pub fn far_away(self) -> Option<FarAway> {
        match self.meeting {
            Meeting::ByLink(ends) | Meeting::ByRelay(ends) => Some(ends),
            Meeting::Machine(_) | Meeting::SameDevice { .. } | Meeting::Watched(_) => None,
        }
    }

    pub fn is_others(self) -> bool {
        matches!(self.meeting, Meeting::Watched(_))
    }

    pub fn first_to(self) -> Option<u8> {
        if let Meeting::SameDevice { first_to, .. } = self.meeting { first_to } else { None }
    }

    /// A match's games are numbered from 0, so that two tabs which go on with it play the same one.
    pub fn game_id(self, number: u32) -> GameId {
        GameId(self.id.0.wrapping_add(number.into()))
    }

    /// `None` against the machine, where the person needs no name.
    pub fn person(self, member: Member) -> Option<PersonId> {
        match self.meeting {
            Meeting::Machine(_) => None,
            Meeting::SameDevice { people, .. } => Some(people[member as usize]),
            Meeting::ByLink(ends) | Meeting::ByRelay(ends) if member != ends.here => {
                Some(ends.friend)
            }
            Meeting::ByLink(_) | Meeting::ByRelay(_) | Meeting::Watched(_) => {
                Some(PersonId::in_series(self.id, member))
            }
        }
    }

    pub fn company(self) -> Company {
        match self.meeting {
            Meeting::Machine(level) => Company::Machine(level.without_strength()),
            Meeting::SameDevice { people: [a, b], .. } => Company::Pair([a.min(b), a.max(b)]),
            Meeting::ByLink(ends) | Meeting::ByRelay(ends) => Company::Friend(ends.friend),
            Meeting::Watched(_) => Company::Others,
        }
    }

    /// The member who is here, and whose wins a scoreboard counts. Of a pair it is its company's first.
    pub fn own_member(self) -> Member {
        match self.meeting {
            Meeting::SameDevice { people: [a, b], .. } if b < a => Member::Second,
            Meeting::ByLink(ends) | Meeting::ByRelay(ends) => ends.here,
            Meeting::Machine(_) | Meeting::SameDevice { .. } | Meeting::Watched(_) => Member::First,
        }
    }
}

impl FarAway {
    pub fn new(series: GameId, here: Member) -> Self {
        Self { here, friend: PersonId::in_series(series, here.other()) }
    }
}

impl Company {
    /// The people whose names can be changed.
    pub fn people(self) -> Vec<PersonId> {
        match self {
            Self::Pair(people) => people.into_iter().filter(|it| !it.is_unnamed()).collect(),
            Self::Friend(friend) => vec![friend],
            Self::Machine(_) | Self::Others => Vec::new(),
        }
    }
}

impl Scoreboard {
    /// Those that make up a company's score under these rules.
    pub fn usual(company: Company, rules: Rules) -> [Self; 2] {
        [Self::Games(company, rules), Self::Inherited(company, rules)]
    }

    /// Whose total in the list of games it is part of.
    pub fn company(self) -> Option<Company> {
        match self {
            Self::Games(company, _) => Some(company),
            Self::Room { friend, .. } => Some(Company::Friend(friend)),
            Self::Match(_) | Self::Inherited(..) => None,
        }
    }
}
