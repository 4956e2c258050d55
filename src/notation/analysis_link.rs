use super::link_reader::replay;
use super::{Fields, Link, LinkError};
use crate::game::Record;

/// What a link says of the analysis board, besides its game.
pub struct AnalysisKeys {
    /// The game that the link's moves are a variation of.
    pub main: Option<Record>,
    /// How many turns are on the board, which may be more than there are. With none, the review chooses.
    pub cursor: Option<usize>,
}

impl AnalysisKeys {
    /// `None` if the link is not for the analysis board.
    pub fn of(fields: &Fields, link: &Link) -> Result<Option<Self>, LinkError> {
        match fields.get("analyse") {
            None | Some("off") => return Ok(None),
            Some("on") => {}
            Some(_) => return Err(fields.refuse("analyse", "on or off")),
        }
        let main = replay(*link.record.start(), fields.list("main"), Link::MAX_TURNS)?;
        let cursor = match fields.get("at") {
            Some("mistake") => None,
            _ => Some(fields.parse("at", "mistake or 0, 1, 2…")?.unwrap_or(usize::MAX)),
        };
        Ok(Some(Self { main: fields.get("main").map(|_| main), cursor }))
    }
}
