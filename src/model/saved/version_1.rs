//! Turns a version 1 save into entries.

use std::rc::Rc;

use super::entry::{Entry, Item};
use super::scores::Carried;
use crate::game::Tally;
use crate::model::values::{Game, Matchup, Preference, Standing};
use crate::notation::{GameId, Link};

/// Version 1 keeps everything under this one key.
pub const KEY: &str = "tricky-tic-tac-toe";
/// Its games have no dates. They count down from this stamp, which keeps their order.
pub const NEWEST: u64 = 1000;

#[derive(Debug, Default, PartialEq)]
pub struct OldSave {
    pub entries: Vec<Entry>,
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
    Some(OldSave { entries: reader.entries, damaged })
}

#[derive(Default)]
struct Reader {
    entries: Vec<Entry>,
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
                let matchup = Matchup::new(link.players.opponent, link.record.rules());
                let total = Tally { wins, draws, losses };
                self.add(1, Item::Carried(Carried { matchup, total, cleared: Tally::default() }));
            }
            ("game", &[id, cursor, scored @ (0 | 1)]) => {
                let standing = if scored == 1 { Standing::Uncounted } else { Standing::Counts };
                self.take_game(
                    Game { standing, ..Game::from_link(GameId(id.into()), link) },
                    cursor,
                );
            }
            _ => return None,
        }
        Some(())
    }

    fn take_game(&mut self, game: Game, cursor: u32) {
        if self.games == 0 {
            self.add(1, Item::last_game(&game.at(cursor as usize)));
        }
        self.games += 1;
        let game = if game.outcome().is_some() { game } else { game.at(cursor as usize) };
        if !game.is_blank() {
            let stamp = NEWEST.saturating_sub(self.games);
            self.add(stamp, Item::Game(Rc::new(game)));
        }
    }

    fn prefer(&mut self, preference: Preference) {
        self.add(1, Item::Preference(preference));
    }

    fn add(&mut self, stamp: u64, item: Item) {
        self.entries.push(Entry::new(stamp, None, item));
    }
}
