//! What every engine's web worker does with a message.

use js_sys::Date;
use rand::SeedableRng;
use rand::rngs::{SysRng, Xoshiro256PlusPlus};

use crate::machine::Thinker;
use crate::machine::question::Question;

/// Takes a `Question` as JSON, and returns its `Answer` as JSON.
pub fn answer(engine: &mut (impl Thinker + Default), question: &str) -> Option<String> {
    let mut rng = Xoshiro256PlusPlus::try_from_rng(&mut SysRng).ok()?;
    let question: Question = serde_json::from_str(question).ok()?;
    serde_json::to_string(&question.answer(engine, &mut rng, Date::now)?).ok()
}
