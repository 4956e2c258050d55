//! Lays out the page, handing each component the plain values that it shows.

use tricky_tic_tac_toe::machine::Solution;
use yew::prelude::*;

use crate::browser::{address, share};
use crate::components::tag::{Tag, list, tag};
use crate::components::{
    Board, ModeSelector, StatusBar, alert, confirm_reset, copy_by_hand, modal, move_field,
    odds_bar, past_games, review_panel, score_card, switches, toolbar,
};
use crate::session::{Action, Dialog, Problem, Session};
use crate::words::{hints, problems, status};

pub fn view(session: &Session, on_action: &Callback<Action>) -> Html {
    let alert = problems::alert(session).map(|text| alert(text, on_action));
    let dialog = session.dialog.as_ref().map(|open| dialog(open, session, on_action));
    list(vec![
        play_area(session, on_action).into(),
        settings(session, on_action).into(),
        alert.map(Html::from).unwrap_or_default(),
        dialog.map(Html::from).unwrap_or_default(),
    ])
}

fn play_area(session: &Session, on_action: &Callback<Action>) -> Tag {
    let Session { game, settings, notice, .. } = session;
    let position = *game.position();
    let is_move_refused =
        matches!(session.problem, Some(Problem::Unreadable(_) | Problem::Refused(_)));
    let status_bar = html! {
        <StatusBar
            {position}
            players={game.players}
            recent={game.recent()}
            notice={*notice}
            headline={status::headline(game)}
        />
    };
    let board = html! {
        <Board
            {position}
            recent={game.recent()}
            hints={session.hints()}
            is_waiting={game.machine_to_move().is_some()}
            on_action={Some(on_action.clone())}
        />
    };
    tag("section")
        .attrs(&[("class", "play"), ("aria-label", "Game")])
        .child(status_bar)
        .child(board)
        .child(toolbar(game, share::has_share_sheet(), on_action))
        .maybe(settings.hints.then(|| outlook(session)))
        .child(move_field(is_move_refused, on_action))
}

/// Who is ahead: exactly on 3 by 3, and as the search sees it on larger boards.
fn outlook(session: &Session) -> Tag {
    let position = session.game.position();
    if let Some(solution) = Solution::of(position.rules()) {
        return odds_bar(solution.odds(position), position.to_move());
    }
    let text = session.suggestion().map(|found| hints::suggestion(found, position.to_move()));
    tag("p").class("suggestion").attr("aria-live", "polite").changing_text(text.unwrap_or_default())
}

fn settings(session: &Session, on_action: &Callback<Action>) -> Tag {
    let Session { game, settings, shelf, .. } = session;
    tag("section")
        .attrs(&[("class", "panel"), ("aria-label", "Settings")])
        .child(switches(*settings, game.record.rules(), on_action))
        .child(score_card(game, shelf.scores.tally(game), on_action))
        .child(html! { <ModeSelector players={game.players} rules={settings.rules} {on_action} /> })
}

fn dialog(dialog: &Dialog, session: &Session, on_action: &Callback<Action>) -> Tag {
    let Session { game, shelf, .. } = session;
    let (title, class, content) = match dialog {
        Dialog::Review(review) => ("Review", "review", review_panel(review, on_action)),
        Dialog::PastGames => ("Past games", "past", past_games(&shelf.past(game), on_action)),
        Dialog::ConfirmReset => ("Reset the score?", "", confirm_reset(game, on_action)),
        Dialog::Link => ("Link to this game", "", copy_by_hand(address::url(session))),
    };
    modal(title, content, on_action).class(class)
}
