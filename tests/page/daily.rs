//! The daily puzzle's result, and the streak.

use tricky_tic_tac_toe::model::learn::attempt::Action::{Help, Play};
use tricky_tic_tac_toe::model::learn::{Source, Status};
use tricky_tic_tac_toe::model::progress::Exercise;
use tricky_tic_tac_toe::words::learn::cost_of_help;

use crate::tab::{Tab, open};

fn daily(tab: &mut Tab) -> &mut Tab {
    let today = tab.today;
    tab.reopen().today = today;
    tab.paste("puzzle=daily").settle()
}

fn emblem(tab: &Tab) -> String {
    tab.model.progress().tries(Exercise::Daily(tab.today)).emblem()
}

/// Three days are solved, and it is the fourth.
fn with_a_streak() -> Tab {
    let mut tab = open("");
    for _ in 0..3 {
        daily(&mut tab).solve();
        tab.today = tab.today.next_day().unwrap();
    }
    tab
}

#[test]
fn the_result_is_what_happened_over_all_visits_and_it_opens_solved() {
    let mut tab = open("");
    daily(&mut tab).miss();
    daily(&mut tab).miss();
    assert_eq!(emblem(daily(&mut tab).solve()), "🟥🟥🟩");
    assert_eq!(daily(&mut tab).attempt().status, Status::Solved);
    assert_eq!(emblem(open("").import(&tab.export())), "🟥🟥🟩");
    let mut shown = open("");
    daily(&mut shown).step(Help).step(Help);
    assert_eq!(emblem(daily(&mut shown).solve()), "💡");
}

#[test]
fn tomorrows_puzzle_does_not_hide_the_streak() {
    let mut tab = with_a_streak();
    tab.paste(&format!("puzzle={}", tab.today.next_day().unwrap())).settle().solve();
    assert_eq!(tab.model.progress().streak(tab.today), 3);
    daily(&mut tab).solve();
    assert_eq!(tab.model.progress().streak(tab.today), 5);
}

#[test]
fn help_says_what_it_costs_before_and_after() {
    let mut tab = with_a_streak();
    let told = |tab: &Tab| {
        let (progress, cost) =
            (tab.model.progress(), cost_of_help(tab.attempt(), tab.model.progress()));
        format!("{} {}", progress.streak(tab.today), cost.unwrap_or_default())
    };
    assert_eq!(told(daily(&mut tab)), "3 ");
    assert_eq!(told(tab.step(Help)), "3 If you see the answer, your streak starts again tomorrow.");
    assert_eq!(
        told(tab.step(Help).solve()),
        "0 You saw the answer, so your streak starts again tomorrow."
    );
}

#[test]
fn help_with_todays_puzzle_says_what_it_costs_in_practice_too() {
    let mut tab = with_a_streak();
    let attempt = daily(&mut tab).attempt();
    let wrong = (attempt.position().legal_moves() - attempt.right_moves()).first().unwrap();
    tab.step(Play(wrong)).settle().paste("puzzle=mistakes").settle().step(Help);
    assert_eq!(tab.attempt().source, Source::Practice);
    let cost = cost_of_help(tab.attempt(), tab.model.progress()).unwrap();
    assert_eq!(cost, "If you see the answer, your streak starts again tomorrow.");
}
