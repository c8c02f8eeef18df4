//! A game mode's policies: where an outcome leads, and what it does to the walker's resources.

use serde::{Deserialize, Serialize};

use super::Catalog;
use crate::combat::Outcome;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ProgressionPolicy {
    pub progression_policy_id: String,
    pub encounter_victory: Transition,
    pub encounter_defeat: Transition,
    pub encounter_draw: Transition,
    pub encounter_abandoned: Transition,
    pub end_of_map: Transition,
    pub encounter_retry: Retry,
    #[serde(default)]
    pub retryable_encounter_outcomes: Vec<RetryableOutcome>,
    /// Whether the whole run may be abandoned. A fight can always be left.
    pub allow_abandon: bool,
    /// Whether the tree and the deck may be changed during a fight, for the next one.
    pub allow_out_of_activity_commands: bool,
}

impl ProgressionPolicy {
    pub fn retries(&self, outcome: Outcome) -> bool {
        self.encounter_retry == Retry::RestartActivity
            && self.retryable_encounter_outcomes.iter().any(|each| each.outcome() == outcome)
    }

    pub fn transition(&self, outcome: Outcome) -> Transition {
        match outcome {
            Outcome::Victory => self.encounter_victory,
            Outcome::Defeat => self.encounter_defeat,
            Outcome::Draw => self.encounter_draw,
            Outcome::Abandoned => self.encounter_abandoned,
        }
    }
}

impl Default for ProgressionPolicy {
    /// Win every fight, or fail.
    fn default() -> Self {
        Self {
            progression_policy_id: "win-or-fail".into(),
            encounter_victory: Transition::Continue,
            encounter_defeat: Transition::Fail,
            encounter_draw: Transition::Fail,
            encounter_abandoned: Transition::Fail,
            end_of_map: Transition::Complete,
            encounter_retry: Retry::Disabled,
            retryable_encounter_outcomes: Vec::new(),
            allow_abandon: true,
            allow_out_of_activity_commands: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Transition {
    Continue,
    Complete,
    Fail,
    Abandon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Retry {
    Disabled,
    RestartActivity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "UPPERCASE")]
pub enum RetryableOutcome {
    Defeat,
    Draw,
    Abandoned,
}

impl RetryableOutcome {
    fn outcome(self) -> Outcome {
        match self {
            Self::Defeat => Outcome::Defeat,
            Self::Draw => Outcome::Draw,
            Self::Abandoned => Outcome::Abandoned,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ResourcePolicy {
    pub resource_policy_id: String,
    /// By resource id. A resource with no rule is never reset.
    pub rules: Catalog<ResourceRule>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ResourceRule {
    pub entry: ResourceAction,
    pub victory: ResourceAction,
    pub defeat: ResourceAction,
    pub draw: ResourceAction,
    pub abandoned: ResourceAction,
    /// Replaces the outcome's action on a retry. Without it, each outcome keeps its own.
    #[serde(default)]
    pub retry: Option<ResourceAction>,
    #[serde(default)]
    pub configured_value: Option<u32>,
    pub missing_resource: MissingResource,
}

impl ResourceRule {
    pub fn after(&self, outcome: Outcome, retry: bool) -> ResourceAction {
        self.retry.filter(|_| retry).unwrap_or(match outcome {
            Outcome::Victory => self.victory,
            Outcome::Defeat => self.defeat,
            Outcome::Draw => self.draw,
            Outcome::Abandoned => self.abandoned,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum ResourceAction {
    PreserveCurrent,
    ResetToMaximum,
    ResetToConfiguredValue,
    /// Nothing crosses the boundary: the fight begins full, and the stored value is left alone.
    EncounterOnly,
}

/// What a rule does when the walker has no such resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum MissingResource {
    Error,
    Ignore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Rest {
    pub minutes: u32,
    /// Of maximum hit points.
    pub heal_percent: u32,
}
