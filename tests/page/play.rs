use tricky_tic_tac_toe::game::{Mark, Rules, Variant};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::model::play::Action::{
    AgreeDraw, FinishDraw, NewGame, PlayAgain, Redo, Resume, SetPlayers, SetRules, Tap, Undo,
};
use tricky_tic_tac_toe::model::workshop::{self, watch};
use tricky_tic_tac_toe::model::{Action, Effect, Mood, Offer, Preference, Sound};
use tricky_tic_tac_toe::notation::{Opponent, Players};

use crate::tab::{ALMOST_WON, Tab, open};

fn against(level: Level) -> Action {
    Action::Play(SetPlayers(Players::new(Opponent::Machine(level), Mark::X)))
}

fn tap(name: &str) -> Action {
    Action::Play(Tap(name.parse().unwrap()))
}

#[test]
fn a_stale_pause_or_answer_plays_nothing() {
    for link in ["vs=first", "size=7&vs=perfect"] {
        let mut tab = open(link);
        let stale = std::mem::take(&mut tab.run(tap("b2")).waiting);
        let fresh = std::mem::replace(&mut tab.act(Undo).run(tap("c3")).waiting, stale);
        assert_eq!(tab.settle().moves(), "c3");
        tab.waiting = [fresh.clone(), fresh].concat();
        assert_eq!(tab.settle().model.game().cursor(), 2);
    }
}

#[test]
fn undo_and_redo_stop_on_the_persons_turns() {
    let mut tab = open("vs=first&side=o&moves=a1.b2.b1.c1.a2");
    assert_eq!(tab.act(Undo).moves(), "a1.b2.b1");
    assert_eq!(tab.act(Undo).act(Undo).moves(), "a1");
    assert_eq!(tab.act(Redo).moves(), "a1.b2.b1");
}

#[test]
fn a_new_move_rolls_afresh() {
    let mut tab = open("vs=friend&tricky=90");
    let rolls: std::collections::HashSet<_> =
        (0..200).map(|_| tab.act(Undo).play("b2").moves()).collect();
    assert_eq!(rolls.len(), 10);
}

#[test]
fn a_new_opponent_or_new_rules_start_a_new_game_and_offer_the_way_back() {
    for change in [against(Level::Perfect), Action::Play(SetRules(Rules::of(Variant::Misere)))] {
        let mut tab = open("vs=first");
        let id = tab.play("b2 c1").model.game().id;
        assert_eq!(tab.run(change).settle().moves(), "");
        assert_eq!(tab.model.offer(), Some(Offer::GoBack(id)));
        assert_eq!(tab.act(Resume(id)).play("a3").tally(), [1, 0, 0]);
        assert_eq!(tab.run(against(Level::Perfect)).tally(), [0, 0, 0]);
    }
}

#[test]
fn a_double_tap_is_one_turn_even_if_lightning_empties_the_square() {
    let mut tab = open("vs=friend&tricky=90&clear=marked");
    while tab.act(NewGame).play("b2").moves() != "b2-b2" {}
    assert_eq!(tab.run_after(200, tap("b2")).moves(), "b2-b2");
    assert_eq!(tab.run_after(600, tap("b2")).model.game().cursor(), 2);
}

#[test]
fn a_move_that_is_typed_too_early_is_explained_until_it_is_played() {
    let mut tab = open("vs=first");
    assert!(tab.run(tap("b2")).run(Action::Type("c3".into())).alert().contains("Wait a moment"));
    assert!(tab.settle().alert().ends_with("before your turn. Press Enter to play it now."));
    assert_eq!(tab.run(Action::Type("c3".into())).moves(), "b2.a1.c3");
    assert_eq!(tab.settle().alert(), "");
}

#[test]
fn a_link_typed_as_a_move_opens() {
    let link = format!("https://example.com/{}/#vs=friend&moves=b2.a1", "x".repeat(100));
    assert_eq!(open("").run(Action::Type(link)).moves(), "b2.a1");
}

