//! The authority's decisions, the same for the server and for a page that has none.

use std::{collections::BTreeMap, sync::Arc};

use uuid::Uuid;

use super::{ApiError, Cause, CommandRequest, Entry, Head, Receipt, StepEvents};
use crate::{
    RULES_VERSION,
    content::Content,
    dice::SecretKey,
    run::{Refusal, RunOptions, State, View},
};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Rejection {
    #[error("The run has moved on since this command was chosen.")]
    Stale(Box<Head>),
    #[error("This command id was already used for another command.")]
    IdReused,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Rejection {
    pub fn http_status(&self) -> u16 {
        match self {
            Self::Stale(_) | Self::IdReused => 409,
            Self::Refused(_) => 422,
        }
    }
}

impl From<Rejection> for ApiError {
    fn from(rejection: Rejection) -> Self {
        let message = rejection.to_string();
        let (code, head) = match rejection {
            Rejection::Stale(head) => ("stale", Some(*head)),
            Rejection::IdReused => ("idReused", None),
            Rejection::Refused(_) => ("refused", None),
        };
        Self { code, message, head, rules_version: RULES_VERSION }
    }
}

impl Entry {
    /// The entry that follows this one, the run's latest, for a command id not seen before.
    pub fn decide(&self, content: &Content, request: &CommandRequest) -> Result<Self, Rejection> {
        if (request.expected_sequence, request.expected_hash) != (self.sequence(), self.hash) {
            return Err(Rejection::Stale(Box::new(self.state.view.clone().into())));
        }
        let step = self.state.apply(content, &request.command)?;
        Ok(Self::new(Cause::Command(request.clone()), step))
    }

    /// The answer to a request that bears this entry's command id.
    pub fn repeat(&self, request: &CommandRequest) -> Result<Receipt, Rejection> {
        match self.request() {
            Some(first) if first.command == request.command => {
                Ok(Receipt { duplicate: true, ..self.receipt() })
            }
            _ => Err(Rejection::IdReused),
        }
    }
}

/// An authority for one run, with its journal in memory.
#[derive(Clone, Debug)]
pub struct MemoryAuthority {
    content: Arc<Content>,
    /// Never empty, and indexed by sequence.
    journal: Vec<Entry>,
    by_command_id: BTreeMap<Uuid, usize>,
}

impl MemoryAuthority {
    pub fn start(
        content: Arc<Content>,
        options: &RunOptions,
        key: SecretKey,
    ) -> Result<Self, Refusal> {
        let start = State::start(&content, content.revision(), options, key)?;
        let journal = vec![Entry::new(Cause::Created, start)];
        Ok(Self { content, journal, by_command_id: BTreeMap::new() })
    }

    pub fn submit(&mut self, request: &CommandRequest) -> Result<Receipt, Rejection> {
        // A resend is stale by definition, so it has to be recognised first.
        if let Some(&first) = self.by_command_id.get(&request.command_id) {
            return self.journal[first].repeat(request);
        }
        let entry = self.head().decide(&self.content, request)?;
        let receipt = entry.receipt();
        self.by_command_id.insert(request.command_id, self.journal.len());
        self.journal.push(entry);
        Ok(receipt)
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn journal(&self) -> &[Entry] {
        &self.journal
    }

    pub fn view(&self) -> &View {
        &self.head().state.view
    }

    /// The events of `sequence` and every later one.
    pub fn steps_from(&self, sequence: u32) -> Vec<StepEvents> {
        self.journal.iter().skip(sequence as usize).map(Entry::step).collect()
    }

    fn head(&self) -> &Entry {
        self.journal.last().expect("a journal begins with its run's creation")
    }
}
