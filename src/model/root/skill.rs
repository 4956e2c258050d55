//! How well the person plays the solved games. It all follows from the saved games.

use std::collections::HashMap;

use crate::game::{Mark, Position, Rules};
use crate::machine::judge::{self, Grade};
use crate::machine::question::{Answer, Question, Task};
use crate::machine::skill::Cost;
use crate::machine::{Engine, Level};
use crate::model::saved::{Item, Results};
use crate::model::{Dialog, Game, LADDER, Model, Past, RATED_GAMES, Screen, Stars};

/// The graph has the skill after each of so many games.
const GRAPHED_GAMES: usize = 20;

/// O has plainer choices, so with no game as X a star takes this much more skill.
const FOR_PLAYING_O: u8 = 5;

/// A turn of the person's in which the squares differed in value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub turn: usize,
    pub grade: Grade,
    pub cost: Cost,
}

#[derive(Debug, Default)]
pub struct Valuations {
    positions: HashMap<Position, Answer>,
    levels: HashMap<(Level, Rules), u8>,
}

/// Something that is known, or else what the engine must be asked next to find it out.
type Known<T> = Result<T, Box<Question>>;

impl Valuations {
    pub fn insert(&mut self, Question { position, task }: Question, answer: Answer) {
        match (task, answer.skill) {
            (Task::Skill(level), Some(skill)) => {
                _ = self.levels.insert((level, position.rules()), skill)
            }
            _ => _ = self.positions.insert(position, answer),
        }
    }

    fn choices(&self, game: &Game) -> Known<Vec<Choice>> {
        let mut choices = Vec::new();
        for (turn, (position, played)) in
            game.record.positions().zip(game.record.turns()).enumerate()
        {
            if game.is_played_here(turn) {
                let question = Question { position, task: Task::Hints };
                let known = self.positions.get(&position).cloned();
                let answer = known.or_else(|| question.answer_at_once()).ok_or(question)?;
                let grade = judge::grade(&position, &answer, played.square);
                let judged = grade.zip(Cost::of(&answer, played.square));
                choices.extend(judged.map(|(grade, cost)| Choice { turn, grade, cost }));
            }
        }
        Ok(choices)
    }

    fn level(&self, level: Level, rules: Rules) -> Known<u8> {
        let question = Question { position: Position::new(rules), task: Task::Skill(level) };
        self.levels.get(&(level, rules)).copied().ok_or(question.into())
    }
}

impl Model {
    /// The person's choices in the game on the board, once it is over and they have been valued.
    /// Two people at one device have none.
    pub fn choices(&self) -> Option<Vec<Choice>> {
        self.valuations.choices(self.judged_game()?).ok()
    }

    /// Under the rules on the board: the person's skill after each of their last games, the latest last.
    pub fn skill_history(&self) -> Vec<u8> {
        let costs = self.costs(GRAPHED_GAMES + RATED_GAMES - 1).unwrap_or_default();
        let after =
            |game: usize| costs[game..].iter().take(RATED_GAMES).copied().sum::<Cost>().skill();
        (0..costs.len().min(GRAPHED_GAMES)).rev().filter_map(after).collect()
    }

    /// Their skill, once it rests on enough games to bring a star.
    pub fn proven_skill(&self) -> Option<u8> {
        let costs = self.costs(RATED_GAMES).ok()?;
        if costs.len() < RATED_GAMES { None } else { costs.into_iter().sum::<Cost>().skill() }
    }

    /// The skill that brings the next star from the machine on the board.
    pub fn skill_goal(&self) -> Option<u8> {
        Some(self.stars()?.skill_for_next()? + self.handicap())
    }

    /// The ladder's skills under the rules on the board, once they are all known.
    pub fn machines_skills(&self) -> Option<Vec<(Level, u8)>> {
        self.ladder_skills().ok()
    }

    pub(super) fn skill_question(&self) -> Option<Question> {
        let of_board = || self.valuations.choices(self.judged_game()?).err();
        let of_stars = || self.stars_to_grant().and_then(|_| self.costs(RATED_GAMES).err());
        let of_dialog = || match self.costs(GRAPHED_GAMES + RATED_GAMES - 1) {
            Ok(costs) if costs.is_empty() => None,
            costs => costs.and_then(|_| self.ladder_skills()).err(),
        };
        let is_shown = self.dialog == Some(Dialog::Opponents);
        let question = of_board().or_else(of_stars).or_else(|| is_shown.then(of_dialog)?);
        question.map(|it| *it)
    }

    /// Skill can fall again, so the stars that it brings are written down.
    pub(in crate::model) fn grant_stars(&mut self) {
        if let Some(stars) = self.stars_to_grant()
            && let Some(due) = self
                .proven_skill()
                .map(|skill| stars.feat.stars_for(skill.saturating_sub(self.handicap())))
            && due > stars.count()
        {
            self.save(Item::Results(Results::granting(self.game(), due).into()));
            self.has_new_star = true;
        }
    }

    /// The stars so far, if the board shows the end of the person's latest rated game, and skill
    /// could bring another.
    fn stars_to_grant(&self) -> Option<Stars> {
        let (game, data) = (self.judged_game()?, self.saved.data());
        let stars = self.stars().filter(|it| it.skill_for_next().is_some())?;
        let is_latest = data.rated_games(game.rules()).next()?.id == game.id;
        (is_latest && data.is_scored(game.id)).then_some(stars)
    }

    fn handicap(&self) -> u8 {
        let mut games = self.saved.data().rated_games(self.game().rules()).take(RATED_GAMES);
        let plays_x = self.game().viewer() == Mark::X || games.any(|it| it.viewer() == Mark::X);
        if plays_x { 0 } else { FOR_PLAYING_O }
    }

    fn judged_game(&self) -> Option<&Game> {
        let game = self.game();
        let is_judged = matches!(self.screen, Screen::Play)
            && game.shown_outcome().is_some()
            && game.own_side().is_some()
            && (game.machine().is_some() || !game.is_watched())
            && Engine::of(game.rules()).is_exact();
        is_judged.then_some(game)
    }

    /// What each of the last rated games gave away, the latest first.
    fn costs(&self, most: usize) -> Known<Vec<Cost>> {
        let cost = |game| Ok(self.valuations.choices(game)?.into_iter().map(|it| it.cost).sum());
        let rules = self.game().rules();
        let most = if Engine::of(rules).is_exact() { most } else { 0 };
        self.saved.data().rated_games(rules).take(most).map(cost).collect()
    }

    fn ladder_skills(&self) -> Known<Vec<(Level, u8)>> {
        let rated = |level| Ok((level, self.valuations.level(level, self.game().rules())?));
        LADDER.into_iter().map(rated).collect()
    }
}
