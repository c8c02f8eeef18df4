//! Which runs may be copied, and writing one out a part at a time.

use std::mem::take;

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{SaveError, SavedRun};
use crate::{
    RULES_VERSION,
    content::{Content, DiceMode},
    run::{RunStatus, View},
};

impl View {
    /// Whether a run that stands here may be exported. The file holds its key, and so every roll.
    pub fn may_export(&self, content: &Content) -> Result<(), SaveError> {
        self.may_import(content)?;
        let is_secret = self.status == RunStatus::Active && self.dice == DiceMode::Sealed;
        if is_secret { Err(SaveError::Sealed) } else { Ok(()) }
    }

    /// Whether a run that stands here may be branched. A branch can be ended and then exported,
    /// with its parent's key in its history.
    pub fn may_branch(&self, content: &Content) -> Result<(), SaveError> {
        content.allow_branches.then_some(()).ok_or(SaveError::NoBranches)?;
        self.may_export(content)
    }

    /// A live run can be imported twice, which is as good as a branch.
    pub(super) fn may_import(&self, content: &Content) -> Result<(), SaveError> {
        let allowed = self.status != RunStatus::Active || content.allow_branches;
        allowed.then_some(()).ok_or(SaveError::NotEnded)
    }
}

const END: &str = "]}";

/// Writes a [`SavedRun`] from a journal's records.
#[derive(Debug)]
pub struct Exporter {
    text: String,
    separator: &'static str,
}

impl Exporter {
    pub fn new(scenario: &str, content: &Content, head: &View) -> Result<Self, SaveError> {
        head.may_export(content)?;
        let empty: SavedRun = SavedRun {
            format: SavedRun::FORMAT,
            scenario: scenario.into(),
            revision: head.revision,
            rules_version: RULES_VERSION,
            steps: Vec::new(),
        };
        let mut text = serde_json::to_string(&empty).expect("a save is plain data");
        text.truncate(text.len() - END.len());
        Ok(Self { text, separator: "\n" })
    }

    pub fn push(&mut self, record: &[u8]) {
        self.text.extend([self.separator, "\""]);
        BASE64_STANDARD.encode_string(record, &mut self.text);
        self.text.push('"');
        self.separator = ",\n";
    }

    /// What has been written since this was last called.
    pub fn drain(&mut self) -> String {
        take(&mut self.text)
    }

    /// The rest of the file.
    pub fn finish(self) -> String {
        self.text + END
    }
}
