//! An authority inside the page, or inside a test.

use std::{collections::BTreeMap, sync::Arc};

use uuid::Uuid;

use super::{
    CommandRequest, Entry, Exporter, Importer, Receipt, Rejection, SaveError, StepEvents, Written,
    envelope::{self, Parser},
    record::Packer,
};
use crate::{
    RULES_VERSION,
    content::Content,
    dice::SecretKey,
    run::{EndedAttempt, Refusal, RunOptions, View},
};

/// An authority for one run, with its journal in memory.
#[derive(Clone, Debug)]
pub struct MemoryAuthority {
    content: Arc<Content>,
    /// Never empty, and in order. Only an unverified import has gaps.
    journal: Vec<Entry>,
    by_command_id: BTreeMap<Uuid, usize>,
}

impl MemoryAuthority {
    pub fn start(
        content: Arc<Content>,
        options: &RunOptions,
        key: SecretKey,
    ) -> Result<Self, Refusal> {
        let journal = vec![Entry::create(&content, content.revision(), options, key)?.into_entry()];
        Ok(Self { content, journal, by_command_id: BTreeMap::new() })
    }

    /// Carries on from stored entries without running any again. After a change of rules the
    /// journal gains a checkpoint, to be stored like any other entry.
    pub fn resume(content: Arc<Content>, mut journal: Vec<Entry>) -> Result<Self, SaveError> {
        let checkpoint = journal.last().ok_or_else(SaveError::no_steps)?.checkpoint()?;
        journal.extend(checkpoint.map(Written::into_entry));
        let ids = journal.iter().map(|entry| entry.request().map(|request| request.command_id));
        let by_command_id = ids.enumerate().filter_map(|(index, id)| Some((id?, index))).collect();
        Ok(Self { content, journal, by_command_id })
    }

    /// `content` must be that of the file's revision.
    pub fn import<P: Parser>(
        content: Arc<Content>,
        file: &Importer,
        key: SecretKey,
    ) -> Result<Self, SaveError> {
        let mut journal = Vec::new();
        file.import::<P, SaveError>(&content, key, |entry| {
            journal.push(Entry::clone(entry));
            Ok(())
        })?;
        Self::resume(content, journal)
    }

    /// The text of a file that [`Importer`] reads.
    pub fn export(&self, scenario: &str) -> Result<String, SaveError> {
        let mut file = Exporter::new(scenario, &self.content, self.view())?;
        let mut packer = Packer::default();
        for entry in &self.journal {
            file.push(&packer.pack(entry.sequence(), &envelope::write(entry)));
        }
        Ok(file.finish())
    }

    /// A new run that shares this one's history up to `sequence`.
    pub fn branch(&self, sequence: u32, key: SecretKey) -> Result<Self, SaveError> {
        let own = self.entry(sequence)?.branch(&self.content, self.view(), key)?;
        let own = own.into_iter().map(Written::into_entry);
        let shared = self.journal.iter().take_while(|entry| entry.sequence() <= sequence);
        Self::resume(Arc::clone(&self.content), shared.cloned().chain(own).collect())
    }

    pub fn submit(&mut self, request: &CommandRequest) -> Result<Receipt, Rejection> {
        // A resend is stale by definition, so it has to be recognised first.
        if let Some(&first) = self.by_command_id.get(&request.command_id) {
            return self.journal[first].repeat(request);
        }
        let entry = self.head().decide(&self.content, request)?;
        let receipt = entry.receipt();
        self.by_command_id.insert(request.command_id, self.journal.len());
        self.journal.push(entry.into_entry());
        Ok(receipt)
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn journal(&self) -> &[Entry] {
        &self.journal
    }

    pub fn head(&self) -> &Entry {
        self.journal.last().expect("a journal is never empty")
    }

    pub fn view(&self) -> &View {
        &self.head().state.view
    }

    pub fn entry(&self, sequence: u32) -> Result<&Entry, SaveError> {
        let index = self.journal.binary_search_by_key(&sequence, Entry::sequence);
        index.map(|index| &self.journal[index]).map_err(|_| SaveError::NoSuchSequence(sequence))
    }

    /// The events of `sequence` and every later one.
    pub fn steps_from(&self, sequence: u32) -> Vec<StepEvents> {
        let first = self.journal.partition_point(|entry| entry.sequence() < sequence);
        self.journal[first..].iter().map(Entry::step).collect()
    }

    /// The ended attempts, the earliest first.
    pub fn attempts(&self) -> impl Iterator<Item = &EndedAttempt> {
        self.journal.iter().flat_map(Entry::ended_attempts)
    }

    /// Whether the present rules can replay the whole journal.
    pub fn is_replayable(&self) -> bool {
        self.journal.first().is_some_and(|first| first.rules_version == RULES_VERSION)
    }
}
