//! The bodies of the calls around play: players, devices, and lists of what there is to open.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    content::Content,
    digest::Revision,
    run::{EndedAttempt, RunStatus},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlayerReply {
    pub token: String,
}

/// Whoever presents the code in time becomes this player.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DeviceLink {
    pub code: String,
    /// Milliseconds since 1970.
    pub expires_at: i64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RedeemLink {
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScenarioList {
    pub scenarios: Vec<Scenario>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    /// The name by which a run is started.
    pub scenario: String,
    pub title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    pub revision: Revision,
}

impl Scenario {
    pub fn new(scenario: String, content: &Content) -> Self {
        let only = content.encounters.values().next().filter(|_| content.encounters.len() == 1);
        let description = only.and_then(|encounter| encounter.description.clone());
        Self { scenario, title: content.title.clone(), description, revision: content.revision() }
    }
}

/// A player's runs, the last begun first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunPage {
    pub runs: Vec<RunSummary>,
    /// The `before` that fetches the next page, if there is one.
    pub next: Option<Uuid>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RunSummary {
    pub run_id: Uuid,
    pub scenario: String,
    pub title: String,
    pub status: RunStatus,
    pub sequence: u32,
    /// Milliseconds since 1970.
    pub updated_at: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<Parent>,
    pub verified: bool,
}

/// Where a branch left another run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Parent {
    pub run_id: Uuid,
    pub sequence: u32,
}

/// Ended attempts, the earliest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttemptPage {
    pub attempts: Vec<EndedAttempt>,
    /// The `after` that fetches the next page, if there is one.
    pub next: Option<u32>,
}
