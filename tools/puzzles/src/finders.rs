//! What makes a position a puzzle, and how hard.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use tricky_tic_tac_toe::game::{AtRisk, Position, Record, Rules, Tricky};
use tricky_tic_tac_toe::machine::fours::Fours;
use tricky_tic_tac_toe::machine::idea::Idea;
use tricky_tic_tac_toe::machine::reason::Merit;
use tricky_tic_tac_toe::machine::{Level, Plan, Solution, proof, roll};
use tricky_tic_tac_toe::model::progress::{Kind, Set};

use crate::Found;

/// How far ahead of every other square the answer to a tricky puzzle must be.
const CLEAR_LEAD: f64 = 0.04;
const LONGEST_WIN_BY_FOURS: u8 = 12;
/// The page checks each move of a win by fours between two frames.
const DEAD_ENDS_IN_A_FRAME: usize = 400;

/// The unfinished positions of a game between so-so players, in a random order.
pub fn game(kind: Kind, dice: &mut impl Rng) -> Vec<Position> {
    let storms = [
        (50, AtRisk::Any),
        (50, AtRisk::Any),
        (90, AtRisk::Any),
        (30, AtRisk::Marked),
        (60, AtRisk::Marked),
    ];
    let storm = match kind {
        Kind::Tricky => storms.choose(dice),
        Kind::Idea => storms.first(),
        _ => None,
    };
    let rules = kind.rules().with_tricky(storm.and_then(|&(it, at)| Tricky::new(it, at).ok()));
    let care = match kind {
        Kind::Classic | Kind::Tricky | Kind::Idea => 0.2,
        Kind::Misere => 0.3,
        Kind::Four => 0.5,
        Kind::Vanishing | Kind::Ultimate => 0.8,
        Kind::Five | Kind::Gomoku => 0.85,
    };
    let mut record = Record::new(rules);
    // On the full board, a random move would be far from all the others.
    let [careful, careless] = match kind {
        Kind::Gomoku => [Level::Expert, Level::Planner],
        _ => [Level::Planner, Level::Blocker],
    };
    while let Some(square) =
        if dice.random_bool(care) { careful } else { careless }.choose(record.position(), dice)
        && record.turns().len() < 70
    {
        record
            .play(roll(record.position(), square, dice).expect("a legal move"))
            .expect("a legal turn");
    }
    let mut positions =
        Vec::from_iter(record.positions().filter(|it| it.outcome().is_none()).skip(1));
    positions.shuffle(dice);
    positions
}

/// Past the first steps, a win on the board or a forced block would be dull, so neither makes a puzzle.
/// No time is spent on grades that are not `wanted`.
pub fn puzzle(kind: Kind, position: &Position, wanted: &[u8]) -> Option<Found> {
    let hardest = *wanted.last()?;
    if kind == Kind::Classic {
        return first_step(position);
    }
    let Plan::Pick(sensible) = Level::Blocker.plan(position) else { return None };
    if position.legal_moves().len() < 3 || !position.winning_moves(position.to_move()).is_empty() {
        return None;
    }
    let found = match kind {
        Kind::Tricky | Kind::Misere | Kind::Vanishing => only_move(kind, position),
        Kind::Idea => of_idea(position),
        _ if sensible.len() < 4 => None,
        Kind::Gomoku => win_by_fours(position, wanted),
        Kind::Ultimate => forced_win(position, hardest + 1 + hardest / 3),
        _ => forced_win(position, hardest + 1),
    }?;
    (sensible.len() > 1 || !sensible.contains(found.answer)).then_some(found)
}

