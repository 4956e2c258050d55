//! Turns version 3's items into today's. Versions 1 and 2 come by way of these too.
//!
//! Version 3 knew people only by the names that were typed. Each name becomes a person, and each
//! result goes to the score that showed it.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::data::SavedData;
use super::entry::{self, Line};
use super::scores::{self, GamesByResult};
use crate::game::{ByMark, Mark, Rules, Tally};
use crate::model::values::{
    self, Company, FarAway, Meeting, Name, PersonId, Room, Scoreboard, Series,
};
use crate::notation::{Ending, GameId, Link, Member, Opponent};

#[derive(Debug, Deserialize)]
pub struct Entry {
    pub stamp: u64,
    pub date: Option<u64>,
    pub item: Item,
}

/// Its other items are as they are today.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    Game(Game),
    Results {
        matchup: Matchup,
        games: GamesByResult,
        #[serde(default)]
        helped: BTreeSet<GameId>,
    },
    Carried {
        matchup: Matchup,
        total: Tally,
        cleared: Tally,
    },
    Preference(Preference),
    LastGame {
        setup: Game,
        cursor: usize,
    },
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Preference {
    Name(Mark, Name),
    /// The rules on the board now carry on into the next game.
    WaitingRules(IgnoredAny),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Game {
    pub id: GameId,
    pub link: Link,
    pub cursor: usize,
    pub names: ByMark<Name>,
    pub standing: Standing,
    /// In a game by link, the side that was played here.
    pub link_side: Option<Mark>,
    pub ending: Option<Ending>,
    #[serde(default)]
    pub is_helped: bool,
    /// Its match, as that stood before it.
    pub in_match: Option<Match>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, strum::EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    Counts,
    SecondTry,
    Uncounted,
    Watched,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Match {
    first_to: u8,
    /// X's.
    tally: Tally,
}

/// Whose score it is. Between friends the wins are X's.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Matchup {
    pub opponent: Opponent,
    pub rules: Rules,
    pub names: ByMark<Name>,
    pub link_side: Option<Mark>,
}

impl Entry {
    pub fn line(stamp: u64, date: Option<u64>, item: Item) -> Line {
        Line::Old(Self { stamp, date, item }.into())
    }
}

impl Game {
    pub fn new(id: GameId, link: Link, cursor: usize, standing: Standing) -> Self {
        let names = ByMark::default();
        Self {
            id,
            link,
            cursor,
            names,
            standing,
            link_side: None,
            ending: None,
            is_helped: false,
            in_match: None,
        }
    }
}

impl Matchup {
    pub fn of(link: &Link) -> Self {
        let (opponent, rules) = (link.players.opponent, link.record.rules());
        Self { opponent, rules, names: ByMark::default(), link_side: None }
    }
}

/// The entries that these lines stand for. If the lines set no names, an earlier
/// migration into `data` may have found some.
pub fn convert(lines: Vec<Line>, data: &SavedData) -> Vec<entry::Entry> {
    let (mut entries, mut old) = (Vec::new(), Vec::new());
    for line in lines {
        match line {
            Line::Current(entry) => entries.push(entry),
            Line::Old(entry) => old.push(*entry),
        }
    }
    if old.is_empty() {
        return entries;
    }
    let rooms = entries.iter().filter_map(|it| Some(&**it.room()?)).chain(data.rooms());
    let mut converter = Converter::new(rooms.collect(), data);
    // A result needs to know the people, and a match's game the one that followed it.
    old.sort_unstable_by_key(|it| match it.item {
        Item::Preference(_) => (0, i128::from(it.stamp)),
        Item::Game(_) => (1, -i128::from(it.stamp)),
        Item::LastGame { .. } => (2, 0),
        Item::Results { .. } | Item::Carried { .. } => (3, 0),
    });
    for Entry { stamp, date, item } in old {
        let items = converter.items(item);
        converter.entries.extend(items.into_iter().map(|it| entry::Entry::new(stamp, date, it)));
    }
    let converted = converter.entries;
    entries.extend(converted);
    entries
}

struct Converter<'a> {
    rooms: Vec<&'a Room>,
    /// The names that were set, and their people.
    names: ByMark<Name>,
    pair: ByMark<PersonId>,
    /// The friends who have a game by link. Version 3 showed one score for them all.
    link_friends: BTreeSet<PersonId>,
    /// Each match, as it stood before the earliest of its games so far.
    matches: Vec<(Series, Match)>,
    entries: Vec<entry::Entry>,
}

