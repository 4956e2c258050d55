use std::collections::HashSet;

use rand::SeedableRng;
use strum::VariantArray;
use time::Duration;
use tricky_tic_tac_toe::game::{
    Mark, Outcome, Position, Record, Rules, Square, SquareSet, Tiebreak, Turn, Variant,
};
use tricky_tic_tac_toe::machine::{Level, Solution, pick, proof};
use tricky_tic_tac_toe::model::learn::attempt::Action::{Help, Play};
use tricky_tic_tac_toe::model::learn::daily::puzzle_of;
use tricky_tic_tac_toe::model::learn::{
    self, Attempt, Learn, Page, Puzzles, Source, Status, attempt, lessons,
};
use tricky_tic_tac_toe::model::progress::{ENOUGH, Kind, Lesson, Set};
use tricky_tic_tac_toe::model::{Action, Dice, Effect, Goal, Screen};
use tricky_tic_tac_toe::notation::route::LearnRoute;
use tricky_tic_tac_toe::notation::{GameId, Link, read_date};
use tricky_tic_tac_toe::words::learn as words;

use crate::oracle::threats::{Attack, Grid};
use crate::symmetry;
use crate::tab::{PUZZLES, Tab, open};

pub const FIRST_SET: Set = Set { kind: Kind::Classic, grade: 1 };

fn puzzles() -> Puzzles {
    Puzzles::read(PUZZLES).unwrap()
}

impl Tab {
    pub fn learn(&mut self, action: learn::Action) -> &mut Self {
        self.run(Action::Learn(action)).settle()
    }

    pub fn step(&mut self, action: attempt::Action) -> &mut Self {
        self.learn(learn::Action::Attempt(action))
    }

    pub fn said(&self) -> String {
        format!("{} {}", words::headline(self.attempt()), words::detail(self.attempt()))
    }

    pub fn visit(&mut self, route: LearnRoute) -> &mut Self {
        self.run(Action::go(route)).settle()
    }

    pub fn learning(&self) -> &Learn {
        let Screen::Learn(learn) = &self.model.screen else { panic!("{:?}", self.model.screen) };
        learn
    }

    pub fn attempt(&self) -> &Attempt {
        let Page::Puzzle(attempt) = self.learning().page() else { panic!("{:?}", self.learning()) };
        attempt
    }

    pub fn miss(&mut self) -> &mut Self {
        let attempt = self.settle().attempt();
        let wrong = (attempt.position().legal_moves() - attempt.right_moves()).first().unwrap();
        self.step(Play(wrong))
    }

    /// Plays the last of the right moves each time. A forced win counts its moves down.
    pub fn solve(&mut self) -> &mut Self {
        while self.settle().attempt().status != Status::Solved {
            let attempt = self.attempt();
            // In a lesson, a hint takes the headline's place.
            let is_hinted =
                attempt.help != learn::Help::None && matches!(attempt.source, Source::Lesson(..));
            if let Some(moves) = attempt.moves_left().filter(|_| !is_hinted) {
                assert!(
                    self.said().starts_with(&format!("X wins in {moves} move")),
                    "{}",
                    self.said()
                );
            }
            let right = self.attempt().right_moves().iter().last().unwrap();
            assert!(!matches!(self.step(Play(right)).attempt().status, Status::Missed(_)));
        }
        assert!(self.said().starts_with("Solved! "));
        self
    }
}

/// The same question as `proof::wins_with`, by the plain rules and with no short cuts.
fn plainly_wins(position: &Position, square: Square, moves: u8) -> bool {
    let next = position.play(Turn::new(square)).unwrap();
    let fails = |reply| {
        let next = next.play(Turn::new(reply)).unwrap();
        next.legal_moves().iter().any(|square| plainly_wins(&next, square, moves - 1))
    };
    next.outcome().map_or_else(
        || moves > 1 && next.legal_moves().iter().all(fails),
        |it| it == Outcome::Won(position.to_move()),
    )
}

