//! Asks before another game takes the place of one that someone else is in the middle of.

use crate::model::{Model, Room, Switch, play};

impl Model {
    /// The game that this would start, if it would walk out on a friend far away or on a match.
    pub(super) fn switch_to_confirm(&self, action: &play::Action) -> Option<Switch> {
        let is_in_room = self.room_state().is_some() && self.room().is_some_and(Room::is_in_play);
        if !is_in_room && !self.play.is_in_the_middle_of_a_match() {
            return None;
        }
        match *action {
            play::Action::NewGame => Some(Switch::NewGame),
            play::Action::SameDevice(lineup) => Some(Switch::SameDevice(lineup)),
            play::Action::ByLink(series) => Some(Switch::ByLink(series)),
            play::Action::SetRules(rules) if rules != self.game().rules() => {
                Some(Switch::Rules(rules))
            }
            play::Action::SetPlayers(players) if players != self.game().players() => {
                Some(Switch::Players(players))
            }
            _ => None,
        }
    }

    pub(super) fn switch(&mut self, switch: Switch) {
        self.update_play(match switch {
            Switch::NewGame => play::Action::NewGame,
            Switch::SameDevice(lineup) => play::Action::SameDevice(lineup),
            Switch::ByLink(series) => play::Action::ByLink(series),
            Switch::Rules(rules) => play::Action::SetRules(rules),
            Switch::Players(players) => play::Action::SetPlayers(players),
        });
    }
}
