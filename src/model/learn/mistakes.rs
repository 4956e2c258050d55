//! The search for the next thing to practise. It looks at one game in each task, and stops at the
//! first mistake, so it never holds up the page.

use super::Context;
use crate::game::{Position, Square};
use crate::machine::Engine;
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Answer, Question, Task};
use crate::model::values::practice::Card;
use crate::model::values::{Game, Goal, Puzzle, Standing};
use crate::notation::GameId;

/// Of a longer game, only so many of the last turns are looked at.
const MOST_TURNS: usize = 120;

#[derive(Debug, Default)]
pub struct Mistakes {
    pub found: Option<Puzzle>,
    /// The games that are left to look at, the next one last.
    games: Vec<GameId>,
    /// The moves that a solver has yet to judge, the next one last.
    moves: Vec<(Position, Square)>,
}

impl Mistakes {
    /// A card that is due comes first, and then the newest game.
    pub fn search(context: &Context) -> Self {
        let is_own = |game: &&Game| {
            !game.forbids_help() && game.standing != Standing::Uncounted && !game.series.is_others()
        };
        Self {
            found: context.deck.due(context.now, context.today).map(|card| card.puzzle),
            games: context
                .past
                .recent_games()
                .into_iter()
                .rev()
                .filter(is_own)
                .map(|game| game.id)
                .collect(),
            moves: Vec::new(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.found.is_some() || (self.games.is_empty() && self.moves.is_empty())
    }

    pub fn is_between_games(&self) -> bool {
        !self.is_over() && self.moves.is_empty()
    }

    pub fn question(&self) -> Option<Question> {
        let &(position, _) = self.moves.last()?;
        Some(Question { position, task: Task::Hints })
    }

    pub fn take_answer(&mut self, answer: &Answer) {
        if let Some((start, played)) = self.moves.pop()
            && !answer.is_lost()
            && judge::grade(&start, answer, played).is_some_and(Grade::is_mistake)
        {
            self.found = Some(Puzzle { start, goal: Goal::BestMove });
        }
    }

    pub fn open_next_game(&mut self, context: &Context) {
        let Some(game) = self.games.pop().and_then(|id| context.past.game(id)) else {
            return;
        };
        // A mistake that is made again after practice has not been learnt from.
        let is_older = |card: Card| {
            card.game != Some(game.id) && Some(card.tried()) < context.past.saved_at(game.id)
        };
        let turns = game.record.turns();
        let numbered = game.record.positions().zip(turns).enumerate();
        let mut moves = numbered
            .skip(turns.len().saturating_sub(MOST_TURNS))
            .filter(|&(turn, (before, _))| {
                game.is_played_here(turn) && context.deck.get(before).is_none_or(is_older)
            })
            .map(|(_, (before, turn))| (before, turn.square));
        if Engine::of(game.rules()).is_exact() {
            // The latest comes first, as a fuller board is an easier puzzle.
            self.moves = moves.collect();
        } else {
            self.found = moves.find_map(|(before, played)| oversight(before, played));
        }
    }
}

/// Where values are estimates, only the rules prove a move better: it wins now or, with no
/// lightning, it does not lose now.
fn oversight(start: Position, played: Square) -> Option<Puzzle> {
    let better = match start.rules().tricky() {
        Some(_) => start.winning_moves(start.to_move()),
        None => judge::sound_moves(&start),
    };
    (!better.is_empty() && !better.contains(played))
        .then_some(Puzzle { start, goal: Goal::OneOf(better) })
}
