//! A run as its player may see it.

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Command, PastAttempts, Refusal,
    execute::{Execution, Halt},
    secrets::SecretAccess,
};
use crate::{
    campaign::{Progress, Walker},
    content::{Content, DiceMode},
    digest::{Digest, Revision},
    event::Event,
    site::World,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The content that this run is played from, for good.
    pub revision: Revision,
    /// How many steps the journal has had since the run was created.
    pub sequence: u32,
    pub status: RunStatus,
    pub dice: DiceMode,
    /// The latest attempt.
    pub attempt: Option<Attempt>,
    pub past_attempts: PastAttempts,
    pub progress: Progress,
    /// Absent in a single fight, which brings its own.
    pub walker: Option<Walker>,
    #[serde(default, skip_serializing_if = "World::is_empty")]
    pub world: World,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum RunStatus {
    Active,
    Completed,
    Failed,
    Abandoned,
}

/// How far a view can follow a command.
#[derive(Clone, Debug, PartialEq)]
pub struct Prediction {
    pub events: Vec<Event>,
    /// Absent when the rules stopped at something that the view does not know.
    pub view: Option<View>,
}

impl View {
    pub fn hash(&self) -> Digest {
        Digest::of(self)
    }

    /// The sequence from which the events make up the present log.
    pub fn log_start(&self) -> u32 {
        self.attempt.as_ref().map_or(0, |attempt| attempt.began_at)
    }

    /// Runs a command without the secrets.
    pub fn predict(&self, content: &Content, command: &Command) -> Result<Prediction, Refusal> {
        self.check(content, command)?;
        let mut execution = Execution::new(content, self.clone(), SecretAccess(None));
        let view = match execution.run(command) {
            Ok(()) => Some(execution.view),
            Err(Halt::Unknown(_)) => None,
            Err(Halt::Refused(refusal)) => return Err(refusal),
        };
        Ok(Prediction { events: execution.events, view })
    }
}
