//! `tricky play`: a game in the terminal.

use std::io::{self, BufRead, Write};

use anyhow::Result;
use clap::Args;
use rand::SeedableRng;
use referee::plain;
use referee::protocols::read_square;
use tricky_tic_tac_toe::bots::{Dice, ask};
use tricky_tic_tac_toe::game::{Events, Position, Square, Turn};
use tricky_tic_tac_toe::machine::roll;
use tricky_tic_tac_toe::notation::{Link, Opponent};

use crate::options::{Clock, Confinement, Site, link, seed_or_random};
use crate::output::{board, game_name, result, show};
use crate::players::Lineup;

#[derive(Args)]
pub struct Play {
    /// The game, such as 'tricky=50&vs=perfect&side=o', or vs=friend for two people [default: 3 by 3, as X against blocker]
    #[arg(default_value = "", hide_default_value = true, value_parser = link)]
    link: Link,
    /// A level, a file or a command, in place of the link's opponent
    #[arg(long, value_name = "PLAYER")]
    against: Option<String>,
    /// Repeats the dice [default: random]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    clock: Clock,
    #[command(flatten)]
    confinement: Confinement,
    #[command(flatten)]
    site: Site,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let Link { record: mut game, players, .. } = self.link;
        let lineup = Lineup::new(&game, self.clock.time, true, self.confinement.trust());
        let opponent = match (&self.against, players.opponent) {
            (Some(player), _) => Some(lineup.one(player)?),
            (None, Opponent::Machine(level)) => Some(lineup.one(level.to_string())?),
            (None, _) => None,
        };
        show(format!(
            "{}. Give a row and a column, such as 2 3, or type quit.",
            game_name(game.rules())
        ));
        if let Some(opponent) = &opponent {
            show(format!("You are {}, against {}.", players.side, opponent.name));
        }

        let mut bot = opponent.map(|it| it.seat());
        let mut dice = Dice::seed_from_u64(seed_or_random(self.seed));
        let ending = loop {
            let position = *game.position();
            let square = match (position.outcome(), &mut bot) {
                (Some(outcome), _) => break format!("{}\n\n{}", board(&position), result(outcome)),
                (None, Some(bot)) if position.to_move() != players.side => {
                    match ask(&mut **bot, &game, &mut dice) {
                        Ok(square) => square,
                        Err(fault) => break format!("{} forfeits. {fault}", position.to_move()),
                    }
                }
                (None, _) => match ask_person(&position)? {
                    Some(square) => square,
                    None => break "The game is unfinished.".into(),
                },
            };
            game.play(roll(&position, square, &mut dice)?)?;
            show(told(game.events().last().expect("a turn")));
        };
        show(format!("\n{ending}\n{}", self.site.link_to_end(&game, players.side)));
        Ok(())
    }
}

/// Asks until the move is legal. It is `None` if the person leaves.
fn ask_person(position: &Position) -> Result<Option<Square>> {
    show(format!("\n{}\n", board(position)));
    let mover = position.to_move();
    if let Some(square) = position.next_to_vanish(mover) {
        show(format!("The {mover} on {square} will vanish."));
    }
    if let Some(small) = position.board_to_play() {
        let [row, column] = [small.row(), small.column()].map(|at| 3 * at + 1);
        show(format!("Play in rows {row} to {}, and columns {column} to {}.", row + 2, column + 2));
    }
    loop {
        write!(io::stdout(), "{mover}, your row and column: ")?;
        io::stdout().flush()?;
        let Some(line) = io::stdin().lock().split(b'\n').next().transpose()? else {
            return Ok(None);
        };
        let text = String::from_utf8_lossy(&line);
        if ["q", "quit", "exit"].iter().any(|word| text.trim().eq_ignore_ascii_case(word)) {
            return Ok(None);
        }
        match read_square(&text, position.rules()).map(|it| (it, position.play(Turn::new(it)))) {
            Ok((square, Ok(_))) => return Ok(Some(square)),
            Ok((_, Err(illegal))) => show(format!("That cannot be played: {illegal}.")),
            Err(unreadable) => show(plain(&unreadable.to_string())),
        }
    }
}

fn told(events: &Events) -> String {
    let Events { mover, placed, .. } = events;
    let mut told = vec![format!(
        "{mover} played {placed}: row {}, column {}.",
        placed.row() + 1,
        placed.column() + 1
    )];
    told.extend(events.vanished.map(|square| format!("The {mover} on {square} vanished.")));
    told.extend(events.board_won.map(|_| format!("{mover} won that small board.")));
    told.extend(events.struck.map(|square| match events.cleared {
        Some(mark) => format!("Lightning cleared the {mark} on {square}."),
        None => format!("Lightning struck {square}, which was empty."),
    }));
    told.join(" ")
}