#[test]
fn the_planner_stands_in_under_its_own_name_until_the_engine_answers() {
    let mut tab = open("size=11&vs=perfect&moves=a1.k11.b1.k9.c1.k7.d1");
    let Some(Effect::AskEngine(ticket, _)) = tab.waiting.pop() else {
        panic!("it needs the search")
    };
    assert!(tab.hear(Action::Answered(ticket, None)).settle().moves().ends_with(".e1"));
    assert!(tab.alert().contains("Hard plays in its place"));
    let opponent = |tab: &Tab| tab.model.players().opponent.name();
    assert_eq!(opponent(&tab), "planner");
    assert_eq!(opponent(tab.play("f6")), "perfect");
    assert_eq!(tab.alert(), "");
}

impl Tab {
    /// Lets everything else go on, while each question to a worker fails.
    fn fail_engine(&mut self) -> &mut Self {
        while let Some(effect) = self.waiting.pop() {
            match effect {
                Effect::AskEngine(ticket, _) => self.hear(Action::Answered(ticket, None)),
                Effect::Wait(_, action) => self.hear(*action),
                _ => self,
            };
        }
        self
    }
}

#[test]
fn where_nothing_can_stand_in_the_page_says_so_and_can_try_again() {
    type Case = (&'static str, fn(&mut Tab), fn(&Tab) -> bool);
    let cases: [Case; 4] = [
        (
            "size=7&learn=watch",
            |tab| _ = tab.run(Action::Workshop(workshop::Action::Watch(watch::Action::Advance))),
            |tab| !tab.watched().record.turns().is_empty(),
        ),
        (
            "size=7&vs=friend&moves=d4.c3",
            |tab| _ = tab.review(),
            |tab| tab.study().review().unwrap().is_ready(),
        ),
        (
            "game=vanishing&vs=friend&moves=b1.a3.b2.c1",
            |tab| _ = tab.paste("puzzle=mistakes"),
            |tab| !tab.learning().is_searching(),
        ),
        ("size=7&vs=friend&hints=on&moves=d4", |_| {}, |tab| tab.model.hints().is_some()),
    ];
    for (link, start, is_answered) in cases {
        let mut tab = open(link);
        start(&mut tab);
        for _ in 0..2 {
            assert_eq!(tab.fail_engine().alert(), "The strong machine could not start.", "{link}");
            assert!(!is_answered(&tab), "{link}");
            tab.run(Action::Retry);
        }
        assert!(is_answered(tab.settle()) && tab.alert().is_empty(), "{link}: {}", tab.alert());
    }
}

#[test]
fn an_ending_says_who_won_and_how_well_the_person_played() {
    for (link, ending) in [
        ("vs=first&moves=a1.a2.b1.b2.c1", "You played c1. Good moves: 2 of 2 You win!"),
        ("moves=a1.b2.c3.b1.c1.b3", "played b3. Good moves: 0 of 1 Good try! The machine wins."),
        ("tricky=50&moves=b1.b2-b2.a1.c1-c1.c1", "You played c1. Good moves: 1 of 3 You win!"),
        ("tricky=50&moves=a1.b2.c3.b1.c1.b3", "Good moves: 1 of 3 Good try! The machine wins."),
        ("size=4&line=3&tricky=50&moves=a1.d4.b1.d3-a4.c1", "You played c1. You win!"),
        ("tricky=50&moves=a1.b2.c3.b1.b3.a3.c1.c2.a2", "It’s a draw."),
        ("game=misere&vs=friend&moves=a1.a2.b1.b2.c1", "O wins!"),
        ("size=4&line=3&tricky=50&vs=friend&moves=a1.a2-a2.b1.b2.c1", "X played c1. X wins!"),
    ] {
        assert!(open(link).status().ends_with(ending), "{}", open(link).status());
    }
}

#[test]
fn a_dead_game_can_be_finished_in_one_tap() {
    assert_eq!(open("vs=friend&moves=a1.b2.c3.b1.b3.a3").model.offer(), None);
    let mut tab = open("vs=friend&moves=a1.b2.c3.b1.b3.a3.c1.c2");
    assert_eq!(tab.model.offer(), Some(Offer::FinishDraw));
    assert_eq!(tab.act(FinishDraw).tally(), [0, 1, 0]);
}

#[test]
fn vanishing_can_be_called_a_draw_once_neither_side_can_win() {
    let mut tab = open("game=vanishing&vs=perfect&hints=on&moves=b2");
    while tab.settle().model.game().cursor() < 12 {
        assert_eq!(tab.act(AgreeDraw).model.offer(), None);
        let best = tab.model.hints().unwrap().best.first().unwrap();
        tab.act(Tap(best));
    }
    assert_eq!(tab.model.offer(), Some(Offer::AgreeDraw));
    assert!(tab.act(AgreeDraw).reopen().status().ends_with("It’s a draw."));
    let free = tab.model.game().position().legal_moves().first().unwrap();
    assert!(tab.act(Tap(free)).status().starts_with("This game is over."));
    assert_eq!(tab.act(Undo).settle().act(Redo).tally(), [0, 1, 0]);
}

#[test]
fn friends_have_names_and_take_turns_to_start() {
    let mut tab = open("");
    tab.meet("", " {{name}} <b>\nand far too long", None).paste(ALMOST_WON);
    assert_eq!(tab.play("c1").act(PlayAgain).status(), "{{name}} <b>and’s turn.");
    assert_eq!(tab.act(NewGame).status(), "X’s turn.");
}

#[test]
fn a_name_cannot_turn_the_text_around_it() {
    let mut tab = open("vs=friend");
    assert_eq!(tab.meet("A\u{202e}n\u{2067}n", "", None).status(), "Ann’s turn.");
    assert_eq!(tab.rename(Mark::X, "نور").status(), "\u{2068}نور\u{2069}’s turn.");
}

#[test]
fn a_turn_has_its_sounds_unless_they_are_muted() {
    for (is_muted, expected) in [(false, vec![Sound::Mark(Mark::X), Sound::Win]), (true, vec![])] {
        let mut tab = open(ALMOST_WON);
        let clock = tab.run(Action::Prefer(Preference::Muted(is_muted))).reopen().clock();
        let mut effects = tab.model.request(tap("c1"), clock);
        effects.retain(|effect| matches!(effect, Effect::Sound(_)));
        assert_eq!(effects, Vec::from_iter(expected.into_iter().map(Effect::Sound)));
    }
}

#[test]
fn the_machine_thinks_cheers_and_sulks() {
    let mood = |tab: &Tab| Mood::of(tab.model.game());
    let mut tab = open("vs=first");
    assert_eq!(mood(&tab), Mood::Calm);
    assert_eq!(mood(tab.run(tap("b2"))), Mood::Thinking);
    assert_eq!(mood(tab.settle().play("c1 a3")), Mood::Sulking);
    assert_eq!(mood(tab.act(NewGame).play("b2 a2 b3")), Mood::Cheering);

    let draw = "moves=a1.b2.c3.b1.b3.a3.c1.c2.a2";
    assert_eq!(mood(&open(&format!("vs=perfect&{draw}"))), Mood::Calm);
    assert_eq!(mood(&open(&format!("vs=peacemaker&{draw}"))), Mood::Cheering);
    let struck = |square| mood(&open(&format!("tricky=50&moves=b2.a1-{square}")));
    assert_eq!(["b2", "a1", "c3"].map(struck), [Mood::Cheering, Mood::Sulking, Mood::Calm]);
    assert_eq!(mood(open("tricky=50&moves=b2.a1-b2").act(Undo)), Mood::Calm);
}
