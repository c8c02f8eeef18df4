//! Where a run stands on its map and in its story.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Visited;
use crate::duel::is_default;

pub const TICKS_PER_MINUTE: u32 = 10;

/// Everything here is bounded by the size of the content, never by the length of the run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    /// Where the walker is. In a completed run, that is its ending.
    pub node: String,
    pub stage: Stage,
    /// The attempts begun since arriving here.
    pub attempts_here: u32,
    /// The ids of the choices taken since arriving here.
    #[serde(skip_serializing_if = "is_default")]
    pub taken: Vec<String>,
    /// Encounters that the story has called for here, which come before anything else.
    #[serde(skip_serializing_if = "is_default")]
    pub challenges: Vec<String>,
    /// Each node entered, in the order of first arrival.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
    pub visited: Visited,
    /// Game time.
    pub ticks: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub flags: BTreeSet<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub wallet: BTreeMap<String, u32>,
    /// By faction. One that is absent stands at 0.
    #[serde(skip_serializing_if = "is_default")]
    pub reputation: BTreeMap<String, i32>,
    /// In the order begun.
    #[serde(skip_serializing_if = "is_default")]
    pub quests: Vec<QuestProgress>,
    /// In the order learned.
    #[serde(skip_serializing_if = "is_default")]
    pub lore: Vec<String>,
}

/// What the present node still asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// Its encounter is pending.
    Fight,
    Choosing,
    /// It is complete, and its roads are open.
    #[default]
    Done,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct QuestProgress {
    pub id: String,
    /// The index of the present step, or the number of steps once all are finished.
    pub step: u32,
    /// Its points and rewards have been given.
    pub completed: bool,
}

impl Progress {
    pub fn minutes(&self) -> u32 {
        self.ticks / TICKS_PER_MINUTE
    }

    pub fn reputation_with(&self, faction: &str) -> i32 {
        self.reputation.get(faction).copied().unwrap_or(0)
    }

    pub fn balance(&self, currency: &str) -> u32 {
        self.wallet.get(currency).copied().unwrap_or(0)
    }

    pub fn quest(&self, id: &str) -> Option<&QuestProgress> {
        self.quests.iter().find(|quest| quest.id == id)
    }

    pub fn has_visited(&self, node: &str) -> bool {
        self.visited.contains(node)
    }
}
