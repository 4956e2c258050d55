//! What the page and the extras say to each other. Both reuse links and saved lines.

use std::rc::Rc;
use std::str::Lines;

use crate::game::{Record, Rules};
use crate::notation::{GameId, Link, Players};
use crate::session::keeping::{Entry, Item, Shelf};
use crate::session::{Action, Channel, Game, Preference, Session, Sheet};

/// What the page tells the extras while a sheet is open.
#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    pub sheet: Sheet,
    /// The game on the board, or the one to review.
    pub game: Game,
    /// It has only the preferences, unless the sheet needs more.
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
        _ if *sheet == Sheet::Backup => true,
        Item::Game(_) => *sheet == Sheet::PastGames,
        _ => matches!(entry.item, Item::Preference { .. }),
    };
    let entries = [&game].into_iter().chain(session.shelf.entries().filter(is_needed));
    entries.fold(sheet.to_string(), |text, entry| text + "\n" + &entry.to_line())
}

pub fn read_brief(text: &str) -> Option<Brief> {
    let mut lines = text.lines();
    let sheet = lines.next()?.parse().ok()?;
    let mut entries = entries_in(lines);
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
        Action::Note(name, value) => format!("note {name} {value}"),
        Action::ResetScore => "reset".into(),
        Action::SendLink(_) => "send".into(),
        Action::FocusField => "type".into(),
        Action::Invite => "invite".into(),
        Action::Join(link) => format!("join {link}"),
        Action::Merge(entries) => {
            format!("merge {}", Vec::from_iter(entries.iter().map(Entry::to_line)).join("\n"))
        }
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
        "note" => Action::Note(pair?.0.into(), pair?.1.into()),
        "reset" => Action::ResetScore,
        "send" => Action::SendLink(Channel::ShareSheet),
        "type" => Action::FocusField,
        "invite" => Action::Invite,
        "join" => Action::Join(rest.into()),
        "merge" => Action::Merge(entries_in(rest.lines()).collect()),
        _ => return None,
    })
}

fn entries_in(lines: Lines<'_>) -> impl Iterator<Item = Entry> {
    lines.filter_map(|line| Entry::from_line(line).ok())
}
