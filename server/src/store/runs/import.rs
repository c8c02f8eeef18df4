//! Storing an import a few steps at a time, so that nobody's move waits for all of it.
//!
//! The run is not listed until it is whole. One that is left unfinished, by a crash too, is swept.

use augury_sim::{digest::Revision, protocol::RunReply};

use super::{Origin, StepRow, Sweep};
use crate::store::{
    Session, StoreError,
    quota::{Usage, charged},
    session::{now, random_id},
    sql::params,
};

/// How long an import may go without a write before it counts as abandoned.
const PATIENCE_MS: i64 = 5 * 60 * 1000;

/// A run of which some steps are stored.
#[derive(Clone, Copy, Debug)]
pub struct Arriving {
    origin: Origin,
    run: i64,
    player: i64,
}

impl Session {
    pub fn begin_import(
        &mut self,
        origin: Origin,
        scenario: &str,
        title: &str,
        revision: Revision,
    ) -> Result<Arriving, StoreError> {
        let player = self.lock_player(origin.token)?;
        let row = self.sql.first(
            "INSERT INTO runs (public_id, player, origin, scenario, title, revision,
                               made_at_sequence, verified, listed, sweep_at)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0, 0, 0, ?7) RETURNING id",
            params![
                &random_id().to_string(),
                player,
                &origin.digest.to_string(),
                scenario,
                title,
                &revision.to_string(),
                now() + PATIENCE_MS,
            ],
        )?;
        Ok(Arriving { origin, run: row.ok_or(StoreError::Unavailable)?.integer(0)?, player })
    }

    pub fn extend_import(&mut self, import: Arriving, rows: &[StepRow]) -> Result<(), StoreError> {
        self.keep_alive(import)?;
        let before = self.tip_if_any(import.run)?.map_or(0, |tip| tip.total_bytes);
        let after = rows.last().map_or(before, |row| row.total_bytes);
        self.reserve(import.player, Usage { runs: 0, bytes: charged(after) - charged(before) })?;
        Ok(self.insert_steps(import.run, import.run, rows)?)
    }

    pub fn finish_import(
        &mut self,
        import: Arriving,
        verified: bool,
    ) -> Result<RunReply, StoreError> {
        self.keep_alive(import)?;
        // Another server may have taken the same request in the meantime.
        if self.first_reply(import.origin)?.is_none() {
            let sequence = self.tip(import.run)?.sequence;
            self.reserve(import.player, Usage { runs: 1, bytes: 0 })?;
            let run_id = import.origin.run_id(import.player).to_string();
            self.sql.execute(
                "UPDATE runs SET public_id = ?2, made_at_sequence = ?3, verified = ?4, listed = 1,
                                 sweep_at = NULL
                 WHERE id = ?1",
                params![import.run, &run_id, sequence, i64::from(verified)],
            )?;
        }
        self.first_reply(import.origin)?.ok_or(StoreError::Unavailable)
    }

    /// Gives up whatever the import has stored, unless it was finished.
    pub fn close_import(&mut self, import: Arriving) -> Result<Sweep, StoreError> {
        self.lock(import.player)?;
        self.sql.execute(
            "UPDATE runs SET sweep_at = 0 WHERE id = ?1 AND origin = ?2 AND listed = 0",
            params![import.run, &import.origin.digest.to_string()],
        )?;
        Ok(Sweep::Player(import.player))
    }

    fn keep_alive(&mut self, import: Arriving) -> Result<(), StoreError> {
        let is_same_player = self.lock_player(import.origin.token)? == import.player;
        let renewed = self.sql.execute(
            "UPDATE runs SET sweep_at = ?3 + ?4 WHERE id = ?1 AND origin = ?2 AND sweep_at > ?3",
            params![import.run, &import.origin.digest.to_string(), now(), PATIENCE_MS],
        )?;
        (is_same_player && renewed == 1).then_some(()).ok_or(StoreError::Unavailable)
    }
}
