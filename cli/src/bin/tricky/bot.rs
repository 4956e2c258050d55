//! `tricky bot`: the bot's side of the protocol.

use std::io;

use anyhow::{Context, Result, ensure};
use clap::Args;
use rand::SeedableRng;
use tricky_tic_tac_toe::bots::Dice;
use tricky_tic_tac_toe::machine::Level;
use tricky_tic_tac_toe::notation::Link;

use crate::options::{level, seed_or_random};
use crate::output::show;

#[derive(Args)]
pub struct Speak {
    #[arg(value_parser = level)]
    level: Level,
    /// Repeats its choices [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

impl Speak {
    pub fn run(self) -> Result<()> {
        let mut dice = Dice::seed_from_u64(seed_or_random(self.seed));
        for request in io::stdin().lines() {
            let request = request?;
            if request.trim().is_empty() {
                continue;
            }
            let link = request.split_whitespace().nth(3).context(
                "a request has four fields: the side, the board, the legal squares and a link",
            )?;
            let game = link.parse::<Link>().context("the request's link is not valid")?.record;
            let legal =
                Vec::from_iter(game.position().legal_moves().iter().map(|it| it.to_string()));
            let is_consistent = request.split_whitespace().nth(2) == Some(&legal.join(","));
            ensure!(is_consistent, "the request's legal squares are not those of its link");
            show(self.level.choose(game.position(), &mut dice).expect("a legal move"));
        }
        Ok(())
    }
}
