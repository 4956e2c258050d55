//! A seeded walk through screens, dialogs, Back, Forward and reloads.
//!
//! The referee keeps its own list of the steps taken, and of how each place looked when it was left.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tricky_tic_tac_toe::game::{Mark, Rules, Square, Tricky, Variant};
use tricky_tic_tac_toe::machine::cards::Card;
use tricky_tic_tac_toe::machine::minimax::Algorithm;
use tricky_tic_tac_toe::machine::{Level, pick};
use tricky_tic_tac_toe::model::analysis::{self, Walk, Why, editor};
use tricky_tic_tac_toe::model::learn::{self, Page, attempt};
use tricky_tic_tac_toe::model::progress::{Lesson, Set};
use tricky_tic_tac_toe::model::workshop::{self, Workshop, cards, matchboxes, search, watch};
use tricky_tic_tac_toe::model::{Action, Dialog, Dice, Past, Screen, play};
use tricky_tic_tac_toe::notation::route::{LearnRoute, USUAL_MACHINES, WorkshopRoute};
use tricky_tic_tac_toe::notation::{GameId, Opponent, Players};
use tricky_tic_tac_toe::words::analysis::sentence;
use tricky_tic_tac_toe::words::review::summary;

use crate::tab::{Tab, open, typed};

/// What a person expects a press to do to their Back button.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Stay,
    In,
    /// In, to another game.
    IntoGame,
    /// So many steps out.
    Out(usize),
}

/// A place, as it looked when it was last seen.
#[derive(Clone, Debug)]
struct Stop {
    look: String,
    /// Which of the referee's boards is behind it.
    board: usize,
    /// The stop that the last pasted link made.
    pasted_at: usize,
    is_confirmation: bool,
}

struct Referee {
    tab: Tab,
    dice: Dice,
    /// One for each entry that the history should have.
    stops: Vec<Stop>,
    here: usize,
    /// Each time that a step has led to another game, that game.
    boards: Vec<(Option<GameId>, Rules)>,
    /// Every game's moves, as they were last seen.
    moves: BTreeMap<GameId, String>,
    told: Vec<String>,
}

/// All that the player can see of the screen and the dialog, but for the game on the board.
fn look(tab: &Tab) -> String {
    let screen = match &tab.model.screen {
        Screen::Play => "play".into(),
        Screen::Analysis(study) => {
            let review = (study.review().map(summary), study.guide(), study.turn_in_hand());
            let moves = (tab.lines(), study.line(), study.why());
            format!(
                "analysis {:?}",
                (sentence(study, tab.model.people()), moves, review, study.scene())
            )
        }
        Screen::Editor(editor) => format!("editor {:?}", editor.setup()),
        Screen::Learn(learn) => match learn.page() {
            Page::Puzzle(it) => {
                format!("puzzle {:?}", (it.source, tab.said(), it.misses, it.scene()))
            }
            page => format!("{page:?}"),
        },
        // Forward opens a dialog again over the bench as it is now, as it does over the game.
        Screen::Workshop(_) if tab.model.dialog.is_some() => "workshop".into(),
        Screen::Workshop(workshop) => match workshop {
            Workshop::Cards(it) => {
                format!("workshop {:?}", (it.cards, it.held, &it.bout, &it.verdict))
            }
            Workshop::Search(it) => format!("workshop {:?}", (&it.route, it.tree().nodes)),
            Workshop::Matchboxes(it) => format!("workshop {:?}", (&it.bout, it.hand)),
            workshop => format!("workshop {workshop:?}"),
        },
    };
    format!("{:?} {:?} {screen}", tab.model.dialog, tab.model.aim)
}

/// The game as the first screen shows it.
fn game_look(tab: &Tab) -> String {
    let (model, game) = (&tab.model, tab.model.game());
    let facts = (game.record.clone(), game.players(), game.series.meeting, game.standing);
    format!("{:?}", (facts, model.offer(), model.shows_hints(), model.tally(), tab.address()))
}

