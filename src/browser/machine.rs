//! Plays the machine's turns, after a pause that lets them be followed.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use tricky_tic_tac_toe::machine::{Plan, pick};
use web_sys::js_sys::Date;
use yew::Callback;

use crate::session::{Action, Game, Session, Ticket};

const PAUSE_MS: f64 = 300.0;
/// Long enough for the strike's animation to show what it hit.
const PAUSE_AFTER_STRIKE_MS: f64 = 600.0;

#[derive(Default)]
pub struct Machine {
    turn: Option<Ticket>,
    /// When the pause ends. A search runs during it, and may outlast it.
    due: f64,
    reply: Option<Timeout>,
}

impl Machine {
    /// Starts on the machine's move if one is due, and drops any that no longer is.
    pub fn follow(&mut self, session: &Session, on_action: Callback<Action>) {
        let (ticket, position) = (session.ticket, *session.game.position());
        if self.turn != Some(ticket) {
            *self = Self {
                turn: Some(ticket),
                due: Date::now() + pause_ms(&session.game),
                reply: None,
            };
        }
        let Some(level) = session.game.machine_to_move() else { return };
        if self.reply.is_some() || session.is_machine_searching() {
            return;
        }
        let searched = session.estimate().map(|estimate| estimate.square);
        let reply = move || {
            let square = match level.plan(&position) {
                Plan::Pick(squares) => pick(squares, &mut super::dice()),
                _ => searched,
            };
            square.inspect(|&square| on_action.emit(Action::Reply(ticket, square)));
        };
        let left = (self.due - Date::now()).min(PAUSE_AFTER_STRIKE_MS);
        self.reply = Some(Timeout::new(left as u32, reply));
    }
}

fn pause_ms(game: &Game) -> f64 {
    let reduced_motion = window().match_media("(prefers-reduced-motion: reduce)");
    if reduced_motion.ok().flatten().is_some_and(|query| query.matches()) {
        0.0
    } else if game.record.played().last().is_some_and(|turn| turn.strike.is_some()) {
        PAUSE_AFTER_STRIKE_MS
    } else {
        PAUSE_MS
    }
}
