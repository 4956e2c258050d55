//! The three benches. `tests/core` checks the machines that are on them.

use std::rc::Rc;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;
use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Record, Rules, Square, Turn};
use tricky_tic_tac_toe::machine::cards::{Card, Cards};
use tricky_tic_tac_toe::machine::matchboxes::Matchboxes;
use tricky_tic_tac_toe::machine::minimax::Algorithm;
use tricky_tic_tac_toe::machine::{Level, pick};
use tricky_tic_tac_toe::model::saved::{self, Item};
use tricky_tic_tac_toe::model::training::{Replies, Training};
use tricky_tic_tac_toe::model::workshop::cards::Verdict;
use tricky_tic_tac_toe::model::workshop::picture::{Picture, State};
use tricky_tic_tac_toe::model::workshop::search::Walk;
use tricky_tic_tac_toe::model::workshop::{
    self, CardBench, MatchboxBench, SearchBench, Workshop, cards, matchboxes, search,
};
use tricky_tic_tac_toe::model::{Action, Dice, Milestone, Piece, Screen};
use tricky_tic_tac_toe::notation::route::WorkshopRoute;
use tricky_tic_tac_toe::notation::unknown_keys;
use tricky_tic_tac_toe::words::workshop as words;

use crate::tab::{Browser, Tab, open};

const UNBEATEN: &str = "win.block.stop-fork.centre.corner";

impl Tab {
    pub fn workshop(&self) -> &Workshop {
        let Screen::Workshop(it) = &self.model.screen else { panic!("{:?}", self.model.screen) };
        it
    }

    pub fn work(&mut self, action: workshop::Action) -> &mut Self {
        self.run(Action::Workshop(action)).settle()
    }

    fn deal(&mut self, action: cards::Action) -> &mut Self {
        self.work(workshop::Action::Cards(action))
    }

    fn take(&mut self, cards: &str) -> &mut Self {
        for card in cards.split('.') {
            self.deal(cards::Action::Take(card.parse().unwrap()));
        }
        self
    }

    fn card_bench(&self) -> &CardBench {
        let Workshop::Cards(bench) = self.workshop() else { panic!("{:?}", self.workshop()) };
        bench
    }

    fn search(&mut self, action: search::Action) -> &mut Self {
        self.work(workshop::Action::Search(action))
    }

    fn search_bench(&self) -> &SearchBench {
        let Workshop::Search(bench) = self.workshop() else { panic!("{:?}", self.workshop()) };
        bench
    }

    pub fn teach(&mut self, action: matchboxes::Action) -> &mut Self {
        self.work(workshop::Action::Matchboxes(action))
    }

    fn box_bench(&self) -> &MatchboxBench {
        let Workshop::Matchboxes(bench) = self.workshop() else { panic!("{:?}", self.workshop()) };
        bench
    }

    fn training(&self) -> &Training {
        self.model.handiwork().training()
    }

    /// Empties their first box.
    pub fn wear_out_the_matchboxes(&mut self) -> &mut Self {
        let mut boxes = Matchboxes::default();
        for square in [Square::A1, Square::B1, Square::B2].repeat(8) {
            let mut game = Record::new(Rules::default());
            game.play(Turn::new(square)).unwrap();
            boxes.learn(&game, Outcome::Won(Mark::O));
        }
        let training = Training::new(boxes, Level::Random.into(), &mut Replies::default());
        let item = Item::Workshop(Piece::Matchboxes(Rc::new(training)));
        self.run(Action::Saved(saved::Action::Save(item)))
    }
}

#[test]
fn each_change_is_judged_at_once_and_its_loss_replayed_with_the_card_to_blame() {
    let mut tab = open("learn=cards");
    let bench = tab.take("centre.win.block").card_bench();
    let loss = bench.loss().unwrap();
    assert_eq!((bench.bout.record.played(), bench.is_replay()), (loss.game.turns(), true));
    assert_eq!(bench.bout.position().outcome(), Some(Outcome::Won(loss.bot.other())));

    let bench = tab.paste("learn=cards&cards=first.win").settle().card_bench();
    assert_eq!(bench.loss().unwrap().card, Some(Card::First));
    assert_eq!(
        tab.paste(&format!("learn=cards&cards={UNBEATEN}")).card_bench().verdict,
        Some(Verdict::Unbeaten)
    );
}

