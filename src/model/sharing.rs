//! Links: those that are opened, the one in the address, and those on their way to a friend.

use super::{Channel, Effect, Model, Notice, Problem, Sheet, play, remote};
use crate::notation::{Fields, GameId, Link, LinkError, with_length};

impl Model {
    /// Hands a link to the part that it is for.
    pub(super) fn open_link(&mut self, text: &str) {
        let fields = Fields::of(text);
        let has = |key| fields.get(key).is_some();
        // A game that has outgrown the limits still has its own link after a reload.
        let is_own = fields.get("id").map(GameId::named) == Some(self.game().id);
        match text.parse::<Link>() {
            Ok(_) if has("puzzle") || has("ask") => self.show(Some(Sheet::Learn(text.into()))),
            Ok(_) if has("invite") => {
                self.show(None);
                self.update_remote(remote::Action::OpenInvitation(text.into()));
            }
            Ok(link) if fields.names_a_game() => {
                self.show(None);
                self.update_play(play::Action::OpenLink(link.into()));
            }
            Ok(_) if fields.is_harmless() => {}
            Ok(_) => self.problem = Some(Problem::DamagedLink),
            Err(LinkError::TooLong | LinkError::TooManyTurns) if is_own => {}
            Err(error) => self.problem = Some(Problem::Link(error)),
        }
        self.show_address();
    }

    pub(super) fn take_typed(&mut self, text: String) {
        if !Fields::of(&text).names_a_game() {
            return self.update_play(play::Action::Type(text));
        }
        self.open_link(&text);
        if !self.problem.as_ref().is_some_and(Problem::ends_with_next_request) {
            self.effects.push(Effect::ClearField);
        }
    }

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
        let fragment = self.play.address().map(|link| link.to_string());
        self.effects.push(Effect::ShowAddress(fragment.unwrap_or_default()));
    }

    pub(super) fn send_game(&mut self, channel: Channel) {
        if self.game().cursor() > Link::MAX_TURNS {
            self.notice = Some(Notice::TooLongToSend);
            return;
        }
        self.update_play(play::Action::Share);
        let link = match self.room() {
            Some(room) if self.game().outcome().is_none() => room.invitation.clone(),
            _ => self.game().link().to_string(),
        };
        self.send(channel, String::new(), &link);
    }

    pub(super) fn send(&mut self, channel: Channel, text: String, link: &str) {
        self.effects.push(Effect::Send { channel, text, link: with_length(link) });
    }
}