impl Referee {
    fn any<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.dice).unwrap().clone()
    }

    fn any_rules(&mut self) -> Rules {
        let tricky = self.any(&[None, Some(Tricky::default())]);
        Rules::of(self.any(&[Variant::Standard, Variant::Misere])).with_tricky(tricky)
    }

    /// Some of what can be pressed now.
    fn presses(&mut self) -> Vec<(Action, Step)> {
        let (rules, level) = (self.any_rules(), self.any(&[Level::First, Level::Blocker]));
        let square = pick(Rules::default().squares(), &mut self.dice).unwrap();
        match (&self.tab.model.dialog, &self.tab.model.screen) {
            (Some(dialog), _) => self.in_dialog(dialog.clone(), rules, level),
            _ if self.tab.model.aim.is_some() => vec![(Action::Aim(None), Step::Out(1))],
            (None, Screen::Play) => self.in_play(square),
            (None, Screen::Analysis(_)) => self.in_analysis(square),
            (None, Screen::Editor(editor)) => vec![
                (Action::Editor(editor::Action::Change(square)), Step::Stay),
                (Action::Editor(editor::Action::SetRules(rules)), Step::Stay),
                (
                    Action::Editor(editor::Action::Finish),
                    Step::Out(editor.position().is_ok().into()),
                ),
                (Action::Back, Step::Out(1)),
            ],
            (None, Screen::Learn(_)) => self.in_learn(square),
            (None, Screen::Workshop(_)) => self.in_workshop(square, rules, level),
        }
    }

    fn in_play(&self, square: Square) -> Vec<(Action, Step)> {
        let game = self.tab.model.game();
        let mut presses = vec![(Action::Play(play::Action::Tap(square)), Step::Stay); 6];
        presses.extend([
            (Action::Play(play::Action::Undo), Step::Stay),
            (Action::Play(play::Action::PlayAgain), Step::Stay),
            (Action::Show(Dialog::Menu), Step::In),
            (Action::Show(Dialog::Rules), Step::In),
            (Action::Show(Dialog::Opponents), Step::In),
            (Action::go(LearnRoute::Home), Step::In),
            (Action::Aim(Some(square)), Step::In),
        ]);
        for choice in self.tab.model.choices().unwrap_or_default() {
            presses.push((Action::ReviewTurn(choice.turn), Step::In));
        }
        if !game.forbids_help() {
            presses.extend([
                (Action::Review(game.id), Step::In),
                (Action::Type("b2 a1 c3".into()), Step::In),
            ]);
        }
        presses
    }

    fn in_dialog(&mut self, dialog: Dialog, rules: Rules, level: Level) -> Vec<(Action, Step)> {
        let opened =
            self.stops[..=self.here].iter().rev().take_while(|it| it.look.starts_with("Some"));
        let close = Step::Out(opened.count());
        let opponent = self.any(&[Opponent::Friend, Opponent::Machine(level)]);
        let players =
            play::Action::SetPlayers(Players::new(opponent, self.any(&[Mark::X, Mark::O])));
        let mut presses = vec![(Action::Close, close), (Action::Back, Step::Out(1))];
        match dialog {
            // The menu gives way to what is chosen in it.
            Dialog::Menu => presses.extend([
                (Action::Show(Dialog::Games(None, 0)), Step::Stay),
                (Action::Show(Dialog::Games(None, 0)), Step::Stay),
                (Action::Show(Dialog::ConfirmReset), Step::Stay),
                (Action::Show(Dialog::QrCode), Step::Stay),
            ]),
            Dialog::Rules => {
                presses.push((Action::Play(play::Action::SetRules(rules)), Step::Stay))
            }
            Dialog::Opponents => presses.extend([
                (Action::Play(players).chosen(), close),
                (Action::Show(Dialog::SameDevice(typed("", ""))), Step::In),
            ]),
            Dialog::SameDevice(names) => {
                let typed = typed(self.any(&["Ann", "Bo"]), "");
                presses.push((Action::Revise(Dialog::SameDevice(typed)), Step::Stay));
                presses.push((Action::Meet(names.clone(), Some(2)).chosen(), close));
            }
            Dialog::ConfirmSwitch(switch) => presses.push((Action::Switch(switch).chosen(), close)),
            Dialog::Games(..) => {
                for game in self.tab.model.saved.data().recent_games().into_iter().take(2) {
                    presses.push((Action::Show(Dialog::ConfirmDelete(game.id)), Step::In));
                    presses.push(match game.outcome() {
                        Some(_) => (Action::Review(game.id), Step::In),
                        None => (Action::Continue(game.id), close),
                    });
                }
            }
            _ => {}
        }
        presses
    }

    fn in_analysis(&mut self, square: Square) -> Vec<(Action, Step)> {
        use analysis::Action::{Ask, Explain, Reveal, Roll, SetUp, Tap, TryAgain};
        let walk =
            self.any(&[Walk::Back, Walk::Back, Walk::Start, Walk::Forward, Walk::NextVariation]);
        let (turn, study) = (self.dice.random_range(0..9), self.tab.study());
        let top = study.answer().and_then(|answer| answer.top());
        let why = Explain(top.map(|top| Why { square: top.square, opened: None }));
        let stays =
            [Tap(square), Tap(square), analysis::Action::Walk(walk), Ask(turn), Reveal, Roll, why];
        let mut presses = Vec::from_iter(stays.map(|it| (Action::Analysis(it), Step::Stay)));
        presses.extend([(Action::Analysis(SetUp), Step::In), (Action::Back, Step::Out(1))]);
        presses.extend(study.review().map(|_| (Action::Analysis(TryAgain), Step::IntoGame)));
        presses
    }

    fn in_learn(&mut self, square: Square) -> Vec<(Action, Step)> {
        let set = self.any(&Vec::from_iter(Set::all().take(8)));
        let (model, stay) = (&self.tab.model, |action| (Action::Learn(action), Step::Stay));
        match self.tab.learning().page() {
            Page::Home => vec![
                (Action::go(LearnRoute::Set(set, None)), Step::In),
                (Action::go(LearnRoute::Lesson(Lesson::Fork, 0)), Step::In),
                (Action::go(LearnRoute::Daily(None)), Step::In),
                (Action::go(LearnRoute::Practice), Step::In),
                (Action::go(WorkshopRoute::Home), Step::In),
                (Action::go(WorkshopRoute::Home), Step::In),
                (Action::go(WorkshopRoute::Home), Step::In),
                (Action::Close, Step::Out(1)),
            ],
            Page::Puzzle(it) => {
                let right = it.right_moves().first().unwrap_or(square);
                let tries = [
                    attempt::Action::Play(square),
                    attempt::Action::Play(right),
                    attempt::Action::Help,
                ];
                let onward = it.onward(model.puzzles.as_ref(), model.progress());
                let mut presses = Vec::from_iter(tries.map(learn::Action::Attempt).map(stay));
                presses.push((Action::go(onward), Step::Out((onward == LearnRoute::Home).into())));
                presses.push((Action::Close, Step::Out(2)));
                presses
            }
            Page::Loading(_) | Page::Finished(_) => vec![(Action::Back, Step::Out(1))],
        }
    }

    fn in_workshop(&mut self, square: Square, rules: Rules, level: Level) -> Vec<(Action, Step)> {
        use workshop::Action::{Cards, Matchboxes, Search, Watch};
        let card = self.any(&[Card::Win, Card::Block, Card::Centre, Card::First]);
        let actions = match self.tab.workshop() {
            Workshop::Home => {
                let benches = [
                    WorkshopRoute::Cards(None, Rules::default()),
                    WorkshopRoute::Search(None),
                    WorkshopRoute::Matchboxes,
                    WorkshopRoute::Watch(USUAL_MACHINES, None),
                ];
                return Vec::from_iter(benches.map(|it| (Action::go(it), Step::In)));
            }
            Workshop::Cards(_) => {
                use cards::Action::{MoveTo, Remove, Take, Tap};
                Vec::from([Take(card), Take(card), MoveTo(0), Remove, Tap(square)].map(Cards))
            }
            Workshop::Search(_) => {
                use search::Action::{Tap, Undo, Use, Walk};
                let acts = [Walk(search::Walk::Over), Use(Algorithm::AlphaBeta), Undo, Tap(square)];
                Vec::from(acts.map(Search))
            }
            Workshop::Matchboxes(_) => {
                use matchboxes::Action::{Tap, Train};
                Vec::from([Tap(square), Tap(square), Tap(square), Train].map(Matchboxes))
            }
            Workshop::Watch(_) => {
                use watch::Action::{Advance, RunSeries, Seat, SetRules};
                let acts =
                    [Advance, Advance, RunSeries, Seat(Mark::O, level.into()), SetRules(rules)];
                Vec::from(acts.map(Watch))
            }
        };
        let mut presses =
            Vec::from_iter(actions.into_iter().map(|it| (Action::Workshop(it), Step::Stay)));
        presses.extend([(Action::Close, Step::Out(2)), (Action::Show(Dialog::QrCode), Step::In)]);
        presses
    }

    fn press(&mut self) {
        let presses = self.presses();
        let (action, step) = self.any(&presses);
        self.told.push(format!("{action:?}"));
        let is_back = action == Action::Back;
        self.tab.run(action).settle();
        // In the middle of a match the page asks first, which is one step further in.
        let asks = !is_back && matches!(self.tab.model.dialog, Some(Dialog::ConfirmSwitch(_)));
        let step = match step {
            Step::Stay if asks => Step::In,
            Step::Out(steps) if asks => Step::Out(steps - 1),
            step => step,
        };
        match step {
            Step::Stay => {}
            Step::Out(steps) => self.here -= steps,
            Step::In => self.step_in(false),
            Step::IntoGame => self.step_in(true),
        }
        // Once play has gone on to another game, Back leaves that one on the board.
        let Stop { board, pasted_at, .. } = self.stops[self.here];
        if self.boards[board].0.is_some_and(|id| Some(id) != self.board().0) {
            for stop in &mut self.stops[pasted_at..self.here] {
                stop.board = board;
            }
        }
    }

    fn step_in(&mut self, is_another_game: bool) {
        let mut stop = self.stops[self.here].clone();
        if is_another_game {
            stop.board = self.boards.len();
            self.boards.push((None, Rules::default()));
        }
        self.here += 1;
        self.stops.truncate(self.here);
        self.stops.push(stop);
    }

    fn paste(&mut self) {
        let link = self.any(&["vs=friend&moves=b2.a1", "vs=first&hints=on", "tricky=50&vs=friend"]);
        self.told.push(link.into());
        self.tab.paste(link).settle();
        self.step_in(true);
        self.stops[self.here].pasted_at = self.here;
    }

    /// Back or Forward leads to the place as it was left, and to each game as it now stands.
    fn travel(&mut self, steps: isize) {
        self.told.push(format!("go {steps}"));
        let (from, kept) = (self.here, sorted(self.tab.kept()));
        let to = from.checked_add_signed(steps).filter(|&to| to < self.stops.len());
        assert_eq!(self.tab.go(steps), to.is_some(), "{:#?}", self.told);
        // A question is not asked again, and an aim is not taken again.
        let is_spent = |to: &usize| *to > from && self.stops[*to].is_confirmation;
        self.here = to.filter(|to| !is_spent(to)).unwrap_or(from);
        let (stop, game) = (&self.stops[self.here], self.tab.settle().model.game().clone());
        assert_eq!(look(&self.tab), stop.look, "{:#?}", self.told);
        assert_eq!(self.board(), self.boards[stop.board], "{:#?}", self.told);
        if !game.is_blank() {
            assert_eq!(self.tab.moves(), self.moves[&game.id], "{:#?}", self.told);
        }
        assert_eq!(sorted(self.tab.kept()), kept, "{:#?}", self.told);
    }

    fn reload(&mut self) {
        self.told.push("reload".into());
        let before = (look(&self.tab), game_look(&self.tab), self.tab.kept());
        self.tab.reload().settle();
        assert_eq!(
            (look(&self.tab), game_look(&self.tab), self.tab.kept()),
            before,
            "{:#?}",
            self.told
        );
    }

    /// A game with no moves is as good as any other like it.
    fn board(&self) -> (Option<GameId>, Rules) {
        let game = self.tab.model.game();
        ((!game.is_blank()).then_some(game.id), game.rules())
    }

    fn take_note(&mut self) {
        let (model, board) = (&self.tab.model, self.stops[self.here].board);
        assert_eq!(self.tab.session.0.borrow().index, self.here, "{:#?}", self.told);
        assert_eq!(self.tab.address(), model.route().to_string());
        let asks = matches!(
            model.dialog,
            Some(Dialog::ConfirmDelete(_) | Dialog::ConfirmReset | Dialog::ConfirmSwitch(_))
        );
        self.stops[self.here] = Stop {
            look: look(&self.tab),
            board,
            pasted_at: self.stops[self.here].pasted_at,
            is_confirmation: asks || model.aim.is_some(),
        };
        self.boards[board] = self.board();
        self.moves.insert(model.game().id, self.tab.moves());
    }
}

