//! All that is a tap away from the first screen, as a reducer like the session's.
//!
//! It is a program of its own, so that the first move need not wait for it. The session
//! says which sheet is open, and every lasting change goes back to the session as an action.

pub mod learn;
pub mod samples;
pub mod wire;

use crate::machine::question::{Answer, Question};
use crate::session::keeping::{BackupError, backup};
use crate::session::review::Review;
use crate::session::{Action, Asker, Awaited, Channel, Dice, Effect, Preference, Sheet};
use learn::daily::Day;
use learn::{Screen, Wish};
use wire::Brief;

#[derive(Debug)]
pub struct Extras {
    pub brief: Option<Brief>,
    pub review: Option<Review>,
    pub screen: Option<Screen>,
    pub asker: Asker,
    /// The date where the person is.
    pub today: Day,
    /// Whether the last thing done was to copy a link.
    pub has_copied: bool,
    pub backup_error: Option<BackupError>,
    pause: Awaited<()>,
    dice: Dice,
}

impl Extras {
    pub fn new(dice: Dice) -> Self {
        let (brief, review, screen, asker, today, has_copied, backup_error, pause) =
            Default::default();
        Self { brief, review, screen, asker, today, has_copied, backup_error, pause, dice }
    }

    pub fn apply(&mut self, action: Action, today: Day) -> Vec<Effect> {
        let mut effects = Vec::new();
        self.today = today;
        match action {
            Action::Brief(text) => self.take_brief(wire::read_brief(&text)),
            Action::InReview(step) => self.review.iter_mut().for_each(|review| review.take(step)),
            Action::Learn(step) => {
                self.has_copied = false;
                if let Some((screen, brief)) = self.screen.as_mut().zip(self.brief.as_ref()) {
                    screen.take(step, brief);
                }
            }
            Action::Export => effects
                .extend(self.brief.iter().map(|it| Effect::Download(backup::write(&it.shelf)))),
            Action::Import(text) => match text.and_then(|text| backup::read(&text)) {
                Ok(entries) => effects
                    .extend(wire::write_action(&Action::Merge(entries)).map(Effect::TellPage)),
                Err(error) => self.backup_error = Some(error),
            },
            Action::Share { text, link } => {
                effects.push(Effect::Send { channel: Channel::ShareSheet, text, link })
            }
            Action::Sent(channel) => self.has_copied = channel == Channel::Clipboard,
            Action::Answered(ticket, answer) => {
                if let Some((_, answer)) = self.asker.hear(ticket, answer, &mut effects) {
                    self.learn(answer);
                }
            }
            Action::Waited(ticket) => {
                if let Some(((), screen)) = self.pause.finish(ticket).zip(self.screen.as_mut()) {
                    screen.end_pause();
                }
            }
            _ => effects.extend(wire::write_action(&action).map(Effect::TellPage)),
        }
        while let Some((_, answer)) = self.asker.ask(self.question(), &mut effects) {
            self.learn(answer);
        }
        self.follow_screen(&mut effects);
        effects
    }

    fn question(&self) -> Option<Question> {
        self.review.as_ref().and_then(Review::question).or_else(|| self.screen.as_ref()?.question())
    }

    fn learn(&mut self, answer: Answer) {
        match (&mut self.review, &mut self.screen) {
            (Some(review), _) => review.learn(&answer),
            (_, Some(screen)) => screen.learn(answer, &mut self.dice),
            _ => {}
        }
    }

    fn follow_screen(&mut self, effects: &mut Vec<Effect>) {
        match self.screen.as_ref().and_then(Screen::pause) {
            Some(ms) if self.pause.job().is_none() => {
                effects.push(Effect::Wait(self.pause.start(()), ms))
            }
            Some(_) => {}
            None => _ = self.pause.cancel(),
        }
        let Some((screen, brief)) = self.screen.as_mut().zip(self.brief.as_ref()) else { return };
        effects.extend(screen.wishes(brief, self.today).into_iter().filter_map(
            |wish| match wish {
                Wish::Play(sound) => {
                    (!brief.shelf.is_on(Preference::Muted)).then_some(Effect::Play(sound))
                }
                Wish::Tell(action) => wire::write_action(&action).map(Effect::TellPage),
            },
        ));
    }

    fn take_brief(&mut self, brief: Option<Brief>) {
        let sheet = |brief: &Option<Brief>| brief.as_ref().map(|brief| brief.sheet.clone());
        if sheet(&brief) != sheet(&self.brief) {
            (self.review, self.screen, self.backup_error) = (None, None, None);
            self.asker.has_failed = false;
            match brief.as_ref().map(|brief| (&brief.sheet, &brief.game)) {
                Some((Sheet::Review(_), game)) => self.review = Review::of(game),
                Some((Sheet::Learn(link), _)) => self.screen = Some(Screen::open(link, self.today)),
                _ => {}
            }
        }
        self.brief = brief;
    }
}
