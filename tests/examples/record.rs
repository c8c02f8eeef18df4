//! Records the seeded games for a new rules version: `cargo run -p augury-tests --example record`.

use std::{error::Error, fs};

use augury_sim::RULES_VERSION;
use augury_tests::{Recorded, Recording};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/recorded/games.json");

fn main() -> Result<(), Box<dyn Error>> {
    let old: Recording = serde_json::from_str(&fs::read_to_string(FILE)?)?;
    let new = Recording::make();
    let changed = |(name, old): (&String, &Recorded)| {
        new.scenarios
            .get(name)
            .is_some_and(|new| new.sources == old.sources && new.games != old.games)
    };
    if old.rules_version == RULES_VERSION && old.scenarios.iter().any(changed) {
        return Err(
            "the same files now give other games, so RULES_VERSION must be raised first".into()
        );
    }
    Ok(fs::write(FILE, serde_json::to_string_pretty(&new)? + "\n")?)
}
