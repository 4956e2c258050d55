//! Turns the lines of a version 2 save or backup into those of later versions.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::entry::{Entry, Item, Line, LineError};
use super::scores::GamesByResult;
use super::version_1;
use super::version_3::{self, Game, Matchup, Standing};
use crate::game::{ByMark, Mark, Tally};
use crate::model::values::progress::{Credit, Exercise};
use crate::model::values::{Activity, Name, Preference, Room};
use crate::notation::{GameId, Link, Opponent};

pub const PREFIX: &str = "tricky-tic-tac-toe/";

/// A stamp, a game, and what it added to the score.
type OldResult = (u64, GameId, Tally);

#[derive(Default)]
pub struct Reader {
    /// Each item that has today's form, and each that has version 3's, after its stamp.
    items: Vec<(u64, Item)>,
    old_items: Vec<(u64, version_3::Item)>,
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

    /// Version 2 called all friends by its latest names.
    pub fn finish(self) -> Vec<Line> {
        let Self { items, old_items, results, resets, .. } = self;
        let last_reset = |of: &Matchup| {
            let reset =
                resets.iter().find(|(_, it, _)| (it.opponent, it.rules) == (of.opponent, of.rules));
            reset.map_or((0, Tally::default()), |&(stamp, _, cleared)| (stamp, cleared))
        };
        let mut names = ByMark::<Name>::default();
        for (_, item) in &old_items {
            if let version_3::Item::Preference(version_3::Preference::Name(side, name)) = item {
                names[*side] = name.clone();
            }
        }
        let date = |stamp| (stamp > version_1::NEWEST).then_some(stamp);
        let current = items.into_iter().map(|(stamp, it)| Entry::new(stamp, date(stamp), it));
        let mut lines = Vec::from_iter(current.map(Line::Current));
        let mut add = |stamp, item| lines.push(version_3::Entry::line(stamp, date(stamp), item));
        let results_of =
            |matchup, games| version_3::Item::Results { matchup, games, helped: BTreeSet::new() };

        for (stamp, mut item) in old_items {
            if let version_3::Item::Game(game) = &mut item
                && game.link.players.opponent == Opponent::Friend
            {
                game.names = names.clone();
            }
            if let version_3::Item::Carried { matchup, cleared, .. } = &mut item {
                *cleared = last_reset(matchup).1;
            }
            if let version_3::Item::Game(game @ Game { standing: Standing::Counts, .. }) = &item
                && let Some(outcome) = game.link.record.position().outcome()
                && let matchup = (Matchup {
                    names: game.names.clone(),
                    link_side: game.link_side,
                    ..Matchup::of(&game.link)
                })
                && matchup.opponent != Opponent::Remote
                && stamp > last_reset(&matchup).0
            {
                let side = if matchup.opponent == Opponent::Friend {
                    Mark::X
                } else {
                    game.link.players.side
                };
                add(stamp, results_of(matchup, GamesByResult::one(game.id, outcome, side)));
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
            if games != GamesByResult::default() {
                add(0, results_of(matchup, games));
            }
        }
        lines
    }

    fn take_words(&mut self, stamp: u64, words: &[&str]) -> Option<()> {
        // An earlier visit took this line in. Version 1's lines have no dates to tell that by.
        if version_1::NEWEST < stamp && stamp <= self.converted {
            return Some(());
        }
        self.newest = self.newest.max(stamp);
        match *words {
            ["preference", "last-game", cursor, link] => {
                let (setup, cursor) = (game(link, "0", "counts")?, cursor.parse().ok()?);
                self.old_items.push((stamp, version_3::Item::LastGame { setup, cursor }));
            }
            ["preference", name, ref value @ ..] if let Some(side) = name.strip_prefix("name-") => {
                let name = version_3::Preference::Name(side.parse().ok()?, value.join(" ").into());
                self.old_items.push((stamp, version_3::Item::Preference(name)));
            }
            ["preference", name, ref value @ ..] => {
                let items = preference(name, &value.join(" "), stamp)?;
                self.items.extend(items.into_iter().map(|item| (stamp, item)));
            }
            ["game", cursor, standing, side, link] => {
                let game = Game { link_side: side.parse().ok(), ..game(link, cursor, standing)? };
                self.old_items.push((stamp, version_3::Item::Game(game)));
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
                        let (matchup, cleared) = (matchup(link)?, Tally::default());
                        self.old_items.push((
                            stamp,
                            version_3::Item::Carried { matchup, total: tally, cleared },
                        ));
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

fn game(link: &str, cursor: &str, standing: &str) -> Option<Game> {
    let link = Link::parse_unlimited(link).ok()?;
    Some(Game::new(link.id?, link, cursor.parse().ok()?, standing.parse().ok()?))
}

fn matchup(link: &str) -> Option<Matchup> {
    Some(Matchup::of(&link.parse().ok()?))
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
        ("migrated", _) => Item::Migrated(value.into()),
        (_, Some(("room", id))) => Item::Room(Rc::new(Room {
            id: id.parse().ok()?,
            saved: serde_json::from_str(value).ok()?,
            state: None,
            is_state_behind: false,
            since: stamp,
            activity: Activity::Awake,
            is_discarded: false,
            invited: None,
        })),
        _ if value.starts_with("on-the-day") => {
            Item::Progress(Exercise::named(name)?, Credit::OnTheDay)
        }
        _ => Item::Progress(Exercise::named(name)?, Credit::Solved),
    };
    Some(vec![item])
}
