//! How much one player may store.

use super::{Session, StoreError, sql::params};

pub(super) const MAX_RUNS: i64 = 100_000;
/// About what a row takes besides its value, with its indexes.
const ROW_BYTES: i64 = 150;
/// Runs are charged by the block, so that few commands need to write to their player's row.
const BLOCK: u64 = 4096;

pub(super) fn row_bytes(value_bytes: usize) -> i64 {
    value_bytes as i64 + ROW_BYTES
}

/// What a run of this size counts against its player.
pub(super) fn charged(total_bytes: i64) -> i64 {
    total_bytes.unsigned_abs().next_multiple_of(BLOCK) as i64
}

/// What a player has, or is about to gain.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub runs: i64,
    pub bytes: i64,
}

impl Session {
    pub(super) fn usage(&mut self, player: i64) -> Result<Usage, StoreError> {
        let find = "SELECT run_count, stored_bytes FROM players WHERE id = ?1";
        let row = self.sql.first(find, params![player])?.ok_or(StoreError::NoPlayer)?;
        Ok(Usage { runs: row.integer(0)?, bytes: row.integer(1)? })
    }

    /// Counts `more` against a locked player, unless that would take them past a limit.
    pub(super) fn reserve(&mut self, player: i64, more: Usage) -> Result<(), StoreError> {
        let used = self.usage(player)?;
        if more.runs > 0 && used.runs + more.runs > MAX_RUNS {
            return Err(StoreError::TooManyRuns);
        }
        if more.bytes > 0 && (used.bytes + more.bytes).unsigned_abs() > self.player_bytes {
            return Err(StoreError::StorageFull(self.player_bytes));
        }
        self.count(player, more)
    }

    pub(super) fn count(&mut self, player: i64, change: Usage) -> Result<(), StoreError> {
        self.sql.execute(
            "UPDATE players SET run_count = run_count + ?2, stored_bytes = stored_bytes + ?3
             WHERE id = ?1",
            params![player, change.runs, change.bytes],
        )?;
        Ok(())
    }
}
