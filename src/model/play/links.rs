//! What a link opens. docs/formats.md has the rules.

use super::received::received;
use super::start_game::able_to_play;
use super::{Context, Effect, Origin, Play};
use crate::game::{Position, Turn};
use crate::machine::{Level, Plan};
use crate::model::values::{Game, Standing};
use crate::notation::route::Route;
use crate::notation::{GameId, Link, Opponent};

impl Play {
    /// A fresh page has a bare address, so that a bookmark of it leads back to the last game.
    pub fn route(&self) -> Route {
        let link = match self.origin {
            _ if !self.game.is_blank() || self.game.is_by_link() => self.game.link(),
            Origin::Link { .. } => self.game.position_link(),
            Origin::Here => return Route::Bare,
        };
        Route::Play(Link { hints: self.has_linked_hints(), ..link })
    }

    pub(super) fn open_link(&mut self, mut link: Link, context: &mut Context) {
        let origin = Origin::Link { hints: link.hints };
        let known = link.id.and_then(|id| self.find(id, context));
        let is_by_hand = link.players.opponent == Opponent::Friend && link.sender.is_some();
        match known {
            // Only its room can move a remote game on, until a player turns to links.
            Some(game) if game.is_remote() && !is_by_hand => return self.open(game, context),
            // The friend may still be in the room that this game has left.
            Some(ref game) if game.is_by_link() => {}
            // A remote game's address is no invitation. To anyone else it is a plain position.
            _ if link.players.opponent == Opponent::Remote => {
                if link.record.turns().is_empty() {
                    self.effects.push(Effect::OfferInvitation);
                }
                link.id = link.id.map(|id| GameId::named(&format!("copy of {id}")));
                link.sender = None;
            }
            _ => {}
        }
        link.players = able_to_play(link.players, link.record.rules(), context.preferences);
        let game = match link.id {
            Some(id) => self.identified(id, link, context),
            None => self.anonymous(Game::from_link(context.fresh_id(), link), context),
        };
        self.open(Game { is_helped: game.is_helped || is_rigged(&game), ..game }, context);
        self.origin = origin;
    }

    fn identified(&mut self, id: GameId, link: Link, context: &mut Context) -> Game {
        let (has_sender, known) = (link.sender.is_some(), self.find(id, context));
        let linked = received(id, link, known.as_ref(), context);
        match known {
            Some(known) => self.reconcile(linked, known, has_sender, context),
            // The game has ended here and been deleted, and this link is from before its end.
            None if linked.outcome().is_none() && context.past.is_scored(id) => {
                self.apart(linked, Standing::SecondTry, context)
            }
            None => linked,
        }
    }

    /// A link with no identity opens exactly its position. If that is where a game here was
    /// left, but for the machine's reply, it is that game.
    fn anonymous(&self, linked: Game, context: &Context) -> Game {
        let turns = linked.record.turns();
        let is_same = |known: &&Game| {
            let is_private =
                known.series.far_away().is_some() || known.standing == Standing::SecondTry;
            let is_left_there = match known.record.turns().strip_prefix(turns) {
                Some([]) => known.ending == linked.ending,
                Some([_]) => linked.machine_to_move().is_some() && known.outcome().is_none(),
                _ => false,
            };
            is_left_there
                && known.has_setup_of(&linked)
                && !known.is_remote()
                && (known.id == self.game.id || !is_private)
        };
        match [&self.game].into_iter().chain(context.past.recent_games()).find(is_same) {
            Some(known) if !linked.is_blank() => {
                Game { record: linked.record.clone(), ..known.clone() }
            }
            _ if linked.is_between_friends() && linked.outcome().is_none() => {
                linked.between(context.preferences.pair())
            }
            _ => linked,
        }
    }

    pub(super) fn drop_linked_hints(&mut self) {
        if self.has_linked_hints() {
            self.origin = Origin::Link { hints: false };
            self.effects.push(Effect::Changed);
        }
    }
}

/// Whether a link has given the person a head start: marks that were set up, or a move of
/// Perfect's that it would never make.
fn is_rigged(game: &Game) -> bool {
    let is_made_up = |(before, turn): (Position, &Turn)| {
        game.players().machine_for(before.to_move()) == Some(Level::Perfect)
            && matches!(Level::Perfect.plan(&before), Plan::Pick(its) if !its.contains(turn.square))
    };
    game.machine().is_some()
        && (game.record.is_set_up()
            || game.record.positions().zip(game.record.turns()).any(is_made_up))
}
