use super::{Editor, Study};
use crate::game::{Record, Turn};
use crate::notation::{GameId, Link, Opponent};

impl Study {
    /// The fragment that opens the board as it is. docs/formats.md has its keys.
    pub fn address(&self) -> String {
        let mut link = Link { record: self.lines.record().clone(), ..self.game.link() };
        link.record.seek(usize::MAX);
        link.id.take_if(|id| *id == GameId::default());
        // Moves that were only tried are no machine's.
        if self.review.is_none() {
            link.players.opponent = Opponent::Friend;
        }
        if let Some(Ok(position)) = self.editor.as_ref().map(Editor::position) {
            return format!(
                "{}&analyse=on",
                Link::new(Record::starting_at(position), link.players)
            );
        }
        let (cursor, mut address) = (self.lines.cursor(), link.to_string());
        if self.lines.current() > 0 {
            let main = Vec::from_iter(self.lines.all()[0].iter().map(Turn::to_string));
            address += &format!("&main={}", main.join("."));
        }
        if self.is_asking() {
            address += "&at=mistake";
        } else if cursor < link.record.turns().len() {
            address += &format!("&at={cursor}");
        }
        address + "&analyse=on"
    }
}
