//! Prints how many positions the search looks at in 250 ms, given a game's link.

use std::error::Error;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tricky_tic_tac_toe::machine::Search;
use tricky_tic_tac_toe::notation::Link;

fn main() -> Result<(), Box<dyn Error>> {
    let link: Link = std::env::args().nth(1).unwrap_or_default().parse()?;
    let (position, mut rng) = (link.record.position(), Xoshiro256PlusPlus::seed_from_u64(0));
    let mut search = Search::new();
    // A call with no budget builds the tables.
    search.think(position, position.legal_moves(), &mut rng, |_| false);
    let deadline = Instant::now() + Duration::from_millis(250);
    let advice =
        search.think(position, position.legal_moves(), &mut rng, |_| Instant::now() < deadline);
    println!("{}", advice.ok_or("the game is over")?.positions);
    Ok(())
}
