//! One connection, and what it has cached. Nothing cached is ever the only copy.

use std::{
    num::NonZeroUsize,
    time::{SystemTime, UNIX_EPOCH},
};

use augury_sim::{dice::SecretKey, digest::Revision};
use lru::LruCache;
use uuid::Uuid;

use super::{
    Pinned, StoreError,
    journal::LiveRun,
    sql::{Sql, params},
};

const LIVE_RUNS: NonZeroUsize = NonZeroUsize::new(4096).expect("not zero");
const CONTENTS: NonZeroUsize = NonZeroUsize::new(64).expect("not zero");

pub struct Session {
    pub(super) sql: Box<dyn Sql>,
    pub(super) live_runs: LruCache<Uuid, LiveRun>,
    pub(super) contents: LruCache<Revision, Pinned>,
}

impl Session {
    pub(super) fn new(sql: Box<dyn Sql>) -> Self {
        Self { sql, live_runs: LruCache::sparse(LIVE_RUNS), contents: LruCache::new(CONTENTS) }
    }

    pub fn ping(&mut self) -> Result<(), StoreError> {
        self.sql.query("SELECT version FROM augury_schema", &[])?;
        Ok(())
    }

    /// Writes a consistent copy of a SQLite database, without holding up its writers.
    pub fn copy_to(&mut self, file: &str) -> Result<(), StoreError> {
        self.sql.execute("VACUUM INTO ?1", params![file])?;
        Ok(())
    }
}

pub fn fresh_key() -> SecretKey {
    SecretKey::new(random_bytes())
}

pub(super) fn random_bytes() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system has randomness");
    bytes
}

/// Milliseconds since 1970.
pub(super) fn now() -> i64 {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    elapsed.as_millis().try_into().unwrap_or(i64::MAX)
}

/// Cuts rows that were fetched with `LIMIT size + 1` to a page. Gives its last, if more follow.
pub(super) fn end_page<T>(rows: &mut Vec<T>, size: u32) -> Option<&T> {
    let more = rows.len() > size as usize;
    rows.truncate(size as usize);
    rows.last().filter(|_| more)
}