impl<'a> Converter<'a> {
    fn new(rooms: Vec<&'a Room>, data: &SavedData) -> Self {
        let pair = match data.in_place_of(&entry::Item::MigratedPair(PersonId::UNNAMED)) {
            Some(entry::Item::MigratedPair(pair)) => *pair,
            _ => PersonId::UNNAMED,
        };
        let names = pair.map(|person| data.people.name(person));
        let (link_friends, matches, entries) = Default::default();
        let mut converter = Self { rooms, names, pair, link_friends, matches, entries };
        for (person, name) in converter.rooms.clone().into_iter().flat_map(Room::names) {
            converter.name(person, &name);
        }
        converter
    }

    fn items(&mut self, item: Item) -> Vec<entry::Item> {
        match item {
            Item::Preference(Preference::WaitingRules(_)) => Vec::new(),
            Item::Preference(Preference::Name(side, name)) => {
                self.names[side] = name;
                self.pair = self.people_named(&self.names.clone());
                // X's name and O's come in a line each, and only the pair with both is wanted.
                self.entries.retain(|it| {
                    !matches!(it.item, entry::Item::Preference(_) | entry::Item::MigratedPair(_))
                });
                vec![
                    entry::Item::Preference(values::Preference::Pair(self.pair)),
                    entry::Item::MigratedPair(self.pair),
                ]
            }
            Item::Game(old) => {
                let (game, mut items) = self.game(old);
                items.extend(game.is_by_link().then_some(entry::Item::Series(game.series)));
                let game = if game.outcome().is_some() { game.at_end() } else { game };
                let is_kept = !game.is_blank();
                items.extend(is_kept.then(|| entry::Item::Game(game.into())));
                items
            }
            Item::LastGame { setup, cursor } => {
                let setup = self.game(Game { in_match: None, ..setup }).0.setup();
                vec![entry::Item::LastGame(entry::LastGame { setup, cursor }.into())]
            }
            Item::Results { matchup, games, helped } => {
                let on = |(board, is_reversed)| {
                    let games = if is_reversed { games.clone().reversed() } else { games.clone() };
                    entry::Item::Results(
                        scores::Results { board, games, no_feat: helped.clone(), stars: None }
                            .into(),
                    )
                };
                self.boards(&matchup).into_iter().map(on).collect()
            }
            Item::Carried { matchup, total, cleared } => {
                let on = |(board, is_reversed)| {
                    let [total, cleared] =
                        [total, cleared].map(|it| if is_reversed { it.reversed() } else { it });
                    entry::Item::Carried(scores::Carried { board, total, cleared })
                };
                self.boards(&matchup).into_iter().map(on).collect()
            }
        }
    }

    /// The game, and the score of any match that it is the latest game of.
    fn game(&mut self, old: Game) -> (values::Game, Vec<entry::Item>) {
        let (id, players) = (old.id, old.link.players);
        let standing = match old.standing {
            Standing::Counts | Standing::Watched => values::Standing::Counts,
            Standing::SecondTry => values::Standing::SecondTry,
            Standing::Uncounted => values::Standing::Uncounted,
        };
        let game = values::Game::from_link(id, old.link).at(old.cursor);
        let game = values::Game { standing, ending: old.ending, is_helped: old.is_helped, ..game };
        let room = self.rooms.iter().find(|room| room.has_game(id)).map(|room| room.series());
        let (series, own) = match (players.opponent, room, old.link_side) {
            (Opponent::Remote, Some(series), _) => (series, players.side),
            _ if old.standing == Standing::Watched => {
                (Series { id, meeting: Meeting::Watched(players.opponent) }, players.side)
            }
            (Opponent::Remote, ..) => {
                let ends = self.ends("remote", &old.names, players.side);
                (Series { id, meeting: Meeting::ByRelay(ends) }, players.side)
            }
            (Opponent::Friend, _, Some(own)) => {
                let ends = self.ends("link", &old.names, own);
                self.link_friends.insert(ends.friend);
                (Series { id, meeting: Meeting::ByLink(ends) }, own)
            }
            (Opponent::Friend, _, None) => {
                let people = self.people(&old.names);
                return match old.in_match {
                    Some(before) => self.in_match(game, people, before),
                    None => (game.between(people), Vec::new()),
                };
            }
            (Opponent::Machine(_), ..) => return (game, Vec::new()),
        };
        let game = game.in_series(series, series.own_member(), own);
        for side in Mark::BOTH {
            if let Some(person) = game.person(side) {
                self.name(person, &old.names[side]);
            }
        }
        (game, Vec::new())
    }

