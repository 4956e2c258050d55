//! What a check found, in words and as JSON.

use std::collections::BTreeMap;
use std::fmt;

use console::style;
use referee::arena::Played;
use referee::score::Score;
use serde::Serialize;
use tricky_tic_tac_toe::bots::{Fault, Mistake, Report};
use tricky_tic_tac_toe::game::{Mark, Position, Record, Square, SquareSet};
use tricky_tic_tac_toe::machine::judge::Judge;
use tricky_tic_tac_toe::machine::{Level, Solution};

use crate::check::SPARRING;
use crate::options::Setting;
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
    played: Option<Square>,
    better: SquareSet,
    /// Under lightning, against perfect play: its own as `x` and `o`, and those of `perfect_x` and `perfect_o`.
    odds: BTreeMap<String, Chances>,
    pub fault: Option<String>,
    pub link: Option<String>,
    /// What follows the summary on a terminal.
    #[serde(skip)]
    paragraphs: Vec<String>,
}

impl Finding {
    pub fn new(player: &str) -> Self {
        Self { player: player.into(), ..Self::default() }
    }

    pub fn of_fault(mut self, game: &Record, fault: &Fault, setting: &Setting) -> Self {
        let was_asked = !fault.is::<Absent>();
        let (fault, side) = (fault.to_string(), game.position().to_move());
        let (cause, said) = fault.split_once('\n').unwrap_or((&fault, ""));
        self.summary = cause.into();
        self.paragraphs.push(said.into());
        if was_asked {
            self.paragraphs
                .extend([format!("It was to move here, as {side}:"), board(game.position())]);
            self.link = Some(setting.site.link_to_end(game, side.other()));
        }
        Self { fault: Some(fault), ..self }
    }

    /// Of a game with no lightning.
    pub fn of_games(mut self, report: &Report, setting: &Setting) -> Self {
        let name = game_name(setting.rules.rules());
        self.summary = match (&report.mistake, report.games) {
            (Some(Mistake { game, turn, better, .. }), _) => {
                let side = game.events()[*turn].mover;
                self.show_loss(game, side, setting);
                self.show_losing_move(game, *turn, *better, setting);
                format!(
                    "It can be beaten at {name}: as {side}, in {}.",
                    counted(game.played().len() as u64, "turn")
                )
            }
            (None, Some(games)) if solved_value(&setting.rules) == 0.0 => {
                format!("It held all {games} games of {name}, as X and as O.")
            }
            (None, _) => format!(
                "In {} positions of {name}, it lost no game that best play would have held.",
                report.questions
            ),
        };
        self.concluded(report)
    }

