//! Which series a link's game is in on this device, and on which side.

use super::Context;
use crate::model::values::{FarAway, Game, Meeting, Series, Standing};
use crate::notation::{GameId, Link, Sender};

/// `known` is the game here that has the link's identity.
pub(super) fn received(
    id: GameId,
    link: Link,
    known: Option<&Game>,
    context: &mut Context,
) -> Game {
    let sender = link.sender;
    let mut game = Game::from_link(id, link);
    let is_second_try = sender.is_some_and(|it| it.is_second_try);
    game.standing = if is_second_try { Standing::SecondTry } else { Standing::Counts };
    game.revision = sender.map_or(game.revision, |it| it.revision);

    let own = known.filter(|it| !it.series.is_others());
    let placed = match (own, sender) {
        (Some(own), _) if own.is_in_match() => Some(game.clone().seated_like(own)),
        _ if game.machine().is_some() => against_machine(&game, own, sender),
        (_, Some(sender)) => from_sender(&game, known, sender, context),
        (_, None) => from_nobody(&game, own),
    };
    // Other people's play gets a new series, so that no link from here can pass for one of theirs.
    placed.unwrap_or_else(|| {
        let meeting = Meeting::Watched(game.players().opponent);
        Game { series: Series { id: context.fresh_id(), meeting }, ..game }
    })
}

// Each of these is `None` for other people's play.

fn against_machine(game: &Game, own: Option<&Game>, sender: Option<Sender>) -> Option<Game> {
    let own = own.filter(|own| sender.is_none_or(|it| it.series == own.series.id))?;
    Some(game.clone().seated_like(own))
}

/// A series that is new here can be joined while its game is open, or if that game is known.
fn from_sender(
    game: &Game,
    known: Option<&Game>,
    sender: Sender,
    context: &Context,
) -> Option<Game> {
    // A game from an earlier release has a series of its own, until a link names the friend's.
    let of_game = known.and_then(|it| {
        let ends = it.series.far_away()?;
        Some(if it.series.id == sender.series {
            ends
        } else {
            FarAway { here: sender.member.other(), ..ends }
        })
    });
    let is_known = known.is_some_and(|it| !it.series.is_others() || it.is_remote());
    let series = match of_game.or_else(|| context.past.far_series(sender.series)?.far_away()) {
        Some(ends) => Series { id: sender.series, meeting: Meeting::ByLink(ends) },
        None if game.outcome().is_none() || is_known => {
            Series::by_link(sender.series, sender.member.other())
        }
        None => return None,
    };
    Some(game.clone().in_series(series, sender.member, game.players().side))
}

/// With no sender, whoever is sent a friend's move plays the next one.
fn from_nobody(game: &Game, own: Option<&Game>) -> Option<Game> {
    match own {
        Some(own) if own.is_by_link() => Some(game.clone().seated_like(own)),
        None if game.outcome().is_some() => None,
        _ => Some(game.clone().by_link_as(game.position().to_move())),
    }
}
