//! The runs that one connection has lately played. Another server may have moved them on since.

use augury_sim::protocol::Entry;
use lru::LruCache;
use uuid::Uuid;

use super::{Run, StepRows, steps::Tip};
use crate::store::{Pinned, TokenHash};

/// Of the heads' texts. With the heads themselves, it takes about three times as much memory.
const MOST_BYTES: usize = 16 << 20;

pub(super) struct LiveRun {
    pub run: Run,
    /// The token that was found to own it.
    pub token: TokenHash,
    pub content: Pinned,
    pub head: Entry,
    pub tip: Tip,
    pub rows: StepRows,
}

/// A run is taken out to be played, and put back only if it is still right.
pub(in crate::store) struct LiveRuns {
    runs: LruCache<Uuid, Box<LiveRun>>,
    bytes: usize,
}

impl LiveRuns {
    pub fn new() -> Self {
        Self { runs: LruCache::unbounded(), bytes: 0 }
    }

    pub(super) fn take(&mut self, run_id: Uuid) -> Option<Box<LiveRun>> {
        self.runs.pop(&run_id).inspect(|live| self.bytes -= live.rows.entry_bytes())
    }

    pub(super) fn put(&mut self, live: Box<LiveRun>) {
        self.take(live.run.public_id);
        self.bytes += live.rows.entry_bytes();
        self.runs.put(live.run.public_id, live);
        while self.bytes > MOST_BYTES
            && let Some((_, oldest)) = self.runs.pop_lru()
        {
            self.bytes -= oldest.rows.entry_bytes();
        }
    }
}
