//! Replays a journal, entry by entry, and compares what comes out with what was recorded.

use super::{Cause, Entry, Written};
use crate::{RULES_VERSION, content::Content, digest::Revision};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("sequence {sequence} {reason}")]
pub struct Divergence {
    pub sequence: u32,
    pub reason: String,
}

/// Holds one entry at a time, so a journal of any length can stream through it.
#[derive(Debug)]
pub struct Replay<'a> {
    content: &'a Content,
    revision: Revision,
    last: Option<Written>,
    pub replayed: u32,
    /// Entries that older rules wrote. They are never run again.
    pub skipped: u32,
}

impl<'a> Replay<'a> {
    pub fn new(content: &'a Content, revision: Revision) -> Self {
        Self { content, revision, last: None, replayed: 0, skipped: 0 }
    }

    /// Begins in mid-journal, after an entry that has been checked elsewhere.
    pub fn after(self, entry: Entry) -> Self {
        Self { last: Some(entry.into()), ..self }
    }

    pub fn last(&self) -> Option<&Entry> {
        self.last.as_deref()
    }

    /// Takes the journal's next entry.
    pub fn check(&mut self, entry: Entry) -> Result<&Written, Divergence> {
        let sequence = entry.sequence();
        let diverge = |reason: &str| Divergence { sequence, reason: reason.into() };
        if entry.state.view.revision != self.revision {
            return Err(diverge("belongs to other content"));
        }
        if entry.rules_version == RULES_VERSION {
            let replayed = self.follow(&entry.cause)?;
            return (**replayed == entry)
                .then_some(replayed)
                .ok_or_else(|| diverge("differs from its replay"));
        }
        if entry.rules_version > RULES_VERSION {
            return Err(diverge("was played under newer rules"));
        }
        if self.last.as_ref().is_some_and(|last| {
            last.sequence() >= entry.sequence() || last.rules_version > entry.rules_version
        }) {
            return Err(diverge("is out of order"));
        }
        self.skipped += 1;
        Ok(self.last.insert(entry.into()))
    }

    /// Works out the journal's next entry from its cause alone.
    fn follow(&mut self, cause: &Cause) -> Result<&Written, Divergence> {
        let sequence = self.last.as_ref().map_or(0, |last| last.sequence().saturating_add(1));
        let entry = self.derive(cause).map_err(|reason| Divergence { sequence, reason })?;
        self.replayed += 1;
        Ok(self.last.insert(entry))
    }

    fn derive(&self, cause: &Cause) -> Result<Written, String> {
        let refused = |why: String| format!("is refused on replay: {why}");
        match (&self.last, cause) {
            (None, Cause::Created { options, key }) => {
                Entry::create(self.content, self.revision, options, *key)
                    .map_err(|refusal| refused(refusal.to_string()))
            }
            (None, _) | (_, Cause::Created { .. }) => Err("is out of order".into()),
            (Some(last), Cause::Checkpoint { .. }) => {
                last.checkpoint().ok().flatten().ok_or_else(|| "upgrades nothing".into())
            }
            (Some(last), _) if last.rules_version != RULES_VERSION => {
                Err("follows older rules with no checkpoint".into())
            }
            (Some(last), Cause::Command(request)) => last
                .decide(self.content, request)
                .map_err(|rejection| refused(rejection.to_string())),
            (_, Cause::Branched { .. }) if !self.content.allow_branches => {
                Err("is a branch, which its mode does not allow".into())
            }
            (Some(last), Cause::Branched { .. } | Cause::Imported { .. }) => {
                Ok(last.carry_over(cause.clone()))
            }
        }
    }
}
