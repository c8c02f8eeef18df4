//! The dice against an independent model of the rules.

use augury_sim::dice::{Dice, Xorshift32};
use serde::Deserialize;

use crate::{everywhere, records};

#[derive(Deserialize)]
struct Draws {
    seed: u32,
    draws: Vec<u32>,
}

#[everywhere]
fn open_dice_draw_what_the_model_draws() {
    for Draws { seed, draws } in records(include_str!("../vectors/xorshift32.jsonl"), 5) {
        let mut dice = Xorshift32::new(seed);
        for expected in draws {
            assert_eq!(dice.draw(), Ok(expected), "seed {seed}");
        }
    }
}
