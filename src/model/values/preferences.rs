//! The person's choices. They are no part of any game, and opening a link changes none.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::name::Name;
use super::people::PersonId;
use super::rival_rating::RivalRating;
use crate::game::{ByMark, Rules, Variant};
use crate::machine::Level;

/// One choice, as it is made and saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::AsRefStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Preference {
    Hints(bool),
    /// Whether hints say what every square is worth.
    Numbers(bool),
    Muted(bool),
    Theme(Theme),
    /// A language tag, or nothing for the browser's.
    Language(String),
    /// The two who last played at this device.
    Pair(ByMark<PersonId>),
    /// What a friend far away sees.
    OwnName(Name),
    /// This game's rules have been shown.
    Explained(Variant),
    /// The Tricky switch turns on the lightning of these rules.
    Lightning(Rules),
    /// Games against the rival move it too.
    RivalRating(Rules, RivalRating),
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    strum::AsRefStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// The latest of every choice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    pub hints: bool,
    pub numbers: bool,
    pub muted: bool,
    pub theme: Theme,
    pub language: String,
    pub own_name: Name,
    pub lightning: Option<Rules>,
    pair: Option<ByMark<PersonId>>,
    explained: Vec<Variant>,
    ratings: HashMap<Rules, RivalRating>,
}

impl Preference {
    /// A later choice replaces an earlier one with the same key.
    pub fn key(&self) -> String {
        match self {
            Self::Explained(variant) => format!("explained-{}", variant.name()),
            Self::RivalRating(rules, _) => format!("rating/{rules}"),
            other => other.as_ref().into(),
        }
    }
}

impl Preferences {
    pub fn set(&mut self, preference: Preference) {
        match preference {
            Preference::Hints(is_on) => self.hints = is_on,
            Preference::Numbers(is_on) => self.numbers = is_on,
            Preference::Muted(is_on) => self.muted = is_on,
            Preference::Theme(theme) => self.theme = theme,
            Preference::Language(tag) => self.language = tag,
            Preference::Pair(people) => self.pair = Some(people),
            Preference::OwnName(name) => self.own_name = name,
            Preference::Explained(variant) => self.explained.push(variant),
            Preference::Lightning(rules) => self.lightning = Some(rules),
            Preference::RivalRating(rules, rating) => _ = self.ratings.insert(rules, rating),
        }
    }

    /// Who plays a game between friends, unless others are chosen.
    pub fn pair(&self) -> ByMark<PersonId> {
        self.pair.unwrap_or(PersonId::UNNAMED)
    }

    /// `None` until the person has played the rival under these rules, or set its strength.
    pub fn rating(&self, rules: Rules) -> Option<RivalRating> {
        self.ratings.get(&rules).copied()
    }

    /// The rival that the person meets next.
    pub fn rival(&self, rules: Rules) -> Level {
        Level::Rival(Some(self.rating(rules).unwrap_or_default().strength))
    }

    /// Whether the game is new to the person.
    pub fn needs_explaining(&self, variant: Variant) -> bool {
        variant != Variant::Standard && !self.explained.iter().any(|it| it.name() == variant.name())
    }

    /// The same rules, with the Tricky switch turned the other way.
    pub fn switched(&self, rules: Rules) -> Rules {
        let last = self.lightning.and_then(Rules::tricky).unwrap_or_default();
        rules.with_tricky(rules.tricky().xor(Some(last)))
    }
}
