//! Which mistakes come back, and when.

use tricky_tic_tac_toe::model::learn::attempt::Action::{Help, Play};
use tricky_tic_tac_toe::model::learn::{Page, Status};
use tricky_tic_tac_toe::model::play::Action::{NewGame, Undo};
use tricky_tic_tac_toe::model::progress::Exercise;
use tricky_tic_tac_toe::model::{Action, Effect};
use tricky_tic_tac_toe::notation::Link;

use crate::puzzles::FIRST_SET;
use crate::tab::{Tab, open};

const MINUTE_MS: u64 = 60_000;
const DAY_MS: u64 = 24 * 60 * MINUTE_MS;

impl Tab {
    /// Whether there is something to practise so much later. If there is, it is open.
    fn is_due_after(&mut self, ms: u64) -> bool {
        self.browser.0.clock.update(|now| now + ms);
        !matches!(self.paste("puzzle=mistakes").settle().learning().page(), Page::Finished(_))
    }
}

#[test]
fn only_a_move_of_the_players_with_a_provably_better_one_comes_back() {
    for (game, asked) in [
        ("vs=first&side=o&moves=a1.c3", Some("moves=a1")),
        ("vs=first&side=o&tricky=50&moves=a1-c1.b2.b1.c3", Some("tricky=50&moves=a1-c1.b2.b1")),
        (
            "size=7&line=4&vs=first&moves=d4.a1.g7.b1.g1.c1.a7",
            Some("size=7&line=4&moves=d4.a1.g7.b1.g1.c1"),
        ),
        // The machine's mistake, a poor move that only an estimate condemns, and other people's game.
        ("vs=first&moves=b2.b1", None),
        ("size=15&vs=first&moves=h8.i9.a1.i7", None),
        ("vs=friend&id=5&moves=a1.a2.b1.b2.c1", None),
    ] {
        let mut tab = open(game);
        let found = tab.is_due_after(0).then(|| tab.attempt().puzzle.start);
        assert_eq!(found, asked.map(|it| *it.parse::<Link>().unwrap().record.position()), "{game}");
    }
}

#[test]
fn a_solved_mistake_comes_back_less_and_less_often_until_it_is_missed() {
    let mut tab = open("vs=first&side=o&moves=a1.c3");
    assert!(tab.is_due_after(0));
    for days in [1, 3, 7, 21, 60, 60] {
        assert!(!tab.solve().reopen().is_due_after(days * DAY_MS - MINUTE_MS), "{days}");
        assert!(tab.is_due_after(MINUTE_MS), "{days}");
    }
    assert!(!tab.miss().step(Help).solve().is_due_after(9 * MINUTE_MS));
    assert!(tab.is_due_after(MINUTE_MS) && tab.solve().is_due_after(DAY_MS));
}

#[test]
fn a_missed_puzzle_of_any_game_comes_back_the_same_through_a_backup() {
    for set in ["classic-2", "tricky-3", "misere-1", "vanishing-2", "four-1", "ultimate-1"] {
        let mut tab = open(&format!("puzzle={set}"));
        let (puzzle, mut other) = (tab.miss().attempt().puzzle, open(""));
        assert!(other.import(&tab.export()).is_due_after(MINUTE_MS), "{set}");
        assert_eq!(other.attempt().puzzle, puzzle);
    }
}

#[test]
fn practice_makes_up_for_an_answer_that_was_shown() {
    let mut tab = open("puzzle=classic-1");
    assert!(tab.settle().step(Help).step(Help).solve().is_due_after(10 * MINUTE_MS));
    assert!(tab.solve().model.progress().is_solved(Exercise::Puzzle(FIRST_SET, 0)));
}

#[test]
fn the_search_gives_way_to_the_page_after_each_game() {
    let mut tab = open("");
    for first in ["a1", "a3", "c1", "c3"] {
        tab.paste(&format!("vs=friend&moves={first}.b2"));
    }
    tab.paste("learn=on").waiting.retain(|effect| *effect != Effect::FetchPuzzles);
    let mut tasks = 0;
    while let Some(Effect::Wait(0, action)) = tab.waiting.pop() {
        tasks += 1;
        tab.hear(*action);
    }
    assert_eq!((tasks, tab.learning().is_searching(), tab.learning().mistake()), (4, false, None));
}