    pub fn of_odds(mut self, report: &Report, setting: &Setting) -> Self {
        let (start, name) = (setting.rules.position(), game_name(setting.rules.rules()));
        let solution = Solution::of(start.rules()).expect("a solved game");
        let basis = if report.is_steady { "exact odds" } else { "estimated odds" };
        let mut table = vec![format!(
            "Its {basis} against perfect play, and perfect play's own:\n\n{:16}{}",
            "",
            Chances::HEADINGS
        )];
        for side in [Mark::X, Mark::O] {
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
                self.link = Some(setting.site.link_to_end(game, before.to_move().other()));
                format!("It gives away odds in {name}.")
            }
        };
        self.concluded(report)
    }

    pub fn of_likeness(mut self, report: &Report, level: Level, setting: &Setting) -> Self {
        let (name, positions) = (game_name(setting.rules.rules()), report.questions);
        let is_sample = Solution::of(setting.rules.rules()).is_none();
        self.summary = match &report.mistake {
            None if is_sample => format!(
                "It plays as {level} might in a sample of {positions} positions. {name} is too large to exhaust."
            ),
            None => format!("It plays as {level} might, in all {positions} positions of {name}."),
            Some(mistake @ Mistake { game, turn, better, .. }) => {
                let (before, played) = (mistake.before(), game.turns()[*turn].square);
                let side = before.position().to_move();
                self.paragraphs.extend([
                    format!("The simplest difference found is here, as {side}:"),
                    board(before.position()),
                ]);
                self.paragraphs
                    .push(format!("It played {played}, where {level} plays {}.", any_of(*better)));
                if level == Level::Perfect && solved_value(&before).abs() == 1.0 {
                    self.paragraphs.push("perfect also wins as soon as it can, and loses as late. To ask only that a bot never loses, leave out --like.".into());
                }
                self.note_move(played, *better);
                self.link = Some(setting.site.link_to_end(&before, side.other()));
                format!("It does not play as {level} does in {name}.")
            }
        };
        if level == Level::Random && report.mistake.is_none() && report.is_steady {
            self.summary += " But it never varied, so it is not choosing by chance.";
        }
        let finding = self.concluded(report);
        Self { proven: finding.proven && !is_sample, ..finding }
    }

    /// The bot is entrant 0, and the rest are `SPARRING`.
    pub fn of_sample(mut self, games: Vec<Played>, setting: &Setting) -> Self {
        if let Some((played, fault)) = games.iter().find_map(|it| Some((it, it.forfeit.as_ref()?)))
        {
            return self.of_fault(&played.game, fault, setting);
        }
        let mut scores = [Score::default(); SPARRING.len()];
        for played in &games {
            let side = played.side_of(0);
            scores[played.players[side.other()] - 1].count(played.outcome, side);
        }
        let rows = SPARRING
            .iter()
            .zip(scores)
            .map(|(level, score)| format!("\n  {:8} {score}", level.name()));
        self.paragraphs.push(format!("Won / drawn / lost, against:{}", String::from_iter(rows)));

        let losses = Vec::from_iter(games.iter().filter(|it| it.loser() == Some(it.side_of(0))));
        let (name, count) = (game_name(setting.rules.rules()), games.len());
        self.summary = format!(
            "It lost {} of a sample of {count} games. The game, {name}, is too large to exhaust.",
            losses.len()
        );
        (self.passed, self.games) = (losses.is_empty(), Some(count));
        let Some(shortest) = losses.into_iter().min_by_key(|it| it.game.played().len()) else {
            self.paragraphs.push("This is evidence, and no proof.".into());
            return self;
        };
        self.show_loss(&shortest.game, shortest.side_of(0), setting);
        match losing_move(&shortest.game, setting.rules.played().len(), shortest.side_of(0)) {
            Some((turn, better)) => self.show_losing_move(&shortest.game, turn, better, setting),
            None => self.paragraphs.push(
                "No one move is proven to have lost it. Here even best play may lose.".into(),
            ),
        }
        self
    }

    fn show_loss(&mut self, game: &Record, side: Mark, setting: &Setting) {
        let turns = Vec::from_iter(game.played().iter().map(|turn| turn.to_string())).join(" ");
        self.paragraphs
            .extend([format!("The shortest loss found is {turns}:"), board(game.position())]);
        self.link = Some(setting.site.link_to_end(game, side.other()));
    }

    fn show_losing_move(
        &mut self,
        game: &Record,
        turn: usize,
        better: SquareSet,
        setting: &Setting,
    ) {
        let (before, played) =
            (game.positions().nth(turn).expect("a turn"), game.turns()[turn].square);
        let told = format!(
            "The move that lost was {played}, on turn {}. Better is {}:",
            turn + 1,
            any_of(better)
        );
        self.paragraphs.extend([told, board(&before)]);
        self.note_move(played, better);
        self.link = Some(setting.site.link(game, before.to_move().other(), turn + 1));
    }

    fn note_move(&mut self, played: Square, better: SquareSet) {
        (self.played, self.better) = (Some(played), better);
    }

    fn concluded(mut self, report: &Report) -> Self {
        let (passed, rounds) = (report.mistake.is_none(), report.rounds);
        // Only where games can be counted was the bot asked about every order of moves.
        let proof = match report.games {
            Some(_) => "So long as it does, this is a proof.",
            None => "So long as its move depends on the position alone, this is a proof.",
        };
        match (passed, report.is_steady) {
            (true, true) => self.paragraphs.push(format!("Asked everything {rounds} times, it always gave the same answer. {proof}")),
            (true, false) => self.paragraphs.push(format!("It answers differently when asked again, so it was probed {rounds} times over. This is evidence, and no proof.")),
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
/// and the best moves there.
fn losing_move(game: &Record, first: usize, side: Mark) -> Option<(usize, SquareSet)> {
    let positions: Vec<Position> = game.positions().collect();
    let turns = (first..game.turns().len()).filter(|&turn| positions[turn].to_move() == side);
    turns.rev().find_map(|turn| {
        let judge = Judge::new(&positions[turn]);
        let played = judge.assess(game.turns()[turn].square).ok()?;
        (played.worth.is_sure_loss() && played.grade.is_mistake())
            .then(|| (turn, judge.best_moves()))
    })
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.passed { style("PASS").green() } else { style("FAIL").red() };
        write!(f, "{} {}: {}", verdict.bold(), style(&self.player).bold(), self.summary)?;
        let paragraphs = self.paragraphs.iter().filter(|it| !it.is_empty());
        paragraphs.chain(&self.link).try_for_each(|it| write!(f, "\n\n{it}"))
    }
}
