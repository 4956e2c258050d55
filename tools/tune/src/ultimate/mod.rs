//! Learns ultimate's network. In each generation the engine plays itself, and the
//! network is fitted further to the newest positions.

mod fit;
mod self_play;

use std::error::Error;
use std::sync::Arc;
use std::{fs, thread};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tricky_tic_tac_toe::machine::ultimate::network::Network;

use fit::Learner;

const FILE: &str = "src/machine/ultimate/weights.bin";
/// Lessons are kept for about this many generations.
const MEMORY: usize = 12;

pub fn learn(generations: usize, games: usize, budget: u64) -> Result<(), Box<dyn Error>> {
    let mut network = Arc::new(Network::from_bytes(&fs::read(FILE)?));
    // The weights seed the games, so that a second run does not repeat the first.
    let seed = network.weights().iter().fold(0u64, |seed, &it| seed.rotate_left(5) ^ it as u64);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut learner = Learner::new(&network, &mut rng);
    let (threads, mut lessons) = (thread::available_parallelism()?.get(), Vec::new());
    for generation in 1..=generations {
        let fresh = thread::scope(|scope| {
            let players = Vec::from_iter((0..threads).map(|_| {
                let (network, rng) = (network.clone(), rng.fork());
                scope.spawn(move || self_play::games(network, games / threads, budget, rng))
            }));
            Vec::from_iter(players.into_iter().flat_map(|it| it.join().expect("no game panicked")))
        });
        let (count, unseen_error) = (fresh.len(), learner.error(&fresh));
        lessons.extend(fresh);
        lessons.drain(..lessons.len().saturating_sub(MEMORY * count));
        learner.fit(&lessons, (2 * lessons.len()).min(6 * count), &mut rng);
        network = Arc::new(learner.network());
        fs::write(FILE, Vec::from_iter(network.weights().iter().flat_map(|it| it.to_le_bytes())))?;
        println!(
            "Generation {generation}: {count} positions, with an error of {unseen_error:.4} before fitting"
        );
    }
    Ok(())
}
