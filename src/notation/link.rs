use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::{
    LinkError, Opponent, Players, coordinates, excerpt, is_longer_than, number, square_at,
};
use crate::game::{AtRisk, Mark, Record, Rules, RulesError, Square, Tricky, Turn};

const VERSION: u8 = 1;

/// A game as the fragment of an address, without the `#`. docs/formats.md has the format.
///
/// ```
/// use tricky_tic_tac_toe::notation::Link;
///
/// let link: Link = "#vs=friend&tricky=on&moves=B2,a1-b2".parse()?;
/// assert_eq!(
///     link.to_string(),
///     "v=1&size=3&line=3&vs=friend&side=x&tricky=50&clear=any&hints=off&moves=b2.a1-b2",
/// );
///
/// let refusal = "moves=b2.a1.b2".parse::<Link>().unwrap_err();
/// assert_eq!(refusal.to_string(), "Turn 3: b2 is already taken");
/// # Ok::<(), tricky_tic_tac_toe::notation::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The game. Undone turns are not written.
    pub record: Record,
    /// Who plays it.
    pub players: Players,
    /// Whether hints are on.
    pub hints: bool,
}

impl Link {
    /// The most turns that a link is read with.
    pub const MAX_TURNS: usize = 10_000;
    /// The most characters that a link is read with.
    pub const MAX_CHARACTERS: usize = 100_000;

    /// A link to `record`, with hints off.
    pub const fn new(record: Record, players: Players) -> Self {
        Self { record, players, hints: false }
    }

    /// Reads a link of any length. It is for one's own saves, as play can outgrow the limits.
    pub fn parse_unlimited(text: &str) -> Result<Self, LinkError> {
        Self::read(text, usize::MAX)
    }

    fn read(text: &str, max_turns: usize) -> Result<Self, LinkError> {
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
        let mut decoded = percent_decode_str(fragment).decode_utf8_lossy().into_owned();
        decoded.make_ascii_lowercase();
        // A chat message may end the link with punctuation of its own.
        let is_tail = |c| is_turn_separator(c) || ")]}>!?:\"'”’…".contains(c);
        let fields = Fields(decoded.trim_end_matches(is_tail));

        fields.check_version()?;
        let rules = fields.board()?.with_tricky(fields.tricky()?);
        let players = fields.players()?;
        let hints = fields.one_of("hints", ["off", "on"], "on or off")? == 1;
        let record = replay(rules, fields.get("moves").unwrap_or_default(), max_turns)?;
        Ok(Self { record, players, hints })
    }
}

impl FromStr for Link {
    type Err = LinkError;

    /// Reads a fragment, or a whole address that has one.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        if is_longer_than(text.strip_prefix('#').unwrap_or(text), Self::MAX_CHARACTERS) {
            return Err(LinkError::TooLong);
        }
        Self::read(text, Self::MAX_TURNS)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.record.rules();
        write!(
            f,
            "v={VERSION}&size={}&line={}&vs={}&side={}&tricky={}&clear={}&hints={}",
            rules.size(),
            rules.line(),
            self.players.opponent.name(),
            self.players.side.name(),
            rules.tricky().map_or(0, Tricky::chance),
            rules.tricky().unwrap_or_default().at_risk().name(),
            if self.hints { "on" } else { "off" },
        )?;
        let mut separator = "&moves=";
        for turn in self.record.played() {
            f.write_str(separator)?;
            turn.fmt(f)?;
            separator = ".";
        }
        Ok(())
    }
}

