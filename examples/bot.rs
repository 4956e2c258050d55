//! Writes a bot, and checks it. Can you make it pass?
//!
//!     cargo run --example bot

use tricky_tic_tac_toe::bots::{Bot, Dice, Fault, check};
use tricky_tic_tac_toe::game::{Record, Rules, Square};
use tricky_tic_tac_toe::machine::pick;

/// It wins if it can; else it blocks; else it forks; else it plays anywhere.
struct Forker;

impl Bot for Forker {
    fn choose(&mut self, game: &Record, dice: &mut Dice) -> Result<Square, Fault> {
        let (position, me) = (game.position(), game.position().to_move());
        let squares = position
            .winning_moves(me)
            .or_if_empty(position.threats())
            .or_if_empty(position.forks(me))
            .or_if_empty(position.legal_moves());
        Ok(pick(squares, dice).ok_or("the game is over")?)
    }
}

fn main() -> Result<(), Fault> {
    // It plays by chance, so it is asked everything many times.
    let report = check(&mut Forker, &Record::new(Rules::default()), |it| it.rounds < 50)?;
    let Some(mistake) = report.mistake else {
        println!("It lost no game.");
        return Ok(());
    };
    let played = mistake.game.turns()[mistake.turn].square;
    let better = mistake.better.first().ok_or("there is a better move")?;
    println!("It loses this game:\n{}", mistake.game.position());
    println!("Here it played {played}, and {better} was better:\n{}", mistake.before().position());
    Ok(())
}
