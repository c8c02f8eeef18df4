//! Events of the run around its fights.

use serde::{Deserialize, Serialize};

use super::{EndedAttempt, RunStatus};
use crate::campaign::ResolveResult;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum RunEvent {
    /// The log starts afresh here.
    AttemptBegan {
        combat_id: u32,
        encounter: String,
    },
    /// The attempt will never change again. A store keeps it as a row of its own.
    AttemptEnded {
        attempt: EndedAttempt,
    },
    Resolved {
        result: Box<ResolveResult>,
    },
    RunEnded {
        status: RunStatus,
    },
}
