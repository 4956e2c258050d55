//! The dots, the rating and the stars that go by it. Values come from the oracle's own solver.

use rand::SeedableRng;
use tricky_tic_tac_toe::game::{Position, Rules, Square, SquareSet};
use tricky_tic_tac_toe::machine::{Level, Solution, pick};
use tricky_tic_tac_toe::model::play::Action::{PlayAgain, Tap};
use tricky_tic_tac_toe::model::{Action, Dialog, Dice, Preference, Screen};
use tricky_tic_tac_toe::words::goal::next_goal;

use crate::oracle::truth::Truth;
use crate::tab::{Browser, Tab, open};

pub type Player = fn(&Position) -> SquareSet;

const PERFECT: &str = "vs=perfect&tricky=50";

pub fn urgent(position: &Position) -> SquareSet {
    let blocks = position.threats() & position.legal_moves();
    position
        .winning_moves(position.to_move())
        .or_if_empty(blocks)
        .or_if_empty(position.legal_moves())
}

/// The centre, or else a corner.
pub fn central(among: SquareSet) -> SquareSet {
    let of = |squares: &[Square]| among & squares.iter().copied().collect();
    of(&[Square::B2])
        .or_if_empty(of(&[Square::A1, Square::C1, Square::A3, Square::C3]))
        .or_if_empty(among)
}

pub fn habit(position: &Position) -> SquareSet {
    central(urgent(position))
}

fn exact(position: &Position) -> SquareSet {
    Solution::of(position.rules()).unwrap().best_moves(position)
}

impl Tab {
    /// Plays a new game to its end, or for 40 turns.
    fn play_as(&mut self, player: Player, dice: &mut Dice) -> &mut Self {
        self.act(PlayAgain).settle();
        while let Some(square) = pick(player(self.model.game().position()), dice)
            && self.model.game().cursor() < 40
        {
            self.act(Tap(square)).settle();
        }
        self
    }

    fn stars(&self) -> u32 {
        self.model.stars().unwrap().count()
    }

    fn skills(&mut self) -> Vec<u8> {
        self.run(Action::Show(Dialog::Opponents)).settle();
        let skills = self.model.skill_history();
        self.run(Action::Close);
        skills
    }
}

#[test]
fn the_dots_and_the_rating_agree_with_the_oracle_in_every_solved_game() {
    let dice = &mut Dice::seed_from_u64(28);
    for rules in
        ["tricky=50", "size=3", "game=misere&tricky=30&clear=marked", "game=vanishing&tricky=50"]
    {
        let (truth, mut tab) =
            (Truth::of(rules.parse().unwrap()), open(&format!("{rules}&vs=planner&side=o")));
        let mut games = Vec::new();
        while games.len() < 14 {
            let game = tab.play_as(urgent, dice).model.game().clone();
            let Some(choices) = tab.model.choices() else { continue };
            // For each real choice: its turn, what it gave away, and what a random move would.
            let mut real = Vec::new();
            for (turn, position) in
                game.record.positions().enumerate().take(game.cursor()).skip(1).step_by(2)
            {
                let best = truth.value(&position).unwrap();
                let cost = |square| best - truth.worth(&position, square).unwrap();
                let costs = Vec::from_iter(position.legal_moves().iter().map(cost));
                if costs.iter().any(|&it| it > 1e-6) {
                    let mean = costs.iter().sum::<f64>() / costs.len() as f64;
                    real.push((turn, cost(game.record.turns()[turn].square), mean));
                }
            }
            assert_eq!(choices.len(), real.len(), "{}", game.link());
            for (choice, (turn, cost, _)) in choices.iter().zip(&real) {
                assert!(
                    choice.turn == *turn && (choice.cost.given - cost).abs() < 1e-5,
                    "{}",
                    game.link()
                );
            }
            games.push(real);
        }
        let last_ten = games[4..].iter().flatten();
        let (given, at_stake) = last_ten.fold((0.0, 0.0), |sum, it| (sum.0 + it.1, sum.1 + it.2));
        let skill = (100.0 * (1.0 - f64::min(given / at_stake, 1.0).sqrt())).round() as u8;
        let skills = tab.skills();
        assert_eq!(skills.last(), Some(&skill), "{rules}");
        assert_eq!(open(rules).import(&tab.export()).skills(), skills, "{rules}");
    }
}

