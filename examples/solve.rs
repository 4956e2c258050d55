//! Prints the worth of each move in a 3 by 3 game, given its link.
//!
//!     cargo run --example solve -- 'tricky=50&moves=b2'

use std::error::Error;

use tricky_tic_tac_toe::machine::Solution;
use tricky_tic_tac_toe::notation::Link;

fn main() -> Result<(), Box<dyn Error>> {
    let link: Link = std::env::args().nth(1).unwrap_or_default().parse()?;
    let solution = Solution::of(link.record.rules()).ok_or("only 3 by 3 is solved exactly")?;
    for worth in solution.moves(link.record.position()) {
        println!("{}: {:+.6}", worth.square, worth.odds.value());
    }
    Ok(())
}
