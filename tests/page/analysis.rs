use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Rules, Turn};
use tricky_tic_tac_toe::machine::question::{MOST_EFFORT, Question, Task};
use tricky_tic_tac_toe::model::analysis::Action::*;
use tricky_tic_tac_toe::model::analysis::{self, Branch, Guide, Study, Walk, Why, editor};
use tricky_tic_tac_toe::model::{Action, Effect, Screen};
use tricky_tic_tac_toe::notation::move_list;

use crate::oracle::larger::LargerSearch;
use crate::oracle::threats::{Attack, Grid};
use crate::oracle::truth::after;
use crate::tab::{Tab, answer, open, sentence};

const LOST: &str = "vs=blocker&moves=a1.b2.c3.b1.c1.b3";

impl Tab {
    pub fn study(&self) -> &Study {
        let Screen::Analysis(study) = &self.model.screen else { panic!("{:?}", self.model.screen) };
        study
    }

    pub fn analyse(&mut self, action: analysis::Action) -> &mut Self {
        self.run(Action::Analysis(action))
    }

    pub fn review(&mut self) -> &mut Self {
        self.run(Action::Review(self.model.game().id))
    }

    pub fn try_out(&mut self, squares: &str) -> &mut Self {
        squares.split(' ').fold(self, |tab, name| tab.analyse(Tap(name.parse().unwrap())))
    }

    pub fn set_up(&mut self, squares: &str) -> &mut Self {
        let change = |name: &str| Action::Editor(editor::Action::Change(name.parse().unwrap()));
        squares.split(' ').map(change).fold(self, Tab::run)
    }

    pub fn shown(&self) -> String {
        written(self.study().line().played())
    }

    /// The main line, and then each variation.
    pub fn lines(&self) -> Vec<String> {
        let lines = [self.study().main_line()].into_iter().chain(self.study().variations());
        lines.map(|line| written(&line)).collect()
    }
}

fn written(turns: &[Turn]) -> String {
    Vec::from_iter(turns.iter().map(Turn::to_string)).join(" ")
}

fn analysed(link: &str) -> Tab {
    open(&format!("{link}&analyse=on"))
}

#[test]
fn a_new_move_starts_a_variation_and_loses_nothing() {
    let mut tab = analysed("moves=b2.a1.c3");
    tab.analyse(Walk(Walk::ToTurn(1))).try_out("b1 a1").analyse(Walk(Walk::Back)).try_out("c1");
    tab.analyse(Walk(Walk::Start)).try_out("b2 a1 c3 a3");
    assert_eq!(tab.lines(), ["b2 a1 c3", "b2 a1 c3 a3", "b2 b1 a1", "b2 b1 c1"]);
    let tree = tab.study().tree();
    let tried_after = |line: &str| {
        let turns = Vec::from_iter(line.split_whitespace().map(|it| it.parse().unwrap()));
        written(&Vec::from_iter(tree.children(tree.find(&turns).unwrap()).iter().map(|it| it.0)))
    };
    assert_eq!(["", "b2", "b2 b1", "b2 a1 c3"].map(tried_after), ["b2", "a1 b1", "a1 c1", "a3"]);

    tab.analyse(Walk(Walk::ToTurn(2)));
    assert_eq!(tab.analyse(Walk(Walk::NextVariation)).shown(), "b2 b1");
    assert_eq!(
        tab.analyse(Walk(Walk::End)).analyse(Walk(Walk::PreviousVariation)).shown(),
        "b2 b1 c1"
    );
}

#[test]
fn nothing_on_it_touches_a_game_or_a_score() {
    let mut tab = open("vs=friend&moves=a1.a2.b1.b2");
    let saved = tab.export();
    tab.review().analyse(Walk(Walk::End)).try_out("c1").settle();
    assert!(tab.study().position().outcome().is_some());
    tab.run(Action::Close);
    assert_eq!((tab.export(), tab.tally(), tab.moves()), (saved, [0, 0, 0], "a1.a2.b1.b2".into()));
    assert_eq!(tab.review().lines().len(), 2, "its variations are there on coming back");
}

