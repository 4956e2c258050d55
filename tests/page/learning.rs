//! The way through the puzzles and lessons, and the credit for each.

use time::Duration;
use tricky_tic_tac_toe::model::Action;
use tricky_tic_tac_toe::model::learn::attempt::Action::Help;
use tricky_tic_tac_toe::model::learn::{Page, Source, Status};
use tricky_tic_tac_toe::model::progress::{Credit, ENOUGH, Exercise, Lesson, Set, Track};
use tricky_tic_tac_toe::notation::read_date;
use tricky_tic_tac_toe::notation::route::LearnRoute;

use crate::puzzles::FIRST_SET;
use crate::tab::{Tab, open};

impl Tab {
    fn streak(&self) -> usize {
        self.model.progress().streak(self.today)
    }

    fn on_day(&mut self, date: &str) -> &mut Self {
        self.today = read_date(date).unwrap();
        self.hear(Action::NewDay)
    }

    pub fn go_on(&mut self) -> &mut Self {
        self.visit(self.attempt().onward(self.model.puzzles.as_ref(), self.model.progress()))
    }
}

#[test]
fn a_streak_counts_only_days_solved_on_the_day_without_the_answer() {
    let mut learner = open("puzzle=daily");
    let monday = learner.solve().today;
    let mut streak_after = |today: i64, day: i64, helps: usize| {
        learner.today = monday + Duration::days(today);
        learner.visit(LearnRoute::Daily(Some(monday + Duration::days(day))));
        (0..helps).for_each(|_| _ = learner.step(Help));
        learner.solve().streak()
    };
    let streaks = [(1, 1, 1), (2, 2, 2), (4, 3, 0), (4, 4, 0)];
    assert_eq!(streaks.map(|(today, day, helps)| streak_after(today, day, helps)), [2, 0, 0, 1]);
}

#[test]
fn tomorrows_puzzle_from_a_friend_counts() {
    let mut learner = open("puzzle=daily");
    learner.solve().paste("puzzle=2027-01-05").solve();
    assert_eq!(learner.on_day("2027-01-06").streak(), 2);
}

#[test]
fn midnight_keeps_the_streak_and_brings_the_new_puzzle() {
    let mut learner = open("puzzle=daily");
    let opened = learner.settle().attempt().puzzle;
    assert_eq!(learner.on_day("2027-01-05").solve().streak(), 1);
    assert_eq!(learner.address(), "puzzle=2027-01-04");
    assert_ne!(learner.paste("puzzle=daily").settle().attempt().puzzle, opened);
}

#[test]
fn a_day_solved_late_in_a_backup_does_not_replace_one_solved_on_the_day() {
    let (mut prompt, mut late) = (open("puzzle=daily"), open(""));
    late.browser.0.clock.update(|now| now + 1_000_000);
    let backup = late.on_day("2027-01-09").paste("puzzle=2027-01-04").solve().export();
    assert_eq!(prompt.solve().import(&backup).reopen().streak(), 1);
}

#[test]
fn a_shown_answer_is_remembered_after_leaving() {
    for (link, exercise) in [
        ("puzzle=daily", Exercise::Daily(open("").today)),
        ("puzzle=classic-1", Exercise::Puzzle(FIRST_SET, 0)),
    ] {
        let mut learner = open(link);
        learner.settle().step(Help).step(Help).reopen().solve();
        assert_eq!(
            (learner.model.progress().credit(exercise), learner.streak()),
            (Some(Credit::Helped), 0)
        );
    }
}

#[test]
fn a_lesson_has_an_address_and_its_hints_have_words() {
    let mut learner = open("lesson=3");
    assert_eq!(learner.settle().attempt().source, Source::Lesson(Lesson::Centre, 0));
    let ticked =
        Vec::from_iter(learner.step(Help).attempt().shortlist().iter().map(|it| it.to_string()));
    assert!(ticked.len() == 3 && ticked.contains(&"b2".into()));
    let hint = format!("It is one of the ticked squares. {} Which", ticked.join(" · "));
    assert!(learner.said().starts_with(&hint));
    assert!(learner.step(Help).said().starts_with("Play b2. Which"));
    assert_eq!(learner.solve().go_on().solve().go_on().address(), "lesson=4");
    assert_eq!(learner.model.progress().lesson_to_take(), Lesson::Block);
    for link in ["lesson=0", "lesson=10", "lesson=two"] {
        assert!(open(link).alert().contains(link), "{link}");
    }
}

#[test]
fn a_finished_set_says_so_and_its_track_leads_to_the_next() {
    let (mut learner, track) = (open("puzzle=classic-1"), Track::of(FIRST_SET));
    for _ in 0..ENOUGH {
        assert_eq!(learner.model.progress().set_to_play(track), FIRST_SET);
        learner.solve().go_on();
    }
    assert!(matches!(learner.learning().page(), Page::Finished(_)));
    assert_eq!(learner.model.progress().set_to_play(track), Set { grade: 2, ..FIRST_SET });
    let replayed = learner.visit(LearnRoute::Set(FIRST_SET, Some(0))).solve().go_on().attempt();
    assert_eq!(replayed.source, Source::Set(FIRST_SET, 1, 1));
}

#[test]
fn a_link_names_a_puzzle_of_a_set_or_says_that_there_is_none() {
    let mut learner = open("puzzle=classic-1");
    let skipped = learner.settle().go_on().address();
    assert_eq!(skipped, "puzzle=classic-1&number=2");
    assert_eq!(open(&skipped).settle().attempt().source, Source::Set(FIRST_SET, 1, 1));
    assert_eq!(learner.paste("puzzle=classic-1&number=6").alert(), "This set has no puzzle 6.");
}

#[test]
fn a_puzzle_takes_typed_moves() {
    let mut learner = open("lesson=1");
    let mut typed = |text: &str| {
        learner.run(Action::Type(text.into())).settle();
        (learner.attempt().status, learner.alert())
    };
    assert_eq!(typed("b2"), (Status::Open, "b2 is already taken.".into()));
    assert!(typed("zz").1.starts_with("Could not read"));
    assert_eq!(typed("c1"), (Status::Missed(0), String::new()));
    assert_eq!(typed("3 2"), (Status::Solved, String::new()));
    assert_eq!(typed("a2"), (Status::Solved, "This game is over.".into()));
}