#[test]
fn the_prover_agrees_with_the_plain_rules() {
    let (mut dice, mut wins) = (Dice::seed_from_u64(1), 0);
    for rules in [Rules::new(5, 4).unwrap(), Rules::of(Variant::Ultimate(Tiebreak::Draw))].repeat(8)
    {
        let mut position = Position::new(rules);
        while let Some(square) = Level::Blocker.choose(&position, &mut dice) {
            let tried = pick(position.legal_moves(), &mut dice).unwrap();
            for moves in 1..=3 {
                let is_win = proof::wins_with(&position, tried, moves);
                assert_eq!(
                    is_win,
                    plainly_wins(&position, tried, moves),
                    "{tried} in {position:?}"
                );
                wins += usize::from(is_win);
            }
            position = position.play(Turn::new(square)).unwrap();
        }
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn every_puzzle_is_distinct_and_has_one_right_first_move() {
    let (puzzles, mut seen) = (puzzles(), HashSet::new());
    assert!(Set::all().all(|set| puzzles.count(set) >= ENOUGH));
    for (set, index) in
        Set::all().flat_map(|set| (0..puzzles.count(set)).map(move |index| (set, index)))
    {
        let (puzzle, answer) = puzzles.get(set, index).unwrap();
        let (start, name) = (&puzzle.start, format!("{} number {index}", set.name()));
        assert!(seen.insert((set.kind, symmetry::class(start))), "{name}");
        if let Goal::WinByFours(moves, _) = puzzle.goal {
            let mut grid = Grid::of(start);
            let mut wins = |square, moves| grid.wins_with(Mark::X, square, moves, Attack::Fours);
            assert_eq!(wins(answer, u32::from(moves) - 1), Some(false), "{name}");
            for square in start.legal_moves() {
                assert_eq!(wins(square, moves.into()), Some(square == answer), "{name}: {square}");
            }
        } else if let Goal::WinIn(moves, _) = puzzle.goal {
            assert_eq!(proof::winning_moves(start, moves), SquareSet::EMPTY.with(answer), "{name}");
            assert!(
                (moves == 1 && set == FIRST_SET)
                    || ((2..=5).contains(&moves) && !proof::wins_with(start, answer, moves - 1)),
                "{name}"
            );
        } else {
            let solution = Solution::of(start.rules()).unwrap();
            let value = |square| solution.move_value(start, square).unwrap().odds.value();
            let stops_a_fork = set == Set { grade: 4, ..FIRST_SET };
            assert!(!stops_a_fork || value(answer) == 0.0, "{name} asks for less than its answer");
            assert!(
                start
                    .legal_moves()
                    .without(answer)
                    .iter()
                    .all(|other| value(other) <= value(answer) - 0.04),
                "{name}"
            );
        }
    }
    assert!(Kind::Gomoku.sets().map(|set| puzzles.count(set)).sum::<usize>() >= 100);
    assert!(seen.len() >= 1000, "{}", seen.len());
}

#[test]
fn a_dates_puzzle_never_changes() {
    let puzzles = puzzles();
    // This covers every puzzle that any date can give, in its order.
    let all = (0..18_900)
        .map(|day| puzzle_of(read_date("1970-01-01").unwrap() + Duration::days(day)))
        .map(|(set, index)| puzzles.get(set, index).unwrap());
    let all = String::from_iter(all.map(|(it, answer)| {
        format!("{}{answer}", Link::new(Record::starting_at(it.start), Default::default()))
    }));
    assert_eq!(GameId::named(&all).to_string(), "d6d5652d1e1b45c3");
}

#[test]
fn each_week_gets_harder_and_has_three_tricky_days() {
    for monday in ["1969-12-01", "2027-01-04", "2099-06-01"] {
        let sets = Vec::from_iter(
            (0..7).map(|day| puzzle_of(read_date(monday).unwrap() + Duration::days(day)).0),
        );
        assert!(
            sets.is_sorted_by_key(|set| set.grade) && sets[0].grade < sets[6].grade,
            "{monday}"
        );
        assert_eq!(sets.iter().filter(|set| set.kind == Kind::Tricky).count(), 3);
    }
    assert_eq!(["2027-02-30", "27-1-1", "soon"].map(read_date), [None; 3]);
}

#[test]
fn a_wrong_move_is_answered_and_every_kind_can_then_be_solved() {
    let mut learner = open("puzzle=daily");
    let lessons = Lesson::VARIANTS
        .iter()
        .flat_map(|&it| (0..Lesson::STEPS).map(move |step| LearnRoute::Lesson(it, step)));
    for route in Set::all().map(|set| LearnRoute::Set(set, Some(3))).chain(lessons) {
        let attempt = learner.visit(route).attempt();
        let (source, asked) = (attempt.source, words::detail(attempt));
        let wrong = (attempt.position().legal_moves() - attempt.right_moves()).first().unwrap();
        let attempt = learner.step(Play(wrong)).attempt();
        assert_eq!((attempt.status, &*words::headline(attempt)), (Status::Missed(0), "Not quite."));
        let detail = words::detail(attempt);
        match (source, attempt.puzzle.goal) {
            (Source::Lesson(..), Goal::OneOf(_)) => assert!(detail != asked && detail.len() > 20),
            (_, Goal::WinIn(1, _)) => assert_eq!(detail, "There was a win on the board."),
            (_, Goal::WinByFours(..)) => assert!(detail.contains("four"), "{detail}"),
            (_, Goal::WinIn(..)) => {
                assert_eq!(detail, "After this reply, there is no win in time.")
            }
            _ => assert!(
                detail.contains(&format!("{wrong} ")) && !detail.contains("whatever the reply"),
                "{detail}"
            ),
        }
        assert!(
            attempt.record.turns().len() == 2 || attempt.position().outcome().is_some(),
            "{source:?}"
        );
        let hinted = learner
            .step(Help)
            .attempt()
            .scene()
            .spots
            .iter()
            .filter(|it| it.grade.is_some())
            .count();
        assert!((2..=3).contains(&hinted), "{source:?}");
        learner.solve();
        assert!(
            source.exercise().is_some_and(|it| learner.model.progress().is_solved(it))
                || matches!(source, Source::Lesson(_, 0))
        );
    }
    assert!(learner.export().contains(r#"["puzzle-five-3-3","solved"]"#));
}

#[test]
fn a_puzzle_says_what_each_move_is_worth() {
    for (link, square, said) in [
        ("moves=a1.a2.b1.b2", "c1", "Solved! c1 wins now."),
        ("moves=a1.a2.b1.b2", "c2", "Not quite. c2 holds the draw."),
        ("moves=a1.a2.b1.b2", "a3", "Not quite. a3 loses to the right reply."),
        ("moves=a1", "b2", "Solved! b2 is in 3 open lines. b2 holds the draw."),
        ("moves=a1.b1", "b2", "Solved! b2 threatens to win at c3. b2 wins, whatever the reply."),
        ("game=misere&from=xa1.xb1.oa2.ob2", "c1", "Not quite. That made a line."),
        (
            "size=7&line=4&from=xd3.xc4.xd4.oa1.oa7.og7",
            "d2",
            "Solved! d2 sets a trap with no way out. d2 wins, whatever the reply.",
        ),
        (
            "from=xb2.ob1.xa1&first=o",
            "a3",
            "O has no good move. Every move loses to best play, so this question has no good answer.",
        ),
    ] {
        let mut learner = open(&format!("{link}&ask=best"));
        assert_eq!(learner.step(Play(square.parse().unwrap())).said(), said);
    }
}

#[test]
fn a_question_accepts_every_image_of_its_answer() {
    for images in [["b2", "d2", "b4", "d4"], ["c2", "b3", "d3", "c4"], ["a1", "e1", "a5", "e5"]] {
        let verdicts = images.map(|square| {
            open("size=5&line=4&from=oc3&ask=best")
                .step(Play(square.parse().unwrap()))
                .attempt()
                .status
        });
        assert!(verdicts.iter().all(|&it| it == verdicts[0]), "{images:?}");
        assert!(images[0] != "b2" || verdicts[0] == Status::Solved);
    }
}

#[test]
fn a_question_refuses_a_sure_loss_however_slim_the_last_chance() {
    // Only b3 completes no line, and it is worth -0.96.
    let link = "game=misere&tricky=30&clear=marked&ask=best\
        &moves=c1.a1-c1.a3.c3.a2-a2.c1.b1-a3.a2-b1.b3-b3";
    for (square, status) in [("b2", Status::Missed(0)), ("b3", Status::Solved)] {
        assert_eq!(open(link).step(Play(square.parse().unwrap())).attempt().status, status);
    }
}

#[test]
fn puzzles_that_do_not_come_are_asked_for_again() {
    for text in [None, Some("<html>Back soon".into())] {
        let mut learner = open("puzzle=daily");
        assert!(learner.waiting.drain(..).any(|effect| effect == Effect::FetchPuzzles));
        assert!(learner.hear(Action::Puzzles(text)).settle().alert().contains("did not download"));
        let daily = Source::Daily(learner.today);
        assert_eq!(learner.run(Action::Retry).settle().attempt().source, daily);
        assert_eq!(learner.alert(), "");
    }
}

#[test]
fn the_lessons_teach_what_the_solver_finds() {
    for puzzle in Lesson::VARIANTS
        .iter()
        .flat_map(|&it| (0..Lesson::STEPS).map(move |step| lessons::puzzle(it, step).unwrap()))
    {
        match (puzzle.goal, Solution::of(puzzle.start.rules())) {
            (Goal::WinIn(moves, first), _) => {
                assert_eq!(proof::winning_moves(&puzzle.start, moves), SquareSet::EMPTY.with(first))
            }
            (Goal::OneOf(right), Some(solved)) => {
                assert!((right - solved.best_moves(&puzzle.start)).is_empty(), "{puzzle:?}")
            }
            (Goal::OneOf(right), None) => assert!((right - puzzle.start.legal_moves()).is_empty()),
            _ => panic!("a lesson names its squares"),
        }
    }
}

#[test]
fn a_tricky_set_begins_with_the_usual_lightning_and_keeps_what_was_solved() {
    let mut learner = open("puzzle=tricky-1");
    for number in 1..=5 {
        let attempt = learner.settle().solve().attempt();
        assert_eq!(attempt.puzzle.start.rules(), "tricky=50".parse().unwrap());
        assert_eq!(words::title(attempt.source), format!("Puzzle {number}"));
        let Source::Set(set, _, index) = attempt.source else { panic!() };
        assert_eq!(attempt.puzzle, puzzles().get(set, index).unwrap().0);
        assert!(learner.export().contains(&format!(r#"["puzzle-tricky-1-{index}","solved"]"#)));
        learner.reopen().paste("puzzle=tricky-1");
    }
}

#[test]
fn a_question_with_a_win_in_two_takes_no_slower_one() {
    let link = "size=9&line=5&from=xd4.xc5.xc6.xc8.oa1.oa2.oa4.od7&ask=best";
    let said = |square| open(link).step(Play(square)).said();
    assert_eq!(said(Square::I9), "Not quite. X had a win in 2 moves.");
    assert!(said(Square::C7).starts_with("Solved!"));
}

#[test]
fn a_question_with_two_wins_on_the_board_counts_them_as_one_move() {
    let mut tab = open("size=9&from=xb2.xc2.xd2.xe2&ask=best");
    assert_eq!(tab.settle().step(Play(Square::I9)).said(), "Not quite. X had a win in 1 move.");
}
