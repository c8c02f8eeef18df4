//! Seeded random games, and the record of how they ended under one rules version.

use std::collections::BTreeMap;

use augury_sim::{
    RULES_VERSION,
    content::{Content, DiceMode},
    dice::SecretKey,
    digest::{Digest, Revision},
    run::{RunOptions, State},
};
use serde::{Deserialize, Serialize};

use crate::{Chooser, shipped, shipped::sources};

/// Each scenario, and how many of its games are recorded.
const RECORDED: [(&str, u64); 6] = [
    ("frost-wolf", 1_000),
    ("crypt", 40),
    ("four-orcs", 40),
    ("ember-vault", 10),
    ("lair", 10),
    ("campaign", 20),
];

/// A random player can wander for ever.
const MOST_COMMANDS: u32 = 200;

/// Plays one game, and fingerprints its final state with every event on the way.
fn random_game(content: &Content, revision: Revision, seed: u64) -> Digest {
    let mut chooser = Chooser::new(seed);
    let dice = if chooser.below(4) == 0 { DiceMode::Sealed } else { DiceMode::Open };
    let options = RunOptions { dice, ..RunOptions::default() };
    let start = State::start(content, revision, &options, SecretKey::from_seed(seed));
    let (mut state, mut history) = start.expect("shipped content starts");
    while state.view.sequence < MOST_COMMANDS
        && let Some(command) = chooser.command(&state.view, content)
    {
        let (next, events) = state.apply(content, &command).expect("a legal command is accepted");
        state = next;
        history.extend(events);
    }
    Digest::of(&(state.private_hash(), history))
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub rules_version: u32,
    pub scenarios: BTreeMap<String, Recorded>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Recorded {
    /// Of its files. Editing those changes the games, and is no change of rules.
    pub sources: Digest,
    pub games: Digest,
}

impl Recording {
    /// Plays the games under today's rules.
    pub fn make() -> Self {
        let scenarios = RECORDED.map(|(scenario, count)| {
            let content = shipped(scenario);
            let revision = content.revision();
            let games: Vec<_> =
                (0..count).map(|seed| random_game(&content, revision, seed)).collect();
            (
                scenario.to_owned(),
                Recorded { sources: Digest::of(&sources(scenario)), games: Digest::of(&games) },
            )
        });
        Self { rules_version: RULES_VERSION, scenarios: scenarios.into() }
    }
}
