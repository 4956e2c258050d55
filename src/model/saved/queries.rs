//! What the saved entries say of games, people and scores.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::data::{SavedData, newest_first};
use super::entry::{Entry, Item, game_keys, series_key};
use super::scores::sum;
use super::shelf::Shelf;
use crate::game::{Rules, Tally};
use crate::machine::Level;
use crate::model::values::{
    Activity, Company, Feat, Game, Meeting, Past, People, Room, Scoreboard, Series, Standing, Stars,
};
use crate::notation::GameId;

impl SavedData {
    /// The game that was on the board last. One that is not listed comes with no turns.
    pub fn last_game(&self) -> Option<Game> {
        let Item::LastGame(last) = &self.under("last-game").next()?.item else { return None };
        Some(match self.game(last.setup.id) {
            Some(game) if game.outcome().is_some() => game.at(last.cursor),
            Some(game) => game.clone(),
            None => last.setup.clone(),
        })
    }

    pub fn game_entry(&self, id: GameId) -> Option<&Entry> {
        let loose = game_keys(id).iter().find_map(|key| self.entry(key));
        loose.or_else(|| self.shelves().find_map(|(_, shelf)| shelf.entry(id)))
    }

    /// Everyone who has a game or a score here, with the stamp of their newest game.
    pub fn companies(&self) -> HashMap<Company, u64> {
        let loose =
            self.under("game/").filter_map(|it| Some((it.game()?.series.company(), it.stamp)));
        let shelved = self.shelves().map(|(entry, shelf)| (shelf.company, entry.stamp));
        let scored = self.scores.boards().filter(|&it| self.tally(it).games() > 0);
        let mut companies = HashMap::from_iter(scored.filter_map(|it| Some((it.company()?, 0))));
        for (company, stamp) in loose.chain(shelved) {
            let latest = companies.entry(company).or_default();
            *latest = stamp.max(*latest);
        }
        companies
    }

    /// The entries of a company's games, the newest first. A shelf is read when it is reached.
    pub fn games_with(&self, company: Company) -> impl Iterator<Item = &Entry> {
        let mut loose = self.loose_games();
        loose.retain(|it| it.game().is_some_and(|game| game.series.company() == company));
        let shelves =
            newest_first(self.under("shelf/").collect()).into_iter().filter_map(Entry::shelf);
        let shelved = shelves.filter(move |it| it.company == company).flat_map(Shelf::entries);
        // Two tabs may each have shelved a game.
        let mut seen = BTreeSet::new();
        let all = loose.into_iter().chain(shelved);
        all.filter(move |entry| entry.game().is_some_and(|game| seen.insert(game.id)))
    }

    /// Over every series, and under all rules.
    pub fn total(&self, company: Company) -> Tally {
        let of_rooms = self.rooms().filter(|it| it.series().company() == company);
        let boards = self.scores.boards().chain(of_rooms.filter_map(|it| Some(it.score()?.0)));
        let boards = HashSet::<_>::from_iter(boards.filter(|it| it.company() == Some(company)));
        sum(boards.into_iter().map(|board| self.tally(board)))
    }

    pub fn stars(&self, level: Level, rules: Rules) -> Stars {
        let board = Scoreboard::Games(Company::Machine(level), rules);
        self.scores.stars(board, Feat::against(level, rules))
    }

    /// The person's own finished games against a machine that had no help, the newest first.
    pub fn rated_games(&self, rules: Rules) -> impl Iterator<Item = &Game> {
        self.rated_games_against(|_| true, rules)
    }

    pub fn rated_games_against(
        &self,
        is_wanted: impl Fn(Level) -> bool + Copy,
        rules: Rules,
    ) -> impl Iterator<Item = &Game> {
        // Only a shelf that has such a game is read.
        let has_one = move |shelf: &Shelf| {
            let board = Scoreboard::Games(shelf.company, rules);
            matches!(shelf.company, Company::Machine(level) if is_wanted(level))
                && shelf.ids.iter().any(|&id| self.scores.is_on(board, id))
        };
        let mut seen = BTreeSet::new();
        self.games_by_date(has_one).filter_map(move |entry| {
            let game = entry.game()?;
            // The first release, which kept no dates, had counted its own games already.
            let is_own = game.standing == Standing::Counts
                || (game.standing == Standing::Uncounted && entry.date.is_none());
            let is_rated = matches!(game.series.meeting, Meeting::Machine(level) if is_wanted(level))
                && game.rules() == rules
                && game.outcome().is_some()
                && is_own
                && !game.is_helped;
            (is_rated && seen.insert(game.id)).then_some(game)
        })
    }

