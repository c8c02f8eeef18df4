//! A run's journal: one entry a sequence, each holding the state that it led to.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{CommandRequest, Head, Receipt, StepEvents, envelope};
use crate::{
    RULES_VERSION,
    dice::SecretKey,
    digest::Digest,
    event::Event,
    run::{EndedAttempt, RunEvent, RunOptions, Secrets, State},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry<S = State> {
    pub cause: Cause,
    pub events: Vec<Event>,
    pub state: S,
    /// Of the view.
    pub hash: Digest,
    /// Of the whole state.
    pub private_hash: Digest,
    pub rules_version: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

/// An entry, with the text that a store keeps of it.
#[derive(Clone, Debug)]
pub struct Written {
    entry: Entry,
    text: String,
}

impl Written {
    /// The view, which is most of an entry, is serialised once for both its hash and the text.
    pub(super) fn new(cause: Cause, (state, events): (State, Vec<Event>)) -> Self {
        #[derive(Serialize)]
        struct Serialised<'a> {
            view: &'a RawValue,
            secrets: &'a Secrets,
        }
        let view = to_raw_value(&state.view).expect("the sim's types are plain data");
        let hash = Digest::of_bytes(view.get().as_bytes());
        let (private_hash, rules_version) = (state.secrets.hash_with(hash), RULES_VERSION);
        let serialised = Serialised { view: &view, secrets: &state.secrets };
        let entry = Entry { cause, events, state: serialised, hash, private_hash, rules_version };
        let text = envelope::write(&entry);
        let Entry { cause, events, .. } = entry;
        Self { entry: Entry { cause, events, state, hash, private_hash, rules_version }, text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn into_entry(self) -> Entry {
        self.entry
    }
}

impl From<Entry> for Written {
    fn from(entry: Entry) -> Self {
        Self { text: envelope::write(&entry), entry }
    }
}

impl Deref for Written {
    type Target = Entry;

    fn deref(&self) -> &Entry {
        &self.entry
    }
}

impl Entry {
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
