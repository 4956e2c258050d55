use rand::SeedableRng;
use tricky_tic_tac_toe::game::{SquareSet, Turn};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::machine::judge::Grade;
use tricky_tic_tac_toe::machine::question::{Answer, Basis, Question, Task, Worth};
use tricky_tic_tac_toe::model::analysis::{Action, Review, Study, Walk};
use tricky_tic_tac_toe::model::play::Action::{Tap, Undo};
use tricky_tic_tac_toe::model::{self, Dice, Effect, Game};
use tricky_tic_tac_toe::words::review::summary;

use crate::oracle::larger::{LargerSearch, is_proven_loss};
use crate::oracle::settle;
use crate::tab::{answer, open, sentence};

pub fn reviewed(game: &Game) -> Review {
    let mut review = Review::of(game);
    while let Some(question) = review.question() {
        review.take_answer(&answer(&question).unwrap());
    }
    review
}

fn of_link(link: &str) -> Review {
    reviewed(open(link).model.game())
}

/// The analysis board, where "Review" opens it.
fn opened(link: &str) -> Study {
    let mut study = Study::of(open(link).model.game());
    settle(&mut study, Action::Review, |it| answer(&it).unwrap());
    study
}

/// What the quiz says to a guess.
fn guess(study: &mut Study, square: &str) -> String {
    settle(study, Action::Tap(square.parse().unwrap()), |it| answer(&it).unwrap());
    sentence(study)
}

/// Each turn's caption.
pub fn tour(review: &Review) -> Vec<String> {
    let mut study = Study::of(&review.game);
    let show = |turn| {
        settle(&mut study, Action::Walk(Walk::ToTurn(turn + 1)), |it| answer(&it).unwrap());
        let is_marked_bad =
            study.scene().spots.iter().any(|spot| spot.grade.is_some_and(Grade::is_mistake));
        assert_eq!(is_marked_bad, review.is_mistake(turn));
        sentence(&study)
    };
    (0..review.turns()).map(show).collect()
}

fn played_out(link: &str, person: Level, dice: &mut Dice) -> Review {
    let mut tab = open(link);
    while let Some(square) = person.choose(tab.settle().model.game().position(), dice) {
        tab.act(Tap(square));
    }
    reviewed(tab.model.game())
}

#[test]
fn a_perfect_player_loses_nothing_to_skill_and_luck_averages_out() {
    let mut dice = Dice::seed_from_u64(1);
    let ledgers = Vec::from_iter(
        (0..1500).map(|_| played_out("tricky=50", Level::Perfect, &mut dice).ledger()),
    );
    assert!(
        ledgers.iter().all(|ledger| ledger.own_skill.abs() < 1e-7 && ledger.other_skill > -1e-7)
    );
    assert!(ledgers.iter().any(|ledger| ledger.luck.abs() > 0.5));
    assert!((ledgers.iter().map(|ledger| ledger.luck).sum::<f64>() / 1500.0).abs() < 0.06);
}

#[test]
fn it_opens_on_the_worst_mistake_and_asks_for_the_better_move() {
    let mut study = opened("vs=perfect&side=o&moves=a1.b1.b2.c3.a2.a3.c2");
    assert_eq!(summary(study.review().unwrap()), "Turn 2 was the worst mistake.");
    assert!(
        sentence(&study).starts_with("Turn 2: You played b1.") && !sentence(&study).contains("b2")
    );
    assert!(guess(&mut study, "a1").ends_with("Can you find a better square?"), "a1 is taken");
    assert!(guess(&mut study, "c3").ends_with("Not c3. Try another!"));
    assert!(guess(&mut study, "b2").ends_with("Yes! b2 is the move. b2 is in 3 open lines."));
}

#[test]
fn a_guess_is_judged_on_its_own() {
    let mut study = opened("vs=perfect&tricky=50&moves=b2.a1.b1.b3-b1.c3.c1.b1-b1.b1");
    assert!(
        guess(&mut study, "a2").contains("a2 is better, and there is a best"),
        "{}",
        sentence(&study)
    );
    for square in ["d5", "e4", "f4", "d6"] {
        let mut study = opened("size=7&line=4&vs=perfect&moves=d4.c3.f5.c4");
        assert!(guess(&mut study, square).contains("Yes!"), "{}", sentence(&study));
    }
}

