//! Why a run cannot be opened, branched, exported or imported, in words for the player.

use crate::protocol::{Divergence, predictor::Failure};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("This run was played on a newer release of the game.")]
    NewerRun,
    #[error("This file was saved under rules version {0}, which is newer than this release.")]
    NewerSave(u32),
    #[error("This file is in save format {0}, which this release does not know.")]
    UnknownFormat(u32),
    #[error("This file is not a saved run. Choose one that was made with Export.")]
    NotASave,
    #[error("This file is cut short. Export the run again.")]
    CutShort,
    #[error("This mode does not allow branches.")]
    NoBranches,
    #[error("This mode does not allow branches, so a run can be copied only once it has ended.")]
    NotEnded,
    #[error(
        "A copy would give away sealed dice, so this run can be copied only once it has ended."
    )]
    Sealed,
    #[error("This run has no record of sequence {0}.")]
    NoSuchSequence(u32),
    #[error("This run was played on another revision of its content, which is not here.")]
    OtherContent,
    #[error("This file names the scenario \"{0}\", but was played on another.")]
    OtherScenario(String),
    #[error("This file unpacks to more than a run can hold.")]
    TooLarge,
    #[error("This save is damaged: {0}.")]
    Damaged(String),
}

impl From<Divergence> for SaveError {
    fn from(divergence: Divergence) -> Self {
        Self::Damaged(divergence.to_string().trim_end_matches('.').into())
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Damaged(_) => Self::Damaged(error.to_string()),
            _ => Self::Refused(error.to_string()),
        }
    }
}

impl SaveError {
    pub(in crate::protocol) fn no_steps() -> Self {
        Self::Damaged("it has no steps".into())
    }
}
