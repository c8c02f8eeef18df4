//! A run's journal: one entry a sequence, each holding the state that it led to.

use serde::{Deserialize, Serialize};

use super::{CommandRequest, Receipt, StepEvents};
use crate::{RULES_VERSION, digest::Digest, event::Event, run::State};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Created,
    Command(CommandRequest),
}

impl Entry {
    pub fn new(cause: Cause, (state, events): (State, Vec<Event>)) -> Self {
        let (hash, private_hash) = (state.view.hash(), state.private_hash());
        Self { cause, events, state, hash, private_hash, rules_version: RULES_VERSION }
    }

    pub fn sequence(&self) -> u32 {
        self.state.view.sequence
    }

    pub fn request(&self) -> Option<&CommandRequest> {
        match &self.cause {
            Cause::Command(request) => Some(request),
            Cause::Created => None,
        }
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
