//! The saved text. docs/formats.md has the format.

use std::fmt::Write;

use tricky_tic_tac_toe::game::Rules;
use tricky_tic_tac_toe::notation::{Link, Opponent, Players};

use super::{Game, Score, Settings, Shelf};

const VERSION: u32 = 1;

/// All that outlives the tab.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub settings: Settings,
    pub shelf: Shelf,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveError {
    Unreadable,
    NewerVersion,
}

pub fn write(settings: &Settings, shelf: &Shelf) -> String {
    let mut text = format!("version {VERSION}\n");
    let mut line = |word: &str, numbers: &[u32], link: Link| {
        text += word;
        for number in numbers {
            let _ = write!(text, " {number}");
        }
        let _ = writeln!(text, " {link}");
    };
    let setup = |rules, opponent| {
        let mut players = Players::default();
        players.opponent = opponent;
        Game::new(rules, players).link(settings.hints)
    };
    let last_tricky = Rules::default().with_tricky(Some(settings.last_tricky));
    line("tricky", &[], setup(last_tricky, Opponent::Friend));
    line("next", &[], setup(settings.rules, Opponent::Friend));
    for score in &shelf.scores.0 {
        line("score", &score.tally, setup(score.rules, score.opponent));
    }
    for game in &shelf.games {
        let numbers = [game.id, game.cursor() as u32, game.is_scored.into()];
        line("game", &numbers, game.at_end().link(false));
    }
    text + "end"
}

pub fn read(text: &str) -> Result<Save, SaveError> {
    let (heading, body) = text.split_once('\n').unwrap_or((text, ""));
    let save = match heading.strip_prefix("version ").and_then(|number| number.parse().ok()) {
        Some(VERSION) => read_body(body),
        Some(0) | None => None,
        Some(_) => return Err(SaveError::NewerVersion),
    };
    save.ok_or(SaveError::Unreadable)
}

fn read_body(body: &str) -> Option<Save> {
    let mut save = Save::default();
    // Text cut short anywhere lacks its last line.
    for line in body.strip_suffix("\nend")?.split('\n') {
        let mut words: Vec<&str> = line.split(' ').collect();
        let link = Link::parse_unlimited(words.pop()?).ok()?;
        let mut numbers = Vec::new();
        for word in words.get(1..)? {
            numbers.push(word.parse::<u32>().ok()?);
        }
        let (rules, opponent) = (link.record.rules(), link.players.opponent);
        match (words[0], &numbers[..]) {
            ("tricky", []) => save.settings.last_tricky = rules.tricky()?,
            ("next", []) => (save.settings.rules, save.settings.hints) = (rules, link.hints),
            ("score", &[wins, draws, losses]) => {
                save.shelf.scores.0.push(Score { opponent, rules, tally: [wins, draws, losses] });
            }
            ("game", &[id, cursor, scored @ (0 | 1)]) => {
                let mut game = Game { id, is_scored: scored == 1, ..Game::from_link(link) };
                game.record.seek(cursor as usize);
                save.shelf.games.push(game);
            }
            _ => return None,
        }
    }
    Some(save)
}
