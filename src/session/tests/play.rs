use super::*;

fn after(link: &str, actions: &[Action]) -> Session {
    let mut session = opened(link);
    for action in actions {
        session.apply(action.clone(), &mut dice(0));
    }
    session
}

#[test]
fn a_reply_counts_once_and_only_for_the_turn_it_was_asked_for() {
    let reply = Action::Reply(opened("moves=b2").ticket, square("a1"));
    assert_eq!(moves(&after("moves=b2", &[reply.clone(), reply.clone()]).game), "b2.a1");
    for detour in [Action::NewGame, Action::Undo] {
        let session = after("moves=b2", &[detour, Action::Play(square("b2")), reply.clone()]);
        assert_eq!(moves(&session.game), "b2");
    }
}

#[test]
fn undo_and_redo_stop_on_the_persons_turns() {
    let link = "side=o&moves=a1.b2.c3.b1.b3";
    let undone = [Action::Undo, Action::Undo, Action::Undo, Action::Redo];
    let seen = [1, 2, 3, 4].map(|count| moves(&after(link, &undone[..count]).game));
    assert_eq!(seen, ["a1.b2.c3", "a1", "a1", "a1.b2.c3"]);
}

#[test]
fn a_new_move_rolls_afresh() {
    let (mut session, mut dice) = (opened("vs=friend&tricky=50"), dice(1));
    let mut seen = std::collections::HashSet::new();
    for _ in 0..200 {
        session.apply(Action::Play(square("b2")), &mut dice);
        seen.insert(moves(&session.game));
        session.apply(Action::Undo, &mut dice);
    }
    assert_eq!(seen.len(), 10);
}

#[test]
fn new_rules_wait_only_for_a_game_in_progress() {
    let larger = Rules::new(5, 4).unwrap();
    for (link, waits) in [
        ("", false),
        ("side=o&moves=b2", false),
        ("moves=b2.a1", true),
        ("moves=a1.a2.b1.b2.c1", false),
    ] {
        let session = after(link, &[Action::SetRules(larger)]);
        assert_eq!(session.game.looks_like(&game(link)), waits, "{link}");
        assert_eq!(session.notice == Some(Notice::RulesWait), waits, "{link}");
        assert_eq!(
            after(link, &[Action::SetRules(larger), Action::NewGame]).game.record.rules(),
            larger
        );
    }
}

#[test]
fn a_strike_reports_the_mark_that_it_cleared() {
    let game = game("vs=friend&tricky=50&moves=a1-c3.b1-a1.c1-a1.a1-a1.a1.b2-a1");
    let cleared =
        [0, 1, 2, 3, 4, 5].map(|turn| game.happening(turn).cleared.map(|mark| mark.name()));
    assert_eq!(cleared, [None, Some("x"), None, Some("o"), None, Some("x")]);
}