#[test]
fn a_threat_is_told_as_it_stood_before_the_lightning() {
    let told = &tour(&of_link("vs=perfect&tricky=50&moves=a2-b1.b2-a1.c1.b3.c3-b3.c2.b3-a2.a2"))[4];
    let expected =
        "You played c3. That left b1 open for O, unless lightning helped. Lightning cleared";
    assert!(told.contains(expected), "{told}");
}

#[test]
fn undone_turns_are_reviewed_too() {
    let mut tab = open("vs=friend&moves=a1.b1");
    assert_eq!(
        summary(&reviewed(tab.act(Undo).act(Undo).model.game())),
        "This covers the game up to turn 2. Turn 2 was the worst mistake."
    );
}

#[test]
fn a_lost_game_on_a_large_board_is_not_called_clean() {
    let moves = "f7.g6.e6.g8.e5.f5.e4.e7.f4.a6.d4.c4.d6.g3.b6.e3.f6.c6.g7.c3.h8";
    let review = of_link(&format!("size=11&line=5&vs=perfect&side=o&moves={moves}"));
    assert!(review.own_mistakes().next().is_some_and(|turn| turn < 9), "{}", summary(&review));
}

#[test]
fn it_gives_a_simple_reason_where_one_holds() {
    for (moves, turn, reason) in [
        ("a1.b2.c3.b1.c1", 4, "That let O win at b3. b3 was better."),
        ("a1.a2.b1.b2.c3", 4, "There was a win on the board. c3 threw away a win, and c1 kept it."),
        ("a1.b2.c3.c1", 3, "That let X set a trap at a3"),
    ] {
        let told = &tour(&of_link(&format!("vs=friend&moves={moves}")))[turn];
        assert!(told.contains(reason), "{told}");
    }
}

#[test]
fn trying_again_keeps_the_game_and_gives_the_person_the_move() {
    let mut tab = open("vs=perfect&side=o&moves=b2.a3.c1.c3.b3");
    tab.review().analyse(Action::Walk(Walk::ToTurn(1)));
    assert_eq!(tab.analyse(Action::TryAgain).settle().moves(), "b2");
    assert_eq!(tab.kept(), ["b2.a3.c1.c3.b3"]);
    assert!(
        summary(&reviewed(tab.play("a1").model.game())).starts_with("This covers your second try")
    );
}

#[test]
fn only_real_mistakes_are_called_mistakes_whoever_made_them() {
    assert!(
        summary(&of_link("vs=friend&tricky=30&clear=marked&moves=a1")).contains("No real mistake")
    );
    let review = of_link("vs=friend&tricky=50&moves=b2.b1.a1.c3-a1.a3.a1.c1");
    assert!(review.movers_skill(5) < -1.0 && review.worst_turn() == Some(5));
}

#[test]
fn on_a_larger_board_it_names_a_thrown_win_and_a_lost_start() {
    let thrown = &tour(&of_link("size=7&line=4&vs=perfect&moves=d4.c3.d5.d3.e4.e3.c4.f3"))[4];
    assert!(thrown.ends_with("e4 threw away a win, and e3 kept it."), "{thrown}");
    let study = opened("size=7&line=4&vs=perfect&side=o&moves=d4.a1.d5.g1.d3.a7.d2");
    let told = summary(study.review().unwrap());
    assert!(told.starts_with("O starts lost here"), "{told}");
    assert!(sentence(&study).contains("That ignored X’s threat at d"), "{}", sentence(&study));
}

#[test]
fn a_hinted_move_is_not_blamed_and_the_verdict_repeats() {
    let mut tab = open("size=11&vs=friend&hints=on");
    for _ in 0..8 {
        let least = tab.settle().model.hints().unwrap().worths.last().unwrap().square;
        tab.act(Tap(least));
    }
    let review = reviewed(tab.model.game());
    assert_eq!(review.worst_turn(), None);
    assert_eq!(review, reviewed(tab.model.game()));
}