/// The one move that wins, blocks, forks, or stops a fork.
fn first_step(position: &Position) -> Option<Found> {
    if position.legal_moves().len() < 3 {
        return None;
    }
    let answer = only_move(Kind::Classic, position)?.answer;
    let worths = Solution::of(position.rules())?.moves(position);
    let do_others_lose = worths.iter().all(|it| it.square == answer || it.odds.value() == -1.0);
    let (grade, moves) = match Merit::of(position, answer) {
        Merit::Wins => (1, Some(1)),
        _ if position.threats().contains(answer) => (2, None),
        Merit::Forks => (3, Some(2)),
        // Another move that stopped the fork would be unfairly wrong.
        Merit::StopsFork(_) if do_others_lose => (4, None),
        _ => return None,
    };
    Some(Found { grade, moves, answer })
}

/// The ideas lead to the answer alone. Its grade is the one that rules out the other squares.
fn of_idea(position: &Position) -> Option<Found> {
    let found = only_move(Kind::Idea, position)?;
    let ruled_out = |other| Idea::missed(position, other, found.answer);
    let ideas = Vec::from_iter(position.legal_moves().iter().filter_map(ruled_out));
    let &idea = ideas.first()?;
    let is_plain = Idea::moves(position).len() == 1 && ideas.iter().all(|&it| it == idea);
    (is_plain && Idea::moves(position).contains(found.answer))
        .then(|| Found { grade: Set::of_idea(idea).grade, ..found })
}

fn only_move(kind: Kind, position: &Position) -> Option<Found> {
    let mut moves = Solution::of(position.rules())?.moves(position);
    moves.sort_by(|a, b| b.odds.value().total_cmp(&a.odds.value()));
    let (best, second) = (moves[0], *moves.get(1)?);
    let grade = match kind {
        _ if best.odds.value() - second.odds.value() < CLEAR_LEAD => return None,
        // A position that is bad even after the best move makes a poor puzzle.
        _ if best.odds.value() < -0.25 => return None,
        // The more the answer differs from the classic game's, the harder it is.
        Kind::Tricky => {
            let mut calm = position.setup();
            calm.rules = Rules::default();
            let classic = Solution::of(calm.rules)?.best_moves(&Position::set_up(&calm).ok()?);
            match classic.len() {
                _ if !classic.contains(best.square) => 3,
                1 => 1,
                2 | 3 if best.odds.value() - second.odds.value() > 2.0 * CLEAR_LEAD => 2,
                _ => 3,
            }
        }
        Kind::Classic | Kind::Idea => 1,
        Kind::Misere => moves.len().min(5) as u8 - 2,
        // How long it takes to win, or for the most tempting wrong move to lose.
        _ => match best.turns_left.or(moves.iter().filter_map(|it| it.turns_left).max())? {
            ..=4 => 1,
            5..=7 => 2,
            _ => 3,
        },
    };
    Some(Found { grade, moves: None, answer: best.square })
}

fn forced_win(position: &Position, most: u8) -> Option<Found> {
    let wins = |moves| {
        Some((moves, proof::winning_moves(position, moves))).filter(|(_, it)| !it.is_empty())
    };
    let (moves, winners) = (2..=most).find_map(wins)?;
    let [answer] = Vec::from_iter(winners)[..] else { return None };
    Some(Found { grade: (moves - 1).min(3), moves: Some(moves), answer })
}

fn win_by_fours(position: &Position, wanted: &[u8]) -> Option<Found> {
    let mut fours = Fours::new(position);
    let (moves, winners) = (2..=LONGEST_WIN_BY_FOURS).find_map(|moves| {
        let winners =
            (fours.dead_ends() <= DEAD_ENDS_IN_A_FRAME).then(|| fours.winning_moves(moves))?;
        (!winners.is_empty()).then_some((moves, winners))
    })?;
    let [answer] = Vec::from_iter(winners)[..] else { return None };
    let grade = match moves {
        ..=3 => 1,
        4 | 5 => 2,
        _ => 3,
    };
    // A win in three or less by any other threat would be unfairly wrong.
    let is_fair = || proof::winning_moves(position, moves.min(3)).without(answer).is_empty();
    (wanted.contains(&grade) && fours.dead_ends() <= DEAD_ENDS_IN_A_FRAME && is_fair())
        .then_some(Found { grade, moves: Some(moves), answer })
}
