//! Tabs that play each other, through the real model and protocol, and relays that exist only here.

mod dishonest;
mod games;
mod manners;
pub mod relay;
mod rooms;
mod seats;
mod simulation;
pub mod world;
