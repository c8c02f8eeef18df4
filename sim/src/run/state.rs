//! A run as the authority holds it.

use serde::{Deserialize, Serialize};

use super::{
    Command, PastAttempts, Refusal, RunStatus, Secrets, View,
    execute::{Execution, Halt},
    secrets::SecretAccess,
};
use crate::{
    campaign::{Progress, Walker},
    content::{Content, DiceMode},
    dice::SecretKey,
    digest::{Digest, Revision},
    event::Event,
    site::World,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct State {
    pub view: View,
    pub secrets: Secrets,
}

/// What a player chooses when starting a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase")]
pub struct RunOptions {
    /// A player may seal open dice, but never open sealed ones.
    pub dice: DiceMode,
    /// Unless set, the pack's default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
}

impl State {
    /// Creates a run at sequence 0. `revision` names `content`, which is too large to hash here.
    pub fn start(
        content: &Content,
        revision: Revision,
        options: &RunOptions,
        key: SecretKey,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        let class = options.class.as_ref().or(content.default_class.as_ref());
        let view = View {
            revision,
            sequence: 0,
            status: RunStatus::Active,
            dice: content.dice.max(options.dice),
            attempt: None,
            past_attempts: PastAttempts::default(),
            progress: Progress { wallet: content.wallet.clone(), ..Progress::default() },
            walker: class.map(|class| Walker::new(content, class)).transpose()?,
            world: World::default(),
        };
        Self { view, secrets: Secrets::new(key) }.execute(content, |execution| execution.begin())
    }

    /// The state after a command and all its follow-ups. A refusal changes nothing.
    pub fn apply(
        &self,
        content: &Content,
        command: &Command,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        self.view.check(content, command)?;
        self.clone().execute(content, |execution| execution.run(command))
    }

    /// As [`Self::apply`] without the copy, for a caller that has no use for the state before.
    pub(crate) fn into_next(self, content: &Content, command: &Command) -> Result<Self, Refusal> {
        self.view.check(content, command)?;
        Ok(self.execute(content, |execution| execution.run(command))?.0)
    }

    /// Covers the secrets too, so it is never sent to a client.
    pub fn private_hash(&self) -> Digest {
        self.secrets.hash_with(self.view.hash())
    }

    fn execute(
        self,
        content: &Content,
        step: impl FnOnce(&mut Execution) -> Result<(), Halt>,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        let Self { view, mut secrets } = self;
        let mut execution = Execution::new(content, view, SecretAccess(Some(&mut secrets)));
        step(&mut execution).map_err(|halt| match halt {
            Halt::Refused(refusal) => refusal,
            Halt::Unknown(_) => Refusal::Damaged("record of a secret".into()),
        })?;
        let Execution { view, events, .. } = execution;
        Ok((Self { view, secrets }, events))
    }
}
