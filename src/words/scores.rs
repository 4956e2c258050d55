//! What the score and the list of past games say.

use tricky_tic_tac_toe::game::{AtRisk, Outcome, Rules};
use tricky_tic_tac_toe::notation::Opponent;

use super::numbers::counted;
use super::players::{opponent_name, side_name};
use crate::session::Game;

/// Such as "Blocker, 3 by 3, tricky 50%".
pub fn matchup(game: &Game) -> String {
    let rules = game.record.rules();
    let mode = match rules.tricky() {
        None => "classic".into(),
        Some(tricky) => {
            let at_risk = if tricky.at_risk() == AtRisk::Marked { " on marks" } else { "" };
            format!("tricky {}%{at_risk}", tricky.chance())
        }
    };
    format!("{}, {}, {mode}", opponent_name(game.players.opponent, rules), board_name(rules))
}

pub fn board_name(rules: Rules) -> String {
    match rules.size() {
        3 => "3 by 3".into(),
        size => format!("{size} by {size} with {} in a row", rules.line()),
    }
}

pub fn tally_labels(game: &Game) -> [&'static str; 3] {
    match game.players.opponent {
        Opponent::Friend => ["X wins", "Draws", "O wins"],
        _ => ["Wins", "Draws", "Losses"],
    }
}

/// Such as "You won, 7 turns".
pub fn ending(game: &Game) -> String {
    let turns = counted(game.record.turns().len(), "turn");
    match game.outcome() {
        None => format!("Unfinished, {turns}"),
        Some(Outcome::Draw) => format!("Draw, {turns}"),
        Some(Outcome::Won(winner)) => format!("{} won, {turns}", side_name(game.players, winner)),
    }
}