#[test]
fn the_player_picks_what_strikes_or_rolls() {
    let mut tab = analysed("tricky=50&moves=b2");
    tab.try_out("a1").analyse(Strike(Some("b2".parse().unwrap())));
    assert_eq!(tab.lines(), ["b2", "b2 a1-b2"]);
    let strikes = (0..400).filter(|_| tab.analyse(Roll).shown().contains('-')).count();
    assert!((160..240).contains(&strikes), "{strikes}");
    assert_eq!(tab.lines().len(), 2);
    tab.analyse(Walk(Walk::ToTurn(1))).analyse(Strike(Some("b2".parse().unwrap())));
    assert_eq!((tab.lines()[0].as_str(), tab.shown().as_str()), ("b2", "b2-b2"));
}

#[test]
fn every_worth_is_the_sum_of_its_branches_all_the_way_down() {
    for link in [
        "tricky=50",
        "tricky=30&clear=marked",
        "game=misere&tricky=70",
        "game=vanishing&tricky=50",
        "vs=friend",
    ] {
        let mut tab = analysed(link);
        for depth in 0..8 {
            let Some(top) = tab.settle().study().answer().and_then(|it| it.top()) else { break };
            let study = tab
                .analyse(Explain(Some(Why { square: top.square, opened: None })))
                .settle()
                .study();
            let branches = study.branches();
            let sum = |part: &dyn Fn(&Branch) -> f64| branches.iter().map(part).sum::<f64>();
            assert!((sum(&|it| it.chance) - 1.0).abs() < 1e-9, "{link}");
            let total = sum(&|it| it.chance * it.value(study.findings()).unwrap());
            assert!((total - top.value).abs() < 1e-6, "{link}: {total} is not {top:?}");
            let branch = branches[depth % branches.len()];
            let Some(&reply) = branch.replies(study.findings()).first() else { break };
            assert!((reply.value + branch.value(study.findings()).unwrap()).abs() < 1e-6);
            assert_eq!(
                tab.analyse(Descend(branch.turn, reply.square)).study().position(),
                &branch.next
            );
        }
    }
}

#[test]
fn an_estimate_deepens_after_the_review_and_the_review_shows_the_same_value() {
    let mut tab = analysed("size=5&line=4&moves=c3.b2");
    let (mut tasks, mut positions) = (Vec::new(), Vec::new());
    while let Some(Effect::AskEngine(ticket, question)) = tab.waiting.pop() {
        tab.hear(Action::Answered(ticket, answer(&question)));
        if let Task::Candidates(effort) = question.task {
            tasks.push((effort, tab.study().review().unwrap().is_ready()));
            positions.push(tab.study().answer().unwrap().positions);
        }
    }
    assert_eq!(tasks, Vec::from_iter((0..=MOST_EFFORT).map(|effort| (effort, effort > 0))));
    assert!(positions.is_sorted_by(|a, b| a < b), "{positions:?}");
    let alone = crate::review::reviewed(tab.study().game());
    let (review, top) = (tab.study().review().unwrap(), tab.study().answer().unwrap().top());
    assert_eq!([0, 1].map(|it| review.judgement(it)), [0, 1].map(|it| alone.judgement(it)));
    assert_eq!(review.value(2), top.unwrap().value);
}

#[test]
fn the_guide_walks_through_the_mistakes_and_hides_the_answer_meanwhile() {
    let mut tab = open(LOST);
    assert_eq!(tab.review().shown(), "a1 b2 c3 b1");
    assert_eq!((tab.study().guide(), tab.study().answer()), (Some(Guide::Reveal), None));
    assert!(sentence(tab.try_out("b3").study()).contains("Yes! b3 is the move. b3 blocks"));
    assert_eq!(tab.study().guide(), None, "that was the last mistake");
    assert_eq!(tab.lines().len(), 1, "a guess is no variation");
    assert_eq!(tab.analyse(Walk(Walk::Forward)).study().guide(), Some(Guide::FindBetter(4)));
    assert_eq!(tab.analyse(Ask(4)).shown(), "a1 b2 c3 b1");
    assert_eq!(analysed(LOST).study().guide(), Some(Guide::NextMistake(4)));
}

