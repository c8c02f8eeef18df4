//! The shipped scenarios, built in so that tests in a browser can load them too.

use std::sync::Arc;

use augury_sim::{content::Content, run::Command};

/// # Panics
///
/// If there is no such scenario, or it does not load.
pub fn shipped(scenario: &str) -> Arc<Content> {
    let text = match scenario {
        "frost-wolf" => include_str!("../../public/content/encounters/frost-wolf.yaml"),
        "crypt" => include_str!("../../public/content/encounters/crypt.yaml"),
        "four-orcs" => include_str!("../../public/content/encounters/four-orcs.yaml"),
        _ => panic!("no scenario is called {scenario}"),
    };
    let encounter = augury_author::load_encounter(scenario, text).expect("shipped content loads");
    Arc::new(Content::single(encounter))
}

/// The duel's basic attack, as a client sends it.
pub fn attack() -> Command {
    serde_json::from_str(r#"{"type": "attack"}"#).expect("the documented command")
}
