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

use crate::{Chooser, shipped};

/// Each scenario, and how many of its games are recorded.
const RECORDED: [(&str, u64); 1] = [("frost-wolf", 1_000)];

/// Plays one game to its end, and fingerprints its final state with every event on the way.
pub fn random_game(content: &Content, revision: Revision, seed: u64) -> Digest {
    let mut chooser = Chooser::new(seed);
    let dice = if chooser.below(4) == 0 { DiceMode::Sealed } else { DiceMode::Open };
    #[allow(clippy::needless_update, reason = "the other options do not matter here")]
    let options = RunOptions { dice, ..RunOptions::default() };
    let start = State::start(content, revision, &options, SecretKey::from_seed(seed));
    let (mut state, mut history) = start.expect("shipped content starts");
    while let Some(command) = chooser.command(&state.view, content) {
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
    /// By scenario, the fingerprint of all its games.
    pub games: BTreeMap<String, Digest>,
}

impl Recording {
    /// Plays the games under today's rules.
    pub fn make() -> Self {
        let games = RECORDED.map(|(scenario, count)| {
            let content = shipped(scenario);
            let revision = content.revision();
            let games: Vec<_> =
                (0..count).map(|seed| random_game(&content, revision, seed)).collect();
            (scenario.to_owned(), Digest::of(&games))
        });
        Self { rules_version: RULES_VERSION, games: games.into() }
    }
}