#[test]
fn its_address_holds_the_game_the_line_and_the_place() {
    let mut tab = open(LOST);
    tab.review().analyse(Walk(Walk::ToTurn(2))).try_out("a2 a3 c1").analyse(Walk(Walk::Back));
    let lines = tab.lines();
    assert_eq!((tab.reopen().lines(), tab.shown()), (lines, "a1 b2 a2 a3".into()));
    assert!(!tab.run(Action::Close).address().contains("analyse"));
    assert!(tab.review().reopen().study().is_asking(), "{}", tab.address());

    let mut unsaved = analysed("moves=b2.a1.c3");
    unsaved.analyse(Walk(Walk::Back)).try_out("a3").reopen();
    assert_eq!(unsaved.lines(), ["b2 a1 c3", "b2 a1 a3"]);
    let lines = unsaved.analyse(Walk(Walk::Start)).try_out("c1").analyse(Walk(Walk::Start)).lines();
    assert_eq!((open(&unsaved.address()).lines(), lines.len()), (lines, 3));
    assert_eq!(sentence(analysed("").try_out("b2").reopen().study()), "Turn 1: X played b2.");
    assert!(open("moves=b2&analyse=yes").alert().contains("analyse=yes"));
    assert!(open("moves=b2&analyse=on&at=x").alert().contains("at=x"));
}

#[test]
fn a_list_opens_however_it_is_written() {
    for text in [
        "1. b2 a1 2. c3",
        "b2 a1 c3",
        "1.B2 A1\n2.C3",
        "b2,a1;c3.",
        "b2.a1.c3",
        "1. X b2 2. O a1 3. X c3",
        "1) b2 1... a1?? 2) c3!",
        " １．ｂ２　ａ１　２．ｃ３ ",
    ] {
        for mut tab in [open(""), analysed("vs=friend")] {
            assert_eq!(tab.run(Action::Type(text.into())).shown(), "b2 a1 c3", "{text}");
            assert!(tab.study().review().is_some());
        }
    }
    let stormy = Position::new(Rules::default().with_tricky(Some(Default::default())));
    let record = move_list::read("b2 – b2 a1-c3 b2", stormy).unwrap().record;
    assert_eq!(move_list::write(record.turns()), "1. b2-b2 a1-c3 2. b2");
    assert_eq!(move_list::read(&move_list::write(record.turns()), stormy).unwrap().record, record);
}

#[test]
fn a_bad_list_is_refused_with_the_move_and_the_cause() {
    for (text, cause) in [
        ("1. b2 a1 2. b2", "Turn 3: b2 is already taken"),
        ("b2 a1 d4", "Turn 3: d4 is off the board"),
        ("b2 22 c3", "Turn 2: “22” is not a square"),
        ("b2-a1 c3", "Turn 1: "),
        (&"b2 ".repeat(40_000), "longer than the limit"),
    ] {
        let mut tab = analysed("moves=c1");
        let alert = tab.run(Action::Type(text.into())).alert();
        assert!(alert.starts_with("Those moves did not open.") && alert.contains(cause), "{alert}");
        assert_eq!(tab.lines(), ["c1"]);
    }
    let mut tab = analysed("moves=c1");
    tab.analyse(SetUp).set_up("b2").run(Action::Type("a1 a1".into()));
    assert!(matches!(tab.model.screen, Screen::Editor(_)) && tab.alert().contains("Turn 2"));
    assert_eq!(tab.run(Action::Back).lines(), ["c1"]);
    assert_eq!(tab.run(Action::Type("b2 a1".into())).lines(), ["b2 a1", "c1"]);
}

#[test]
fn a_position_is_set_up_or_left_as_it_was() {
    let mut tab = analysed("moves=b2");
    tab.analyse(SetUp).set_up("a1").back();
    assert_eq!(tab.shown(), "b2");
    tab.analyse(SetUp).run(Action::Editor(editor::Action::Clear)).set_up("a1 c3 c3");
    tab.run(Action::Editor(editor::Action::Finish));
    assert!(
        tab.try_out("b1").address().ends_with("from=xa1.oc3&first=o&moves=b1&analyse=on"),
        "{}",
        tab.address()
    );
}

#[test]
fn a_move_that_is_tried_is_judged() {
    let mut tab = analysed("moves=a1.b2.a2");
    assert_eq!(
        sentence(tab.try_out("c1").study()),
        "O played c1. That let X win at a3. a3 was better."
    );
    assert!(tab.study().scene().spots[2].grade.unwrap().is_mistake());
    let told = sentence(tab.analyse(Walk(Walk::Back)).try_out("a3").study());
    assert!(told.starts_with("O played a3. For X: c1 blocks"), "{told}");
}

