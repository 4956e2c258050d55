//! What every engine's web worker does with a message.

use js_sys::Date;
use rand::SeedableRng;
use rand::rngs::{SysRng, Xoshiro256PlusPlus};

use crate::machine::Thinker;
use crate::notation::messages::{read_question, write_answer};

pub fn answer(engine: &mut (impl Thinker + Default), question: &str) -> Option<String> {
    let mut rng = Xoshiro256PlusPlus::try_from_rng(&mut SysRng).ok()?;
    Some(write_answer(&read_question(question)?.answer(engine, &mut rng, Date::now)?))
}
