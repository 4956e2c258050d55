//! Lays out the page, handing each component the plain values that it shows.

use tricky_tic_tac_toe::machine::Solution;
use yew::prelude::*;

use crate::components::{
    Board, ModeSelector, MoveField, StatusBar, alert, odds_bar, review_dialog, switches, toolbar,
};
use crate::session::{Action, Problem, Session, exact_hints};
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
                { toolbar(game, on_action) }
                if let Some(solution) = solution {
                    { odds_bar(solution.odds(&position), position.to_move()) }
                }
                <MoveField accepted={session.typed_moves} is_refused={is_move_refused} {on_action} />
            </section>
            <section class="panel" aria-label="Settings">
                { switches(*settings, position.rules(), on_action) }
                <ModeSelector players={game.players} rules={settings.rules} {on_action} />
            </section>
            if let Some(problem) = &session.problem {
                { alert(problems::problem(problem), on_action) }
            }
            if let Some(review) = &session.review {
                { review_dialog(review, on_action) }
            }
        </>
    }
}