#[test]
fn the_end_speaks_of_the_moves_and_a_dot_opens_its_turn() {
    let lucky = "vs=blocker&tricky=50&moves=a3-c2.a2.a1.c2-a3.b2-a1.c1-b1.a1.c3";
    let mut tab = open(lucky);
    let choices = tab.settle().model.choices().unwrap();
    let wrong = choices.iter().find(|it| it.grade.is_mistake()).unwrap().turn;
    assert!(tab.status().ends_with("Good moves: 1 of 4 Good try! The machine wins."));
    let Screen::Analysis(study) = &tab.run(Action::ReviewTurn(wrong)).model.screen else {
        panic!()
    };
    assert_eq!(study.turn_in_hand(), wrong);

    let (mut tab, dice) = (open(PERFECT), &mut Dice::seed_from_u64(1));
    assert!((0..50).any(|_| tab.play_as(exact, dice).status().ends_with("The machine wins.")));
    assert!(tab.status().contains("Well played! You made no mistake."), "{}", tab.status());
    assert_eq!(open("vs=friend&tricky=50&moves=a1.a2.b1.b2.c1").settle().model.choices(), None);
    assert!(
        open("game=misere&vs=first&moves=a3.a1.b3.b1.c3").status().contains("You made a line.")
    );
}

#[test]
fn help_and_other_peoples_games_are_not_rated_and_an_earlier_releases_are() {
    let mut tab = open("vs=first&hints=on");
    assert_eq!(tab.play("b2 c1 a3").paste("vs=first&moves=b2.a1.c3.b1.a3.c1").skills().len(), 0);
    let browser = Browser::default();
    browser.put(
        "tricky-tic-tac-toe",
        "version 1\ngame 1 5 1 v=1&vs=first&moves=b2.a1.c1.b1.a3\nend\n",
    );
    assert_eq!(browser.open("vs=first").skills(), [100]);
}

#[test]
fn a_rating_outlasts_many_games_under_other_rules() {
    let (mut tab, dice) = (open(PERFECT), &mut Dice::seed_from_u64(2));
    let skills = (0..12).map(|_| tab.play_as(habit, dice).skills()).last().unwrap();
    (0..100).for_each(|_| _ = tab.paste("vs=first").play("b2 c1 a3"));
    assert_eq!(tab.reopen().paste(PERFECT).skills(), skills);
}

#[test]
fn under_lightning_the_machines_stand_in_the_ladders_order() {
    let mut tab = open(PERFECT);
    tab.play_as(habit, &mut Dice::seed_from_u64(3)).skills();
    let skills = Vec::from_iter(tab.model.machines_skills().unwrap().into_iter().map(|(_, it)| it));
    assert!(skills[0] < 5 && skills.is_sorted() && skills[4] == 100, "{skills:?}");
}

#[test]
fn exact_play_earns_all_of_perfects_stars_in_ten_games_whatever_strikes() {
    for (seed, side) in (0..40).zip(["x", "o"].into_iter().cycle()) {
        let (mut tab, dice) =
            (open(&format!("{PERFECT}&side={side}")), &mut Dice::seed_from_u64(seed));
        // What went before is soon forgotten.
        (0..seed % 3).for_each(|_| _ = tab.play_as(Position::legal_moves, dice));
        let stars = [(); 10].map(|()| tab.play_as(exact, dice).stars());
        assert_eq!(stars[9], 3, "{seed}");
        assert!(stars[8] == 3 || tab.status().contains("You earned a star!"));
        (0..10).for_each(|_| _ = tab.play_as(Position::legal_moves, dice));
        assert_eq!(open(PERFECT).import(&tab.reopen().export()).stars(), 3);
        assert_eq!(tab.reset_score().stars(), 0);
    }
}

