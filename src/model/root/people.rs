//! Choosing who to play, among the people who are known here.

use rand::Rng;

use crate::game::ByMark;
use crate::model::saved::Item;
use crate::model::{
    Action, Company, Lineup, Model, Past, People, PersonId, Pick, Standing, play, remote,
};
use crate::notation::GameId;

impl Model {
    pub fn people(&self) -> &People {
        self.saved.data().people()
    }

    /// The two at this device: those on the board, or else the last who played.
    pub fn pair(&self) -> ByMark<PersonId> {
        self.game().people_here().unwrap_or(self.preferences().pair())
    }

    /// The pairs that have played at this device, the latest first.
    pub fn known_pairs(&self) -> Vec<[PersonId; 2]> {
        let pair = |company| if let Company::Pair(people) = company { Some(people) } else { None };
        self.companies().into_iter().filter_map(pair).collect()
    }

    /// What plays a friend far away again, in the way of their last game, if that can be done.
    pub fn rematch_with(&self, company: Company) -> Option<Action> {
        let data = self.saved.data();
        match data
            .games_with(company)
            .filter_map(|entry| entry.game())
            .find(|it| it.standing == Standing::Counts)
        {
            Some(game) if game.is_by_link() && game.outcome().is_none() => {
                Some(Action::Continue(game.id))
            }
            Some(game) if game.is_by_link() => {
                Some(Action::Play(play::Action::ByLink(Some(game.series))))
            }
            _ => {
                let mut played =
                    self.listed_rooms().filter(|it| it.has_both_players() && !it.is_watched());
                match (played.find(|it| it.series().company() == company), company) {
                    (Some(room), _) => Some(Action::Remote(remote::Action::PlayAgain(room.id))),
                    (None, Company::Friend(friend))
                        if self.remote.has_relays() == Some(true)
                            && data.total(company).games() > 0 =>
                    {
                        Some(Action::Remote(remote::Action::InviteAgain(friend)))
                    }
                    (None, _) => None,
                }
            }
        }
    }

    /// Who the two seats are for. A typed name that is known here is that person's.
    pub(super) fn lineup(&mut self, picks: &ByMark<Pick>, first_to: Option<u8>) -> Lineup {
        let ByMark { x, o } = self.pair();
        let mut known = Vec::from_iter([[x, o]].into_iter().chain(self.known_pairs()).flatten());
        known.retain(|&it| picks.x != Pick::Known(it) && picks.o != Pick::Known(it));
        let people = ByMark::from_fn(|side| match &picks[side] {
            Pick::Known(person) => *person,
            Pick::Typed(name) if name.is_empty() => {
                PersonId::unnamed(side, picks[side.other()] == picks[side])
            }
            Pick::Typed(name) => match known.iter().position(|&it| self.people().name(it).is(name))
            {
                Some(index) => {
                    let person = known[index];
                    known.retain(|&it| it != person);
                    person
                }
                None => {
                    let person = PersonId(GameId(self.dice.next_u64()));
                    self.save(Item::Person(person, name.clone()));
                    person
                }
            },
        });
        Lineup { people, first_to }
    }
}
