//! Reads each part of a link from its fields.

use super::fields::Fields;
use super::{
    Ending, GameId, Link, LinkError, Opponent, Players, Sender, coordinates, excerpt, number,
    square_at,
};
use crate::game::{
    Mark, Position, Record, Rules, RulesError, Setup, Square, Tricky, Turn, Variant,
};
use crate::machine::Level;

impl Fields {
    pub(super) fn link(&self, max_turns: usize) -> Result<Link, LinkError> {
        if self.is_shorter_than_stated() {
            return Err(LinkError::CutShort);
        }
        self.check_version()?;
        if self.is_cut_short() {
            return Err(LinkError::CutShort);
        }
        let rules = self.board()?.with_tricky(self.tricky()?);
        let players = self.players()?;
        let hints = self.is_on("hints")?;
        let record = replay(self.start(rules)?, self.list("moves"), max_turns)?;
        let (id, sender) = (self.get("id").map(GameId::named), self.sender(&record)?);
        let ending = if record.position().outcome().is_some() { None } else { self.ending()? };
        Ok(Link { record, players, hints, id, sender, ending })
    }

    fn is_on(&self, key: &'static str) -> Result<bool, LinkError> {
        match self.get(key) {
            None | Some("off") => Ok(false),
            Some("on") => Ok(true),
            Some(_) => Err(self.refuse(key, "on or off")),
        }
    }

    fn sender(&self, record: &Record) -> Result<Option<Sender>, LinkError> {
        let Some(series) = self.get("series").map(GameId::named) else { return Ok(None) };
        Ok(Some(Sender {
            series,
            member: self.parse("sender", "1 or 2")?.ok_or(LinkError::CutShort)?,
            revision: self
                .parse("revision", "0, 1, 2…")?
                .unwrap_or(Sender::usual_revision(record.turns().len())),
            is_second_try: self.is_on("retry")?,
        }))
    }

    fn ending(&self) -> Result<Option<Ending>, LinkError> {
        match self.get("end") {
            None => Ok(None),
            Some("draw") => Ok(Some(Ending::AgreedDraw)),
            Some("x-resigned") => Ok(Some(Ending::Resigned(Mark::X))),
            Some("o-resigned") => Ok(Some(Ending::Resigned(Mark::O))),
            Some(_) => Err(self.refuse("end", "draw, x-resigned or o-resigned")),
        }
    }

    fn check_version(&self) -> Result<(), LinkError> {
        match self.get("v").map_or(Some(1), number) {
            Some(1..=4) => Ok(()),
            Some(0) | None => Err(self.refuse("v", "1, 2, 3 or 4")),
            Some(_) => Err(LinkError::NewerVersion(self.quote("v"))),
        }
    }

    fn board(&self) -> Result<Rules, LinkError> {
        const GAMES: &str = "standard, misere, vanishing or ultimate";
        let variant = match self.parse("game", GAMES)?.unwrap_or_default() {
            // In a link, the tie-break has a key of its own.
            variant if !Variant::ALL.contains(&variant) => return Err(self.refuse("game", GAMES)),
            Variant::Ultimate(usual) => {
                Variant::Ultimate(self.parse("tiebreak", "draw or boards")?.unwrap_or(usual))
            }
            variant => variant,
        };
        let usual = Rules::of(variant);
        // Text that is no number reads as 0, which is out of every range.
        let read = |key, absent| self.get(key).map_or(absent, |text| number(text).unwrap_or(0));
        let size = read("size", usual.size());
        if variant == Variant::Standard {
            let line = read("line", size.min(Rules::MAX_LINE));
            return Rules::new(size, line).map_err(|cause| self.out_of_range(cause));
        }
        if (size, read("line", usual.line())) != (usual.size(), usual.line()) {
            return Err(self.out_of_range(RulesError::Board));
        }
        Ok(usual)
    }

    fn tricky(&self) -> Result<Option<Tricky>, LinkError> {
        let at_risk = self.parse("clear", "any or marked")?.unwrap_or_default();
        let chance = match self.get("tricky") {
            None | Some("off") => 0,
            Some("on") => Tricky::default().chance(),
            Some(text) => number(text.strip_suffix('%').unwrap_or(text)).unwrap_or(u8::MAX),
        };
        let tricky = (chance != 0).then(|| Tricky::new(chance, at_risk));
        tricky.transpose().map_err(|cause| self.out_of_range(cause))
    }

    fn players(&self) -> Result<Players, LinkError> {
        const OPPONENTS: &str = "friend, remote, first, random, blocker, builder, planner, expert, peacemaker, perfect or rival";
        let mut opponent = self.parse("vs", OPPONENTS)?.unwrap_or_default();
        if let Opponent::Machine(Level::Rival(strength @ None)) = &mut opponent {
            *strength = self.parse("strength", "1…20")?;
        }
        Ok(Players { opponent, side: self.side("side")? })
    }

    fn side(&self, key: &'static str) -> Result<Mark, LinkError> {
        Ok(self.parse(key, "x or o")?.unwrap_or_default())
    }

    fn start(&self, rules: Rules) -> Result<Position, LinkError> {
        let mut setup = Setup { first: self.side("first")?, ..Setup::new(rules) };
        for item in self.list("from") {
            let placed = |side: Mark| Some((side, item.strip_prefix(side.name())?.parse().ok()?));
            let placed = Mark::BOTH.into_iter().find_map(placed);
            setup.marks.push(placed.ok_or_else(|| self.refuse("from", "xa1.ob2…"))?);
        }
        if let Some(name) = self.get("into").filter(|&name| name != "any") {
            let board = name.parse().ok().filter(|&board| Rules::default().contains(board));
            setup.into = Some(board.ok_or_else(|| self.refuse("into", "a1…c3"))?);
        }
        Position::set_up(&setup).map_err(LinkError::Setup)
    }

    fn out_of_range(&self, cause: RulesError) -> LinkError {
        let key = match cause {
            RulesError::Size => "size",
            RulesError::Line => "line",
            RulesError::Chance => "tricky",
            RulesError::Board => "game",
        };
        LinkError::Rules { key, value: self.quote(key), cause }
    }
}

/// Plays turns that are written as `b2`, or as `b2-a1` with a strike.
pub(super) fn replay<'a>(
    start: Position,
    turns: impl Iterator<Item = &'a str> + Clone,
    max_turns: usize,
) -> Result<Record, LinkError> {
    if turns.clone().count() > max_turns {
        return Err(LinkError::TooManyTurns);
    }
    let mut record = Record::starting_at(start);
    for (count, text) in (1..).zip(turns) {
        let (played, struck) = text.split_once('-').map_or((text, None), |(a, b)| (a, Some(b)));
        let turn = Turn::new(read_square(count, played)?);
        let turn = turn.with_strike(struck.map(|name| read_square(count, name)).transpose()?);
        record.play(turn).map_err(|cause| LinkError::Illegal(count, cause))?;
    }
    Ok(record)
}

fn read_square(turn: usize, name: &str) -> Result<Square, LinkError> {
    let place = coordinates(name).ok_or_else(|| LinkError::NotASquare(turn, excerpt(name)))?;
    square_at(place).ok_or_else(|| LinkError::OffEveryBoard(turn, excerpt(name)))
}
