//! Turns a version 1 save into the lines of later versions.

use super::entry::{Entry, Item, Line};
use super::version_3::{self, Game, Matchup, Standing};
use crate::game::Tally;
use crate::model::values::Preference;
use crate::notation::{GameId, Link};

/// Version 1 keeps everything under this one key.
pub const KEY: &str = "tricky-tic-tac-toe";
/// Its games have no dates. They count down from this stamp, which keeps their order.
pub const NEWEST: u64 = 1000;

#[derive(Debug, Default)]
pub struct OldSave {
    pub lines: Vec<Line>,
    /// The lines that could not be read.
    pub damaged: Option<String>,
}

/// `None` if the text is of a later version.
pub fn read(text: &str) -> Option<OldSave> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    match lines.next().and_then(|heading| heading.strip_prefix("version ")?.parse().ok()) {
        Some(1u32) => {}
        Some(2..) => return None,
        _ => return Some(OldSave { damaged: Some(text.into()), ..OldSave::default() }),
    }
    let mut lines: Vec<&str> = lines.collect();
    // Without `end`, the last line may have been cut anywhere.
    let cut_short = lines.pop().filter(|&last| last != "end");
    let (mut reader, mut damaged) = (Reader::default(), Vec::new());
    for line in lines {
        if reader.take(line).is_none() {
            damaged.push(line);
        }
    }
    damaged.extend(cut_short);
    let damaged = (!damaged.is_empty()).then(|| damaged.join("\n"));
    Some(OldSave { lines: reader.lines, damaged })
}

#[derive(Default)]
struct Reader {
    lines: Vec<Line>,
    games: u64,
}

impl Reader {
    fn take(&mut self, line: &str) -> Option<()> {
        let words: Vec<&str> = line.split(' ').collect();
        let [word, ref numbers @ .., text] = words[..] else { return None };
        let link = Link::parse_unlimited(text).ok()?;
        let numbers: Vec<u32> = numbers.iter().map(|n| n.parse().ok()).collect::<Option<_>>()?;
        match (word, &numbers[..]) {
            ("tricky", []) => self.prefer(Preference::Lightning(link.record.rules())),
            ("next", []) => self.prefer(Preference::Hints(link.hints)),
            ("score", &[wins, draws, losses]) => {
                let matchup = Matchup::of(&link);
                let total = Tally { wins, draws, losses };
                self.add(1, version_3::Item::Carried { matchup, total, cleared: Tally::default() });
            }
            ("game", &[id, cursor, scored @ (0 | 1)]) => {
                let standing = if scored == 1 { Standing::Uncounted } else { Standing::Counts };
                self.take_game(Game::new(GameId(id.into()), link, cursor as usize, standing));
            }
            _ => return None,
        }
        Some(())
    }

    fn take_game(&mut self, game: Game) {
        if self.games == 0 {
            self.add(1, version_3::Item::LastGame { setup: game.clone(), cursor: game.cursor });
        }
        self.games += 1;
        self.add(NEWEST.saturating_sub(self.games), version_3::Item::Game(game));
    }

    fn prefer(&mut self, preference: Preference) {
        self.lines.push(Line::Current(Entry::new(1, None, Item::Preference(preference))));
    }

    fn add(&mut self, stamp: u64, item: version_3::Item) {
        self.lines.push(version_3::Entry::line(stamp, None, item));
    }
}
