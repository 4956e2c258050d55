//! The ideas are worth teaching: they explain most of what the habit gives away.

use rand::SeedableRng;
use strum::VariantArray;
use tricky_tic_tac_toe::game::{Mark, Position, Square};
use tricky_tic_tac_toe::machine::idea::Idea;
use tricky_tic_tac_toe::machine::{Level, Solution, pick, roll};
use tricky_tic_tac_toe::model::learn::lessons;
use tricky_tic_tac_toe::model::progress::Lesson;
use tricky_tic_tac_toe::model::{Dice, Goal, Puzzle};

use crate::oracle::truth::Truth;
use crate::skill::{Player, central, habit};

const GAMES: usize = 20_000;

/// Each of a player's moves against Perfect, with what it gave away for each game.
fn costs(player: Player) -> Vec<(Position, Square, f64)> {
    let (start, dice): (Position, _) = ("tricky=50".parse().unwrap(), &mut Dice::seed_from_u64(0));
    let (truth, mut costs) = (Truth::of(start.rules()), Vec::new());
    for side in [Mark::X, Mark::O].into_iter().cycle().take(GAMES) {
        let mut position = start;
        while let Some(mut square) = Level::Perfect.choose(&position, dice) {
            if position.to_move() == side {
                square = pick(player(&position), dice).unwrap();
                let cost =
                    truth.value(&position).unwrap() - truth.worth(&position, square).unwrap();
                costs.push((position, square, cost / GAMES as f64));
            }
            position = position.play(roll(&position, square, dice).unwrap()).unwrap();
        }
    }
    costs
}

#[test]
fn a_player_of_the_ideas_gives_away_under_half_of_what_the_habit_does() {
    let total = |player| costs(player).iter().map(|(.., cost)| cost).sum::<f64>();
    let (by_habit, by_ideas) = (total(habit), total(|it| central(Idea::moves(it))));
    println!("The habit gives away {by_habit:.3}, and the ideas {by_ideas:.3}.");
    assert!((by_habit - 0.097).abs() < 0.003 && (by_ideas - 0.015).abs() < 0.001);
}

#[test]
fn the_ideas_are_taught_in_the_order_of_what_they_cost() {
    let mut by_idea = [0.0; 3];
    for (position, square, cost) in costs(habit) {
        let best = Solution::of(position.rules()).unwrap().best_moves(&position).first().unwrap();
        if let Some(idea) = Idea::missed(&position, square, best) {
            by_idea[idea as usize] += cost;
        }
    }
    println!("{:?} cost {by_idea:.3?}.", Idea::VARIANTS);
    assert!(by_idea.is_sorted_by(|a, b| a > b) && by_idea.iter().sum::<f64>() > 0.065);
}

#[test]
fn a_lesson_accepts_just_the_moves_that_its_idea_leads_to() {
    for &lesson in Lesson::VARIANTS.iter().filter(|it| it.idea().is_some()) {
        for Puzzle { start, goal } in
            (0..Lesson::STEPS).filter_map(|step| lessons::puzzle(lesson, step))
        {
            assert_eq!(goal, Goal::OneOf(Idea::moves(&start)), "{lesson}");
            let right = Idea::moves(&start).first().unwrap();
            let named = start.legal_moves().iter().filter_map(|it| Idea::missed(&start, it, right));
            assert!(named.map(Some).all(|it| it == lesson.idea()), "{lesson}");
        }
    }
}

#[test]
fn no_idea_is_named_where_two_threats_stand() {
    let position = "tricky=50&from=xa2.oa1.oc1.oc2".parse().unwrap();
    assert_eq!(Idea::missed(&position, "b1".parse().unwrap(), "c3".parse().unwrap()), None);
}
