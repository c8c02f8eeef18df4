//! Prints the JSON Schema of each kind of file that the designer edits, for its editor's build.

use augury_author::{EncounterFile, effects::EffectInput, matchup::MatchupFile};
use augury_sim::site::Template;
use schemars::schema_for;

fn main() {
    let by_tool = serde_json::json!({
        "encounter": schema_for!(EncounterFile),
        "campaign": schema_for!(MatchupFile),
        "effect": schema_for!(EffectInput),
        "site": schema_for!(Template),
    });
    println!("{by_tool}");
}
