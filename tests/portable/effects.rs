//! Periodic damage against an independent model of the rules.

use augury_author::effects::EffectInput;
use serde::Deserialize;

use crate::{everywhere, records};

#[derive(Deserialize)]
struct Vector {
    input: serde_json::Value,
    expected: Expected,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Expected {
    power: i32,
    duration: u32,
    ticks: u32,
    tick: u64,
}

#[everywhere]
fn periodic_effects_come_out_as_the_model_has_them() {
    for Vector { input, expected } in records(include_str!("../vectors/periodic.jsonl"), 120) {
        let (_, got) = EffectInput::load("vector.json", &input.to_string()).expect("an amount");
        let (power, duration, ticks, tick) = (got.power, got.duration, got.ticks, got.tick);
        assert_eq!(Expected { power, duration, ticks, tick }, expected, "{input}");
    }
}
