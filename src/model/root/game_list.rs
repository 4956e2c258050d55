//! The one list of games, grouped by who was played. What waits for the person comes first.

use std::cmp::Reverse;

use crate::game::Tally;
use crate::model::{Activity, Company, Game, Model, Past, Room, Standing};
use crate::notation::Seat;

const GROUPS_ON_A_PAGE: usize = 8;
const ROWS_IN_A_GROUP: usize = 3;
/// On a page that has only one company's games.
const ROWS_ON_A_PAGE: usize = 25;

pub struct ListPage<'a> {
    pub groups: Vec<Group<'a>>,
    pub has_next: bool,
}

pub struct Group<'a> {
    pub company: Company,
    pub score: Tally,
    pub rows: Vec<Row<'a>>,
    /// Whether the company has games that are not among these rows.
    pub has_more: bool,
}

#[derive(Clone, Copy)]
pub enum Row<'a> {
    /// A room stands for its latest game.
    Room(&'a Room),
    Game(&'a Game),
}

impl Model {
    /// A page of everyone's latest games, or of all of one company's.
    pub fn game_list(&self, company: Option<Company>, page: usize) -> ListPage<'_> {
        if let Some(company) = company {
            let group = self.group(company, page * ROWS_ON_A_PAGE, ROWS_ON_A_PAGE);
            return ListPage {
                has_next: group.has_more,
                groups: vec![Group { has_more: false, ..group }],
            };
        }
        let mut companies = self.companies().into_iter().skip(page * GROUPS_ON_A_PAGE);
        let shown = companies.by_ref().take(GROUPS_ON_A_PAGE);
        let groups = shown.map(|company| self.group(company, 0, ROWS_IN_A_GROUP)).collect();
        ListPage { groups, has_next: companies.next().is_some() }
    }

    /// Everyone who has been played: those who are waiting, and then the latest.
    pub fn companies(&self) -> Vec<Company> {
        let mut latest = self.saved.data().companies();
        for room in self.listed_rooms() {
            latest.entry(room.series().company()).or_insert(room.since);
        }
        let rooms = self.listed_rooms().filter(|room| room.awaits_us()).map(Room::series);
        let links = self.waiting_by_link().map(|game| game.series);
        let waiting = Vec::from_iter(rooms.chain(links).map(|series| series.company()));
        let mut companies = Vec::from_iter(latest);
        companies.sort_by_cached_key(|(it, stamp)| {
            (!waiting.contains(it), Reverse(*stamp), it.people())
        });
        companies.into_iter().map(|(company, _)| company).collect()
    }

    /// How many games are waiting for this person, besides a game by link on the board.
    pub fn awaited_games(&self) -> usize {
        let by_link = self.waiting_by_link().filter(|game| game.id != self.game().id);
        self.listed_rooms().filter(|room| room.awaits_us()).count() + by_link.count()
    }

    /// Whether a friend who plays by link is waiting for this person to move, or to send a move.
    pub fn awaits_us(&self, game: &Game) -> bool {
        let is_our_turn = game.is_by_link() && game.seat_to_move() == Some(Seat::Here);
        (is_our_turn && game.standing == Standing::Counts)
            || (game.series.far_away().is_some() && self.saved.data().is_unsent(game.id))
    }

    /// Whether there is more to play of a game, or it is the latest of an unfinished match.
    pub fn can_continue(&self, game: &Game) -> bool {
        let data = self.saved.data();
        let is_latest = || {
            let ids = (0..=data.next_number(game)).map(|number| game.series.game_id(number));
            ids.rev().find(|&id| data.game(id).is_some()) == Some(game.id)
        };
        game.outcome().is_none() || (data.is_in_open_match(game) && is_latest())
    }

    /// The newest first.
    pub(super) fn listed_rooms(&self) -> impl Iterator<Item = &Room> {
        self.saved.data().rooms().filter(|it| !it.is_discarded && it.activity != Activity::ByLink)
    }

    fn waiting_by_link(&self) -> impl Iterator<Item = &Game> {
        self.saved.data().recent_games().into_iter().filter(|game| self.awaits_us(game))
    }

    fn group(&self, company: Company, skip: usize, take: usize) -> Group<'_> {
        let data = self.saved.data();
        let mut rooms =
            Vec::from_iter(self.listed_rooms().filter(|it| it.series().company() == company));
        rooms.sort_unstable_by_key(|room| (!room.awaits_us(), Reverse(room.since)));
        let is_rooms = |game: &Game| rooms.iter().any(|it| it.latest_game_id() == game.id);
        let waiting = self.waiting_by_link().filter(|game| game.series.company() == company);
        let waiting = Vec::from_iter(waiting.filter(|game| !is_rooms(game)));
        let others = data.games_with(company).filter_map(|entry| entry.game());
        let others =
            others.filter(|game| !waiting.iter().any(|it| it.id == game.id) && !is_rooms(game));
        let in_rooms = rooms.iter().copied().map(Row::Room);
        let mut rows = waiting
            .iter()
            .copied()
            .map(Row::Game)
            .chain(in_rooms)
            .chain(others.map(Row::Game))
            .skip(skip);
        let shown = rows.by_ref().take(take).collect();
        Group { company, score: data.total(company), rows: shown, has_more: rows.next().is_some() }
    }
}
