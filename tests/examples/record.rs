//! Records the seeded games for a new rules version: `cargo run -p augury-tests --example record`.

use std::{error::Error, fs};

use augury_sim::RULES_VERSION;
use augury_tests::Recording;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/recorded/games.json");

fn main() -> Result<(), Box<dyn Error>> {
    let old: Recording = serde_json::from_str(&fs::read_to_string(FILE)?)?;
    let new = Recording::make();
    let changed = |(name, games)| new.games.get(name) != Some(games);
    if old.rules_version == RULES_VERSION && old.games.iter().any(changed) {
        return Err("the games have changed, so RULES_VERSION must be raised first".into());
    }
    Ok(fs::write(FILE, serde_json::to_string_pretty(&new)? + "\n")?)
}
