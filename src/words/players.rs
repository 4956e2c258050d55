//! Names and descriptions of the players.

use tricky_tic_tac_toe::game::{Mark, Outcome, Rules};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::notation::{Opponent, Players};

pub fn opponent_name(opponent: Opponent, rules: Rules) -> &'static str {
    let Opponent::Machine(level) = opponent else { return "A friend" };
    match level {
        Level::First => "First",
        Level::Random => "Random",
        Level::Blocker => "Blocker",
        Level::Builder => "Builder",
        Level::Peacemaker => "Peacemaker",
        _ if rules.size() == 3 => "Perfect",
        _ => "Strongest",
    }
}

pub fn opponent_description(opponent: Opponent, rules: Rules) -> &'static str {
    let Opponent::Machine(level) = opponent else {
        return "Take turns here, or swap links.";
    };
    let is_classic_3_by_3 = rules == Rules::default();
    match level {
        Level::First => "Always takes the first empty square.",
        Level::Random => "Picks any square without thinking.",
        Level::Blocker => "Wins when it can, and blocks you.",
        Level::Builder => "Wins, blocks, and builds its own lines.",
        Level::Peacemaker if is_classic_3_by_3 => "Never loses, and tries hard for a draw.",
        Level::Peacemaker => "Tries not to win. A draw is not promised.",
        _ if is_classic_3_by_3 => "Never loses. Can you get a draw?",
        _ if rules.size() == 3 => "Plays the best odds, but luck can beat it.",
        _ => "Thinks ahead and plays the best move it finds.",
    }
}

/// What to call a side: "You", "The machine", or its mark between friends.
pub fn side_name(players: Players, side: Mark) -> &'static str {
    match (players.opponent, side) {
        (Opponent::Friend, Mark::X) => "X",
        (Opponent::Friend, Mark::O) => "O",
        _ if side == players.side => "You",
        _ => "The machine",
    }
}

/// The same name as an owner, to start a sentence: "Your", "The machine’s", "X’s".
pub fn possessive(players: Players, side: Mark) -> String {
    match side_name(players, side) {
        "You" => "Your".into(),
        name => format!("{name}’s"),
    }
}

pub fn result(players: Players, outcome: Outcome) -> String {
    let Outcome::Won(winner) = outcome else { return "It’s a draw.".into() };
    match side_name(players, winner) {
        "You" => format!("{winner} wins. Well played!"),
        _ if players.opponent == Opponent::Friend => format!("{winner} wins!"),
        _ => format!("{winner} wins this one."),
    }
}
