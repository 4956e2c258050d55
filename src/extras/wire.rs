//! What the page and the extras say to each other. Both reuse links and saved lines.

use std::rc::Rc;

use crate::game::{Record, Rules};
use crate::notation::{GameId, Link, Players};
use crate::session::keeping::{BackupError, Entry, Item, Shelf};
use crate::session::{Action, Channel, Game, Preference, Session, Sheet};

/// What the page tells the extras while a sheet is open.
#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    pub sheet: Sheet,
    /// The game on the board, or the one to review.
    pub game: Game,
    /// It has the games only for the sheet that lists them.
    pub shelf: Shelf,
}

/// The text is empty when no sheet is open.
pub fn write_brief(session: &Session) -> String {
    let Some(sheet) = &session.sheet else { return String::new() };
    let game = match *sheet {
        Sheet::Review(id) => session.game_named(id),
        _ => None,
    };
    let game = Entry { stamp: 0, item: Item::Game(Rc::new(game.unwrap_or(&session.game).clone())) };
    let is_needed = |entry: &&Entry| match entry.item {
        Item::Game(_) => *sheet == Sheet::PastGames,
        _ => matches!(entry.item, Item::Preference { .. }),
    };
    let entries = [&game].into_iter().chain(session.shelf.entries().filter(is_needed));
    entries.fold(sheet.to_string(), |text, entry| text + "\n" + &entry.to_line())
}

pub fn read_brief(text: &str) -> Option<Brief> {
    let mut lines = text.lines();
    let sheet = lines.next()?.parse().ok()?;
    let mut entries = lines.filter_map(|line| Entry::from_line(line).ok());
    let Item::Game(game) = entries.next()?.item else { return None };
    let mut shelf = Shelf::default();
    entries.for_each(|entry| drop(shelf.merge(&entry)));
    Some(Brief { sheet, game: Rc::unwrap_or_clone(game), shelf })
}

/// `None` for an action that the page has no part in.
pub fn write_action(action: &Action) -> Option<String> {
    let link = |rules, players| Link::new(Record::new(rules), players);
    Some(match action {
        Action::Show(None) => "close".into(),
        Action::Show(Some(sheet)) => format!("show {sheet}"),
        Action::OpenLink(link) => format!("open {link}"),
        Action::SetRules(rules) => format!("rules {}", link(*rules, Players::default())),
        Action::Choose(rules) => format!("choose {}", link(*rules, Players::default())),
        Action::SetPlayers(players) => format!("players {}", link(Rules::default(), *players)),
        Action::Resume(id) => format!("resume {id}"),
        Action::TryAgain(id, turns) => format!("again {id} {turns}"),
        Action::Prefer(preference, value) => format!("prefer {} {value}", preference.name()),
        Action::ResetScore => "reset".into(),
        Action::SendLink(_) => "send".into(),
        Action::FocusField => "type".into(),
        Action::Invite => "invite".into(),
        Action::Join(link) => format!("join {link}"),
        Action::Export => "export".into(),
        Action::Import(Ok(text)) => format!("import {text}"),
        Action::Import(Err(BackupError::TooLarge)) => "too-large".into(),
        Action::Import(Err(_)) => "unopened".into(),
        _ => return None,
    })
}

pub fn read_action(text: &str) -> Option<Action> {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    let (link, pair) = (|| rest.parse::<Link>().ok(), rest.split_once(' '));
    Some(match word {
        "close" => Action::Show(None),
        "show" => Action::Show(Some(rest.parse().ok()?)),
        "open" => Action::OpenLink(rest.into()),
        "rules" => Action::SetRules(link()?.record.rules()),
        "choose" => Action::Choose(link()?.record.rules()),
        "players" => Action::SetPlayers(link()?.players),
        "resume" => Action::Resume(GameId::named(rest)),
        "again" => Action::TryAgain(GameId::named(pair?.0), pair?.1.parse().ok()?),
        "prefer" => Action::Prefer(Preference::named(pair?.0)?, pair?.1.into()),
        "reset" => Action::ResetScore,
        "send" => Action::SendLink(Channel::ShareSheet),
        "type" => Action::FocusField,
        "invite" => Action::Invite,
        "join" => Action::Join(rest.into()),
        "export" => Action::Export,
        "import" => Action::Import(Ok(rest.into())),
        "too-large" => Action::Import(Err(BackupError::TooLarge)),
        "unopened" => Action::Import(Err(BackupError::Unopened)),
        _ => return None,
    })
}