#[test]
fn the_habit_earns_the_first_star_by_a_win_and_hardly_ever_the_last() {
    // As O alone, it plays ten flawless games running in 7% of runs, which is exact play's very feat.
    for (sides, most) in [("x", 4), ("xo", 4), ("o", 12)] {
        let mut all_three = 0;
        for seed in 0..100 {
            let (mut tab, dice) = (open(""), &mut Dice::seed_from_u64(seed));
            for side in sides.chars().cycle().take(30) {
                tab.paste(&format!("{PERFECT}&side={side}"));
                let is_won = tab.play_as(habit, dice).model.game().is_won_here();
                assert!(!is_won || tab.stars() > 0);
                assert!(
                    tab.stars() < 3
                        || !tab.model.shows_new_star()
                        || tab.model.proven_skill() >= Some(95)
                );
            }
            all_three += usize::from(tab.stars() == 3);
            let goal = next_goal(&tab.model).unwrap();
            assert!(matches!(tab.stars(), 0 | 3) || goal.starts_with("Your skill is"), "{goal}");
        }
        assert!(all_three <= most, "{all_three} of 100 as {sides}");
    }
}

#[test]
fn skill_against_an_easier_machine_brings_no_star_by_itself() {
    let (mut tab, dice) = (open("vs=first&tricky=50"), &mut Dice::seed_from_u64(5));
    (0..10).for_each(|_| _ = tab.play_as(exact, dice));
    tab.paste(PERFECT).run(Action::Prefer(Preference::Hints(true)));
    (0..10).for_each(|_| _ = tab.play_as(exact, dice));
    tab.run(Action::Prefer(Preference::Hints(false)));
    // One win brings the first star, so the goal is then the second.
    let played = (1..10).find(|_| tab.play_as(exact, dice).stars() > 0).unwrap();
    assert_eq!(tab.stars(), 1);
    let goal = format!("Next star: skill 80. Games to go: {}.", 10 - played);
    assert_eq!(next_goal(&tab.model).unwrap(), goal);
}

#[test]
fn stars_that_wins_brought_in_an_earlier_release_stay() {
    let browser = Browser::default();
    browser.put("tricky-tic-tac-toe", "version 1\nscore 5 0 9 v=1&vs=perfect&tricky=50\nend\n");
    let rules: Rules = "tricky=50".parse().unwrap();
    let mut tab = browser.open(PERFECT);
    tab.play_as(Position::legal_moves, &mut Dice::seed_from_u64(4));
    assert_eq!(tab.model.saved.data().stars(Level::Perfect, rules).count(), 3);
}

#[test]
fn only_the_person_who_played_is_praised() {
    let mut own = open("vs=perfect&moves=b2.a1.c3.a3.a2.c2.b1.b3");
    assert!(own.play("c1").settle().status().contains("Well played!"), "{}", own.status());
    let status = open(&own.address()).settle().status();
    assert!(status.contains("Good moves") && !status.contains("Well played!"), "{status}");
}

#[test]
fn the_rating_is_of_the_latest_games_however_they_are_shelved() {
    let mut tab = open("");
    let mut play = |games, link: &str, square| {
        (0..games).for_each(|_| _ = tab.paste("vs=first").paste(link).play(square))
    };
    play(10, "vs=random&moves=a1.a3.b1.b3.a2.c2", "c1");
    play(10, "vs=blocker&moves=b2.a1.c1.b1", "a3");
    play(56, "size=4&line=3&vs=random&moves=b2.a1.c2.d4", "d2");
    assert_eq!(tab.reopen().paste("vs=blocker").skills().last(), Some(&100));
}

#[test]
fn a_reset_of_the_score_starts_the_count_of_games_again() {
    let (mut tab, dice) = (open(PERFECT), &mut Dice::seed_from_u64(1));
    (0..3).for_each(|_| _ = tab.play_as(exact, dice));
    assert_eq!([tab.model.games_to_go(), tab.reset_score().model.games_to_go()], [7, 10]);
}
