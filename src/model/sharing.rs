//! The game's link: in the address, and on its way to a friend.

use super::{Channel, Effect, Model, Notice, Problem, Sheet};
use crate::notation::{Link, LinkError};

impl Model {
    pub(super) fn show_address(&mut self) {
        self.effects.retain(|effect| !matches!(effect, Effect::ShowAddress(_)));
        // The page has said to reload, and the newer release will need the link.
        if matches!(self.problem, Some(Problem::Link(LinkError::NewerVersion(_)))) {
            return;
        }
        // A reload must bring back an invitation or a puzzle that came in a link.
        if matches!(&self.sheet, Some(Sheet::Join(link) | Sheet::Learn(link)) if !link.is_empty()) {
            return;
        }
        let link = match (self.game.is_blank(), self.is_from_link) {
            (false, _) => Some(self.game.link()),
            (true, true) => Some(self.game.position_link()),
            // So a bookmark of a fresh page leads back to whatever was played last.
            (true, false) => None,
        };
        let link = link.map(|link| Link { hints: self.has_linked_hints, ..link }.to_string());
        self.effects.push(Effect::ShowAddress(link.unwrap_or_default()));
    }

    pub(super) fn send_link(&mut self, channel: Channel) {
        self.sheet = None;
        if self.game.cursor() > Link::MAX_TURNS {
            self.notice = Some(Notice::TooLongToSend);
            return;
        }
        // Whoever sends a friend the game has made the last move in it.
        if self.game.is_between_friends() && self.game.outcome().is_none() && self.game.cursor() > 0
        {
            self.game.swapping_as.get_or_insert(self.game.position().to_move().other());
            self.keep_game();
        }
        let invitation = self.room().filter(|_| self.game.outcome().is_none());
        let link =
            invitation.map_or_else(|| self.game.link().to_string(), |it| it.invitation.clone());
        self.effects.push(Effect::Send { channel, text: String::new(), link });
    }

    pub(super) fn link_sent(&mut self, channel: Channel) {
        self.notice = (channel == Channel::Clipboard).then_some(Notice::LinkCopied);
    }
}