/// A decoded, lower-case fragment.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    /// The last value given to `key`. An empty one counts as absent.
    fn get(&self, key: &str) -> Option<&'a str> {
        let bare = |text: &'a str| text.trim_matches(|c| is_turn_separator(c) || c == '#');
        let pairs = self.0.split('&').filter_map(|pair| pair.split_once('='));
        // A link copied out of HTML has `&amp;` between its keys.
        let is_key = |name| bare(name).strip_prefix("amp;").unwrap_or(bare(name)) == key;
        let value = pairs.fold(None, |last, pair| if is_key(pair.0) { Some(pair) } else { last });
        value.map(|(_, value)| bare(value)).filter(|value| !value.is_empty())
    }

    fn quote(&self, key: &str) -> String {
        excerpt(self.get(key).unwrap_or_default())
    }

    fn refuse(&self, key: &'static str, expected: &'static str) -> LinkError {
        LinkError::Value { key, value: self.quote(key), expected }
    }

    fn out_of_range(&self, cause: RulesError) -> LinkError {
        let key = match cause {
            RulesError::Size => "size",
            RulesError::Line => "line",
            RulesError::Chance => "tricky",
        };
        LinkError::Rules { key, value: self.quote(key), cause }
    }

    /// Which of two names `key` has: the first, if it is absent.
    fn one_of(
        &self,
        key: &'static str,
        names: [&str; 2],
        expected: &'static str,
    ) -> Result<usize, LinkError> {
        let Some(value) = self.get(key) else { return Ok(0) };
        names.iter().position(|&name| name == value).ok_or_else(|| self.refuse(key, expected))
    }

    fn check_version(&self) -> Result<(), LinkError> {
        match self.get("v").map_or(Some(VERSION), number) {
            Some(VERSION) => Ok(()),
            Some(0) | None => Err(self.refuse("v", "version 1")),
            Some(_) => Err(LinkError::NewerVersion(self.quote("v"))),
        }
    }

    fn board(&self) -> Result<Rules, LinkError> {
        // Text that is no number reads as 0, which is out of every range.
        let read = |key, absent| self.get(key).map_or(absent, |text| number(text).unwrap_or(0));
        let size = read("size", Rules::MIN_SIZE);
        let line = read("line", size.min(Rules::MAX_LINE));
        Rules::new(size, line).map_err(|cause| self.out_of_range(cause))
    }

    fn tricky(&self) -> Result<Option<Tricky>, LinkError> {
        let at_risk = [AtRisk::Any, AtRisk::Marked];
        let at_risk = at_risk[self.one_of("clear", at_risk.map(AtRisk::name), "any or marked")?];
        let chance = match self.get("tricky") {
            None | Some("off") => 0,
            Some("on") => Tricky::default().chance(),
            Some(text) => number(text.strip_suffix('%').unwrap_or(text)).unwrap_or(u8::MAX),
        };
        let tricky = (chance != 0).then(|| Tricky::new(chance, at_risk));
        tricky.transpose().map_err(|cause| self.out_of_range(cause))
    }

    fn players(&self) -> Result<Players, LinkError> {
        const OPPONENTS: &str = "friend, first, random, blocker, builder, peacemaker or perfect";
        let name = self.get("vs").unwrap_or(Opponent::default().name());
        let opponent = Opponent::all().find(|opponent| opponent.name() == name);
        let sides = [Mark::X, Mark::O];
        Ok(Players {
            opponent: opponent.ok_or_else(|| self.refuse("vs", OPPONENTS))?,
            side: sides[self.one_of("side", sides.map(Mark::name), "x or o")?],
        })
    }
}

fn is_turn_separator(character: char) -> bool {
    matches!(character, '.' | ',' | ';' | '+') || character.is_whitespace()
}

fn replay(rules: Rules, moves: &str, max_turns: usize) -> Result<Record, LinkError> {
    let turns = moves.split(is_turn_separator).filter(|turn| !turn.is_empty());
    if turns.clone().count() > max_turns {
        return Err(LinkError::TooManyTurns);
    }
    let mut record = Record::new(rules);
    for (count, text) in (1..).zip(turns) {
        let (played, struck) = text.split_once('-').map_or((text, None), |(a, b)| (a, Some(b)));
        let turn = Turn::new(read_square(count, played)?);
        let strike = struck.map(|name| read_square(count, name)).transpose()?;
        record.play(turn.with_strike(strike)).map_err(|cause| LinkError::Illegal(count, cause))?;
    }
    Ok(record)
}

fn read_square(turn: usize, name: &str) -> Result<Square, LinkError> {
    let place = coordinates(name).ok_or_else(|| LinkError::NotASquare(turn, excerpt(name)))?;
    square_at(place).ok_or_else(|| LinkError::OffEveryBoard(turn, excerpt(name)))
}
