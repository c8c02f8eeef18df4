//! The bodies of HTTP requests and replies. Requests refuse unknown keys; replies ignore them.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Entry;
use crate::{
    RULES_VERSION,
    content::DiceMode,
    digest::Digest,
    event::Event,
    run::{Command, RunOptions, View},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CreateRun {
    pub command_id: Uuid,
    pub scenario: String,
    #[serde(default)]
    pub dice: DiceMode,
    /// For a campaign. Unless set, the pack's default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
}

impl CreateRun {
    pub fn options(&self) -> RunOptions {
        RunOptions { dice: self.dice, class: self.class.clone() }
    }
}

/// Where a run stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Head {
    pub sequence: u32,
    pub hash: Digest,
    pub view: View,
}

impl From<View> for Head {
    fn from(view: View) -> Self {
        Self { sequence: view.sequence, hash: view.hash(), view }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct RunReply {
    pub run_id: Uuid,
    pub scenario: String,
    pub sequence: u32,
    pub hash: Digest,
    pub view: View,
    /// Those of this sequence, which for a new run are all that there are.
    pub events: Vec<Event>,
    /// False for an import whose history could not all be replayed.
    pub verified: bool,
    pub rules_version: u32,
}

impl RunReply {
    pub fn new(run_id: Uuid, scenario: String, verified: bool, head: &Entry) -> Self {
        let Head { sequence, hash, view } = head.head();
        let events = head.events.clone();
        Self {
            run_id,
            scenario,
            sequence,
            hash,
            view,
            events,
            verified,
            rules_version: RULES_VERSION,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BranchRun {
    pub command_id: Uuid,
    /// The last sequence that the branch shares with its parent.
    pub sequence: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CommandRequest {
    pub command_id: Uuid,
    pub expected_sequence: u32,
    /// Stops a command chosen on a mispredicted state from being applied to the true one.
    pub expected_hash: Digest,
    pub command: Command,
    /// When it proves right, the receipt leaves out the view.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub predicted_hash: Option<Digest>,
}

impl CommandRequest {
    /// A command chosen on `view`, with no prediction.
    pub fn new(command_id: Uuid, view: &View, command: Command) -> Self {
        let (expected_sequence, expected_hash) = (view.sequence, view.hash());
        Self { command_id, expected_sequence, expected_hash, command, predicted_hash: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Receipt {
    pub sequence: u32,
    pub hash: Digest,
    pub events: Vec<Event>,
    pub duplicate: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub view: Option<View>,
    pub rules_version: u32,
}

/// The events of one sequence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StepEvents {
    pub sequence: u32,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct EventPage {
    pub steps: Vec<StepEvents>,
    /// The `after` that fetches the next page, if there is one.
    pub next: Option<u32>,
    pub rules_version: u32,
}

/// The body of every reply that is not a success.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct ApiError {
    pub code: &'static str,
    pub message: String,
    /// Where the run really stands, when the command was stale.
    #[serde(flatten)]
    pub head: Option<Head>,
    pub rules_version: u32,
}
