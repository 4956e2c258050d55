//! Moves in the game on the board.

use super::{Effect, Model, Notice, Problem, Refusal, Sound, Standing};
use crate::game::{IllegalTurn, Square, Turn};
use crate::machine::roll;
use crate::notation::{Fields, Seat, parse_move};

const PAUSE_MS: u32 = 300;
/// Long enough to see the mark land, the strike, and the mark go.
const PAUSE_AFTER_STRIKE_MS: u32 = 950;
/// A second tap on the same square within this time is the same tap.
const DOUBLE_TAP_MS: u64 = 500;

impl Model {
    pub(super) fn tap(&mut self, square: Square) {
        // Lightning may have emptied the square between the two taps.
        let is_double = self.last_tap.is_some_and(|(last, when)| {
            last == square && self.now.saturating_sub(when) < DOUBLE_TAP_MS
        });
        if is_double && self.game.position().mark_at(square).is_none() {
            return;
        }
        let played = self.play(square);
        self.last_tap = played.ok().map(|()| (square, self.now));
        self.notice = played.err().map(Notice::Refused);
    }

    pub(super) fn take_back(&mut self, square: Square) {
        if self.last_tap.is_some_and(|(last, _)| last == square) && self.game.outcome().is_none() {
            self.seek(self.game.undo_target());
        }
    }

    pub(super) fn play_typed(&mut self, text: &str) {
        if Fields::of(text).names_a_game() {
            self.open_link(text);
        } else {
            let square = parse_move(text, self.game.rules()).map_err(Problem::Unreadable);
            let played = square.and_then(|square| self.play(square).map_err(Problem::Refused));
            self.problem = played.err().or(self.problem.take());
        }
        if !self.problem.as_ref().is_some_and(Problem::ends_with_next_request) {
            self.effects.push(Effect::ClearField);
        }
    }

    fn play(&mut self, square: Square) -> Result<(), Refusal> {
        if self.game.seat_to_move().is_some_and(|seat| seat != Seat::Here) {
            return Err(Refusal::NotYourTurn);
        }
        if self.game.is_remote() {
            return self.play_remote(square).inspect(|()| self.note_explained());
        }
        let mover = self.game.position().to_move();
        self.take_turn(square).map_err(Refusal::Illegal)?;
        // Whoever plays the other side too is no longer swapping links.
        if self.game.swapping_as.take_if(|side| *side != mover).is_some() {
            self.keep_game();
        }
        self.way_back = None;
        self.note_explained();
        Ok(())
    }

    /// The one place where the dice are rolled for a strike.
    pub(super) fn take_turn(&mut self, square: Square) -> Result<(), IllegalTurn> {
        let turn = roll(self.game.position(), square, &mut self.dice)?;
        self.record_turn(turn)?;
        self.keep_game();
        self.play_last_turn(0);
        self.game_changed(if turn.strike.is_some() { PAUSE_AFTER_STRIKE_MS } else { PAUSE_MS });
        Ok(())
    }

    /// A finished game never changes, so playing on from its past makes another game.
    fn record_turn(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        let was_finished = self.game.outcome().is_some();
        let names = self.names();
        self.game.record.play(turn)?;
        self.game.names = names;
        if was_finished {
            (self.game.id, self.game.standing) = (self.fresh_id(), Standing::SecondTry);
        }
        Ok(())
    }

    /// The sounds of the last turn, but for the first so many.
    pub(super) fn play_last_turn(&mut self, heard: usize) {
        if let Some(&events) = self.game.record.events().last()
            && !self.preferences().muted
        {
            self.effects.extend(Sound::of(events, &self.game).skip(heard).map(Effect::Play));
        }
    }

    pub(super) fn finish_draw(&mut self) {
        while self.game.position().is_dead_draw()
            && let Some(square) = self.game.position().legal_moves().first()
            && self.record_turn(Turn::new(square)).is_ok()
        {}
        self.keep_game();
        self.play_last_turn(0);
        self.game_changed(PAUSE_MS);
    }

    pub(super) fn undo(&mut self) {
        if self.game.forbids_help() {
            return self.update_remote(super::remote::Action::Ask);
        }
        let target = self.game.undo_target().filter(|_| !self.game.is_remote());
        self.seek(target);
        self.notice = target.map(|_| Notice::Undone);
    }

    pub(super) fn seek(&mut self, target: Option<usize>) {
        if let Some(turns) = target.filter(|_| !self.game.is_remote()) {
            self.game.record.seek(turns);
            self.last_tap = None;
            self.keep_game();
            self.game_changed(PAUSE_MS);
        }
    }

    /// Puts the game's own pause before the machine's move.
    pub(super) fn game_replaced(&mut self) {
        self.last_tap = None;
        self.game_changed(PAUSE_MS);
    }
}
