//! Runs other programs as players, and plays games between any players.

pub mod arena;
pub mod bug;
pub mod clock;
pub mod patience;
pub mod process;
pub mod protocols;
pub mod sandbox;
pub mod score;
pub mod scratch;

/// Someone else's text, with whatever could steer a terminal spelt out.
pub fn plain(text: &str) -> String {
    let spelt = |character: char| match character {
        '"' | '\'' | '\\' => character.to_string(),
        // An accent on its own would be spelt out too, so it is tried after a letter.
        _ => format!("a{character}").escape_debug().skip(1).collect(),
    };
    text.chars().map(spelt).collect()
}
