//! Plays seeded games, and checks every star, colour, grade and sentence of advice by brute force.
//! The tests run a few, and `./dev bench advice` many.

pub mod checks;
pub mod claim;
pub mod coaching;
pub mod larger;
pub mod subject;
pub mod threats;
pub mod truth;

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use tricky_tic_tac_toe::game::{
    AtRisk, Mark, Position, Record, Rules, Square, Tiebreak, Tricky, Variant,
};
use tricky_tic_tac_toe::machine::judge::{self, Grade, Outlook};
use tricky_tic_tac_toe::machine::question::{Answer, Question, Task};
use tricky_tic_tac_toe::machine::{Level, Search, pick, roll};
use tricky_tic_tac_toe::model::analysis::{Action, Review, Study};
use tricky_tic_tac_toe::model::learn::{Attempt, Source, attempt};
use tricky_tic_tac_toe::model::scene::Scene;
use tricky_tic_tac_toe::model::{Dice, Game};
use tricky_tic_tac_toe::model::{Goal, Puzzle};
use tricky_tic_tac_toe::notation::{GameId, Link, Opponent, Players};
use tricky_tic_tac_toe::words::players::PlayerNames;
use tricky_tic_tac_toe::words::{advice, analysis, hints, learn, review, speak};

use checks::{LABELS, WORSE, by_rules, by_search, by_value};
use claim::{Claim, Transparent};
use larger::LargerSearch;
use subject::{BLUNDER, EPSILON, Subject};
use truth::{Truth, after, can_win, loses_at_once, wins};

/// A searched game is slow to judge, so only this many turns of each are.
const SEARCHED_TURNS: usize = 3;
/// Vanishing need never end.
const MOST_TURNS: usize = 100;

#[derive(Default)]
pub struct Findings {
    pub positions: usize,
    /// How often the oracle had each opinion of each kind of claim.
    pub opinions: BTreeMap<(String, Opinion), usize>,
    pub false_claims: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opinion {
    True,
    False,
    /// Only the larger search has a view, and it is the same.
    Agreed,
    Doubted,
    /// The claim is out of reach, and does not count as checked.
    None,
}

impl Opinion {
    pub fn of(is_true: Option<bool>, is_agreed: impl FnOnce() -> Option<bool>) -> Self {
        match is_true {
            Some(true) => Self::True,
            Some(false) => Self::False,
            None => {
                is_agreed().map_or(Self::None, |it| if it { Self::Agreed } else { Self::Doubted })
            }
        }
    }

    pub fn of_claim(claim: &Claim, subject: Subject) -> Self {
        let is_true = match (by_rules(&claim.key), by_value(&claim.key)) {
            (Some(check), _) => Some(check(claim, subject)),
            (_, Some(check)) => check(claim, subject),
            _ => panic!("{claim:?} has no check"),
        };
        Self::of(is_true, || by_search(&claim.key)?(claim, subject))
    }

    /// Of a move's grade. `is_called_lost` says that the same answer finds no move that holds.
    pub fn of_grade(grade: Grade, is_called_lost: bool, subject: Subject) -> Self {
        let is_plain_mistake =
            !is_called_lost && !subject.is_solved() && subject.loses_needlessly(subject.square);
        let is_mistake = subject.is_mistake(subject.square).or(is_plain_mistake.then_some(true));
        let is_true =
            [(is_mistake, grade.is_mistake()), (subject.is_blunder(), grade == Grade::Blunder)]
                .iter()
                .filter_map(|&(is_so, is_said)| Some(is_so? == is_said))
                .min();
        Self::of(is_true, || {
            let cost = subject.larger.cost(subject.position, subject.square)?;
            Some(match grade {
                Grade::Best | Grade::Good => cost < BLUNDER,
                Grade::Mistake => cost > WORSE,
                Grade::Blunder => cost > BLUNDER / 2.0,
            })
        })
    }
}

/// Every game, with and without lightning.
pub fn every_rules() -> impl Iterator<Item = Rules> {
    let variants = Variant::ALL.iter().copied().chain([Variant::Ultimate(Tiebreak::Boards)]);
    let boards = [(4, 3), (5, 4), (7, 4), (11, 5), (15, 5)]
        .map(|(size, line)| Rules::new(size, line).unwrap());
    let storms = [None, Some(Tricky::default()), Tricky::new(30, AtRisk::Marked).ok()];
    variants
        .map(Rules::of)
        .chain(boards)
        .flat_map(move |rules| storms.map(|it| rules.with_tricky(it)))
}

impl Findings {
    /// How many claims whose keys start with `kind` met this opinion.
    pub fn count(&self, kind: &str, opinion: Opinion) -> usize {
        let all =
            self.opinions.iter().filter(|((key, it), _)| key.starts_with(kind) && *it == opinion);
        all.map(|(_, count)| count).sum()
    }

