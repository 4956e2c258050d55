//! Makes one game of two copies: a link's, and the one that is known here.

use super::{Context, Effect, Play};
use crate::model::values::{Game, Notice, Standing};
use crate::notation::GameId;

/// What becomes of a link's line.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// It has nothing that the game here lacks.
    Behind,
    /// It takes another path, and the game here stands against it.
    Outranked,
    /// It goes on from the game here.
    Ahead,
    /// It takes another path, and the game here gives way.
    Changed,
    /// It takes another path, and the game here has ended.
    TooLate,
}

impl Line {
    fn of(linked: &Game, known: &Game, has_sender: bool) -> Self {
        let (turns, is_open) = (linked.record.turns(), known.outcome().is_none());
        let is_contest = has_sender && (is_open || known.is_by_link());
        if known.record.turns().starts_with(turns) && !(is_open && linked.ending.is_some()) {
            Self::Behind
        } else if is_open && turns.starts_with(known.record.turns()) {
            Self::Ahead
        } else if is_contest && !linked.outranks(known) {
            Self::Outranked
        } else if is_open && turns.starts_with(known.record.played()) {
            // The turns that differ had been undone here.
            Self::Ahead
        } else if is_open || is_contest {
            Self::Changed
        } else {
            Self::TooLate
        }
    }
}

impl Play {
    pub(super) fn reconcile(
        &mut self,
        linked: Game,
        known: Game,
        has_sender: bool,
        context: &Context,
    ) -> Game {
        let line = Line::of(&linked, &known, has_sender);
        if !linked.has_setup_of(&known) {
            // A game with no move yet may have been sent again under other rules.
            return if known.is_blank() {
                linked
            } else {
                self.apart(linked, Standing::Uncounted, context)
            };
        }
        match (linked.series.is_others(), known.series.is_others()) {
            // Someone else has played on from this person's game.
            (true, false) if line == Line::Behind => known,
            (true, false) => self.apart(linked, Standing::Uncounted, context),
            // It was taken for other people's, before its series was known here.
            (false, true) if !known.is_remote() => linked,
            // The room has counted it. The friend has turned to links, and so has not heard.
            (false, false) if known.is_remote() && known.outcome().is_some() => {
                self.effects.push(Effect::Unsent(known.id, linked.outcome().is_none()));
                known
            }
            _ if line == Line::Behind && !has_sender => {
                self.take_line(line, linked, known, context)
            }
            _ => {
                let known = self.join_series(known, &linked, context);
                self.take_line(line, linked, known, context)
            }
        }
    }

    /// A friend's link shows that a game from this device, or from a room, is now played by link.
    fn join_series(&mut self, known: Game, linked: &Game, context: &Context) -> Game {
        if !linked.is_by_link() {
            known
        } else if known.is_by_link() {
            known.seated_like(linked)
        } else if known.outcome().is_none() {
            self.effects.push(Effect::Unsent(known.id, linked.cursor() < known.cursor()));
            self.turn_to_links(known, linked, context)
        } else if known.is_remote() {
            // A watcher has their seat back, and the room's score has this result already.
            Game { standing: Standing::Uncounted, ..known.seated_like(linked) }
        } else {
            known
        }
    }

    fn take_line(&mut self, line: Line, linked: Game, known: Game, context: &Context) -> Game {
        let latest = known.revision.max(linked.revision);
        let game = match line {
            Line::Behind => known.at(known.cursor().max(linked.cursor())),
            Line::Outranked => {
                self.effects.push(Effect::Notify(Notice::OldLink));
                return known;
            }
            Line::TooLate => return self.apart(linked, Standing::SecondTry, context),
            Line::Ahead | Line::Changed => {
                if line == Line::Changed {
                    let old = self.apart(known.clone(), Standing::SecondTry, context);
                    self.effects.push(Effect::Save(old.into()));
                    // A resignation that crossed with a move has changed none.
                    if !known.record.turns().starts_with(linked.record.turns()) {
                        self.effects.push(Effect::Notify(Notice::MoveChanged));
                    }
                }
                self.effects.push(Effect::Unsent(known.id, false));
                Game {
                    record: linked.record,
                    ending: linked.ending,
                    revision: linked.revision,
                    ..known
                }
            }
        };
        // A finished line keeps its own revision, so that both devices rank it alike.
        if game.outcome().is_some() { game } else { Game { revision: latest, ..game } }
    }

    /// A line that is kept beside the game whose identity it had. Its own follows from its moves,
    /// so a link that is opened again adds no game.
    pub(super) fn apart(&self, game: Game, standing: Standing, context: &Context) -> Game {
        let id = GameId::named(&format!("{} {}", game.id, game.at_end().position_link()));
        self.find(id, context).unwrap_or(Game { id, standing, ..game })
    }
}
