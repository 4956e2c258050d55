//! The person's choices. They are no part of any game, and no link changes them.

use super::saved::Item;
use super::{Action, Model};
use crate::game::{Mark, Record, Rules, Variant};
use crate::notation::{Link, Players};
use crate::remote::view::MAX_NAME;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    Hints,
    Muted,
    /// `light`, `dark`, or nothing for the system's.
    Theme,
    /// A language tag, or nothing for the browser's.
    Language,
    /// What to call the friend who plays this mark.
    Name(Mark),
    /// What a friend far away sees.
    OwnName,
    /// The names of the games that have been explained.
    Explained,
    /// What the Tricky switch turns on.
    Lightning,
    /// Rules that were chosen for the next game in version 1.
    WaitingRules,
    /// The game to come back to.
    LastGame,
    /// A hash of the version 1 save, as it was when last taken in.
    Migrated,
}

impl Preference {
    /// The value of one that is on. One that is off has none.
    pub const ON: &str = "on";

    pub const fn name(self) -> &'static str {
        match self {
            Self::Hints => "hints",
            Self::Muted => "muted",
            Self::Theme => "theme",
            Self::Name(Mark::X) => "name-x",
            Self::Name(Mark::O) => "name-o",
            Self::Language => "language",
            Self::OwnName => "name",
            Self::Explained => "explained",
            Self::Lightning => "lightning",
            Self::WaitingRules => "waiting-rules",
            Self::LastGame => "last-game",
            Self::Migrated => "migrated",
        }
    }

    /// The action that turns it on or off.
    pub fn turn(self, is_on: bool) -> Action {
        Action::Prefer(self, if is_on { Self::ON.into() } else { String::new() })
    }

    pub fn set_to(self, value: &str) -> Item {
        Item::Preference { name: self.name().into(), value: value.into() }
    }
}

impl Model {
    pub fn shows_hints(&self) -> bool {
        (self.has_linked_hints || self.saved.is_on(Preference::Hints)) && !self.game.forbids_help()
    }

    /// Whether the game on the board is new to the person.
    pub fn needs_explaining(&self) -> bool {
        let variant = self.game.rules().variant();
        variant != Variant::Standard
            && !self.saved.preference(Preference::Explained).contains(variant.name())
    }

    pub(super) fn note_explained(&mut self) {
        if self.needs_explaining() {
            let known = self.saved.preference(Preference::Explained);
            self.prefer(
                Preference::Explained,
                &format!("{known} {}", self.game.rules().variant().name()),
            );
        }
    }

    /// The rules on the board, with the Tricky switch turned the other way.
    pub fn switched_rules(&self) -> Rules {
        let rules = self.game.rules();
        let last = self.preferred_rules(Preference::Lightning).and_then(Rules::tricky);
        rules.with_tricky(rules.tricky().xor(Some(last.unwrap_or_default())))
    }

    pub(super) fn prefer(&mut self, preference: Preference, value: &str) {
        let most = if matches!(preference, Preference::Name(_) | Preference::OwnName) {
            MAX_NAME
        } else {
            usize::MAX
        };
        let value: String = value.trim().chars().filter(|c| !c.is_control()).take(most).collect();
        if preference == Preference::Hints && std::mem::take(&mut self.has_linked_hints) {
            self.show_address();
        }
        if self.saved.preference(preference) != value.trim_end() {
            self.keep(preference.set_to(value.trim_end()));
        }
    }

    pub(super) fn preferred_rules(&self, preference: Preference) -> Option<Rules> {
        let link = Some(self.saved.preference(preference)).filter(|link| !link.is_empty())?;
        Some(link.parse::<Link>().ok()?.record.rules())
    }

    pub(super) fn prefer_rules(&mut self, preference: Preference, rules: Rules) {
        self.prefer(preference, &Link::new(Record::new(rules), Players::default()).to_string());
    }
}