/// A game that X is about to lose to Expert, by playing at random.
pub fn lost_at_ultimate() -> String {
    let (mut tab, dice) = (open("game=ultimate&vs=friend"), &mut Dice::seed_from_u64(2));
    for level in [Level::Random, Level::Expert].iter().cycle() {
        let Some(square) = level.choose(tab.model.game().position(), dice) else { break };
        tab.act(Tap(square));
    }
    // The machine makes the last move here, so that the game is the person's own.
    format!("game=ultimate&vs=expert&moves={}", tab.moves().rsplit_once('.').unwrap().0)
}

#[test]
fn a_lost_game_of_ultimate_has_the_same_blames_whole_and_cut_short() {
    let (whole, mut cut) =
        (of_link(ULTIMATE), open(&format!("{}&analyse=on", ULTIMATE.split_once(".e3").unwrap().0)));
    let larger = LargerSearch::of(3_000_000);
    for review in [&whole, cut.settle().study().review().unwrap()] {
        let blame = review.blame(32).unwrap();
        // A search of millions of positions proves that every move loses here. A review cannot see that.
        assert_eq!((blame.played.is_sure_loss(), blame.better.to_string()), (true, "h9".into()));
        assert_eq!(review.worst_turn(), Some(28));
        let cost = larger.cost(review.before(28), review.game.record.turns()[28].square);
        assert!(cost.unwrap() > 0.15, "{cost:?}");
    }
}

const ULTIMATE: &str = "game=ultimate&vs=expert&moves=f5.i5.h4.e1.d2.a5.b4.f1.g2.c5.i4.h2.e5.d5.b6.e9.f8.g4.a1.c2.h6.f9.i7.h3.d9.c8.g6.c9.g9.c7.g1.c3.h7.e3.e7.e2.e6.f7.i3.h8.f4.i1.i2.i6.i8.h5.f6.h9.d8.c6.g8.c4.h1.c1";

#[test]
fn the_starred_move_in_a_lost_position_is_not_reproached() {
    let told =
        &tour(&of_link("size=7&line=4&vs=perfect&side=o&moves=d4.c3.d2.d3.e3.a3.b3.c2.f2.c5.g1"))
            [7];
    assert_eq!(told, "Turn 8: You played c2.");
}

#[test]
fn no_move_is_blamed_where_every_move_loses() {
    let review = of_link("size=15&vs=friend&moves=h8.i9.j8.i7.i8.g8.j9.j7.k10.l11");
    assert!(is_proven_loss(LargerSearch::of(1_000_000).best(review.before(9)).unwrap()));
    assert_eq!(review.blame(9), None);
}

#[test]
fn the_move_called_better_heads_the_list_at_every_moment() {
    let mut tab = open(&lost_at_ultimate());
    let mistakes =
        Vec::from_iter(tab.settle().review().settle().study().review().unwrap().own_mistakes());
    assert!(!mistakes.is_empty());
    for turn in mistakes {
        tab.analyse(Action::Ask(turn)).analyse(Action::Reveal);
        while let Some(blame) = tab.study().review().unwrap().blame(turn) {
            let listed = tab.study().answer().unwrap();
            assert_eq!([listed.lines[0][0], listed.top().unwrap().square], [blame.better; 2]);
            assert!(listed.top().unwrap().value > blame.played.value);
            let Some(Effect::AskEngine(ticket, question)) = tab.waiting.pop() else { break };
            tab.hear(model::Action::Answered(ticket, answer(&question)));
        }
    }
}

#[test]
fn a_proof_found_later_withdraws_a_blame() {
    let mut review = of_link("size=15&vs=friend&moves=h8.i9.j8.i7.a1");
    let (position, better) = (*review.before(4), review.blame(4).unwrap().better);
    let next = position.play(Turn::new(better)).unwrap();
    let square = next.legal_moves().first().unwrap();
    let worths = vec![Worth { square, value: 1.0, basis: Basis::Proven { turns_left: 9 } }];
    let best = SquareSet::EMPTY.with(square);
    let refutation = Answer { best, worths, lines: vec![vec![square]], ..Answer::default() };
    review.learn(Question { position: next, task: Task::Candidates(3) }, refutation);
    assert_eq!(review.blame(4), None);
    assert_eq!(review.first_lost_turn(), None, "another move may still hold");
}
