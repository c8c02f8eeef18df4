//! One connection, and what it has cached. Nothing cached is ever the only copy.

use std::{
    num::NonZeroUsize,
    time::{SystemTime, UNIX_EPOCH},
};

use augury_sim::{
    dice::SecretKey,
    digest::{Hex, Revision},
};
use lru::LruCache;
use uuid::Uuid;

use super::{
    Pinned, StoreError,
    runs::LiveRuns,
    sql::{Sql, Unreadable, params},
};

/// More than any command writes.
const PROBE_BYTES: usize = 64 << 10;
const CONTENTS: NonZeroUsize = NonZeroUsize::new(64).expect("not zero");

pub struct Session {
    pub(super) sql: Box<dyn Sql>,
    pub(super) live_runs: LiveRuns,
    pub(super) contents: LruCache<Revision, Pinned>,
    /// The most that one player may store.
    pub(super) player_bytes: u64,
}

impl Session {
    pub(super) fn new(sql: Box<dyn Sql>) -> Self {
        Self {
            sql,
            live_runs: LiveRuns::new(),
            contents: LruCache::new(CONTENTS),
            player_bytes: u64::MAX,
        }
    }

    /// What tells this database, and its backups, from any other.
    pub fn id(&mut self) -> Result<String, StoreError> {
        let row = self.sql.first("SELECT value FROM settings WHERE name = 'id'", &[])?;
        Ok(row.ok_or_else(|| Unreadable("the database has no id".into()))?.text(0)?.into())
    }

    /// Fails, by its commit, on a full disk. The text is random, so that it cannot be compressed.
    pub fn probe(&mut self) -> Result<(), StoreError> {
        let noise = (0..PROBE_BYTES / 64).map(|_| Hex(random_bytes()).to_string());
        let write = "UPDATE settings SET value = ?1 WHERE name = 'probe'";
        self.sql.execute(write, params![&noise.collect::<String>()])?;
        Ok(())
    }
}

pub fn fresh_key() -> SecretKey {
    SecretKey::new(random_bytes())
}

pub(super) fn random_id() -> Uuid {
    Uuid::from_bytes(Hex::of_bytes(&random_bytes()).0)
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
