//! Games that come and go as links. docs/formats.md says what each link opens.

use super::start_game::able_to_play;
use super::{Context, Effect, Origin, Play};
use crate::game::{Position, Turn};
use crate::machine::{Level, Plan};
use crate::model::values::{Game, Notice, Standing};
use crate::notation::route::Route;
use crate::notation::{Link, Opponent, Players};

/// How a link's game stands to the one here with the same identity.
enum Relation {
    /// It has other rules or players, so the identity is all that they share.
    Unrelated,
    /// It has no turn that the one here lacks.
    Behind,
    /// It goes on from the one here.
    Ahead,
    /// It takes another path, and the one here is still being played.
    Diverged,
    /// It takes another path, and the one here has ended.
    TooLate,
}

impl Relation {
    fn of(linked: &Game, known: &Game) -> Self {
        let turns = linked.record.turns();
        if !linked.has_setup_of(known) {
            Self::Unrelated
        } else if known.record.turns().starts_with(turns) {
            Self::Behind
        } else if known.outcome().is_some() {
            Self::TooLate
        } else if turns.starts_with(known.record.played()) {
            Self::Ahead
        } else {
            Self::Diverged
        }
    }
}

impl Play {
    /// A fresh page has a bare address, so that a bookmark of it leads back to the last game.
    pub fn route(&self) -> Route {
        let link = match self.origin {
            _ if !self.game.is_blank() => self.game.link(),
            Origin::Link { .. } => self.game.position_link(),
            Origin::Here => return Route::Bare,
        };
        Route::Play(Link { hints: self.has_linked_hints(), ..link })
    }

    pub(super) fn open_link(&mut self, mut link: Link, context: &mut Context) {
        let known = link.id.and_then(|id| self.find(id, context));
        // Only its room can move a remote game on. Any other such link is a plain position.
        if let Some(game) = known.clone().filter(Game::is_remote) {
            return self.open(game);
        }
        if link.players.opponent == Opponent::Remote {
            link.players.opponent = Opponent::Friend;
            if link.record.turns().is_empty() {
                self.effects.push(Effect::OfferInvitation);
            }
        }
        link.players = able_to_play(link.players, link.record.rules());
        let origin = Origin::Link { hints: link.hints };
        let game = match (link.id, known) {
            (Some(id), Some(known)) => {
                self.reconcile(received(Game::from_link(id, link)), known, context)
            }
            (Some(id), None) => unknown(received(Game::from_link(id, link))),
            (None, _) => self.anonymous(Game::from_link(context.fresh_id(), link), context),
        };
        self.open(Game { is_helped: game.is_helped || is_rigged(&game), ..game });
        self.origin = origin;
    }

    fn reconcile(&mut self, linked: Game, known: Game, context: &mut Context) -> Game {
        let mut apart = |game, standing| Game { id: context.fresh_id(), standing, ..game };
        match Relation::of(&linked, &known) {
            Relation::Unrelated => apart(linked, Standing::Uncounted),
            Relation::Behind => known.at(known.cursor().max(linked.cursor())),
            Relation::TooLate => apart(linked, Standing::SecondTry),
            Relation::Ahead => continued(known, linked),
            Relation::Diverged => {
                self.effects.push(Effect::Save(apart(known.clone(), Standing::SecondTry).into()));
                self.effects.push(Effect::Notify(Notice::MoveChanged));
                continued(known, linked)
            }
        }
    }

    /// A link with no identity opens exactly its position. If that is where a game here was
    /// left, but for the machine's reply, it is that game.
    fn anonymous(&self, linked: Game, context: &Context) -> Game {
        let turns = linked.record.turns();
        let is_same = |known: &&Game| {
            let is_private = known.link_side.is_some() || known.standing == Standing::SecondTry;
            let is_left_there = match known.record.turns().strip_prefix(turns) {
                Some([]) => true,
                Some([_]) => linked.machine_to_move().is_some() && known.outcome().is_none(),
                _ => false,
            };
            is_left_there
                && known.has_setup_of(&linked)
                && (known.id == self.game.id || !is_private)
        };
        match self.known_games(context).find(is_same) {
            Some(known) if !linked.is_blank() => {
                Game { record: linked.record.clone(), ..known.clone() }
            }
            _ => linked,
        }
    }

    /// Whoever sends a friend the game has made the last move in it.
    pub(super) fn share(&mut self) {
        let may_go_on_by_link = self.game.is_between_friends() && self.game.in_match.is_none();
        if may_go_on_by_link && self.game.outcome().is_none() && self.game.cursor() > 0 {
            self.game.link_side.get_or_insert(self.game.position().to_move().other());
            self.save();
        }
    }

    pub(super) fn play_both_sides(&mut self) {
        self.open(Game { link_side: None, ..self.game.clone() });
    }

    pub(super) fn swap_links(&mut self, context: &mut Context) {
        let side = self.game.players.side;
        self.open(Game {
            id: context.fresh_id(),
            players: Players::new(Opponent::Friend, side),
            standing: Standing::Counts,
            link_side: Some(side),
            ..self.game.clone()
        });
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
        game.players.machine_for(before.to_move()) == Some(Level::Perfect)
            && matches!(Level::Perfect.plan(&before), Plan::Pick(its) if !its.contains(turn.square))
    };
    let is_set_up = *game.record.start() != Position::new(game.rules());
    game.machine().is_some()
        && (is_set_up || game.record.positions().zip(game.record.turns()).any(is_made_up))
}

/// Whoever is sent a friend's move plays the next one.
fn received(linked: Game) -> Game {
    let link_side = linked.is_between_friends().then(|| linked.position().to_move());
    Game { link_side, ..linked }
}

/// It is other people's game, unless it awaits the answer to a friend's move.
fn unknown(game: Game) -> Game {
    if game.is_between_friends() && game.outcome().is_none() {
        return game;
    }
    Game { standing: Standing::Watched, link_side: None, ..game }
}

fn continued(known: Game, linked: Game) -> Game {
    // A second try that a friend has answered counts on their device, and so it does here.
    let is_answered = known.standing == Standing::SecondTry && known.is_between_friends();
    let standing = if is_answered { Standing::Counts } else { known.standing };
    let link_side = if known.in_match.is_some() { None } else { linked.link_side };
    Game { record: linked.record, ending: None, standing, link_side, ..known }
}
