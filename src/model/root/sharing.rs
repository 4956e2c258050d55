//! Links: those that are opened, the one in the address, and those on their way to a friend.

use crate::model::{
    Channel, Dialog, Effect, Game, Model, Notice, Problem, analysis, learn, play, remote,
};
use crate::notation::{
    AnalysisKeys, Fields, GameId, Link, LinkError, Opponent, move_list, with_length,
};

impl Model {
    /// Hands a link to the part that it is for.
    pub(super) fn open_link(&mut self, text: &str) {
        let fields = Fields::of(text);
        let has = |key| fields.get(key).is_some();
        // A game that has outgrown the limits still has its own link after a reload.
        let is_own = fields.get("id").map(GameId::named) == Some(self.game().id);
        match text.parse::<Link>() {
            Ok(_) if learn::address::KEYS.into_iter().any(has) => {
                self.show(Some(Dialog::Learn(text.into())))
            }
            Ok(_) if has("invite") => {
                self.show(None);
                self.update_remote(remote::Action::OpenInvitation(text.into()));
            }
            Ok(link) if has("analyse") => match AnalysisKeys::of(&fields, &link) {
                Ok(Some(keys)) => self.analyse_link(link, keys),
                Ok(None) => self.play_link(link),
                Err(error) => self.problem = Some(Problem::Link(error)),
            },
            Ok(link) if fields.names_a_game() => self.play_link(link),
            Ok(_) if fields.is_harmless() => {}
            Ok(_) => self.problem = Some(Problem::DamagedLink),
            Err(LinkError::TooLong | LinkError::TooManyTurns) if is_own => {}
            Err(error) => self.problem = Some(Problem::Link(error)),
        }
        self.show_address();
    }

    fn play_link(&mut self, link: Link) {
        self.show(None);
        self.update_play(play::Action::OpenLink(link.into()));
    }

    /// If the link names a game that is known here, its moves are a line of that game.
    fn analyse_link(&mut self, mut link: Link, AnalysisKeys { main, cursor }: AnalysisKeys) {
        let studied = self.analysis.last_game().filter(|game| Some(game.id) == link.id);
        let known = link.id.and_then(|id| self.known_game(id)).or(studied);
        if known.is_some_and(Game::forbids_help) {
            return self.play_link(link);
        }
        let turns = link.record.turns().to_vec();
        let is_same = |game: &&Game| {
            game.record.start() == link.record.start() && !game.record.turns().is_empty()
        };
        let game = known.filter(is_same).cloned().unwrap_or_else(|| {
            if link.players.opponent == Opponent::Remote {
                link.players.opponent = Opponent::Friend;
            }
            Game::from_link(
                link.id.unwrap_or_default(),
                Link { record: main.unwrap_or(link.record), ..link },
            )
        });
        self.analyse(match cursor {
            Some(cursor) => analysis::Action::Open(game.into(), turns, cursor),
            None => analysis::Action::Review(game.into()),
        });
    }

    pub(super) fn take_typed(&mut self, text: String) {
        /// In play, two squares are more likely a slip than a list.
        const SHORTEST_LIST: usize = 3;
        if Fields::of(&text).names_a_game() {
            self.open_link(&text);
        } else if self.analysis.study().is_some() {
            return self.update_analysis(analysis::Action::Type(text));
        } else if move_list::is_list(&text, SHORTEST_LIST) && !self.game().forbids_help() {
            match move_list::read(&text, *self.game().record.start()) {
                Ok(record) => self.analyse(analysis::Action::Open(
                    Game::unplayed(record.clone()).into(),
                    record.turns().to_vec(),
                    usize::MAX,
                )),
                Err(error) => self.problem = Some(Problem::MoveList(error)),
            }
        } else {
            return self.update_play(play::Action::Type(text));
        }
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
        let of_analysis = self.analysis.study().map(|study| study.address());
        if let Some(address) = of_analysis.or_else(|| self.learn.address(self.clock.today)) {
            return self.effects.push(Effect::ShowAddress(address));
        }
        // A reload must bring back the invitation.
        if matches!(self.dialog, Some(Dialog::Join(_))) {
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
            Some(room) if self.game().outcome().is_none() => room.saved.invitation.clone(),
            _ => self.game().link().to_string(),
        };
        self.send(channel, String::new(), &link);
    }

    pub(super) fn send(&mut self, channel: Channel, text: String, link: &str) {
        self.effects.push(Effect::Send { channel, text, link: with_length(link) });
    }
}
