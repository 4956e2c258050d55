//! The games that follow from the two views. Whoever has both gets the same games.
//!
//! At each step just one player may act, so two acts can never clash.

use super::invitation::Invitation;
use super::view::{REFUSE, UNDO, View};
use super::{Bytes32, dice};
use crate::game::{Mark, Record, Turn};
use crate::machine::turn_at;

/// Arrays here are by role.
pub const HOST: usize = 0;
pub const GUEST: usize = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The games before the one being played.
    pub earlier: Vec<Record>,
    pub record: Record,
    /// How many acts and rematches there have been.
    pub step: usize,
    /// How many moves have needed the dice.
    pub rolls: usize,
    /// Whether the last move is shown without its strike, for want of a share of the roll.
    pub awaits_roll: bool,
    /// Who has an open request at this step.
    pub is_asking: [bool; 2],
    /// Whether every act of each was legal, and in its turn.
    pub is_sound: [bool; 2],
    first_guest_side: Mark,
}

impl Replay {
    pub fn of(invitation: &Invitation, views: [Option<&View>; 2]) -> Self {
        let shares = views.map(|view| view.map(|view| view.revealed.shares()).unwrap_or_default());
        let mut acts = views.map(|view| view.map_or(&[][..], |view| &view.acts));
        let mut replay = Self {
            earlier: Vec::new(),
            record: Record::starting_at(invitation.start),
            step: 0,
            rolls: 0,
            awaits_roll: false,
            is_asking: [false; 2],
            is_sound: [true; 2],
            first_guest_side: invitation.guest_side,
        };
        loop {
            let has_asked =
                |role: usize| views[role].is_some_and(|view| view.asks.contains(&replay.step));
            replay.is_asking = [HOST, GUEST].map(|role| has_asked(role) && replay.may_ask(role));
            if let Some(role) = replay.actor() {
                let Some((act, rest)) = acts[role].split_first() else { break };
                if replay.take(role, act, &shares).is_none() {
                    break;
                }
                acts[role] = rest;
            } else if replay.is_over() && replay.is_asking == [true; 2] {
                let finished =
                    std::mem::replace(&mut replay.record, Record::starting_at(invitation.start));
                replay.earlier.push(finished);
            } else {
                break;
            }
            replay.step += 1;
        }
        Self { is_sound: acts.map(<[String]>::is_empty), ..replay }
    }

    /// The sides swap with each rematch.
    pub fn side(&self, role: usize, round: usize) -> Mark {
        let side = self.first_guest_side;
        if (role + round) % 2 == GUEST { side } else { side.other() }
    }

    /// Who acts next: the mover, unless they have asked to undo and await the answer.
    pub fn actor(&self) -> Option<usize> {
        let is_guests_move =
            self.side(GUEST, self.earlier.len()) == self.record.position().to_move();
        let mover = usize::from(is_guests_move);
        (!self.is_over() && !self.awaits_roll).then_some(if self.is_asking[mover] {
            1 - mover
        } else {
            mover
        })
    }

    pub fn may_ask(&self, role: usize) -> bool {
        !self.awaits_roll && (self.is_over() || self.last_turn_of(role).is_some())
    }

    fn is_over(&self) -> bool {
        self.record.position().outcome().is_some()
    }

    fn last_turn_of(&self, role: usize) -> Option<usize> {
        let side = self.side(role, self.earlier.len());
        self.record.events().iter().rposition(|turn| turn.mover == side)
    }

    /// `None` if the act is not allowed.
    fn take(&mut self, role: usize, act: &str, shares: &[Vec<Bytes32>; 2]) -> Option<()> {
        match act {
            UNDO | REFUSE if !self.is_asking[1 - role] => return None,
            REFUSE => {}
            UNDO => {
                self.record.seek(self.last_turn_of(1 - role)?);
                self.record.drop_undone();
            }
            square => {
                let (position, square) = (*self.record.position(), square.parse().ok()?);
                if position.to_move() != self.side(role, self.earlier.len()) {
                    return None;
                }
                let mut turn = Turn::new(square);
                if position.fates(square).ok()?.len() > 1 {
                    self.rolls += 1;
                    match shares.each_ref().map(|shares| shares.get(self.rolls)) {
                        [Some(host), Some(guest)] => {
                            turn = turn_at(&position, square, dice::draw([host, guest])).ok()?
                        }
                        _ => self.awaits_roll = true,
                    }
                }
                self.record.play(turn).ok()?;
            }
        }
        Some(())
    }
}
