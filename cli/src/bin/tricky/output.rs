//! Boards and sentences for the terminal.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Result, anyhow};
use console::style;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tricky_tic_tac_toe::game::{AtRisk, Outcome, Position, Rules, SquareSet, Tiebreak, Variant};
use tricky_tic_tac_toe::machine::Odds;

static WRITE_ERROR: OnceLock<io::Error> = OnceLock::new();

/// Prints a line. A reader that has gone, as `head` does, is no error.
pub fn show(text: impl Display) {
    if let Err(error) = writeln!(io::stdout(), "{text}")
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        WRITE_ERROR.get_or_init(|| error);
    }
}

/// Fails if anything could not be printed, as on a full disk.
pub fn ensure_shown() -> Result<()> {
    WRITE_ERROR
        .get()
        .map_or(Ok(()), |error| Err(anyhow!("cannot write to standard output: {error}")))
}

pub fn show_json(value: &impl Serialize) -> Result<()> {
    show(serde_json::to_string_pretty(value)?);
    Ok(())
}

/// A progress bar. It is drawn on standard error, and only if that is a terminal.
pub fn progress(steps: u64, unit: &'static str) -> ProgressBar {
    let look = ProgressStyle::with_template("{spinner} {bar:30} {pos} of {len} {msg}, {elapsed}");
    let bar = ProgressBar::new(steps).with_style(look.expect("a template")).with_message(unit);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

pub fn board(position: &Position) -> String {
    let drawn = position.diagram().to_string().replace('\n', "\n    ");
    let (x, o) = (style("X").red().bold().to_string(), style("O").blue().bold().to_string());
    format!("    {}", drawn.replace('X', &x).replace('O', &o))
}

pub fn game_name(rules: Rules) -> String {
    let game = match (rules.variant(), rules.size()) {
        (Variant::Standard, 3) => "3 by 3".into(),
        (Variant::Standard, size) => format!("{size} by {size} with {} in a row", rules.line()),
        (Variant::Ultimate(Tiebreak::Boards), _) => "ultimate, where the most boards win".into(),
        (variant, _) => variant.name().to_owned(),
    };
    let Some(tricky) = rules.tricky() else { return game };
    let target = if tricky.at_risk() == AtRisk::Marked { "marks" } else { "any square" };
    format!("{game}, with {}% lightning on {target}", tricky.chance())
}

pub fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(winner) => format!("{winner} wins."),
        Outcome::Draw => "It is a draw.".into(),
    }
}

/// Such as "a1, b1 or c1". Of many squares, it gives the first few.
pub fn any_of(squares: SquareSet) -> String {
    const MOST: usize = 9;
    let mut names = Vec::from_iter(squares.iter().take(MOST).map(|square| square.to_string()));
    if squares.len() > MOST {
        names.push("others".into());
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
}

/// Such as "1 game" or "2 games".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Odds, as JSON has them.
#[derive(Clone, Copy, Serialize)]
pub struct Chances {
    win: f64,
    draw: f64,
    loss: f64,
}

impl From<Odds> for Chances {
    fn from(odds: Odds) -> Self {
        Self { win: odds.win(), draw: odds.draw(), loss: odds.loss() }
    }
}

impl Chances {
    pub const HEADINGS: &str = "    win    draw    loss";
}

impl Display for Chances {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [win, draw, loss] = [self.win, self.draw, self.loss].map(|it| 100.0 * it);
        write!(f, "{win:6.2}% {draw:6.2}% {loss:6.2}%")
    }
}
