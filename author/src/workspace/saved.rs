//! A draft as the browser keeps it between visits. This is a stored format: only add to it.

use serde::{Deserialize, Serialize};

use super::DayPlan;
use crate::{KeyPath, draft::Value};

const VERSION: u32 = 1;
pub(super) const UNTITLED: &str = "Untitled";

/// Times are in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedDraft {
    version: u32,
    pub name: String,
    pub text: String,
    pub saved_at: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) created_at: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Baseline>,
    #[serde(default, skip_serializing_if = "DayPlan::is_default")]
    pub day: DayPlan,
}

/// The draft as it once was, which later edits are compared with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Baseline {
    pub name: String,
    pub text: String,
    pub pinned_at: f64,
}

impl SavedDraft {
    pub(super) fn new(name: String, text: String, saved_at: f64) -> Self {
        let (created_at, baseline, day) = Default::default();
        Self { version: VERSION, name, text, saved_at, created_at, baseline, day }
    }

    /// Absent for a record of a later release, which is then left as it is.
    pub(super) fn read(record: &str) -> Option<Self> {
        serde_json::from_str(record).ok().filter(Self::is_known).map(Self::named)
    }

    pub(super) fn record(&self) -> String {
        serde_json::json!(self).to_string()
    }

    pub(super) fn is_known(&self) -> bool {
        self.version == VERSION
    }

    pub(super) fn created_at(&self) -> f64 {
        self.created_at.unwrap_or(self.saved_at)
    }

    /// Whether the two differ in nothing but their times.
    pub(super) fn is_same_work(&self, other: &Self) -> bool {
        (&self.text, &self.baseline, &self.day) == (&other.text, &other.baseline, &other.day)
    }

    /// The name follows the text, but holds still while the text cannot be read.
    pub(super) fn set_text(&mut self, text: &str) {
        if let Some(file) = Value::parse(text).filter(|file| !file.entries().is_empty()) {
            self.name = name_of(&file).unwrap_or_else(|| UNTITLED.into());
        }
        self.text = text.into();
    }

    /// Release 0.1.0 stored every effect as untitled.
    pub(super) fn named(mut self) -> Self {
        if self.name == UNTITLED {
            self.set_text(&self.text.clone());
        }
        self
    }
}

/// An effect's file has no name, so it is described: "Fire effect, base -12, rank 10".
fn name_of(file: &Value) -> Option<String> {
    let text = |at: KeyPath| file.get(&at)?.as_str().filter(|text| !text.trim().is_empty());
    let effect = |key| text(KeyPath::of("effect").key(key));
    text(KeyPath::of("name")).map(String::from).or_else(|| {
        let mut sort = effect("element").or(effect("kind"))?.chars();
        let title = format!("{}{} effect", sort.next()?.to_uppercase(), sort.as_str());
        let base = effect("base").map(|base| format!("base {base}"));
        let rank = text(KeyPath::of("cast").key("magicLv")).map(|rank| format!("rank {rank}"));
        Some([Some(title), base, rank].into_iter().flatten().collect::<Vec<_>>().join(", "))
    })
}
