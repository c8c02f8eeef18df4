//! A run as a file that a player can keep: JSON, with the journal's records in Base64.

mod error;
mod export;
mod import;

use serde::{Deserialize, Serialize};

pub use error::SaveError;
pub use export::Exporter;
pub use import::Importer;

use crate::digest::Revision;

/// It holds the run's key, and so its secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct SavedRun<Steps = Vec<String>> {
    pub format: u32,
    pub scenario: String,
    pub revision: Revision,
    /// That of the release which wrote the file.
    pub rules_version: u32,
    /// Each a packed entry of the journal, in Base64.
    // Last, so that an export can stream them.
    pub steps: Steps,
}

impl SavedRun {
    pub const FORMAT: u32 = 2;
    /// Holds the longest run that a server stores by default.
    pub const MAX_BYTES: usize = 96 << 20;
}
