//! The dice and the duel against an independent model of the rules.

use augury_sim::{
    combat::Outcome,
    content::Rules,
    dice::{Dice, Xorshift32},
    duel::{Duel, DuelEvent},
    event::Event,
};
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

#[derive(Deserialize)]
struct DuelVector {
    encounter: serde_json::Value,
    seed: u32,
    expected: Ending,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Ending {
    outcome: Option<Outcome>,
    rounds: u32,
    hp: [u32; 2],
    energy: u32,
    attacks: Vec<Attack>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Attack {
    hit: bool,
    crit: bool,
    damage: u32,
}

#[everywhere]
fn duels_go_blow_for_blow_as_the_model_plays_them() {
    for DuelVector { encounter, seed, expected } in
        records(include_str!("../vectors/duel.jsonl"), 42)
    {
        let encounter = augury_author::load_encounter("vector", &encounter.to_string()).unwrap();
        let Rules::Duel(setup) = encounter.rules else { panic!("expected a duel") };
        let mut events: Vec<Event> = Vec::new();
        let Ok(duel) = Duel::play_out(&setup, &mut Xorshift32::new(seed), &mut events);

        let attacks = events.into_iter().filter_map(|event| match event {
            Event::Duel(DuelEvent::Struck { hit, crit, damage, .. }) => {
                Some(Attack { hit, crit, damage })
            }
            _ => None,
        });
        let ending = Ending {
            outcome: duel.outcome,
            rounds: duel.round,
            hp: duel.vitals.map(|vitals| vitals.hp),
            energy: duel.energy,
            attacks: attacks.collect(),
        };
        assert_eq!(ending, expected, "seed {seed}");
    }
}
