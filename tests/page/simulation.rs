//! Several tabs of one browser, with moves, reloads, full storage and crashes in any order.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use tricky_tic_tac_toe::machine::pick;
use tricky_tic_tac_toe::model::play::Action::{NewGame, PlayBothSides, Tap, Undo};
use tricky_tic_tac_toe::model::{Action, Dice, Past, Standing};
use tricky_tic_tac_toe::notation::GameId;

use crate::tab::{Browser, Tab};

struct Simulation {
    browser: Browser,
    tabs: Vec<Tab>,
    /// For each tab, the games that it has finished and not yet been able to save.
    unsaved: Vec<BTreeSet<GameId>>,
    /// Games that must be kept, and games that may be: their tab died while storage was full.
    finished: BTreeSet<GameId>,
    doomed: BTreeSet<GameId>,
    dice: Dice,
}

impl Simulation {
    fn step(&mut self) {
        let index = self.dice.random_range(0..self.tabs.len());
        let tab = &mut self.tabs[index];
        match self.dice.random_range(0..24) {
            0 | 1 => {
                self.doomed.append(&mut self.unsaved[index]);
                match self.dice.random_range(0..3) {
                    0 => *tab = self.browser.open(""),
                    1 => _ = tab.reopen(),
                    _ => _ = tab.reload(),
                }
            }
            2 => self.browser.leave_room(Some(self.dice.random_range(0..400))),
            3..=5 => self.browser.leave_room(None),
            6..=8 => _ = tab.catch_up(),
            9 => _ = tab.act(Undo),
            10..=12 => {
                // Two tabs move at once, so neither sees what the other writes.
                let before = self.browser.0.items.borrow().clone();
                self.browser.0.stale.replace(Some(before));
                self.play(index);
                self.play((index + 1) % self.tabs.len());
                self.browser.0.stale.take();
            }
            _ => self.play(index),
        }
        for (tab, unsaved) in self.tabs.iter().zip(&mut self.unsaved) {
            if tab.model.saved.storage_problem().is_none() {
                self.finished.append(unsaved);
            }
        }
    }

    fn play(&mut self, index: usize) {
        let tab = &mut self.tabs[index];
        // An address that is ahead of a full storage looks like a friend's link.
        if tab.model.game().is_by_link() {
            tab.act(PlayBothSides);
        }
        let square = pick(tab.model.game().position().legal_moves(), &mut self.dice);
        let game = &tab.run(Action::Play(square.map_or(NewGame, Tap))).model.game();
        if game.outcome().is_some() && game.standing == Standing::Counts {
            self.unsaved[index].insert(game.id);
        }
    }
}

#[test]
fn every_finished_game_is_kept_and_scored_once() {
    let mut games = 0;
    for seed in 0..40 {
        let (browser, count) = (Browser::default(), 2 + seed as usize % 4);
        browser.open("vs=friend");
        let mut run = Simulation {
            tabs: (0..count).map(|_| browser.open("")).collect(),
            unsaved: vec![BTreeSet::new(); count],
            finished: BTreeSet::new(),
            doomed: BTreeSet::new(),
            dice: Dice::seed_from_u64(seed),
            browser,
        };
        (0..if seed < 3 { 1500 } else { 300 }).for_each(|_| run.step());
        run.browser.leave_room(None);
        (0..2 * count).for_each(|index| _ = run.tabs[index % count].catch_up());
        run.unsaved.iter_mut().for_each(|unsaved| run.finished.append(unsaved));

        let visitor = run.browser.open("vs=friend");
        let played = run.finished.iter().chain(&run.doomed).copied();
        let kept: BTreeSet<_> =
            played.filter(|&id| visitor.model.saved.data().is_scored(id)).collect();
        assert!(run.finished.is_subset(&kept), "seed {seed}");
        let scored = (&run.finished | &(&run.doomed & &kept)).len() as u32;
        let data = visitor.model.saved.data();
        let in_all = data.companies().into_keys().map(|company| data.total(company).games());
        assert_eq!(in_all.sum::<u32>(), scored, "seed {seed}");
        let tally_in = |tab: &Tab| tab.model.saved.data().score(visitor.model.game());
        assert!(run.tabs.iter().all(|tab| tally_in(tab) == visitor.model.tally()), "seed {seed}");
        games += scored;
    }
    assert!(games > 500, "{games}");
}
