//! A run's encounters: the latest in full, the earlier ones as a count and a digest.

use serde::{Deserialize, Serialize};

use super::Fight;
use crate::{
    campaign::ResolveResult, combat::Outcome, dice::Xorshift32, digest::Digest, duel::CardKey,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    /// Counts from 1 within the run.
    pub combat_id: u32,
    pub node: String,
    pub encounter: String,
    /// The sequence whose events begin this attempt's log.
    pub began_at: u32,
    /// Absent when the dice are sealed.
    pub dice: Option<Xorshift32>,
    pub fight: Fight,
    /// A resolved attempt stays in the view until the next begins, so the page can still show it.
    pub resolved: bool,
    /// What `resolve` made of it.
    pub result: Option<Box<ResolveResult>>,
}

impl Attempt {
    /// The cards that it started with, in order of slug.
    pub fn deck(&self) -> Vec<CardKey> {
        let Fight::Duel { setup, .. } = &self.fight else { return Vec::new() };
        let cards = setup.deck.iter().flat_map(|deck| deck.cards());
        let mut keys: Vec<_> = cards.map(|(_, card)| card.key.clone()).collect();
        keys.sort();
        keys
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct EndedAttempt {
    pub combat_id: u32,
    pub node: String,
    pub encounter: String,
    pub outcome: Outcome,
    pub rounds: u32,
    pub began_at: u32,
    pub ended_at: u32,
    /// The cards that it started with.
    pub deck: Vec<CardKey>,
}

/// Stands for every ended attempt, so that a command's cost does not grow with its run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PastAttempts {
    pub count: u32,
    pub digest: Digest,
}

impl PastAttempts {
    pub(super) fn record(&mut self, attempt: &EndedAttempt) {
        self.count += 1;
        self.digest = Digest::of(&(self.digest, attempt));
    }
}
