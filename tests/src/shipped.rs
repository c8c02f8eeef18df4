//! The shipped scenarios, built in so that tests in a browser can load them too.

use std::sync::Arc;

use augury_sim::{
    content::{Content, Encounter},
    run::Command,
};

/// A run of one shipped fight.
pub fn shipped(scenario: &str) -> Arc<Content> {
    Arc::new(Content::single(shipped_encounter(scenario)))
}

/// # Panics
///
/// If there is no such scenario, or it does not load.
pub fn shipped_encounter(scenario: &str) -> Encounter {
    let text = match scenario {
        "frost-wolf" => include_str!("../../public/content/encounters/frost-wolf.yaml"),
        "crypt" => include_str!("../../public/content/encounters/crypt.yaml"),
        "four-orcs" => include_str!("../../public/content/encounters/four-orcs.yaml"),
        "battlefield" => include_str!("../../public/content/encounters/battlefield.yaml"),
        "lair" => include_str!("../../public/content/encounters/lair.yaml"),
        _ => panic!("no scenario is called {scenario}"),
    };
    augury_author::load_encounter(scenario, text).expect("shipped content loads")
}

/// The duel's basic attack, as a client sends it.
pub fn attack() -> Command {
    serde_json::from_str(r#"{"type": "attack"}"#).expect("the documented command")
}
