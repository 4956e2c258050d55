//! Lays out the page, handing each component the plain values that it shows.

use tricky_tic_tac_toe::machine::Solution;
use yew::prelude::*;

use crate::browser::{address, share};
use crate::components::{
    Board, Modal, ModeSelector, MoveField, StatusBar, alert, confirm_reset, copy_by_hand, odds_bar,
    past_games, review_panel, score_card, switches, toolbar,
};
use crate::session::{Action, Dialog, Problem, Session, exact_hints};
use crate::words::{problems, status};

pub fn view(session: &Session, on_action: &Callback<Action>) -> Html {
    let Session { game, settings, .. } = session;
    let position = *game.position();
    let hints = if settings.hints { exact_hints(&position) } else { Vec::new() };
    let solution = settings.hints.then(|| Solution::of(position.rules())).flatten();
    let is_move_refused =
        matches!(session.problem, Some(Problem::Unreadable(_) | Problem::Refused(_)));

    html! {
        <>
            <section class="play" aria-label="Game">
                <StatusBar
                    {position}
                    players={game.players}
                    recent={game.recent()}
                    notice={session.notice}
                    headline={status::headline(game)}
                />
                <Board
                    {position}
                    recent={game.recent()}
                    {hints}
                    is_waiting={game.machine_to_move().is_some()}
                    on_action={Some(on_action.clone())}
                />
                { toolbar(game, share::has_share_sheet(), on_action) }
                if let Some(solution) = solution {
                    { odds_bar(solution.odds(&position), position.to_move()) }
                }
                <MoveField accepted={session.typed_moves} is_refused={is_move_refused} {on_action} />
            </section>
            <section class="panel" aria-label="Settings">
                { switches(*settings, position.rules(), on_action) }
                { score_card(game, session.shelf.scores.tally(game), on_action) }
                <ModeSelector players={game.players} rules={settings.rules} {on_action} />
            </section>
            if let Some(text) = problems::alert(session) {
                { alert(text, on_action) }
            }
            { for session.dialog.iter().map(|dialog| modal(dialog, session, on_action)) }
        </>
    }
}

fn modal(dialog: &Dialog, session: &Session, on_action: &Callback<Action>) -> Html {
    let Session { game, shelf, .. } = session;
    let (title, class, children) = match dialog {
        Dialog::Review(review) => ("Review", "review", review_panel(review, on_action)),
        Dialog::PastGames => ("Past games", "past", past_games(&shelf.past(game), on_action)),
        Dialog::ConfirmReset => ("Reset the score?", "", confirm_reset(game, on_action)),
        Dialog::Link => ("Link to this game", "", copy_by_hand(address::url(session))),
    };
    // The key makes each dialog open afresh, and so take the focus.
    html! { <Modal key={title} {title} {class} {on_action}>{ children }</Modal> }
}