#[test]
fn cards_are_moved_and_removed_and_the_address_follows() {
    use cards::Action::{MoveTo, Remove};
    let mut tab = open("learn=cards");
    tab.take("edge.win.block").deal(MoveTo(0)).take("edge").deal(MoveTo(9));
    assert_eq!(tab.address(), "learn=cards&cards=block.win.edge");
    assert_eq!(tab.take("win").deal(Remove).deal(Remove).address(), "learn=cards&cards=block.edge");
}

#[test]
fn a_bot_that_is_played_against_names_the_card_that_it_used() {
    use cards::Action::{NewGame, Tap};
    let mut tab = open("learn=cards&cards=block.centre");
    let mut reply = |action| words::card_news(tab.deal(action).card_bench());
    reply(NewGame(Mark::O));
    assert_eq!(reply(Tap(Square::A1)), "The machine played b2. Card: Centre.");
    assert_eq!(reply(Tap(Square::B1)), "The machine played c1. Card: Block.");
    assert!(reply(Tap(Square::C3)).ends_with("No card fitted, so it played at random."));
    assert_eq!(reply(NewGame(Mark::X)), "The machine played b2. Card: Centre.");
    assert_eq!((tab.tally(), tab.kept().len()), ([0; 3], 0));
}

#[test]
fn a_bot_from_a_link_takes_the_place_of_ones_own_only_when_it_is_kept() {
    let browser = Browser::default();
    browser.open("learn=cards").take("first");
    let mut tab = browser.open(&format!("learn=cards&cards={UNBEATEN}&tricky=50"));
    tab.take("win").deal(cards::Action::SetRules(Rules::default()));
    let saved = || {
        let tab = browser.open("learn=cards");
        (tab.card_bench().cards.to_string(), tab.model.handiwork().milestones.len())
    };
    assert_eq!(saved(), ("first".into(), 1));
    tab.take("edge");
    assert_eq!(saved(), ("first".into(), 2));
    tab.deal(cards::Action::Keep);
    assert_eq!(saved(), (format!("{UNBEATEN}.edge"), 2));
    tab.deal(cards::Action::Remove);
    assert_eq!(saved(), (UNBEATEN.into(), 3));
}

#[test]
fn whose_bot_it_is_stays_settled_however_its_cards_change() {
    use cards::Action::Remove;
    let browser = Browser::default();
    let saved = || browser.open("learn=cards").card_bench().cards.to_string();
    let mut own = browser.open("learn=cards");
    own.take("win.block");
    browser
        .open("learn=cards&cards=win.block.edge")
        .take("edge")
        .deal(Remove)
        .take("win")
        .deal(Remove);
    assert_eq!(saved(), "win.block");
    browser.open("learn=cards").take("corner");
    own.catch_up().take("centre");
    assert_eq!(saved(), "win.block.centre");
    own.paste("learn=cards&cards=first")
        .deal(cards::Action::Keep)
        .back()
        .back()
        .back()
        .take("edge");
    assert_eq!((own.card_bench().cards.iter().count(), saved()), (4, "first".into()));
}

#[test]
fn a_search_from_the_position_of_the_game_is_help_once_that_has_a_move() {
    let mut tab = open("vs=first");
    tab.run(Action::go(WorkshopRoute::search(Record::new(Rules::default())))).run(Action::Close);
    tab.play("b2").run(Action::go(WorkshopRoute::search(Record::new(Rules::default()))));
    assert!(!tab.search(search::Action::Tap(Square::B2)).model.game().is_helped);
    assert!(tab.search(search::Action::Tap(Square::A1)).model.game().is_helped);
}

/// Whether the cards leave just the choices that the level does, in every game that can arise.
fn plays_like(cards: Cards, level: Level, position: &Position, bot: Mark) -> bool {
    let is_bots = position.to_move() == bot;
    let moves = if is_bots { cards.squares(position) } else { position.legal_moves() };
    let next = |square| position.play(Turn::new(square)).unwrap();
    position.legal_moves().len() < 3
        || (!is_bots || moves == level.plan(position).squares())
            && moves.iter().all(|square| plays_like(cards, level, &next(square), bot))
}

#[test]
fn a_step_of_the_assignment_is_reached_by_the_bots_that_play_like_its_level() {
    let steps = [
        (Milestone::First, Level::First),
        (Milestone::Random, Level::Random),
        (Milestone::Builder, Level::Builder),
    ];
    let (mut dice, mut reached) = (Dice::seed_from_u64(30), [0; 3]);
    for seed in 0..150 {
        let (start, mut rest) =
            (&[Card::Win, Card::Block, Card::Pair][..seed % 4], Card::VARIANTS.to_vec());
        rest.shuffle(&mut dice);
        let cards: Cards = start.iter().chain(&rest[..dice.random_range(1..4)]).copied().collect();
        for (count, (milestone, level)) in reached.iter_mut().zip(steps) {
            let empty = Position::new(Rules::default());
            let is_like = [Mark::O, Mark::X].iter().all(|&it| plays_like(cards, level, &empty, it));
            assert_eq!(milestone.is_reached_by(cards, false), is_like, "{cards}: {milestone}");
            *count += usize::from(is_like);
        }
    }
    assert!(reached.iter().all(|&it| it > 0), "{reached:?}");
}

