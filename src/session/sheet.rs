use std::fmt;
use std::str::FromStr;

use crate::notation::GameId;

/// What is open over the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Games,
    HowToPlay,
    Opponents,
    PastGames,
    ConfirmReset,
    Backup,
    Review(GameId),
    /// Puzzles, lessons and study, opened by this link or by none.
    Learn(String),
    Invite,
    /// An invitation to send.
    Invitation(String),
    /// An invitation that has come.
    Join(String),
    /// An address to copy by hand.
    Address(String),
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Menu => f.write_str("menu"),
            Self::HowToPlay => f.write_str("how"),
            Self::Games => f.write_str("games"),
            Self::Opponents => f.write_str("opponents"),
            Self::PastGames => f.write_str("past"),
            Self::ConfirmReset => f.write_str("reset"),
            Self::Backup => f.write_str("backup"),
            Self::Review(id) => write!(f, "review {id}"),
            Self::Learn(link) => write!(f, "learn {link}"),
            Self::Invite => f.write_str("invite"),
            Self::Invitation(link) => write!(f, "invitation {link}"),
            Self::Join(link) => write!(f, "join {link}"),
            Self::Address(url) => write!(f, "address {url}"),
        }
    }
}

impl FromStr for Sheet {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split_once(' ').unwrap_or((text, "")) {
            ("menu", _) => Self::Menu,
            ("how", _) => Self::HowToPlay,
            ("games", _) => Self::Games,
            ("opponents", _) => Self::Opponents,
            ("past", _) => Self::PastGames,
            ("reset", _) => Self::ConfirmReset,
            ("backup", _) => Self::Backup,
            ("review", id) => Self::Review(GameId::named(id)),
            ("learn", link) => Self::Learn(link.into()),
            ("invite", _) => Self::Invite,
            ("invitation", link) => Self::Invitation(link.into()),
            ("join", link) => Self::Join(link.into()),
            ("address", url) => Self::Address(url.into()),
            _ => return Err(()),
        })
    }
}
