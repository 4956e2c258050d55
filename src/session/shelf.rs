use super::{Game, Scores};

/// How many games are kept, besides the one on the board.
const PAST_GAMES: usize = 50;

/// The games and scores that every tab shares.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    /// The one played last comes first.
    pub games: Vec<Game>,
    pub scores: Scores,
}

impl Shelf {
    /// The games with a move in them, other than the one on the board, newest first.
    pub fn past(&self, on_board: &Game) -> Vec<&Game> {
        self.games.iter().filter(|game| game.id != on_board.id && !game.is_blank()).collect()
    }

    /// The kept game that `linked` shows, or that it carries on from.
    pub(super) fn recognise(&self, linked: &Game) -> Option<Game> {
        if let Some(same) = self.games.iter().find(|kept| kept.looks_like(linked)) {
            // Every game looks alike before its first move.
            return (linked.cursor() > 0).then(|| same.clone());
        }
        let earlier = self.games.iter().find(|kept| !kept.is_blank() && kept.leads_to(linked))?;
        let is_scored = earlier.is_scored || linked.is_scored;
        Some(Game { id: earlier.id, is_scored, ..linked.clone() })
    }

    pub(super) fn game(&self, id: u32) -> Option<&Game> {
        self.games.iter().find(|game| game.id == id)
    }

    /// Keeps `game` first, in place of any older copy of it.
    pub(super) fn keep(&mut self, game: &Game) {
        self.games.retain(|kept| kept.id != game.id && !kept.is_blank());
        self.games.insert(0, game.clone());
        self.games.truncate(PAST_GAMES + 1);
    }
}
