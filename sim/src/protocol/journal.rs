//! A run's journal: one entry a sequence, each holding the state that it led to.

use serde::{Deserialize, Serialize};

use super::{CommandRequest, Head, Receipt, StepEvents};
use crate::{
    RULES_VERSION,
    dice::SecretKey,
    digest::Digest,
    event::Event,
    run::{EndedAttempt, RunEvent, RunOptions, State},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub cause: Cause,
    pub events: Vec<Event>,
    pub state: State,
    /// Of the view.
    pub hash: Digest,
    /// Of the whole state.
    pub private_hash: Digest,
    pub rules_version: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Cause {
    Created {
        options: RunOptions,
        key: SecretKey,
    },
    Command(CommandRequest),
    /// The state was carried over to newer rules.
    Checkpoint {
        previous_hash: Digest,
    },
    /// A copy takes a new key, so that it cannot scout its original's future.
    Branched {
        key: SecretKey,
    },
    Imported {
        key: SecretKey,
    },
}

impl Entry {
    pub fn new(cause: Cause, (state, events): (State, Vec<Event>)) -> Self {
        let (hash, private_hash) = state.hashes();
        Self { cause, events, state, hash, private_hash, rules_version: RULES_VERSION }
    }

    pub fn sequence(&self) -> u32 {
        self.state.view.sequence
    }

    pub fn request(&self) -> Option<&CommandRequest> {
        match &self.cause {
            Cause::Command(request) => Some(request),
            _ => None,
        }
    }

    pub fn head(&self) -> Head {
        Head { sequence: self.sequence(), hash: self.hash, view: self.state.view.clone() }
    }

    pub fn ended_attempts(&self) -> impl Iterator<Item = &EndedAttempt> {
        self.events.iter().filter_map(|event| match event {
            Event::Run(RunEvent::AttemptEnded { attempt }) => Some(attempt),
            _ => None,
        })
    }

    pub fn step(&self) -> StepEvents {
        StepEvents { sequence: self.sequence(), events: self.events.clone() }
    }

    pub fn receipt(&self) -> Receipt {
        let predicted = self.request().and_then(|request| request.predicted_hash);
        Receipt {
            sequence: self.sequence(),
            hash: self.hash,
            events: self.events.clone(),
            duplicate: false,
            view: (predicted != Some(self.hash)).then(|| self.state.view.clone()),
            rules_version: RULES_VERSION,
        }
    }
}
