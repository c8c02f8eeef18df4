//! What a host tells the predictor, and what the predictor asks of its host.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Failure;
use crate::{
    content::Content,
    event::Event,
    protocol::{CommandRequest, Receipt, StepEvents},
    run::{Command, Refusal, View},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A [`Request::Persist`] is done. A host without storage answers at once.
    Persisted(Uuid),
    /// The answer to a [`Request::Send`].
    Replied { id: Uuid, reply: Result<Receipt, Failure> },
    /// The answer to a [`Request::Refetch`].
    Fetched { ticket: u32, reply: Result<Snapshot, Failure> },
    /// A [`Request::WakeAfter`] has passed, or the network or the player's session is back.
    Wake,
    /// The run may have moved elsewhere, as when a hidden tab is shown again.
    Refresh,
    /// Stored commands that a closed page left unsent, in order.
    Adopted(Vec<CommandRequest>),
}

/// A run as fetched from its authority.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Snapshot {
    pub content: Arc<Content>,
    pub view: View,
    /// The events from [`View::log_start`] on. Any that are later than the view are ignored.
    pub steps: Vec<StepEvents>,
}

/// Work for the host, to be started in the order given.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// Draw this view and log with no animation: the run has just been opened.
    Show { view: View, log: Vec<Event> },
    /// Play these events after those already playing, and add them to the log. They lead to
    /// `view`, which is absent when the rest has to wait for the authority.
    Animate { events: Vec<Event>, view: Option<View> },
    /// Let the running animation finish, then play the correction.
    Correct(Box<Correction>),
    /// Write the command to the outbox, then answer with [`Input::Persisted`].
    Persist { request: CommandRequest },
    /// Remove the command from the outbox.
    Forget { id: Uuid },
    /// Send the command, then answer with [`Input::Replied`].
    Send { request: CommandRequest },
    /// Fetch a [`Snapshot`], then answer with [`Input::Fetched`].
    Refetch { ticket: u32 },
    /// Give [`Input::Wake`] after this long.
    WakeAfter { millis: u32 },
    /// Keep this until the player has seen it.
    Notify(Notice),
    /// For the record: how a command's prediction fared.
    Report(Comparison),
    /// The authority runs other rules, and the outbox is empty.
    Reload,
}

/// From what was shown to what is true.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Correction {
    /// The last view on which client and authority agreed: where to rewind to.
    pub from: View,
    /// What was shown since, and is now taken back.
    pub withdrawn: Vec<Event>,
    /// What really happened since.
    pub events: Vec<Event>,
    pub view: View,
    /// The whole log as it truly stands, `events` included.
    pub log: Vec<Event>,
}

/// Moves that the player made and that did not count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Notice {
    /// Why, in words for the player. Absent if an earlier move turned out differently.
    pub refusal: Option<String>,
    /// How many moves the authority never applied.
    pub dropped: u32,
    /// The sequence that the run is back at, if the authority has lost steps that it confirmed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rolled_back_to: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "PredictionComparison")
)]
pub struct Comparison {
    pub id: Uuid,
    pub command: Command,
    pub predicted: Vec<Event>,
    /// Empty when the command was refused.
    pub canonical: Vec<Event>,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Matched,
    /// The prediction stopped short, or none was made, and the receipt told the rest.
    Completed,
    Mismatched,
    Refused,
}

/// How the client stands with its authority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Link {
    Synced,
    Pending,
    /// The last exchange failed, and will be tried again.
    Offline,
    /// The last exchange failed for a cause that will not pass by itself, such as an unknown
    /// player. Nothing is sent until [`Input::Wake`].
    Paused,
}

/// Why the player cannot act.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Blocked {
    #[error("Waiting for the server.")]
    Waiting,
    #[error(transparent)]
    Refused(#[from] Refusal),
}
