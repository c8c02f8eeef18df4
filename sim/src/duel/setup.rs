//! What stays the same throughout a duel.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Deck, Step, WALKER, is_default};
use crate::{
    combat::{CombatantId, Factor},
    periodic::Attributes,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct DuelSetup {
    pub walker: Duelist,
    pub opponent: Duelist,
    pub round_limit: u32,
    /// What the opponent can do. With none, it makes basic attacks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pattern: Pattern,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<Deck>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub carried: Carried,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pvp_factor: Factor,
}

impl DuelSetup {
    /// A duel of basic attacks, with both sides fresh.
    pub fn new(walker: Duelist, opponent: Duelist, round_limit: u32) -> Self {
        Self {
            walker,
            opponent,
            round_limit,
            moves: Vec::new(),
            pattern: Pattern::default(),
            deck: None,
            carried: Carried::default(),
            pvp_factor: Factor::default(),
        }
    }

    /// The hit points with which the walker begins.
    #[inline]
    pub fn starting_hp(&self) -> u32 {
        self.carried.hp.unwrap_or(self.walker.stats.hp)
    }

    #[inline]
    pub fn duelist(&self, id: CombatantId) -> &Duelist {
        if id == WALKER { &self.walker } else { &self.opponent }
    }
}

/// What the walker brings from earlier fights. An absent value is full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Carried {
    pub hp: Option<u32>,
    pub energy: Option<u32>,
}

/// Something that an opponent does with its turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub name: String,
    pub steps: Vec<Step>,
}

/// How an opponent picks among its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Pattern {
    /// In the order listed, over and over.
    #[default]
    Cycle,
    /// Each as likely as the others.
    Random,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// What skills are worked out from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attributes: Attributes,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