    fn in_match(
        &mut self,
        game: values::Game,
        people: ByMark<PersonId>,
        before: Match,
    ) -> (values::Game, Vec<entry::Item>) {
        let mut after = before;
        if let Some(outcome) = game.outcome() {
            after.tally.count(outcome, Mark::X);
        }
        let meeting =
            Meeting::SameDevice { people: [people.x, people.o], first_to: Some(before.first_to) };
        let is_next =
            |(series, stood): &&mut (Series, Match)| series.meeting == meeting && *stood == after;
        if after != before
            && let Some((series, stood)) = self.matches.iter_mut().find(is_next)
        {
            *stood = before;
            return (game.in_series(*series, Member::First, Mark::X), Vec::new());
        }
        // A match's identity and a game's number give that game's identity.
        let series =
            Series { id: GameId(game.id.0.wrapping_sub(before.tally.games().into())), meeting };
        self.matches.push((series, before));
        let game = game.in_series(series, Member::First, Mark::X);
        let board = Scoreboard::Match(series.id);
        let tally = if people.x < people.o { before.tally } else { before.tally.reversed() };
        let results = scores::Results::of(&game).into_iter().filter(|it| it.board == board);
        let carried = entry::Item::Carried(scores::Carried::new((board, tally)));
        (game, results.map(|it| entry::Item::Results(it.into())).chain([carried]).collect())
    }

    /// The boards that showed these results, each with whether it counts the other side's wins.
    fn boards(
        &mut self,
        Matchup { opponent, rules, names, link_side }: &Matchup,
    ) -> Vec<(Scoreboard, bool)> {
        let of_pair = |board: fn(Company, Rules) -> Scoreboard, people: ByMark<PersonId>| {
            (board(Series::same_device(people).company(), *rules), people.o < people.x)
        };
        match (*opponent, *link_side) {
            (Opponent::Machine(level), _) => {
                vec![(Scoreboard::Games(Company::Machine(level), *rules), false)]
            }
            // A remote game's score is in its room.
            (Opponent::Remote, _) => Vec::new(),
            (Opponent::Friend, None) => vec![of_pair(Scoreboard::Games, self.people(names))],
            (Opponent::Friend, Some(own)) => {
                let friend = self.ends("link", names, own).friend;
                self.name(friend, &names[own.other()]);
                let others = self.link_friends.iter().filter(|&&it| it != friend);
                let boards = others.map(|&it| Scoreboard::Inherited(Company::Friend(it), *rules));
                let boards = boards.chain([Scoreboard::Games(Company::Friend(friend), *rules)]);
                let here = self.as_last_pair(names).map(|it| of_pair(Scoreboard::Inherited, it));
                boards.map(|board| (board, own == Mark::O)).chain(here).collect()
            }
        }
    }

    fn people(&mut self, names: &ByMark<Name>) -> ByMark<PersonId> {
        self.as_last_pair(names).unwrap_or_else(|| self.people_named(names))
    }

    /// The names that were set showed every result that could be theirs, either way round. A side
    /// with no name could be anyone.
    fn as_last_pair(&self, then: &ByMark<Name>) -> Option<ByMark<PersonId>> {
        let could_be = |now: &Name, then: &Name| then.is_empty() || now.is(then);
        let ByMark { x, o } = &self.names;
        if could_be(x, &then.x) && could_be(o, &then.o) {
            Some(self.pair)
        } else {
            (could_be(x, &then.o) && could_be(o, &then.x))
                .then_some(ByMark { x: self.pair.o, o: self.pair.x })
        }
    }

    fn people_named(&mut self, names: &ByMark<Name>) -> ByMark<PersonId> {
        ByMark::from_fn(|side| {
            let is_namesake = side == Mark::O && names.o.is(&names.x);
            let person = person_named(if is_namesake { "namesake" } else { "here" }, &names[side]);
            self.name(person, &names[side]);
            if names[side].is_empty() {
                PersonId::unnamed(side, names.x == names.o)
            } else {
                person
            }
        })
    }

    /// As with a link that names no sender, X is the first member.
    fn ends(&self, way: &str, names: &ByMark<Name>, own: Mark) -> FarAway {
        let here = if own == Mark::X { Member::First } else { Member::Second };
        FarAway { here, friend: person_named(way, &names[own.other()]) }
    }

    /// Its stamp is the oldest, so that loading an old backup undoes no renaming.
    fn name(&mut self, person: PersonId, name: &Name) {
        if !name.is_empty() {
            self.entries.push(entry::Entry::new(
                0,
                None,
                entry::Item::Person(person, name.clone()),
            ));
        }
    }
}

/// The identity follows from the name, so that a save and its backups agree on it.
fn person_named(way: &str, name: &Name) -> PersonId {
    PersonId(GameId::named(&format!("{way} {}", name.as_str().to_lowercase())))
}
