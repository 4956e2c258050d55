//! Turns the lines of a version 2 save or backup into entries.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::entry::{Entry, Item, LastGame, LineError};
use super::scores::{Carried, GamesByResult, Results};
use super::version_1;
use crate::game::{ByMark, Tally};
use crate::model::values::progress::{Credit, Exercise};
use crate::model::values::{Activity, Game, Matchup, Name, Preference, Room, Standing};
use crate::notation::{GameId, Link, Opponent};

pub const PREFIX: &str = "tricky-tic-tac-toe/";

/// A stamp, a game, and what it added to the score.
type OldResult = (u64, GameId, Tally);

#[derive(Default)]
pub struct Reader {
    /// Each item, after its stamp.
    items: Vec<(u64, Item)>,
    /// By link. There can be thousands, so each link is parsed once.
    results: BTreeMap<String, (Matchup, Vec<OldResult>)>,
    /// Results up to the stamp did not count, nor did this much of the carried score.
    resets: Vec<(u64, Matchup, Tally)>,
    /// The stamp of the newest line that an earlier visit took in.
    converted: u64,
    /// The same, counting this visit's lines too.
    pub newest: u64,
}

impl Reader {
    pub fn after(converted: u64) -> Self {
        Self { converted, newest: converted, ..Self::default() }
    }

    pub fn take(&mut self, line: &str) -> Result<(), LineError> {
        let words = Vec::from_iter(line.trim().split(' '));
        let taken = match (words[0].parse::<u32>(), &words[1..]) {
            (Ok(2), [stamp, rest @ ..]) => {
                stamp.parse().ok().and_then(|at| self.take_words(at, rest))
            }
            (Ok(3..), [_, ..]) => return Err(LineError::Newer),
            _ => None,
        };
        taken.ok_or(LineError::Damaged)
    }

    /// Version 2 called all friends by its latest names. If it had none, they are `names`.
    pub fn finish(self, names: &ByMark<Name>) -> Vec<Entry> {
        let Self { items, results, resets, .. } = self;
        let mut names = names.clone();
        for (_, item) in &items {
            if let Item::Preference(Preference::Name(side, name)) = item {
                names[*side] = name.clone();
            }
        }
        let last_reset = |of: &Matchup| {
            let reset =
                resets.iter().find(|(_, it, _)| (it.opponent, it.rules) == (of.opponent, of.rules));
            reset.map_or((0, Tally::default()), |&(stamp, _, cleared)| (stamp, cleared))
        };
        let named =
            |opponent| if opponent == Opponent::Friend { names.clone() } else { ByMark::default() };

        let mut entries = Vec::new();
        let mut add = |stamp, item| {
            entries.push(Entry::new(stamp, (stamp > version_1::NEWEST).then_some(stamp), item));
        };
        for (stamp, mut item) in items {
            if let Item::Carried(carried) = &mut item {
                carried.cleared = last_reset(&carried.matchup).1;
            }
            if let Item::Game(game) = &mut item {
                Rc::make_mut(game).names = named(game.players.opponent);
                if let Some(results) = Results::of(game)
                    && stamp > last_reset(&results.matchup).0
                {
                    add(stamp, Item::Results(Rc::new(results)));
                }
            }
            add(stamp, item);
        }
        for (matchup, results) in results.into_values() {
            let (since, _) = last_reset(&matchup);
            let games_with = |count: fn(&Tally) -> u32| {
                let counted =
                    results.iter().filter(|(at, _, tally)| *at > since && count(tally) > 0);
                counted.map(|&(_, id, _)| id).collect()
            };
            let games = GamesByResult {
                won: games_with(|it| it.wins),
                drawn: games_with(|it| it.draws),
                lost: games_with(|it| it.losses),
            };
            let matchup = Matchup { names: named(matchup.opponent), ..matchup };
            if games != GamesByResult::default() {
                add(0, Item::Results(Rc::new(Results { matchup, games, helped: BTreeSet::new() })));
            }
        }
        entries
    }