    pub fn examine(&mut self, rules: Rules, games: u64) {
        speak(&Transparent);
        let larger = LargerSearch::default();
        let truth = Truth::of(rules);
        for seed in 0..games {
            let dice = &mut Dice::seed_from_u64(seed);
            let record = sample_game(rules, dice);
            let positions = Vec::from_iter(record.positions());
            let subject = |turn: usize| {
                let (position, square) = (&positions[turn], record.turns()[turn].square);
                Subject { truth: &truth, larger: &larger, record: &record, turn, position, square }
            };
            let turns = Vec::from_iter((0..record.turns().len()).map(subject));
            for &played in &turns {
                self.positions += 1;
                let square = pick(played.position.legal_moves(), dice).unwrap();
                self.of_hints(Subject { square, ..played });
                self.of_question(Subject { square, ..played });
            }
            self.of_candidates(turns[dice.random_range(0..turns.len())]);
            self.of_review(&turns, dice);
        }
    }

    fn of_hints(&mut self, offered: Subject) {
        let position = offered.position;
        let answer = ask(Question { position: *position, task: Task::Judge(offered.square) });
        let top = Subject { square: answer.top().unwrap().square, ..offered };
        self.hear(&hints::reason(position, &answer), top);
        self.hear(&advice::merit(position, offered.square), offered);
        if let Some(odds) = answer.top().and_then(|top| top.odds()) {
            self.hear(&hints::odds(odds, position.to_move()).map(|(_, words)| words).concat(), top);
        }
        for spot in Scene::of(position).hinted(position, &answer).spots {
            let (Some(worth), subject) = (spot.worth, Subject { square: spot.square, ..offered })
            else {
                continue;
            };
            self.hear(&hints::on_square(worth).concat(), subject);
            self.expect("star", subject, is_star_right(subject, spot.grade == Some(Grade::Best)));
            self.expect("colour", subject, is_colour_right(subject, judge::outlook(worth)));
            if let Some(odds) = worth.odds() {
                let is_whole = (odds.win() + odds.draw() + odds.loss() - 1.0).abs() < EPSILON;
                let is_worth = subject.is_worth(spot.square, odds.win() - odds.loss());
                self.expect("odds", subject, is_worth.map(|it| it && is_whole));
            }
            let grade = judge::grade(position, &answer, spot.square).unwrap();
            self.note("grade", subject, Opinion::of_grade(grade, answer.is_lost(), subject));
            let is_signed = grade.is_mistake() && worth.odds().is_some();
            self.expect(
                "sign",
                subject,
                Some(spot.grade.is_some_and(Grade::is_mistake) == is_signed),
            );
        }
        let (image, square) = quarter_turned(position, offered.square);
        let grade = judge::grade(
            &image,
            &ask(Question { position: image, task: Task::Judge(square) }),
            square,
        );
        self.expect(
            "symmetry",
            offered,
            Some(grade == judge::grade(position, &answer, offered.square)),
        );
    }

    fn of_candidates(&mut self, any: Subject) {
        let position = any.position;
        let answer = ask(Question { position: *position, task: Task::Candidates(0) });
        let subjects =
            Vec::from_iter(answer.lines.iter().map(|line| Subject { square: line[0], ..any }));
        self.expect("first candidate", subjects[0], is_star_right(subjects[0], true));
        for (&subject, line) in subjects.iter().zip(&answer.lines) {
            self.hear(
                &analysis::worth(position, answer.worth_of(line[0]).unwrap(), &answer).1,
                subject,
            );
            let mut position = after(position, line[0]);
            for &square in &line[1..] {
                self.expect(
                    "line",
                    subject,
                    is_star_right(Subject { position: &position, square, ..any }, true),
                );
                position = after(&position, square);
            }
        }
    }

    fn of_question(&mut self, offered: Subject) {
        let mut attempt = Attempt::new(
            Source::Question,
            Puzzle { start: *offered.position, goal: Goal::BestMove },
            time::Date::MIN,
        );
        attempt.update(attempt::Action::Play(offered.square));
        attempt.update(attempt::Action::Answered(ask(attempt.question().unwrap())));
        self.hear(&(learn::headline(&attempt) + &learn::detail(&attempt)), offered);
    }

    fn of_review(&mut self, turns: &[Subject], dice: &mut Dice) {
        let game_against = |opponent| {
            Game::from_link(
                GameId::default(),
                Link::new(turns[0].record.clone(), Players::new(opponent, Mark::X)),
            )
        };
        let game = game_against(Opponent::Friend);
        let (mut study, names) = (Study::of(&game), PlayerNames::of(&game, &Default::default()));
        settle(&mut study, Action::Review, ask);
        let reviewed = study.review().unwrap().clone();
        self.hear(&review::summary(&reviewed), turns[0]);
        if study.is_asking() {
            let subject = turns[study.cursor()];
            let guess = pick(subject.position.legal_moves(), dice).unwrap();
            settle(&mut study, Action::Tap(guess), ask);
            for claim in
                Claim::all_in(&review::caption(&reviewed, subject.turn, study.quiz(), &names))
            {
                let is_of_guess = claim.key.starts_with("why.");
                self.test(
                    &claim,
                    if is_of_guess { Subject { square: guess, ..subject } } else { subject },
                );
            }
        }
        for &subject in turns {
            self.hear(&review::caption(&reviewed, subject.turn, None, &names), subject);
        }
        let mut of_one_side = Review::of(&game_against(Opponent::default()));
        while let Some(answer) = of_one_side.question().and_then(|it| it.answer_at_once()) {
            of_one_side.take_answer(&answer);
        }
        if of_one_side.is_ready() && of_one_side.worst_turn().is_none() {
            self.hear(&review::summary(&of_one_side), turns[0]);
        }
    }

