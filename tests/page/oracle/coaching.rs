//! Whole searched games between mixed levels: every hint, and the review beside a larger search.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use tricky_tic_tac_toe::game::{Mark, Record, Rules};
use tricky_tic_tac_toe::machine::question::{Question, Task};
use tricky_tic_tac_toe::machine::{Level, roll};
use tricky_tic_tac_toe::model::analysis::Review;
use tricky_tic_tac_toe::model::{Dice, Game};
use tricky_tic_tac_toe::notation::{GameId, Link, Opponent, Players};
use tricky_tic_tac_toe::words::players::PlayerNames;
use tricky_tic_tac_toe::words::{advice, hints, review, speak};

use super::claim::Transparent;
use super::larger::{LargerSearch, is_proven_loss};
use super::subject::{BLUNDER, Subject};
use super::truth::Truth;
use super::{Findings, MOST_TURNS, ask};

const LEVELS: [&str; 6] = ["builder", "planner", "expert", "rival:4", "rival:8", "rival:12"];
/// So many turns are the opening.
const OPENING: usize = 4;

/// How often something was so, of how often it could have been.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub count: usize,
    pub of: usize,
}

#[derive(Default)]
pub struct Coaching {
    pub findings: Findings,
    /// The positions that were reviewed, beside the larger search.
    pub compared: usize,
    /// Of the moves blamed, those that it also finds worse than the move called better.
    pub confirmed: Share,
    /// Of the moves called better, those that it proves to lose, where it finds one that does not.
    pub refuted: Share,
    /// Of the moves that it finds to give away half a win, those that the review blames.
    pub found: Share,
    /// Of the hints past the opening, those whose reason is a count of open lines.
    pub counts_lines: Share,
}

impl Share {
    fn add(&mut self, is_so: bool) {
        (self.count, self.of) = (self.count + usize::from(is_so), self.of + 1);
    }
}

impl Coaching {
    /// With a larger search of no positions, the game is not reviewed.
    pub fn examine(&mut self, rules: Rules, seed: u64, larger_positions: u64) {
        speak(&Transparent);
        let (truth, larger) = (Truth::of(rules), LargerSearch::of(larger_positions));
        let record = mixed_game(rules, &mut Dice::seed_from_u64(seed));
        let positions = Vec::from_iter(record.positions());
        let subject = |turn: usize| {
            let (position, square) = (&positions[turn], record.turns()[turn].square);
            Subject { truth: &truth, larger: &larger, record: &record, turn, position, square }
        };
        let turns = Vec::from_iter((0..record.turns().len()).map(subject));
        turns.iter().for_each(|&played| self.of_hint(played));
        if larger_positions > 0 {
            self.of_review(&turns);
        }
    }

    fn of_hint(&mut self, played: Subject) {
        let position = played.position;
        let answer = ask(Question { position: *position, task: Task::Hints });
        let reason = hints::reason(position, &answer);
        self.findings.positions += 1;
        self.findings.hear(&reason, Subject { square: answer.top().unwrap().square, ..played });
        self.findings.hear(&advice::merit(position, played.square), played);
        if played.turn >= OPENING {
            self.counts_lines.add(reason.contains("<why.open "));
        }
    }

    fn of_review(&mut self, turns: &[Subject]) {
        let link = Link::new(turns[0].record.clone(), Players::new(Opponent::Friend, Mark::X));
        let mut reviewed = Review::of(&Game::from_link(GameId::default(), link));
        while let Some(question) = reviewed.question() {
            reviewed.take_answer(&ask(question));
        }
        self.findings.hear(&review::summary(&reviewed), turns[0]);
        for &played in turns {
            let Subject { larger, position, square, turn, .. } = played;
            self.compared += 1;
            self.findings
                .hear(&review::caption(&reviewed, turn, None, &PlayerNames::by_mark()), played);
            if larger.cost(position, square).unwrap() >= BLUNDER {
                self.found.add(reviewed.is_mistake(turn));
            }
            if let Some(blame) = reviewed.blame(turn) {
                let [better, played] =
                    [blame.better, square].map(|it| larger.of_move(position, it).unwrap());
                self.confirmed.add(better.value > played.value);
                self.refuted
                    .add(is_proven_loss(better) && !is_proven_loss(larger.best(position).unwrap()));
            }
        }
    }
}

fn mixed_game(rules: Rules, dice: &mut Dice) -> Record {
    let levels: [Level; 2] = [(); 2].map(|()| LEVELS.choose(dice).unwrap().parse().unwrap());
    let mut record = Record::new(rules);
    while let Some(square) = levels[record.turns().len() % 2].choose(record.position(), dice)
        && record.turns().len() < MOST_TURNS
    {
        record.play(roll(record.position(), square, dice).unwrap()).unwrap();
    }
    record
}
