//! The search for the next thing to practise. It looks at one game in each task, and stops at the
//! first mistake, so it never holds up the page.

use std::collections::HashMap;

use super::Context;
use crate::game::{Outcome, Position, Square, Turn};
use crate::machine::Engine;
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Answer, Basis, Question, Task};
use crate::model::values::practice::Card;
use crate::model::values::review::Review;
use crate::model::values::{Game, Goal, Puzzle, Standing};
use crate::notation::GameId;

/// Of a longer game that is solved, only so many of the last turns are looked at.
const MOST_TURNS: usize = 120;

#[derive(Debug, Default)]
pub struct Mistakes {
    pub found: Option<Puzzle>,
    /// The games that are left to look at, the next one last.
    games: Vec<GameId>,
    /// The moves that a solver has yet to judge, the next one last.
    moves: Vec<(Position, Square)>,
    /// The searched game that is being looked at.
    review: Option<Box<Review>>,
}

/// What each searched game has to practise, as its review takes seconds. It lasts for a visit.
#[derive(Debug, Default)]
pub struct Reviewed(HashMap<(GameId, Vec<Turn>), Vec<Puzzle>>);

impl Mistakes {
    /// A card that is due comes first, and then the newest game.
    pub fn search(context: &Context) -> Self {
        let is_own = |game: &&Game| {
            !game.forbids_help() && game.standing != Standing::Uncounted && !game.series.is_others()
        };
        let games = context.past.recent_games().into_iter().rev();
        Self {
            found: context.deck.due(context.now, context.today).map(|card| card.puzzle),
            games: games.filter(is_own).map(|game| game.id).collect(),
            ..Self::default()
        }
    }

    pub fn is_over(&self) -> bool {
        self.found.is_some() || (self.games.is_empty() && self.question().is_none())
    }

    pub fn is_between_games(&self) -> bool {
        !self.is_over() && self.question().is_none()
    }

    pub fn question(&self) -> Option<Question> {
        match &self.review {
            Some(review) => review.question(),
            None => {
                self.moves.last().map(|&(position, _)| Question { position, task: Task::Hints })
            }
        }
    }

    pub fn take_answer(&mut self, answer: &Answer, context: &mut Context) {
        if let Some(review) = &mut self.review {
            review.take_answer(answer);
        } else if let Some((start, played)) = self.moves.pop()
            && !answer.is_lost()
            && judge::grade(&start, answer, played).is_some_and(Grade::is_mistake)
        {
            self.found = Some(Puzzle { start, goal: Goal::BestMove });
        }
        if let Some(review) = self.review.take_if(|it| it.is_ready()) {
            let game = &review.game;
            context.reviewed.0.insert((game.id, game.record.turns().to_vec()), puzzles_of(&review));
            self.open(game, context);
        }
    }

    pub fn open_next_game(&mut self, context: &Context) {
        if let Some(game) = self.games.pop().and_then(|id| context.past.game(id)) {
            self.open(game, context);
        }
    }

    /// The latest mistake comes first, as a fuller board is an easier puzzle.
    fn open(&mut self, game: &Game, context: &Context) {
        // A mistake that is made again after practice has not been learnt from. A second try only
        // repeats the turns that it came from.
        let is_older = |card: Card| {
            game.standing != Standing::SecondTry
                && card.game != Some(game.id)
                && Some(card.tried()) < context.past.saved_at(game.id)
        };
        let is_unpractised = |before| context.deck.get(before).is_none_or(is_older);
        let turns = game.record.turns();
        if Engine::of(game.rules()).is_exact() {
            let numbered = game.record.positions().zip(turns).enumerate();
            self.moves = numbered
                .skip(turns.len().saturating_sub(MOST_TURNS))
                .filter(|&(turn, (before, _))| game.is_played_here(turn) && is_unpractised(before))
                .map(|(_, (before, turn))| (before, turn.square))
                .collect();
        } else if let Some(puzzles) = context.reviewed.0.get(&(game.id, turns.to_vec())) {
            self.found = puzzles.iter().copied().rfind(|it| is_unpractised(it.start));
        } else if (0..turns.len()).any(|turn| game.is_played_here(turn)) {
            self.review = Some(Review::of(game).into());
        }
    }
}

/// A mistake comes back if it is proven to be one, or its game was lost.
fn puzzles_of(review: &Review) -> Vec<Puzzle> {
    let puzzle = |turn| {
        let (&start, blame) = (review.before(turn), review.blame(turn)?);
        let played = blame.played.square;
        let is_proven =
            blame.played.basis != Basis::Estimate || !judge::sound_moves(&start).contains(played);
        let is_lost = review.game.shown_outcome() == Some(Outcome::Won(start.to_move().other()));
        (is_proven || is_lost)
            .then_some(Puzzle { start, goal: Goal::Improve { played, better: blame.better } })
    };
    review.own_mistakes().filter_map(puzzle).collect()
}
