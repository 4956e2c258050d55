//! Plays the machine's turns, after a pause that lets them be followed.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::Callback;

use crate::session::{Action, Game, Session, Ticket};

const PAUSE_MS: u32 = 300;
/// Long enough for the strike's animation to show what it hit.
const PAUSE_AFTER_STRIKE_MS: u32 = 600;

#[derive(Default)]
pub struct Machine {
    pending: Option<(Ticket, Timeout)>,
}

impl Machine {
    /// Starts on the machine's move if one is due, and drops any that no longer is.
    pub fn follow(&mut self, session: &Session, on_action: Callback<Action>) {
        let (ticket, position) = (session.ticket, *session.game.position());
        if self.pending.as_ref().is_some_and(|(pending, _)| *pending == ticket) {
            return;
        }
        self.pending = session.game.machine_to_move().map(|level| {
            let reply = move || {
                if let Some(square) = level.choose(&position, &mut super::dice()) {
                    on_action.emit(Action::Reply(ticket, square));
                }
            };
            (ticket, Timeout::new(pause_ms(&session.game), reply))
        });
    }
}

fn pause_ms(game: &Game) -> u32 {
    let reduced_motion = window().match_media("(prefers-reduced-motion: reduce)");
    if reduced_motion.ok().flatten().is_some_and(|query| query.matches()) {
        0
    } else if game.record.played().last().is_some_and(|turn| turn.strike.is_some()) {
        PAUSE_AFTER_STRIKE_MS
    } else {
        PAUSE_MS
    }
}