#[test]
fn why_on_a_proven_win_walks_each_try_of_the_defender_to_the_end() {
    let mut tab = analysed("size=15&from=xg8.xh8.xi6.xi7.oa1.ob1.oc1");
    let square = tab.settle().study().answer().unwrap().top().unwrap().square;
    tab.analyse(Explain(Some(Why { square, opened: None })));
    let mut steps = 0;
    while let Some(attack) = tab.settle().study().why().map(|it| it.square) {
        let lost = after(tab.study().position(), attack);
        let tries = tab.study().tries().unwrap().to_vec();
        for line in &tries {
            let end = line.iter().fold(lost, |it, &square| after(&it, square));
            assert_eq!(end.outcome(), Some(Outcome::Won(Mark::X)), "{line:?}");
        }
        for other in lost.legal_moves().iter().filter(|&it| tries.iter().all(|line| line[0] != it))
        {
            assert_eq!(Grid::of(&after(&lost, other)).wins(Mark::X, 2, Attack::Fours), Some(true));
        }
        let longest = tries.iter().max_by_key(|line| line.len()).unwrap();
        let [defence, answer, _, ..] = longest[..] else { break };
        tab.analyse(Refute { attack, defence, answer });
        steps += 1;
    }
    assert!(steps >= 1 && tab.study().cursor() == 2 * steps);
}

#[test]
fn marks_can_show_the_turns_that_they_were_played_in() {
    let mut tab = analysed("tricky=50&moves=b2.a1-b2.c3.b2");
    let turns =
        |tab: &Tab| Vec::from_iter(tab.study().scene().spots.iter().filter_map(|it| it.turn));
    assert!(turns(&tab).is_empty());
    assert_eq!(turns(tab.analyse(ShowOrder(true)).reload()), [2, 4, 3]);
    assert_eq!(turns(tab.analyse(Walk(Walk::ToTurn(2)))), [2]);
}

#[test]
fn a_move_that_is_proven_later_heads_the_list() {
    let mut tab = analysed("size=15&vs=friend&moves=h8.i9.j8.i7.i8.g8.j9.j7.k10.l11");
    let answer = tab.settle().analyse(Walk(Walk::ToTurn(6))).settle().study().answer().unwrap();
    assert_eq!((answer.lines[0][0], answer.lines.len()), (answer.top().unwrap().square, 3));
    assert!(answer.top().unwrap().is_sure_win());
}

#[test]
fn why_on_a_proven_loss_finds_the_reply_that_wins() {
    let mut tab = analysed("size=9&vs=friend&moves=e5.e4.d5.f5.d3.d4.c4.f4.e6.g4.h4");
    let why = Why { square: "f7".parse().unwrap(), opened: None };
    let study = tab.settle().analyse(Explain(Some(why))).settle().study();
    assert!(study.proven_worth().unwrap().is_sure_loss());
    assert_eq!(study.branches()[0].value(study.findings()), Some(-1.0));
}

#[test]
fn a_proven_line_keeps_the_win_and_fits_its_length() {
    let game = "size=15&moves=h8.i9.j8.i7.i8.g8.j9.j7.k10.l11";
    let (larger, mut checked) = (LargerSearch::of(300_000), 0);
    for more in ["i10", "h7.g6.i10", "h10"] {
        let start: Position = format!("{game}.{more}").parse().unwrap();
        let found = answer(&Question { position: start, task: Task::Candidates(0) }).unwrap();
        for line in &found.lines {
            let Some(moves) = found.worth_of(line[0]).unwrap().moves_to_win() else { continue };
            assert!(line.len() <= 2 * usize::from(moves), "{more}: {line:?}");
            let end = line.iter().fold(start, |it, &square| after(&it, square));
            let result = end.outcome().or_else(|| larger.best(&end)?.proof);
            assert_eq!(result, Some(Outcome::Won(Mark::X)), "{more}: {line:?}");
            checked += 1;
        }
    }
    assert!(checked >= 6, "{checked}");
}
