//! Files as designers write them, right and wrong.
#![allow(clippy::unwrap_used, reason = "the helpers here are test code too")]

mod campaign;
mod documents;
mod effect_tables;
mod encodings;
mod folders;
mod forecasts;
mod map_edits;
mod matchups;
mod monsters;
mod prose;
mod renames;
mod scaling;
mod sites;
mod skirmishes;
mod slips;
mod srd;
mod systems;
mod tuning;
mod warnings;
mod workspace;

use augury_author::{Diagnostics, load_encounter};

const WOLF: &str = include_str!("../../../public/content/encounters/frost-wolf.yaml");
const CRYPT: &str = include_str!("../../../public/content/encounters/crypt.yaml");
const FOUR_ORCS: &str = include_str!("../../../public/content/encounters/four-orcs.yaml");
const BATTLEFIELD: &str = include_str!("../../../public/content/encounters/battlefield.yaml");

fn faults(text: &str) -> Diagnostics {
    load_encounter("fight.yaml", text).expect_err("the file is wrong")
}

/// Each fault without its quoted line.
fn headlines(text: &str) -> Vec<String> {
    faults(text).iter().filter_map(|f| f.to_string().lines().next().map(str::to_owned)).collect()
}
