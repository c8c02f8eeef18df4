//! A draft as the browser keeps it between visits.

use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedDraft {
    version: u32,
    pub name: String,
    pub text: String,
    /// Milliseconds since 1970.
    pub saved_at: f64,
}

impl SavedDraft {
    pub fn new(name: String, text: String, saved_at: f64) -> Self {
        Self { version: VERSION, name, text, saved_at }
    }

    /// Absent for a record of a later release, which is then left as it is.
    pub fn read(record: &str) -> Option<Self> {
        serde_json::from_str(record).ok().filter(|draft: &Self| draft.version == VERSION)
    }

    pub fn record(&self) -> String {
        serde_json::json!(self).to_string()
    }
}