#[test]
fn under_lightning_a_bot_has_odds_and_no_verdict() {
    let mut tab = open("learn=cards&cards=win.block&tricky=50");
    let Some(Verdict::Odds(odds)) = tab.settle().card_bench().verdict else { panic!() };
    let (as_x, as_o) = (odds.x.unwrap(), odds.o.unwrap());
    assert!((as_x.win() - 0.3113).abs() < 1e-4 && (as_x.loss() - 0.3902).abs() < 1e-4);
    assert!(as_o.win() < 0.2681 && as_o.loss() > 0.4630);
}

#[test]
fn the_search_opens_on_a_whole_tree_and_says_why_it_cuts() {
    let mut tab = open("learn=search");
    let counts = Algorithm::VARIANTS.iter().map(|&it| tab.search_bench().tree_of(it).nodes);
    assert_eq!(Vec::from_iter(counts), [11, 9, 7]);
    tab.search(search::Action::Use(Algorithm::AlphaBeta));
    let mut told = Vec::new();
    while tab.search_bench().target(Walk::Forward).is_some() {
        assert_eq!(Picture::of(tab.search_bench()).boards.len(), 11);
        told.push(words::search_news(
            tab.search(search::Action::Walk(Walk::Forward)).search_bench(),
        ));
    }
    let why = "Here O can make it -100. X already has a move worth 0";
    assert!(told.join(" ").replace(['\u{2066}', '\u{2069}'], "").contains(why), "{told:?}");
    let picture = Picture::of(tab.search_bench());
    assert_eq!(picture.boards.iter().filter(|it| it.state == State::CutOff).count(), 2);
    assert_eq!(words::search_headline(tab.reopen().search_bench()), "X plays a3.");
}

#[test]
fn the_picture_has_the_step_in_view_and_stays_small_from_any_position() {
    let mut dice = Dice::seed_from_u64(30);
    let rules = ["", "&tricky=50", "&game=misere", "&tricky=90&clear=marked"];
    for (rules, algorithm) in
        rules.into_iter().flat_map(|it| Algorithm::VARIANTS.iter().map(move |by| (it, by)))
    {
        let mut tab = open(&format!("learn=search&algorithm={algorithm}{rules}"));
        while let Some(square) =
            pick(tab.search_bench().route.record.position().legal_moves(), &mut dice)
        {
            for _ in 0..60 {
                let walk = [Walk::Forward, Walk::Forward, Walk::Forward, Walk::Over, Walk::Back]
                    [dice.random_range(0..5)];
                let bench = tab.search(search::Action::Walk(walk)).search_bench();
                let (picture, step) = (Picture::of(bench), bench.step());
                let current = Vec::from_iter(picture.boards.iter().filter(|it| it.is_current));
                let [current] = current[..] else { panic!("{picture:?}") };
                assert_eq!((current.position, current.row), (step.node.position, step.path.len()));
                assert_eq!(matches!(current.state, State::Done(..)), step.is_done);
                assert!(picture.rows.contains(&current.row) && picture.boards.len() <= 46);
                assert!(picture.boards.iter().all(|it| (0.0..1.0).contains(&it.across)));
                assert!(
                    !words::search_news(bench).is_empty() && !words::whereabouts(bench).is_empty()
                );
            }
            tab.search(search::Action::Tap(square));
        }
    }
}

#[test]
fn a_game_against_the_matchboxes_is_learned_from_once() {
    let mut tab = open("learn=matchboxes");
    while tab.settle().box_bench().outcome().is_none() {
        let square = tab.box_bench().bout.position().legal_moves().first().unwrap();
        tab.teach(matchboxes::Action::Tap(square));
    }
    let (mut expected, bench) = (Matchboxes::default(), tab.box_bench());
    expected.learn(&bench.bout.record, bench.outcome().unwrap());
    assert!(bench.open_boxes(&expected).iter().all(|it| it.drawn.is_some()));
    assert_eq!(tab.reload().settle().training().boxes, expected);
    assert!(tab.box_bench().outcome().is_some());
    tab.browser.open("learn=matchboxes").teach(matchboxes::Action::Forget);
    assert_eq!(tab.reload().box_bench().outcome(), None, "its rewards are no longer in the boxes");
}

