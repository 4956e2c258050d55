//! What the status says.

use tricky_tic_tac_toe::game::{Rules, Square};
use tricky_tic_tac_toe::notation::{Opponent, Players};

use super::players::{result, side_name};
use crate::session::{Game, Happening, Notice, Refusal, mover_of};

/// Whose turn it is, or the result.
pub fn headline(game: &Game) -> String {
    let to_move = game.position().to_move();
    match game.position().outcome() {
        Some(outcome) => result(game.players, outcome),
        None if game.players.opponent == Opponent::Friend => format!("{to_move}’s turn."),
        None if game.machine_to_move().is_some() => format!("{to_move} is thinking…"),
        None => format!("Your turn, {to_move}."),
    }
}

/// How to win, where the board does not make it plain.
pub fn goal(rules: Rules) -> Option<String> {
    (rules.size() > 3).then(|| format!("Get {} in a row to win.", rules.line()))
}

pub fn happening(players: Players, happening: &Happening) -> String {
    let mover = side_name(players, mover_of(happening.turn));
    let played = format!("{mover} played {}.", happening.square);
    match (happening.strike, happening.cleared) {
        (None, _) => played,
        (Some(struck), None) => format!("{played} Lightning struck {struck} and missed."),
        (Some(struck), Some(mark)) => format!("{played} Lightning cleared the {mark} on {struck}."),
    }
}

pub fn notice(notice: Notice) -> String {
    match notice {
        Notice::Refused(cause) => return refusal(cause),
        Notice::Undone => "Move taken back.",
        Notice::RulesWait => "This game goes on. The new rules wait for the next one.",
        Notice::GameGoesOn => "This game is kept, and goes on with the new players.",
        Notice::GameShelved => "Your unfinished game is kept under Past games.",
        Notice::LinkCopied => "Link copied. Send it to a friend to play on.",
        Notice::TooLongToSend => "This game is past the limit of 10,000 turns for a link.",
    }
    .into()
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Taken(square) => format!("{square} is already taken. Pick an empty square."),
        Refusal::GameOver => "This game is over. Start a new one to play on.".into(),
        Refusal::MachineToMove => "Wait a moment: it is the machine’s turn.".into(),
    }
}

/// How a square's accessible name starts.
pub fn place(square: Square) -> String {
    format!("Row {}, column {}", square.row() + 1, square.column() + 1)
}
