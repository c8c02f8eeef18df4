//! A run as a file that a player can keep.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Cause, CommandRequest, Divergence, Entry, Replay};
use crate::{
    RULES_VERSION,
    content::Content,
    dice::SecretKey,
    digest::{Digest, Revision},
    run::{RunStatus, View},
};

/// Why a run cannot be opened, branched, exported or imported, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("This run was played under rules version {0}, which is newer than this release.")]
    NewerRun(u32),
    #[error("This file was saved under rules version {0}, which is newer than this release.")]
    NewerSave(u32),
    #[error("This file is in save format {0}, which this release does not know.")]
    UnknownFormat(u32),
    #[error("This mode does not allow branches.")]
    NoBranches,
    #[error("This mode does not allow branches, so a run can be copied only once it has ended.")]
    NotEnded,
    #[error("This run has no record of sequence {0}.")]
    NoSuchSequence(u32),
    #[error("This run was played on another revision of its content, which is not here.")]
    OtherContent,
    #[error("A save holds at most {} steps.", SavedRun::MAX_STEPS)]
    TooLong,
    #[error("This save is damaged: {0}.")]
    Damaged(String),
}

impl From<Divergence> for SaveError {
    fn from(divergence: Divergence) -> Self {
        Self::Damaged(divergence.to_string().trim_end_matches('.').into())
    }
}

/// It holds the run's key, and so its secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SavedRun {
    pub format: u32,
    pub scenario: String,
    pub revision: Revision,
    /// Under which the brief steps were played.
    pub rules_version: u32,
    steps: Vec<SavedStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
enum SavedStep {
    /// An entry that a release with other rules needs, in order to play on without a replay.
    Whole(Box<Entry>),
    Brief {
        request: CommandRequest,
        private_hash: Digest,
    },
}

/// The journal of a new run, made from a save.
#[derive(Clone, Debug)]
pub struct Imported {
    pub journal: Vec<Entry>,
    /// Whether every step was replayed.
    pub verified: bool,
}

impl SavedRun {
    pub const FORMAT: u32 = 1;
    pub const MAX_BYTES: usize = 32 << 20;
    pub const MAX_STEPS: usize = 20_000;

    pub fn export(scenario: &str, content: &Content, journal: &[Entry]) -> Result<Self, SaveError> {
        let head = &journal.last().ok_or_else(empty)?.state.view;
        may_copy(content, head)?;
        if journal.len() > Self::MAX_STEPS {
            return Err(SaveError::TooLong);
        }
        let step = |entry: &Entry| match entry.request() {
            Some(request)
                if entry.rules_version == RULES_VERSION
                    && entry.sequence() < head.log_start()
                    && entry.ended_attempts().next().is_none() =>
            {
                SavedStep::Brief { request: request.clone(), private_hash: entry.private_hash }
            }
            _ => SavedStep::Whole(Box::new(entry.clone())),
        };
        Ok(Self {
            format: Self::FORMAT,
            scenario: scenario.into(),
            revision: head.revision,
            rules_version: RULES_VERSION,
            steps: journal.iter().map(step).collect(),
        })
    }

    /// Replays what the present rules wrote, and takes the rest on trust. `content` must be that
    /// of [`Self::revision`].
    pub fn import(&self, content: &Content, key: SecretKey) -> Result<Imported, SaveError> {
        self.check_header()?;
        let mut replay = Replay::new(content, self.revision);
        let mut journal = Vec::new();
        for step in &self.steps {
            match step {
                SavedStep::Whole(entry) => {
                    replay.check(entry)?;
                    journal.push(Entry::clone(entry));
                }
                SavedStep::Brief { request, private_hash }
                    if self.rules_version == RULES_VERSION =>
                {
                    let entry = replay.follow(&Cause::Command(request.clone()))?;
                    if entry.private_hash != *private_hash {
                        return Err(damaged(entry, "differs from its replay"));
                    }
                    journal.push(entry.clone());
                }
                SavedStep::Brief { .. } => {}
            }
        }
        check_ids(&journal)?;
        let head = journal.last().ok_or_else(empty)?;
        // Cutting the last steps off a save must not bring a lost run back to life.
        may_copy(content, &head.state.view)?;
        journal.extend(head.reopen(Cause::Imported { key })?);
        Ok(Imported { journal, verified: replay.skipped == 0 })
    }

    fn check_header(&self) -> Result<(), SaveError> {
        let is_name = self.scenario.len() <= 255 && !self.scenario.contains(char::is_control);
        if self.format != Self::FORMAT {
            Err(SaveError::UnknownFormat(self.format))
        } else if self.rules_version > RULES_VERSION {
            Err(SaveError::NewerSave(self.rules_version))
        } else if self.steps.len() > Self::MAX_STEPS {
            Err(SaveError::TooLong)
        } else if !is_name {
            Err(SaveError::Damaged("its scenario is not a name".into()))
        } else {
            Ok(())
        }
    }
}

/// A store indexes these numbers and ids, and entries taken on trust could hold any.
fn check_ids(journal: &[Entry]) -> Result<(), SaveError> {
    let (mut commands, mut combats) = (BTreeSet::new(), BTreeSet::new());
    for entry in journal {
        let mut attempts = entry.ended_attempts();
        if entry.request().is_some_and(|request| !commands.insert(request.command_id))
            || attempts.any(|attempt| !combats.insert(attempt.combat_id))
        {
            return Err(damaged(entry, "repeats an id"));
        }
        if entry.sequence() > u32::MAX / 2 {
            return Err(damaged(entry, "is beyond any run"));
        }
    }
    Ok(())
}

/// A copy of a live run shows its secrets and can be imported twice, which is as good as a branch.
fn may_copy(content: &Content, head: &View) -> Result<(), SaveError> {
    let allowed = head.status != RunStatus::Active || content.allow_branches;
    allowed.then_some(()).ok_or(SaveError::NotEnded)
}

fn damaged(entry: &Entry, reason: &str) -> SaveError {
    Divergence { sequence: entry.sequence(), reason: reason.into() }.into()
}

pub(super) fn empty() -> SaveError {
    SaveError::Damaged("it has no steps".into())
}
