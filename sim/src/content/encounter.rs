//! One fight, ready to play or forecast.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{duel::DuelSetup, skirmish::SkirmishSetup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Encounter {
    pub name: String,
    /// A line of scene text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    pub dice: DiceMode,
    pub rules: Rules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Rules {
    Duel(Arc<DuelSetup>),
    Skirmish(Arc<SkirmishSetup>),
}

/// Whether the client may know the dice. One that can predict a roll can also read it first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum DiceMode {
    /// The fight's seed is in the view, and whole turns are predicted.
    #[default]
    Open,
    /// Every roll comes from the run's secret stream.
    Sealed,
}
