//! What a check found, in words and as JSON.

use std::collections::BTreeMap;
use std::fmt;

use console::style;
use referee::arena::Played;
use referee::bug::{Bug, Cause};
use referee::score::Score;
use serde::Serialize;
use tricky_tic_tac_toe::bots::{Bias, Fault, Mistake, Report};
use tricky_tic_tac_toe::game::{Mark, Position, Record, Square, SquareSet};
use tricky_tic_tac_toe::machine::judge::Judge;
use tricky_tic_tac_toe::machine::{Level, Solution};
use tricky_tic_tac_toe::notation::FailedCheck;

use crate::exam::{Exam, SPARRING};
use crate::output::{Chances, any_of, board, counted, game_name};
use crate::players::Absent;

#[derive(Default, Serialize)]
pub struct Finding {
    pub player: String,
    pub passed: bool,
    /// Whether a pass is a proof, and not just evidence.
    proven: bool,
    pub summary: String,
    /// How many games it was played in, where they can be counted.
    games: Option<usize>,
    /// How many times it was asked each question.
    rounds: Option<u32>,
    pub played: Option<Square>,
    pub better: SquareSet,
    /// Under lightning, against perfect play: its own as `x` and `o`, and those of `perfect_x` and `perfect_o`.
    odds: BTreeMap<String, Chances>,
    pub fault: Option<String>,
    pub link: Option<String>,
    /// Whether it failed to name a square, and so has not shown how it plays.
    #[serde(skip)]
    pub is_inconclusive: bool,
    /// What follows the summary on a terminal.
    #[serde(skip)]
    pub paragraphs: Vec<String>,
    /// The game that shows the failure, and the turn of the bot's move that is at fault.
    #[serde(skip)]
    pub evidence: Option<(Record, Option<usize>)>,
}

impl Finding {
    pub fn new(player: &str) -> Self {
        Self { player: player.into(), ..Self::default() }
    }

    pub fn of_fault(mut self, game: &Record, fault: &Fault, exam: &Exam) -> Self {
        let was_asked = !fault.is::<Absent>();
        let cause = fault.downcast_ref::<Bug>().map(|bug| &bug.cause);
        self.is_inconclusive = cause.is_some_and(|it| {
            !matches!(it, Cause::Illegal(_) | Cause::OffBoard(_) | Cause::FromZero(..))
        });
        let (fault, side) = (fault.to_string(), game.position().to_move());
        let (cause, said) = fault.split_once('\n').unwrap_or((&fault, ""));
        self.summary = cause.into();
        self.paragraphs.push(said.into());
        if was_asked {
            self.paragraphs
                .extend([format!("It was to move here, as {side}:"), board(game.position())]);
            self.point_to(game, None, side, exam);
        }
        Self { fault: Some(fault), ..self }
    }

    /// Of a game with no lightning.
    pub fn of_games(mut self, report: &Report, exam: &Exam) -> Self {
        let name = game_name(exam.start.rules());
        let sides =
            Vec::from_iter(exam.sides.iter().map(|side| format!("as {side}"))).join(" and ");
        self.summary = match (&report.mistake, report.games) {
            (Some(Mistake { game, turn, better, .. }), _) => {
                let side = game.events()[*turn].mover;
                self.show_loss(game);
                self.show_losing_move(game, *turn, *better, exam);
                format!(
                    "It can be beaten at {name}: as {side}, in {}.",
                    counted(game.played().len() as u64, "turn")
                )
            }
            (None, Some(games)) if solved_value(exam.start) == 0.0 => {
                format!("It held all {games} games of {name}, {sides}.")
            }
            (None, _) => format!(
                "In {} positions of {name}, it lost no game that best play would have held.",
                report.questions
            ),
        };
        self.concluded(report)
    }

