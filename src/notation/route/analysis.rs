use std::fmt;

use crate::game::{Record, Turn};
use crate::notation::fields::{Fields, items};
use crate::notation::link::write_list;
use crate::notation::link_reader::replay;
use crate::notation::{FailedCheck, Link, LinkError};

/// A game on the analysis board. Every line has all of its turns, from the game's start.
#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisRoute {
    /// The main line, with its cursor at the end.
    pub game: Link,
    /// The line in view, which may be the main one.
    pub line: Vec<Turn>,
    /// All but the main line, where there are more than the one in view.
    pub variations: Vec<Vec<Turn>>,
    pub at: At,
    pub check: Option<FailedCheck>,
}

/// A place in the line in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum At {
    /// After so many turns.
    Turns(usize),
    /// The costliest mistake, once the review has found it.
    Mistake,
}

impl AnalysisRoute {
    /// The end of a game that has no variations.
    pub fn of(game: Link) -> Self {
        let line = game.record.played().to_vec();
        Self { game, at: At::Turns(line.len()), line, variations: Vec::new(), check: None }
    }

    /// `None` if the link is not for the analysis board.
    pub(super) fn read(fields: &Fields, link: &Link) -> Result<Option<Self>, LinkError> {
        match fields.get("analyse") {
            None | Some("off") => return Ok(None),
            Some("on") => {}
            Some(_) => return Err(fields.refuse("analyse", "on or off")),
        }
        let read_line = |text| replay(*link.record.start(), items(text), Link::MAX_TURNS);
        let mut route = Self::of(link.clone());
        if let Some(main) = fields.get("main") {
            route.game.record = read_line(main)?;
        }
        for line in fields.get("lines").into_iter().flat_map(|lines| lines.split('/')) {
            route.variations.push(read_line(line)?.turns().to_vec());
        }
        if fields.get("at") == Some("mistake") {
            route.at = At::Mistake;
        } else if let Some(turns) = fields.parse::<usize>("at", "mistake or 0, 1, 2…")? {
            route.at = At::Turns(turns.min(route.line.len()));
        }
        if let Some(turn) = fields.parse("turn", "1, 2, 3…")? {
            route.check = Some(FailedCheck {
                like: fields.parse("like", "first, random, blocker…")?,
                turn,
            });
        }
        Ok(Some(route))
    }
}

impl fmt::Display for AnalysisRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let main = self.game.record.played();
        Link { record: Record::starting_at(*self.game.record.start()), ..self.game }.fmt(f)?;
        write_list(f, "moves", self.line.iter())?;
        if self.line != main {
            write_list(f, "main", main.iter())?;
        }
        for (index, line) in self.variations.iter().enumerate() {
            let turns = Vec::from_iter(line.iter().map(Turn::to_string)).join(".");
            write!(f, "{}{turns}", if index == 0 { "&lines=" } else { "/" })?;
        }
        match self.at {
            At::Mistake => f.write_str("&at=mistake")?,
            At::Turns(turns) if turns < self.line.len() => write!(f, "&at={turns}")?,
            At::Turns(_) => {}
        }
        if let Some(check) = self.check {
            write!(f, "&{check}")?;
        }
        f.write_str("&analyse=on")
    }
}
