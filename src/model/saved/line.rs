//! An entry as one line of text, for storage and for backups.

use std::rc::Rc;

use super::{Entry, Item, Matchup, Tally};
use crate::game::Mark;
use crate::model::{Game, Standing};
use crate::notation::Link;

pub const VERSION: u32 = 2;
const STANDINGS: [Standing; 3] = [Standing::Counts, Standing::SecondTry, Standing::Uncounted];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineError {
    Damaged,
    Newer,
}

impl Entry {
    pub fn to_line(&self) -> String {
        let score = |word, link: Link, [wins, draws, losses]: Tally| {
            format!("{word} {wins} {draws} {losses} {link}")
        };
        let rest = match &self.item {
            Item::Game(game) => {
                let (standing, link) = (name_of(game.standing), game.at(usize::MAX).link());
                let side = game.swapping_as.map_or("both", Mark::name);
                format!("game {} {standing} {side} {link}", game.cursor())
            }
            Item::Result(id, matchup, tally) => {
                score("result", Link { id: Some(*id), ..matchup.link() }, *tally)
            }
            Item::Carried(matchup, tally) => score("carried", matchup.link(), *tally),
            Item::Reset(matchup, tally) => score("reset", matchup.link(), *tally),
            Item::Preference { name, value } => format!("preference {name} {value}"),
        };
        format!("{VERSION} {} {rest}", self.stamp).trim_end().into()
    }

    pub fn from_line(line: &str) -> Result<Self, LineError> {
        let words: Vec<&str> = line.trim().split(' ').collect();
        let entry = match (words[0].parse(), &words[1..]) {
            (Ok(VERSION), [stamp, rest @ ..]) => stamp.parse().ok().zip(read_item(rest)),
            (Ok(version), [_, ..]) if version > VERSION => return Err(LineError::Newer),
            _ => None,
        };
        entry.map(|(stamp, item)| Self { stamp, item }).ok_or(LineError::Damaged)
    }
}

fn read_item(words: &[&str]) -> Option<Item> {
    Some(match *words {
        ["preference", name, ref value @ ..] => {
            Item::Preference { name: name.into(), value: value.join(" ") }
        }
        ["game", cursor, standing, side, link] => {
            let link = Link::parse_unlimited(link).ok()?;
            let mut game = Game::from_link(link.id?, link);
            game.record.seek(cursor.parse().ok()?);
            game.standing = STANDINGS.into_iter().find(|&it| name_of(it) == standing)?;
            game.swapping_as = Mark::BOTH.into_iter().find(|mark| mark.name() == side);
            Item::Game(Rc::new(game))
        }
        [word, wins, draws, losses, link] => {
            let link: Link = link.parse().ok()?;
            let tally = [wins.parse().ok()?, draws.parse().ok()?, losses.parse().ok()?];
            match word {
                "result" => Item::Result(link.id?, Matchup::from_link(&link), tally),
                "carried" => Item::Carried(Matchup::from_link(&link), tally),
                "reset" => Item::Reset(Matchup::from_link(&link), tally),
                _ => return None,
            }
        }
        _ => return None,
    })
}

const fn name_of(standing: Standing) -> &'static str {
    match standing {
        Standing::Counts => "counts",
        Standing::SecondTry => "second-try",
        Standing::Uncounted => "uncounted",
    }
}
