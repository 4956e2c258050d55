//! Two machines meet.

use tricky_tic_tac_toe::game::{Mark, Outcome, Rules};
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::model::workshop::watch::Action::{Run, RunSeries, Seat, SeatLink};
use tricky_tic_tac_toe::model::workshop::watch::{self, SERIES};
use tricky_tic_tac_toe::model::workshop::{self, Watch, Workshop};
use tricky_tic_tac_toe::notation::route::Contestant;
use tricky_tic_tac_toe::words::workshop::watch_news;

use crate::tab::{Tab, open};

impl Tab {
    pub fn watch(&mut self, action: watch::Action) -> &mut Self {
        self.work(workshop::Action::Watch(action))
    }

    pub fn watched(&self) -> &Watch {
        let Workshop::Watch(watch) = self.workshop() else { panic!("{:?}", self.workshop()) };
        watch
    }
}

#[test]
fn a_series_has_a_hundred_results() {
    let mut tab = open("learn=watch");
    let watch = tab.watch(RunSeries).watched();
    let [wins, draws, losses]: [u32; 3] = (*watch.tallies.last().unwrap()).into();
    assert_eq!((wins + draws, losses, watch.is_running), (SERIES, 0, false));
    assert!(wins > 0);
}

#[test]
fn results_add_up_over_runs_and_close_in_on_the_exact_odds() {
    let mut tab = open("learn=watch");
    let mut run = |action| {
        let watch = tab.watch(action).watched();
        (watch.tallies.clone(), watch.odds)
    };
    run(Seat(Mark::X, Level::Random.into()));
    run(Seat(Mark::O, Level::Random.into()));
    assert_eq!(run(Run(true)).0.len(), 1);
    let [.., (tallies, Some(odds))] = [const { RunSeries }; 30].map(&mut run) else {
        panic!("no odds")
    };
    // The known odds of random play.
    assert!((odds.win() - 737.0 / 1260.0).abs() < 1e-9 && (odds.draw() - 8.0 / 63.0).abs() < 1e-9);
    assert_eq!(tallies.len(), 3001);
    assert!((f64::from(tallies[3000].wins) / 3001.0 - odds.win()).abs() < 0.03);
    assert_eq!(run(Seat(Mark::O, Level::Perfect.into())), (vec![], None));
}

#[test]
fn any_two_of_the_workshops_machines_meet_and_their_results_fit_their_odds() {
    for x in ["matchboxes", "cards:win.centre", "minimax", "blocker"] {
        for o in ["cards:block.corner", "minimax", "random"] {
            let mut tab = open(&format!("learn=watch&x={x}&o={o}"));
            (0..10).for_each(|_| _ = tab.watch(RunSeries));
            let watch = tab.watched();
            assert_eq!([watch.machines.x, watch.machines.o].map(|it| it.to_string()), [x, o]);
            let (total, odds) = (watch.tallies[999], watch.odds.unwrap());
            for (count, chance) in [(total.wins, odds.win()), (total.losses, odds.loss())] {
                assert!(
                    (f64::from(count) / 1000.0 - chance).abs() < 0.06,
                    "{x} {o}: {total:?} {odds:?}"
                );
            }
            assert_eq!(
                tab.model.handiwork().training().boxes.games(),
                0,
                "they only learn at their bench"
            );
        }
    }
}

#[test]
fn two_pupils_links_play_each_other_whatever_game_was_on_the_board() {
    let mut tab = open("learn=watch&size=7");
    tab.watch(SeatLink(Mark::X, "https://example.com/#learn=cards&cards=first".into()));
    tab.watch(SeatLink(Mark::O, " #learn=cards&cards=win.block.stop-fork.centre.corner.".into()));
    assert_eq!(tab.watched().record.rules(), Rules::default());
    assert_eq!(tab.reopen().watch(RunSeries).watched().tallies[99].wins, 0);

    let before = tab.watched().clone();
    for (text, cause) in [("moves=b2", "not a link to a bot"), ("learn=cards&cards=wim", "wim")] {
        assert!(tab.watch(SeatLink(Mark::X, text.into())).alert().contains(cause));
        assert_eq!(tab.watched(), &before);
    }
}

#[test]
fn matchboxes_whose_box_is_empty_lose_by_resigning() {
    let mut tab = open("learn=matchboxes");
    tab.wear_out_the_matchboxes().paste("learn=watch&o=first");
    let watch = tab.watch(Seat(Mark::X, Contestant::Matchboxes)).watch(Run(true)).watched();
    assert_eq!((watch.outcome, watch.odds.unwrap().loss()), (Some(Outcome::Won(Mark::O)), 1.0));
    assert!(watch_news(watch).contains("resigns"));
    assert_eq!(tab.watch(RunSeries).watched().tallies[100].losses, 101);
}

#[test]
fn matchboxes_that_another_tab_has_trained_start_their_results_afresh() {
    let mut tab = open("learn=watch&x=matchboxes&o=random");
    tab.watch(RunSeries)
        .browser
        .open("learn=matchboxes")
        .teach(workshop::matchboxes::Action::Train);
    let watch = tab.catch_up().watch(RunSeries).watched().clone();
    let odds = tab.model.handiwork().training().curve.latest.odds;
    assert_eq!((watch.tallies.len(), watch.odds), (100, Some(odds)));
}