    pub fn of_odds(mut self, report: &Report, exam: &Exam) -> Self {
        let (start, name) = (exam.start.position(), game_name(exam.start.rules()));
        let solution = Solution::of(start.rules()).expect("a solved game");
        let basis = if report.is_steady { "exact odds" } else { "estimated odds" };
        let mut table = vec![format!(
            "Its {basis} against perfect play, and perfect play's own:\n\n{:16}{}",
            "",
            Chances::HEADINGS
        )];
        for &side in exam.sides {
            let best = solution.odds(start);
            let best = Chances::from(if side == start.to_move() { best } else { best.reversed() });
            let own = Chances::from(report.odds.expect("odds")[side]);
            table.push(format!("  this bot as {side} {own}\n  perfect as {side}  {best}"));
            self.odds
                .extend([(side.name().into(), own), (format!("perfect_{}", side.name()), best)]);
        }
        self.paragraphs.push(table.join("\n"));
        self.summary = match &report.mistake {
            None => format!(
                "It plays the best odds in all {} positions that it can meet in {name}.",
                report.questions
            ),
            Some(mistake @ Mistake { game, turn, better, .. }) => {
                let (before, played) = (*mistake.before().position(), game.turns()[*turn].square);
                let assessed = Judge::new(&before).assess(played).expect("a legal move");
                let [own, best] =
                    [assessed.worth, assessed.best].map(|it| it.odds().expect("a solved game"));
                self.paragraphs.extend([
                    format!("Its costliest move is here, as {}:", before.to_move()),
                    board(&before),
                ]);
                self.paragraphs.push(format!(
                    "It played {played}, which wins {:.1}% and loses {:.1}%. Better is {}, which wins {:.1}% and loses {:.1}%.",
                    100.0 * own.win(), 100.0 * own.loss(), any_of(*better), 100.0 * best.win(), 100.0 * best.loss(),
                ));
                self.note_move(played, *better);
                self.point_to(game, Some(*turn), before.to_move(), exam);
                format!("It gives away odds in {name}.")
            }
        };
        self.concluded(report)
    }

    pub fn of_likeness(mut self, report: &Report, level: Level, exam: &Exam) -> Self {
        let (name, positions) = (game_name(exam.start.rules()), report.questions);
        let is_sample = Solution::of(exam.start.rules()).is_none();
        self.summary = match &report.mistake {
            None if is_sample => format!(
                "It plays as {level} might in a sample of {positions} positions. {name} is too large to exhaust."
            ),
            None => format!(
                "It plays as {level} might, in all {positions} positions of {name} that can arise against it."
            ),
            Some(mistake @ Mistake { bias: Some(bias), .. }) => {
                let before = mistake.before();
                let (side, choices) = (before.position().to_move(), mistake.better.len());
                self.paragraphs.extend([
                    format!("It was asked about this position, as {side}:"),
                    board(before.position()),
                ]);
                self.paragraphs.push("If it seeds its generator, it must do so once as it starts, and not at each move.".into());
                self.point_to(&before, None, side, exam);
                match *bias {
                    Bias::Square { square, times: 0, of, .. } => format!(
                        "It does not choose at random: asked {of} times, it never picked {square}."
                    ),
                    Bias::Square { square, times, of, .. } => format!(
                        "It does not choose fairly: asked {of} times, it picked {square} {times} times, where about {} would be fair.",
                        of / choices
                    ),
                    Bias::Repeats { times, of, .. } => format!(
                        "It does not choose at random: it repeated its last answer {times} times in {of}, where chance would about {} times.",
                        of / choices
                    ),
                    _ => "It does not choose at random.".into(),
                }
            }
            Some(mistake @ Mistake { game, turn, better, .. }) => {
                let (before, played) = (mistake.before(), game.turns()[*turn].square);
                let side = before.position().to_move();
                self.paragraphs.extend([
                    format!("The simplest difference found is here, as {side}:"),
                    board(before.position()),
                ]);
                self.paragraphs
                    .push(format!("It played {played}, where {level} plays {}.", any_of(*better)));
                if level == Level::Builder {
                    self.paragraphs.push("For builder, two in a row count only in a line that has none of the other side's marks.".into());
                }
                if level == Level::Perfect && solved_value(&before).abs() == 1.0 {
                    self.paragraphs.push("perfect also wins as soon as it can, and loses as late. To ask only that a bot never loses, leave out --like.".into());
                }
                self.note_move(played, *better);
                self.point_to(game, Some(*turn), side, exam);
                format!("It does not play as the level “{level}” does in {name}.")
            }
        };
        let finding = self.concluded(report);
        Self { proven: finding.proven && !is_sample, ..finding }
    }

