//! What stays the same throughout a duel.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::WALKER;
use crate::combat::CombatantId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DuelSetup {
    pub walker: Duelist,
    pub opponent: Duelist,
    pub round_limit: u32,
}

impl DuelSetup {
    pub fn duelist(&self, id: CombatantId) -> &Duelist {
        if id == WALKER { &self.walker } else { &self.opponent }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Duelist {
    pub name: String,
    /// The drawing to use. The page picks one from the name when it is absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub figure: Option<String>,
    /// The element of its attacks, which the other side may resist.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub element: Option<String>,
    pub stats: Stats,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    pub hp: u32,
    pub energy: u32,
    pub energy_cost_per_action: u32,
    pub damage: f64,
    pub defense: f64,
    pub accuracy: f64,
    pub evasion: f64,
    pub crit_chance: f64,
    pub crit_mult: f64,
    /// The share of damage ignored, by element.
    pub resist: BTreeMap<String, f64>,
}
