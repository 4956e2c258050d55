use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::game::{ByMark, Mark, Record, Rules, UnknownName, Variant};
use crate::machine::cards::Cards;
use crate::machine::matchboxes::Matchboxes;
use crate::machine::minimax::Algorithm;
use crate::machine::{Level, Player};
use crate::notation::fields::Fields;
use crate::notation::link::{write_list, write_start};
use crate::notation::rules_text::RULES_KEYS;
use crate::notation::{Link, LinkError, excerpt};

/// The machines that are watched, where a link names none.
pub const USUAL_MACHINES: ByMark<Contestant> = ByMark {
    x: Contestant::Player(Player::Level(Level::Perfect)),
    o: Contestant::Player(Player::Level(Level::Blocker)),
};

/// The workshop, or one of its benches.
#[derive(Clone, Debug, PartialEq)]
pub enum WorkshopRoute {
    Home,
    /// With no cards, it is the person's own bot.
    Cards(Option<Cards>, Rules),
    /// With none, it is the example.
    Search(Option<Box<SearchRoute>>),
    Matchboxes,
    /// With no rules, the machines play the game that is on the board.
    Watch(ByMark<Contestant>, Option<Rules>),
}

/// A search from the end of a game.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct SearchRoute {
    pub record: Record,
    pub algorithm: Algorithm,
    /// Counted from 0 here, and from 1 in a link.
    pub step: u32,
}

/// One of two machines that meet.
#[derive(Clone, Copy, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub enum Contestant {
    Player(Player),
    /// Those on this device, with their beads as they stand.
    Matchboxes,
}

impl WorkshopRoute {
    /// The start of a search from the end of `record`.
    pub fn search(record: Record) -> Self {
        Self::Search(Some(SearchRoute { record, algorithm: Algorithm::default(), step: 0 }.into()))
    }

    /// `None` if the link is for another place.
    pub(super) fn read(fields: &Fields, link: &Link) -> Result<Option<Self>, LinkError> {
        Ok(Some(match fields.get("learn") {
            Some("workshop") => Self::Home,
            Some("cards") => read_cards(fields, link.record.rules())?,
            Some("search") => read_search(fields, &link.record)?,
            Some("matchboxes") => Self::Matchboxes,
            Some("watch") => read_watch(fields, link.record.rules())?,
            _ => return Ok(None),
        }))
    }
}

fn read_cards(fields: &Fields, rules: Rules) -> Result<WorkshopRoute, LinkError> {
    const CARDS: &str =
        "win, block, fork, stop-fork, pair, centre, opposite, corner, edge, first or random";
    if rules.variant() != Variant::Standard {
        return Err(fields.refuse("game", "standard"));
    }
    if !Cards::plays(rules) {
        return Err(fields.refuse("size", "3"));
    }
    let card = |name: &str| {
        let refusal = |_| LinkError::Value { key: "cards", value: excerpt(name), expected: CARDS };
        name.parse().map_err(refusal)
    };
    let cards = match fields.get("cards") {
        None => None,
        Some("none") => Some(Cards::default()),
        Some(_) => Some(fields.list("cards").map(card).collect::<Result<_, _>>()?),
    };
    Ok(WorkshopRoute::Cards(cards, rules))
}

fn read_search(fields: &Fields, record: &Record) -> Result<WorkshopRoute, LinkError> {
    match record.rules().variant() {
        Variant::Ultimate(_) => return Err(fields.refuse("game", "standard, misere or vanishing")),
        _ if record.rules().size() != 3 => return Err(fields.refuse("size", "3")),
        _ => {}
    }
    let step = fields.parse::<std::num::NonZeroU32>("step", "1, 2, 3…")?;
    let algorithm = fields.parse("algorithm", "minimax, alpha-beta or best-first")?;
    let route = SearchRoute {
        record: record.clone(),
        algorithm: algorithm.unwrap_or_default(),
        step: step.map_or(0, |step| step.get() - 1),
    };
    let has_details = fields.has_any(&["algorithm", "step", "moves", "from", "first"])
        || fields.has_any(&RULES_KEYS);
    Ok(WorkshopRoute::Search(has_details.then(|| route.into())))
}

fn read_watch(fields: &Fields, rules: Rules) -> Result<WorkshopRoute, LinkError> {
    const MACHINES: &str = "first, random, blocker, builder, planner, expert, peacemaker, perfect, rival:7, cards:win.block, minimax or matchboxes";
    let machines = ByMark {
        x: fields.parse("x", MACHINES)?.unwrap_or(USUAL_MACHINES.x),
        o: fields.parse("o", MACHINES)?.unwrap_or(USUAL_MACHINES.o),
    };
    if machines.o == Contestant::Matchboxes {
        return Err(fields.refuse("o", "first, random, blocker…"));
    }
    let has_rules = RULES_KEYS.iter().any(|key| fields.get(key).is_some());
    Ok(WorkshopRoute::Watch(machines, has_rules.then_some(rules)))
}

impl fmt::Display for WorkshopRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => f.write_str("learn=workshop"),
            Self::Cards(bot, rules) => {
                f.write_str("learn=cards")?;
                write_list(f, "cards", bot.iter())?;
                write_unusual(f, *rules)
            }
            Self::Search(None) => f.write_str("learn=search"),
            Self::Search(Some(route)) => {
                write!(f, "learn=search&algorithm={}", route.algorithm)?;
                write_unusual(f, route.record.rules())?;
                write_start(f, route.record.start())?;
                write_list(f, "moves", route.record.played().iter())?;
                write_list(f, "step", (route.step > 0).then(|| route.step + 1).into_iter())
            }
            Self::Matchboxes => f.write_str("learn=matchboxes"),
            Self::Watch(ByMark { x, o }, rules) => {
                write!(f, "learn=watch&x={x}&o={o}")?;
                rules.map_or(Ok(()), |rules| write!(f, "&{rules}"))
            }
        }
    }
}

/// A shorter address makes a QR code that can be scanned from further away.
fn write_unusual(f: &mut fmt::Formatter<'_>, rules: Rules) -> fmt::Result {
    if rules == Rules::default() { Ok(()) } else { write!(f, "&{rules}") }
}

impl Contestant {
    pub fn plays(self, rules: Rules, side: Mark) -> bool {
        match self {
            Self::Player(player) => player.plays(rules),
            Self::Matchboxes => Matchboxes::plays(rules, side),
        }
    }
}

impl<T: Into<Player>> From<T> for Contestant {
    fn from(player: T) -> Self {
        Self::Player(player.into())
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player(player) => player.fmt(f),
            Self::Matchboxes => f.write_str("matchboxes"),
        }
    }
}

impl FromStr for Contestant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        if text == "matchboxes" { Ok(Self::Matchboxes) } else { text.parse().map(Self::Player) }
    }
}
