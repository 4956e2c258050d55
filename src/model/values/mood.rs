use strum::IntoStaticStr;

use super::game::Game;
use crate::game::Outcome;
use crate::machine::Level;

/// How the machine takes what the board shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Cheering,
    Sulking,
}

impl Mood {
    pub fn of(game: &Game) -> Self {
        let wants_a_draw = game.machine() == Some(Level::Peacemaker);
        let cleared = game.record.events()[..game.cursor()].last().and_then(|turn| turn.cleared);
        let is_pleased = match (game.shown_outcome(), cleared) {
            (Some(outcome), _) if wants_a_draw => outcome == Outcome::Draw,
            (Some(Outcome::Won(winner)), _) => winner != game.players().side,
            (None, Some(mark)) => mark == game.players().side,
            _ if game.machine_to_move().is_some() => return Self::Thinking,
            _ => return Self::Calm,
        };
        if is_pleased { Self::Cheering } else { Self::Sulking }
    }
}
