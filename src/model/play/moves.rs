//! Moves, by a person or by the machine, and taking them back.

use super::start_game::adopted;
use super::{Context, Effect, PAUSE_AFTER_STRIKE_MS, PAUSE_MS, Play};
use crate::game::{IllegalTurn, Square, Turn};
use crate::machine::{pick, roll};
use crate::model::values::{Game, Notice, Preference, Problem, Refusal, Sound, Standing};
use crate::notation::{Ending, Seat, Sender, parse_move};
use crate::remote::{Intent, Request};

/// A second tap on the same square within this time is the same tap.
const DOUBLE_TAP_MS: u64 = 500;

impl Play {
    pub(super) fn tap(&mut self, square: Square, context: &mut Context) {
        // Lightning may have emptied the square between the two taps.
        let is_double = self.last_tap.is_some_and(|(last, when)| {
            last == square && context.now.saturating_sub(when) < DOUBLE_TAP_MS
        });
        if is_double && self.game.position().mark_at(square).is_none() {
            return;
        }
        let played = self.play(square, context);
        self.last_tap = played.is_ok().then_some((square, context.now));
        if let Err(refusal) = played {
            self.effects.push(Effect::Notify(Notice::Refused(refusal)));
        }
    }

    pub(super) fn play_typed(&mut self, text: &str, context: &mut Context) {
        let square = parse_move(text, self.game.rules()).map_err(Problem::Unreadable);
        let played = square.and_then(|square| self.play(square, context).map_err(Problem::Refused));
        self.effects.push(played.map_or_else(Effect::Alert, |()| Effect::ClearField));
    }

    fn play(&mut self, square: Square, context: &mut Context) -> Result<(), Refusal> {
        if self.game.seat_to_move().is_some_and(|seat| seat != Seat::Here) {
            return Err(if self.game.is_by_link() {
                Refusal::FriendsTurn
            } else {
                Refusal::NotYourTurn
            });
        }
        if self.game.shown_outcome().is_some() {
            return Err(Refusal::Illegal(IllegalTurn::GameOver));
        }
        if self.game.is_remote() {
            self.send_move(square, context)?;
        } else {
            self.take_turn(square, context).map_err(Refusal::Illegal)?;
        }
        self.way_back = None;
        let variant = self.game.rules().variant();
        if context.preferences.needs_explaining(variant) {
            self.effects.push(Effect::Prefer(Preference::Explained(variant)));
        }
        Ok(())
    }

    /// The one place where the machine's move is decided.
    pub(super) fn let_machine_move(&mut self, context: &mut Context) {
        if self.game.machine_to_move().is_some()
            && self.pause.job().is_none()
            && let Some(answer) = self.answer(context.preferences)
            && let Some(square) = pick(answer.best, context.dice)
            && self.take_turn(square, context).is_ok()
        {
            self.answer = None;
        }
    }

    /// The one place where the dice are rolled for a strike.
    fn take_turn(&mut self, square: Square, context: &mut Context) -> Result<(), IllegalTurn> {
        let turn = roll(self.game.position(), square, context.dice)?;
        self.record_turn(turn, context)?;
        self.save();
        self.sound_last_turn(0);
        self.changed(if turn.strike.is_some() { PAUSE_AFTER_STRIKE_MS } else { PAUSE_MS });
        Ok(())
    }

    /// A finished game never changes, so playing on from its past makes another game.
    fn record_turn(&mut self, turn: Turn, context: &mut Context) -> Result<(), IllegalTurn> {
        let was_finished = self.game.outcome().is_some();
        let is_persons = self.game.seat_to_move() == Some(Seat::Here);
        self.game.record.play(turn)?;
        let usual = Sender::usual_revision(self.game.cursor());
        (self.game.ending, self.game.revision) =
            (None, usual.max(self.game.revision.saturating_add(1)));
        if was_finished {
            (self.game.id, self.game.standing) = (context.fresh_id(), Standing::SecondTry);
        }
        if is_persons {
            self.game = adopted(std::mem::take(&mut self.game), context);
        }
        if self.game.is_by_link() && self.game.standing == Standing::Counts {
            self.effects.push(Effect::Unsent(self.game.id, true));
        }
        Ok(())
    }

    pub(super) fn finish_draw(&mut self, context: &mut Context) {
        while self.game.position().is_dead_draw()
            && let Some(square) = self.game.position().legal_moves().first()
            && self.record_turn(Turn::new(square), context).is_ok()
        {}
        self.save();
        self.sound_last_turn(0);
        self.changed(PAUSE_MS);
    }

    pub(super) fn agree_draw(&mut self, context: &mut Context) {
        if !self.is_deadlocked(context.preferences) {
            return;
        }
        if self.game.outcome().is_some() {
            (self.game.id, self.game.standing) = (context.fresh_id(), Standing::SecondTry);
        }
        self.game.record.drop_undone();
        self.game.ending = Some(Ending::AgreedDraw);
        self.save();
        self.effects.push(Effect::Sound(Sound::Draw));
        self.changed(PAUSE_MS);
    }

    /// The mark shows at once. The strike, if there is one, comes from the room.
    fn send_move(&mut self, square: Square, context: &Context) -> Result<(), Refusal> {
        let mut game = self.game.clone();
        game.record.play(Turn::new(square)).map_err(Refusal::Illegal)?;
        if !context.is_room_ready {
            return Err(Refusal::NotYourTurn);
        }
        self.effects.push(Effect::Say(Intent::Play(square)));
        self.follow_room(game);
        Ok(())
    }

    pub(super) fn follow_room(&mut self, game: Game) {
        if game == self.game {
            return;
        }
        let old = std::mem::replace(&mut self.game, game);
        let (before, after) = (old.record.turns(), self.game.record.turns());
        if let (None, Some(ending)) = (old.ending, self.game.ending) {
            self.effects.push(Effect::Sound(Sound::of_result(ending.outcome(), &self.game)));
        } else if after.len() > before.len() {
            self.sound_last_turn(0);
        } else if after.len() == before.len() && after != before {
            // Only the strike is new.
            self.sound_last_turn(1);
        }
        self.save();
        self.changed(PAUSE_MS);
    }

    /// Plays the sounds of the last turn, but for the first so many.
    fn sound_last_turn(&mut self, heard: usize) {
        if let Some(&events) = self.game.record.events().last() {
            self.effects.extend(Sound::of(events, &self.game).skip(heard).map(Effect::Sound));
        }
    }

    pub(super) fn undo(&mut self) {
        if self.game.is_remote() && self.game.outcome().is_none() {
            self.effects.push(Effect::Say(Intent::Ask(Request::Undo)));
        } else if !self.game.is_remote()
            && !self.game.is_in_match()
            && let Some(turns) = self.game.undo_target()
        {
            self.note_help();
            self.seek(turns);
            self.effects.push(Effect::Notify(Notice::Undone));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(turns) = self.game.redo_target() {
            self.seek(turns);
        }
    }

    fn seek(&mut self, turns: usize) {
        self.game.record.seek(turns);
        self.last_tap = None;
        self.save();
        self.changed(PAUSE_MS);
    }
}