    /// The bot is entrant 0, and the rest are `SPARRING`.
    pub fn of_sample(mut self, games: &[Played], exam: &Exam) -> Self {
        let mut scores = [Score::default(); SPARRING.len()];
        for played in games {
            let side = played.side_of(0);
            scores[played.players[side.other()] - 1].count(played.outcome, side);
        }
        let rows = SPARRING
            .iter()
            .zip(scores)
            .map(|(level, score)| format!("\n  {:8} {score}", level.name()));
        self.paragraphs.push(format!("Won / drawn / lost, against:{}", String::from_iter(rows)));

        let mut losses =
            Vec::from_iter(games.iter().filter(|it| it.loser() == Some(it.side_of(0))));
        let (name, count) = (game_name(exam.start.rules()), games.len());
        self.summary = format!(
            "It lost {} of a sample of {count} games. The game, {name}, is too large to exhaust.",
            losses.len()
        );
        losses.sort_by_key(|it| it.game.played().len());
        let first = exam.start.played().len();
        let proven =
            losses.iter().find_map(|it| Some((it, losing_move(&it.game, first, it.side_of(0))?)));
        (self.passed, self.games) = (proven.is_none(), Some(count));
        match proven {
            Some((played, (turn, better))) => {
                self.show_loss(&played.game);
                self.show_losing_move(&played.game, turn, better, exam);
            }
            None if losses.is_empty() => self.paragraphs.push("This is evidence, and no proof.".into()),
            None => self.paragraphs.push("No move of its own is proven worse than another, and here even best play may lose. This is evidence, and no proof.".into()),
        }
        self
    }

    fn show_loss(&mut self, game: &Record) {
        let turns = Vec::from_iter(game.played().iter().map(|turn| turn.to_string())).join(" ");
        self.paragraphs
            .extend([format!("The shortest loss found is {turns}:"), board(game.position())]);
    }

    /// The link opens just after the bot's move at `turn`, or else at the game's end.
    fn point_to(&mut self, game: &Record, turn: Option<usize>, side: Mark, exam: &Exam) {
        let check = FailedCheck { like: exam.like, turn: 1 + turn.unwrap_or(game.played().len()) };
        self.link = Some(exam.site.link_to_failure(game, side, check));
        self.evidence = Some((game.clone(), turn));
    }

    fn show_losing_move(&mut self, game: &Record, turn: usize, better: SquareSet, exam: &Exam) {
        let (before, played) =
            (game.positions().nth(turn).expect("a turn"), game.turns()[turn].square);
        let told = format!(
            "The move that lost was {played}, on turn {}. Better is {}:",
            turn + 1,
            any_of(better)
        );
        self.paragraphs.extend([told, board(&before)]);
        self.note_move(played, better);
        self.point_to(game, Some(turn), before.to_move(), exam);
    }

    fn note_move(&mut self, played: Square, better: SquareSet) {
        (self.played, self.better) = (Some(played), better);
    }

    fn concluded(mut self, report: &Report) -> Self {
        let (passed, rounds, answers) = (report.mistake.is_none(), report.rounds, report.answers);
        // Only where games can be counted was the bot asked about every order of moves.
        let proof = match report.games {
            Some(_) => {
                "This is a proof, so long as it always does: a slip that is rarer than that would not show."
            }
            None => {
                "This is a proof, so long as it always does and its move depends on the position alone."
            }
        };
        match (passed, report.is_steady) {
            (true, true) => self.paragraphs.push(format!("It was asked everything {rounds} times, and in games from a fresh start: {answers} questions in all. It never changed an answer. {proof}")),
            (true, false) => self.paragraphs.push(format!("It answers differently when asked again, so it was asked {answers} questions, and every answer was followed up. This is evidence, and no proof.")),
            (false, false) => self.paragraphs.push("It answers differently when asked again, so it may not do this every time.".into()),
            (false, true) => {}
        }
        Self {
            passed,
            proven: passed && report.is_steady,
            games: report.games,
            rounds: Some(rounds),
            ..self
        }
    }
}

/// What the start of a solved game is worth.
fn solved_value(start: &Record) -> f64 {
    Solution::of(start.rules()).expect("a solved game").odds(start.position()).value()
}

/// The last turn of `side`'s, from `first` on, that is proven to lose where the best move is not,
/// and the best move there.
fn losing_move(game: &Record, first: usize, side: Mark) -> Option<(usize, SquareSet)> {
    let positions: Vec<Position> = game.positions().collect();
    let turns = (first..game.turns().len()).filter(|&turn| positions[turn].to_move() == side);
    turns.rev().find_map(|turn| {
        let played = Judge::new(&positions[turn]).assess(game.turns()[turn].square).ok()?;
        (played.worth.is_sure_loss() && played.grade.is_mistake())
            .then(|| (turn, SquareSet::EMPTY.with(played.best.square)))
    })
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.passed { style("PASS").green() } else { style("FAIL").red() };
        write!(f, "{} {}: {}", verdict.bold(), style(&self.player).bold(), self.summary)?;
        let paragraphs = self.paragraphs.iter().filter(|it| !it.is_empty());
        let link = self.link.as_ref().map(|link| match link.starts_with('#') {
            true => format!("To replay it, paste this into the game's move field:\n{link}"),
            false => link.clone(),
        });
        paragraphs.chain(&link).try_for_each(|it| write!(f, "\n\n{it}"))
    }
}
