//! Three benches, each with a machine to look inside, and a place where any two machines meet.

mod bout;
pub mod cards;
pub mod matchboxes;
pub mod picture;
pub mod search;
pub mod watch;

pub use bout::Bout;
pub use cards::CardBench;
pub use matchboxes::MatchboxBench;
pub use search::SearchBench;
pub use watch::Watch;

use serde::{Deserialize, Serialize};

use crate::game::Rules;
use crate::machine::question::{Answer, Question};
use crate::model::values::{Dice, Handiwork, Notice, Piece, Problem, Sound};
use crate::notation::route::WorkshopRoute;

#[derive(Debug, Serialize, Deserialize)]
pub enum Workshop {
    Home,
    Cards(Box<CardBench>),
    Search(Box<SearchBench>),
    Matchboxes(Box<MatchboxBench>),
    Watch(Box<Watch>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The page has come into view, for the first time or again.
    Shown,
    Cards(cards::Action),
    Search(search::Action),
    Matchboxes(matchboxes::Action),
    Watch(watch::Action),
    /// The answer to [`Workshop::question`].
    Answered(Answer),
    /// The time that [`Workshop::pause`] asked for has passed.
    Paused,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save(Piece),
    Sound(Sound),
    Notify(Notice),
    Alert(Problem),
}

/// What a bench may know of the rest of the model, and where it leaves its effects.
pub struct Context<'a> {
    pub dice: &'a mut Dice,
    pub handiwork: &'a Handiwork,
    pub effects: Vec<Effect>,
}

impl Workshop {
    /// It has nothing to show until `Action::Shown`.
    pub fn at(route: WorkshopRoute, handiwork: &Handiwork, on_board: Rules) -> Self {
        match route {
            WorkshopRoute::Home => Self::Home,
            WorkshopRoute::Cards(cards, rules) => {
                Self::Cards(CardBench::new(cards.unwrap_or(handiwork.cards), rules).into())
            }
            WorkshopRoute::Search(route) => Self::Search(SearchBench::new(route).into()),
            WorkshopRoute::Matchboxes => Self::Matchboxes(Box::default()),
            WorkshopRoute::Watch(machines, Some(rules)) => {
                Self::Watch(Watch::new(rules, machines).into())
            }
            WorkshopRoute::Watch(machines, None) => {
                Self::Watch(Watch::with_playable_rules(machines, on_board).into())
            }
        }
    }

    pub fn route(&self) -> WorkshopRoute {
        match self {
            Self::Home => WorkshopRoute::Home,
            Self::Cards(bench) => WorkshopRoute::Cards(Some(bench.cards), bench.rules()),
            Self::Search(bench) => WorkshopRoute::Search(Some(bench.route.clone().into())),
            Self::Matchboxes(_) => WorkshopRoute::Matchboxes,
            Self::Watch(watch) => WorkshopRoute::Watch(watch.machines, Some(watch.record.rules())),
        }
    }

    pub fn question(&self) -> Option<Question> {
        match self {
            Self::Cards(bench) => bench.question(),
            Self::Watch(watch) => watch.question(),
            Self::Home | Self::Search(_) | Self::Matchboxes(_) => None,
        }
    }

    /// For how many ms it wants to wait, before it goes on.
    pub fn pause(&self) -> Option<u32> {
        match self {
            Self::Cards(bench) => bench.pause(),
            Self::Matchboxes(bench) => bench.pause(),
            Self::Watch(watch) => watch.pause,
            Self::Home | Self::Search(_) => None,
        }
    }

    /// Whether it is changing many times a second.
    pub fn is_racing(&self) -> bool {
        matches!(self, Self::Watch(watch) if watch.is_racing())
    }

    pub fn update(&mut self, action: Action, mut context: Context) -> Vec<Effect> {
        let cx = &mut context;
        match (self, action) {
            (Self::Cards(bench), Action::Shown) => bench.show(cx.handiwork.cards),
            (Self::Cards(bench), Action::Cards(action)) => bench.update(action, cx),
            (Self::Cards(bench), Action::Answered(answer)) => bench.take_answer(&answer),
            (Self::Cards(bench), Action::Paused) => bench.go_on(cx),

            (Self::Search(bench), Action::Shown) => bench.show(),
            (Self::Search(bench), Action::Search(action)) => bench.update(action, cx),

            (Self::Matchboxes(bench), Action::Shown) => bench.show(cx),
            (Self::Matchboxes(bench), Action::Matchboxes(action)) => bench.update(action, cx),
            (Self::Matchboxes(bench), Action::Paused) => bench.go_on(cx),

            (Self::Watch(watch), Action::Watch(action)) => watch.update(action, cx),
            (Self::Watch(watch), Action::Answered(answer)) => watch.take_answer(&answer, cx),
            (Self::Watch(watch), Action::Shown | Action::Paused) => watch.go_on(cx),

            // A double tap can outlast the bench that it was meant for.
            _ => {}
        }
        context.effects
    }
}