#[test]
fn todays_puzzle_keeps_the_same_rules_when_it_comes_back_as_practice() {
    let mut missed = open("puzzle=daily");
    assert!(missed.settle().miss().is_due_after(0));
    missed.solve();
    assert_eq!(missed.model.progress().streak(missed.today), 1);

    let mut shown = open("puzzle=daily");
    assert!(shown.settle().miss().is_due_after(0));
    shown.step(Help).step(Help).paste("puzzle=daily").settle().solve();
    assert_eq!(shown.model.progress().streak(shown.today), 0);
}

#[test]
fn a_practised_mistake_that_is_made_again_is_due_and_starts_afresh() {
    let mut tab = open("vs=first&side=o&moves=a1.c3");
    assert!(
        tab.is_due_after(0)
            && tab.solve().is_due_after(DAY_MS)
            && !tab.solve().is_due_after(MINUTE_MS)
    );
    assert!(tab.paste("vs=first&side=o").settle().play("c3").is_due_after(MINUTE_MS));
    assert!(!tab.solve().is_due_after(MINUTE_MS) && tab.is_due_after(DAY_MS));
}

#[test]
fn a_card_that_two_tabs_solve_advances_once_and_is_due_from_the_next_morning() {
    let mut tab = open("vs=first&side=o&moves=a1.c3");
    let mut other = tab.browser.open("learn=on");
    assert!(tab.is_due_after(0) && other.is_due_after(0));
    tab.solve();
    other.catch_up().solve();
    assert!(!tab.catch_up().is_due_after(MINUTE_MS));
    tab.today = tab.today.next_day().unwrap();
    assert!(tab.is_due_after(DAY_MS / 2));
}

#[test]
fn finishing_a_game_does_not_bring_back_its_practised_mistake() {
    let mut tab = open("vs=first&side=o&moves=a1.c3");
    assert!(tab.is_due_after(0));
    tab.solve().run(Action::Close).settle().play("c1");
    assert!(!tab.is_due_after(MINUTE_MS));
}

#[test]
fn a_mistake_that_the_review_finds_in_a_searched_game_comes_back() {
    for game in [
        "size=7&line=4&vs=planner&moves=d4.a5.e4.c4.d5.d3.e3.b5.e2",
        &crate::review::lost_at_ultimate(),
    ] {
        let mut tab = open(game);
        let review = crate::review::reviewed(tab.settle().model.game());
        assert!(tab.is_due_after(0), "{game}");
        let start = tab.attempt().puzzle.start;
        let turn = review.own_mistakes().find(|&turn| *review.before(turn) == start).unwrap();
        assert!(matches!(
            tab.step(Play(review.events(turn).placed)).attempt().status,
            Status::Missed(_)
        ));
        tab.solve();
    }
}

#[test]
fn a_first_move_that_is_practised_and_then_played_again_is_due() {
    let mut tab = open("game=misere&vs=perfect");
    assert!(tab.play("a1").act(NewGame).is_due_after(0));
    assert!(tab.solve().run(Action::Close).play("a1").is_due_after(MINUTE_MS));
}

#[test]
fn a_second_try_does_not_bring_back_the_mistakes_that_it_came_with() {
    let mut tab = open("game=misere&vs=first");
    tab.play("c3").settle().play("c2").settle().play("b3").settle();
    while tab.is_due_after(0) {
        tab.solve();
    }
    assert!(!tab.run(Action::Close).act(Undo).play("a2").is_due_after(MINUTE_MS));
}

#[test]
fn a_slower_win_that_the_quiz_accepts_solves_the_practice_too() {
    let mut tab = open("size=7&line=4&vs=planner&moves=d4.a5.e4.c4.d5.d3.e3.b5.g7");
    assert!(tab.settle().is_due_after(0));
    while tab.attempt().puzzle.start != "size=7&line=4&moves=d4.a5.e4.c4.d5.d3".parse().unwrap() {
        assert!(tab.solve().is_due_after(0));
    }
    assert_eq!(tab.step(Play("f4".parse().unwrap())).attempt().status, Status::Solved);
}
