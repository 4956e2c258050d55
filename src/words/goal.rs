//! What the person is playing for.

use super::players::opponent_name;
use super::{number, say};
use crate::game::Mark;
use crate::machine::Level;
use crate::model::{Feat, Model, RATED_GAMES, Standing, Stars};
use crate::notation::Opponent;

/// What wins the match, or the next star from the machine on the board.
pub fn next_goal(model: &Model) -> Option<String> {
    let game = model.game();
    if let Some(wins) = game.series.first_to() {
        return model.match_winner().is_none().then(|| first_to(wins));
    }
    if game.machine().and_then(Level::strength).is_some() {
        let next =
            opponent_name(Opponent::Machine(model.preferences().rival(game.rules())), game.rules());
        return game.shown_outcome().map(|_| say!("rival.next", name = next));
    }
    let stars = model.stars()?;
    Some(match (stars.feat, stars.is_one_away()) {
        _ if stars.count() == Stars::MOST => say!("star.all"),
        _ if game.is_helped || game.standing == Standing::SecondTry || model.shows_hints() => {
            say!("star.unaided")
        }
        (Feat::Skill { .. }, _) if stars.count() == 0 => say!("star.oneWin"),
        (Feat::Skill { .. }, _) => {
            let goal = number(model.skill_goal()?.into());
            match (model.games_to_go(), game.shown_outcome().and_then(|_| model.proven_skill())) {
                (left @ 1.., _) => say!("star.gamesToGo", goal = goal, games = number(left)),
                (_, Some(skill)) => {
                    say!("star.skillNow", skill = number(skill.into()), goal = goal)
                }
                (_, None) => say!("star.skill", goal = goal, games = number(RATED_GAMES)),
            }
        }
        (Feat::WinAsX, _) if game.players().side == Mark::O => say!("star.asX"),
        (Feat::Win | Feat::WinAsX, true) => say!("star.oneWin"),
        (Feat::Win | Feat::WinAsX, false) => say!("star.twoWins"),
        (Feat::Draw, true) => say!("star.oneDraw"),
        (Feat::Draw, false) => say!("star.twoDraws"),
    })
}

pub fn first_to(wins: u8) -> String {
    say!("match.firstTo", number = number(wins.into()))
}

/// What a row of stars says to a screen reader.
pub fn star_count(stars: Stars) -> String {
    say!("star.count", number = number(stars.count() as usize), most = number(Stars::MOST as usize))
}