    /// The loose games and those on the wanted shelves, the newest first. A shelf is as new as its
    /// newest game, so it is read only once nothing newer is left.
    fn games_by_date(&self, is_wanted: impl Fn(&Shelf) -> bool) -> impl Iterator<Item = &Entry> {
        let mut waiting = Vec::from_iter(self.under("game/").chain(self.under("shelf/")));
        waiting.sort_by_key(|entry| entry.stamp);
        std::iter::from_fn(move || {
            loop {
                let newest = waiting.pop()?;
                let Some(shelf) = newest.shelf() else { return Some(newest) };
                if is_wanted(shelf) {
                    waiting.extend(shelf.entries());
                    waiting.sort_by_key(|entry| entry.stamp);
                }
            }
        })
    }

    pub fn is_unsent(&self, id: GameId) -> bool {
        self.in_place_of(&Item::Unsent(id)).is_some()
    }

    /// The entries of the games that are on no shelf, the newest first.
    pub fn loose_games(&self) -> Vec<&Entry> {
        newest_first(self.under("game/").collect())
    }

    pub(super) fn shelves(&self) -> impl Iterator<Item = (&Entry, &Shelf)> {
        self.under("shelf/").filter_map(|entry| Some((entry, entry.shelf()?)))
    }

    pub(super) fn game_ids(&self) -> BTreeSet<GameId> {
        let loose = self.under("game/").filter_map(|it| Some(it.game()?.id));
        loose.chain(self.shelves().flat_map(|(_, it)| it.ids.iter().copied())).collect()
    }

    pub(super) fn deleted(&self) -> &[GameId] {
        match self.in_place_of(&Item::Deleted(Vec::new())) {
            Some(Item::Deleted(ids)) => ids,
            _ => &[],
        }
    }

    /// While a room is in use, it has its score. What was written down of it may be older.
    fn tally(&self, board: Scoreboard) -> Tally {
        let room =
            if let Scoreboard::Room { id, .. } = board { self.room_in_use(id) } else { None };
        match room.and_then(Room::score) {
            Some((its, tally)) if its == board => tally,
            _ => self.scores.tally(board),
        }
    }

    fn room_in_use(&self, id: GameId) -> Option<&Room> {
        self.room(id).filter(|room| room.activity != Activity::ByLink)
    }
}

impl Past for SavedData {
    fn game(&self, id: GameId) -> Option<&Game> {
        self.game_entry(id)?.game()
    }

    fn saved_at(&self, id: GameId) -> Option<u64> {
        self.game_entry(id)?.date
    }

    fn recent_games(&self) -> Vec<&Game> {
        self.loose_games().into_iter().filter_map(Entry::game).collect()
    }

    fn far_series(&self, id: GameId) -> Option<Series> {
        match self.item(&series_key(id)) {
            Some(Item::Series(series)) => Some(*series),
            _ => self.room(id).map(Room::series).filter(|it| it.far_away().is_some()),
        }
    }

    fn was_deleted(&self, id: GameId) -> bool {
        self.deleted().contains(&id)
    }

    fn is_scored(&self, id: GameId) -> bool {
        self.scores.has(id)
    }

    fn people(&self) -> &People {
        &self.people
    }

    fn score(&self, game: &Game) -> Tally {
        let (series, rules) = (game.series, game.rules());
        let usual = |company| sum(Scoreboard::usual(company, rules).map(|it| self.tally(it)));
        let in_room = |friend| self.tally(Scoreboard::Room { id: series.id, friend, rules });
        let tally = match series.meeting {
            Meeting::SameDevice { first_to: Some(wins), .. } => {
                self.scores.match_tally(series, wins)
            }
            Meeting::SameDevice { .. } | Meeting::Machine(_) => usual(series.company()),
            Meeting::ByRelay(ends) => in_room(ends.friend),
            Meeting::ByLink(ends) => sum([usual(series.company()), in_room(ends.friend)]),
            Meeting::Watched(_) if game.is_remote() => self
                .room(series.id)
                .and_then(|it| Some(it.state.as_ref()?.tally))
                .unwrap_or_default(),
            // It is the score that the game would join, if someone here played on.
            Meeting::Watched(_) => {
                return self.score(&Game::from_link(game.id, game.position_link()));
            }
        };
        if game.side_of(series.own_member()) == game.viewer() { tally } else { tally.reversed() }
    }
}