    fn take_words(&mut self, stamp: u64, words: &[&str]) -> Option<()> {
        // An earlier visit took this line in. Version 1's lines have no dates to tell that by.
        if version_1::NEWEST < stamp && stamp <= self.converted {
            return Some(());
        }
        self.newest = self.newest.max(stamp);
        match *words {
            ["preference", name, ref value @ ..] => {
                let items = preference(name, &value.join(" "), stamp)?;
                self.items.extend(items.into_iter().map(|item| (stamp, item)));
            }
            ["game", cursor, standing, side, link] => {
                let standing = match standing {
                    "counts" => Standing::Counts,
                    "second-try" => Standing::SecondTry,
                    "uncounted" => Standing::Uncounted,
                    _ => return None,
                };
                let mut game = Game { standing, link_side: side.parse().ok(), ..game(link)? };
                game.record.seek(cursor.parse().ok()?);
                self.items.push((stamp, Item::Game(Rc::new(game))));
            }
            [word, wins, draws, losses, link] => {
                let tally = Tally {
                    wins: wins.parse().ok()?,
                    draws: draws.parse().ok()?,
                    losses: losses.parse().ok()?,
                };
                match word {
                    "result" => self.take_result(stamp, link, tally)?,
                    "reset" => self.resets.push((stamp, matchup(link)?, tally)),
                    "carried" => {
                        let carried = Carried {
                            matchup: matchup(link)?,
                            total: tally,
                            cleared: Tally::default(),
                        };
                        self.items.push((stamp, Item::Carried(carried)));
                    }
                    _ => return None,
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn take_result(&mut self, stamp: u64, link: &str, tally: Tally) -> Option<()> {
        let id = link.split('&').find_map(|pair| pair.strip_prefix("id="))?;
        let link = link.replace(&format!("id={id}"), "");
        if !self.results.contains_key(&link) {
            self.results.insert(link.clone(), (matchup(&link)?, Vec::new()));
        }
        self.results.get_mut(&link)?.1.push((stamp, GameId::named(id), tally));
        Some(())
    }
}

fn game(link: &str) -> Option<Game> {
    let link = Link::parse_unlimited(link).ok()?;
    Some(Game::from_link(link.id?, link))
}

fn matchup(link: &str) -> Option<Matchup> {
    let link: Link = link.parse().ok()?;
    Some(Matchup::new(link.players.opponent, link.record.rules()))
}

/// Version 2 also kept progress, rooms and its own notes as preferences.
fn preference(name: &str, value: &str, stamp: u64) -> Option<Vec<Item>> {
    let item = match (name, name.split_once('-')) {
        ("hints", _) => Item::Preference(Preference::Hints(value == "on")),
        ("muted", _) => Item::Preference(Preference::Muted(value == "on")),
        ("theme", _) => Item::Preference(Preference::Theme(value.parse().unwrap_or_default())),
        ("language", _) => Item::Preference(Preference::Language(value.into())),
        ("name", _) => Item::Preference(Preference::OwnName(value.into())),
        ("lightning", _) => Item::Preference(Preference::Lightning(matchup(value)?.rules)),
        // The rules on the board now carry on into the next game.
        ("waiting-rules", _) => return Some(Vec::new()),
        ("explained", _) => {
            let variants = value.split(' ').filter_map(|name| name.parse().ok());
            return Some(variants.map(Preference::Explained).map(Item::Preference).collect());
        }
        ("last-game", _) => {
            let (cursor, link) = value.split_once(' ')?;
            Item::LastGame(Rc::new(LastGame { setup: game(link)?, cursor: cursor.parse().ok()? }))
        }
        ("migrated", _) => Item::Migrated(value.into()),
        (_, Some(("name", side))) => {
            Item::Preference(Preference::Name(side.parse().ok()?, value.into()))
        }
        (_, Some(("room", id))) => Item::Room(Rc::new(Room {
            id: id.parse().ok()?,
            saved: serde_json::from_str(value).ok()?,
            state: None,
            is_state_behind: false,
            since: stamp,
            activity: Activity::Awake,
            is_discarded: false,
        })),
        _ if value.starts_with("on-the-day") => {
            Item::Progress(Exercise::named(name)?, Credit::OnTheDay)
        }
        _ => Item::Progress(Exercise::named(name)?, Credit::Solved),
    };
    Some(vec![item])
}
