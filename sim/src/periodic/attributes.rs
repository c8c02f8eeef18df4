//! An actor's numbers under the snapshot model.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::is_default;

/// Each is optional, and one that a formula needs but does not find stops that formula.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Attributes {
    #[serde(skip_serializing_if = "is_default")]
    pub model: Model,
    #[serde(skip_serializing_if = "is_default")]
    pub npc: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<u32>,

    // As the caster of any effect.
    #[serde(skip_serializing_if = "is_default")]
    pub ex_rate: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub dot_arg: Option<f64>,

    // As the caster of a magical one.
    #[serde(skip_serializing_if = "is_default")]
    pub mdmg: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub matk: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub magic_power: BTreeMap<String, f64>,

    // As the caster of a physical one.
    #[serde(skip_serializing_if = "is_default")]
    pub main_dmg: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub main_atk_speed: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub atk: Option<f64>,

    // As a target.
    #[serde(skip_serializing_if = "is_default")]
    pub def: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub mdef: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub resist: BTreeMap<String, f64>,

    // As the source of a fixed input.
    #[serde(skip_serializing_if = "is_default")]
    pub final_dmg: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub throw_dmg: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub throw_dmg_per: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub all_range_rate: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub dmg_per: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub shield_def: Option<f64>,
}

/// How the effects that an actor casts are worked out. It can bear effects of either model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Model {
    /// A set amount for set turns.
    #[default]
    Flat,
    Snapshot,
}