    fn hear(&mut self, text: &str, subject: Subject) {
        Claim::all_in(text).iter().for_each(|claim| self.test(claim, subject));
    }

    fn test(&mut self, claim: &Claim, subject: Subject) {
        let is_name = ["place.", "shape."].iter().any(|it| claim.key.starts_with(it));
        if !is_name && !LABELS.split_whitespace().any(|key| key == claim.key) {
            self.note(&claim.key, subject, Opinion::of_claim(claim, subject));
        }
    }

    fn expect(&mut self, kind: &str, subject: Subject, is_true: Option<bool>) {
        self.note(kind, subject, Opinion::of(is_true, || None));
    }

    fn note(&mut self, kind: &str, subject: Subject, opinion: Opinion) {
        *self.opinions.entry((kind.into(), opinion)).or_default() += 1;
        if opinion == Opinion::False {
            let link = Link::new(subject.record.clone(), Players::default());
            self.false_claims.push(format!(
                "{kind} of {} at turn {} of #{link}",
                subject.square,
                subject.turn + 1
            ));
        }
    }
}

fn is_star_right(subject: Subject, is_starred: bool) -> Option<bool> {
    let (position, square) = (subject.position, subject.square);
    let others = position.legal_moves().iter();
    match subject.truth.rank(position, square) {
        // Moves closer than the oracle's own error may fall either way.
        Some(rank) => {
            let lead =
                others.filter_map(|it| subject.truth.rank(position, it)).fold(-1.0, f64::max)
                    - rank;
            Some(if is_starred { lead < EPSILON } else { lead > 0.0 })
        }
        None if can_win(position) => Some(is_starred == wins(position, square)),
        None => subject.loses_needlessly(square).then_some(!is_starred),
    }
}

fn is_colour_right(subject: Subject, outlook: Outlook) -> Option<bool> {
    let (position, square) = (subject.position, subject.square);
    let is_decided =
        subject.is_known() || wins(position, square) || loses_at_once(position, square);
    let worth = subject.worth(square)?;
    is_decided.then_some(match outlook {
        Outlook::Ahead => worth > 0.0,
        Outlook::Level => worth.abs() < 0.2,
        Outlook::Behind => worth < 0.0,
    })
}

fn ask(question: Question) -> Answer {
    question.answer(&mut Search::new(), &mut Dice::seed_from_u64(0), || 0.0).unwrap()
}

/// A game between careless players. Of a searched one it is a stretch, most often the end.
pub fn sample_game(rules: Rules, dice: &mut Dice) -> Record {
    let mut record = Record::new(rules);
    let level = |dice: &mut Dice| {
        [Level::Random, Level::Blocker, Level::Planner, Level::Planner][dice.random_range(0..4)]
    };
    while let Some(square) = level(dice).choose(record.position(), dice)
        && record.turns().len() < MOST_TURNS
    {
        record.play(roll(record.position(), square, dice).unwrap()).unwrap();
    }
    if rules.size() == 3 {
        return record;
    }
    let last = record.turns().len() - SEARCHED_TURNS;
    let first = dice.random_range(0..=2 * last).min(last);
    let mut stretch = Record::starting_at(record.positions().nth(first).unwrap());
    record.turns()[first..][..SEARCHED_TURNS].iter().for_each(|&turn| stretch.play(turn).unwrap());
    stretch
}

/// The position and the square, turned by a quarter.
fn quarter_turned(position: &Position, square: Square) -> (Position, Square) {
    let turned = |it: Square, size: u8| Square::new(it.column(), size - 1 - it.row()).unwrap();
    let (mut setup, size) = (position.setup(), position.rules().size());
    setup.marks.iter_mut().for_each(|(_, it)| *it = turned(*it, size));
    setup.into = setup.into.map(|board| turned(board, 3));
    (Position::set_up(&setup).unwrap(), turned(square, size))
}

/// Takes an action, and has the engine answer until the review and the quiz have no questions.
pub fn settle(study: &mut Study, action: Action, ask: impl Fn(Question) -> Answer) {
    let dice = &mut Dice::seed_from_u64(0);
    study.update(action, dice);
    let of_quiz = |study: &Study| if study.is_asking() { study.question() } else { None };
    while let Some(question) = study.review().unwrap().question().or(of_quiz(study)) {
        study.update(Action::Answered((question, ask(question)).into()), dice);
    }
}