#[test]
fn training_is_saved_and_its_curve_is_exact_and_bounded() {
    use matchboxes::Action::{Forget, SetTrainer, Train};
    let mut tab = open("learn=matchboxes");
    for _ in 0..70 {
        tab.run(Action::Workshop(workshop::Action::Matchboxes(Train)));
    }
    let training = tab.settle().reopen().training().clone();
    let curve = training.curve.points();
    assert_eq!(
        (curve[0].games, training.boxes.games(), training.curve.latest.results.games()),
        (0, 7000, 7000)
    );
    assert!(curve.len() <= 121 && curve.is_sorted_by_key(|it| it.games));
    assert_eq!(training.curve.latest.odds, training.boxes.odds(&mut |it| it.legal_moves()));

    let curve = tab.teach(SetTrainer(Level::Perfect.into())).training().curve.points();
    assert_eq!((curve.len(), curve[0].games, curve[0].odds.win()), (1, 7000, 0.0));
    tab.teach(SetTrainer(Level::First.into())).teach(SetTrainer(Level::Random.into()));
    assert_eq!(tab.training(), &training, "a look at other trainers loses no curve");
    assert_eq!(tab.teach(Forget).reopen().training().boxes, Matchboxes::default());
}

#[test]
fn two_tabs_train_the_same_boxes_and_a_backup_keeps_those_that_have_played_more() {
    use matchboxes::Action::{Forget, Train};
    let browser = Browser::default();
    let [mut one, mut other] = [(); 2].map(|()| browser.open("learn=matchboxes"));
    let early = one.teach(Train).export();
    let late = other.catch_up().teach(Train).export();
    assert_eq!(one.catch_up().import(&early).training().boxes.games(), 200);
    assert_eq!(one.teach(Forget).import(&late).reopen().training(), other.training());
}

#[test]
fn with_its_first_box_empty_it_resigns_and_counts_no_game() {
    let mut tab = open("learn=matchboxes");
    let games = tab.wear_out_the_matchboxes().training().boxes.games();
    assert!(words::box_news(tab.settle().box_bench()).contains("first box is empty"));
    assert_eq!(tab.reopen().settle().training().boxes.games(), games);
}

#[test]
fn a_class_is_sent_to_the_activity_and_to_no_ones_own_game() {
    for link in ["lesson=2", "learn=cards&cards=win", "learn=matchboxes"] {
        assert_eq!(open(link).settle().model.route_to_hand_out().to_string(), link);
    }
    let first = open("puzzle=tricky-1").settle().model.route_to_hand_out();
    assert_eq!(first.to_string(), "puzzle=tricky-1&number=1");
    assert!(open("hints=on").model.route_to_hand_out().to_string().contains("hints=on"));
    let address = open("vs=friend&id=7").play("b2").model.route_to_hand_out().to_string();
    assert!(address.ends_with("moves=b2") && !address.contains("id="), "{address}");
}

#[test]
fn every_link_of_the_lessons_opens_and_the_cut_off_is_at_its_step() {
    let lessons = include_str!("../../docs/teaching.md");
    let links =
        Vec::from_iter(lessons.split('`').filter(|it| it.starts_with('#') && it.contains('=')));
    assert!(links.len() > 10);
    for link in links {
        let mut tab = open(link);
        assert_eq!((tab.settle().alert(), unknown_keys(link)), (String::new(), vec![]), "{link}");
        if link.contains("&step=") {
            assert!(words::search_news(tab.search_bench()).ends_with("The rest is cut off."));
        }
    }
}

#[test]
fn what_version_4_saved_of_the_workshop_opens() {
    let browser = Browser::default();
    for line in include_str!("../fixtures/save-v4-workshop.tsv").lines() {
        let (key, text) = line.split_once('\t').unwrap();
        browser.put(key, text);
    }
    let tab = browser.open("learn=cards");
    assert_eq!((tab.card_bench().cards.to_string(), tab.alert()), (UNBEATEN.into(), String::new()));
    assert_eq!(tab.model.handiwork().milestones.len(), 2);
    // The saved odds still follow from the saved beads, so each is read on its own square.
    let Training { boxes, curve, .. } = tab.training();
    let odds = boxes.odds(&mut |it| it.legal_moves());
    assert!(boxes.games() == 100 && (odds.value() - curve.latest.odds.value()).abs() < 1e-12);
}