fn kind_of_place(tab: &Tab) -> &'static str {
    match &tab.model.screen {
        _ if tab.model.dialog.is_some() => "dialog",
        Screen::Play => "play",
        Screen::Analysis(_) => "analysis",
        Screen::Editor(_) => "editor",
        Screen::Learn(learn) => match learn.page() {
            Page::Home => "learn",
            _ => "puzzle",
        },
        Screen::Workshop(workshop) => match workshop {
            Workshop::Home => "workshop",
            Workshop::Cards(_) => "cards",
            Workshop::Search(_) => "search",
            Workshop::Matchboxes(_) => "matchboxes",
            Workshop::Watch(_) => "watch",
        },
    }
}

fn sorted(mut games: Vec<String>) -> Vec<String> {
    games.sort();
    games
}

#[test]
fn a_reload_changes_nothing_and_back_undoes_one_step_and_no_move() {
    let mut seen = BTreeMap::<&str, usize>::new();
    for seed in 0..200 {
        let mut referee = Referee {
            tab: open(""),
            dice: Dice::seed_from_u64(seed),
            stops: vec![Stop {
                look: String::new(),
                board: 0,
                pasted_at: 0,
                is_confirmation: false,
            }],
            here: 0,
            boards: vec![(None, Rules::default())],
            moves: BTreeMap::new(),
            told: vec![format!("seed {seed}")],
        };
        for _ in 0..120 {
            referee.take_note();
            referee.tab.is_slow = referee.dice.random();
            match referee.dice.random_range(0..40) {
                0 => referee.paste(),
                1..=4 => referee.travel(-1),
                5..=7 => referee.travel(1),
                8..=12 => {
                    referee.reload();
                    *seen.entry(kind_of_place(&referee.tab)).or_default() += 1;
                }
                _ => referee.press(),
            }
        }
    }
    assert!(seen.len() == 11 && seen.values().all(|&reloads| reloads >= 10), "{seen:?}");
}
