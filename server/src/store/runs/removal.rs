//! Deleting. A run or a player is gone at once, and their rows are then swept a few at a time.

use uuid::Uuid;

use crate::store::{
    Session, StoreError, TokenHash,
    quota::{Usage, charged},
    session::{now, random_id},
    sql::{Param, Row, params},
};

/// The most steps, or runs, that one turn of a sweep takes on.
const AT_ONCE: i64 = 128;

/// Whose rows to sweep.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub enum Sweep {
    Player(i64),
    Everyone,
}

impl Session {
    pub fn delete_run(&mut self, token: TokenHash, run_id: Uuid) -> Result<Sweep, StoreError> {
        let player = self.lock_player(token)?;
        let run = self.run(token, run_id)?;
        self.unlist(player, run.id)?;
        Ok(Sweep::Player(player))
    }

    pub fn delete_player(&mut self, token: TokenHash) -> Result<Sweep, StoreError> {
        let player = self.lock_player(token)?;
        for statement in [
            "DELETE FROM tokens WHERE player = ?1",
            "DELETE FROM links WHERE player = ?1",
            "UPDATE players SET deleted = 1 WHERE id = ?1",
        ] {
            self.sql.execute(statement, params![player])?;
        }
        Ok(Sweep::Player(player))
    }

    /// The next run after `after`, by its row, whose latest step is from before `time`.
    pub(in crate::store) fn next_idle_run(
        &mut self,
        after: i64,
        time: i64,
    ) -> Result<Option<i64>, StoreError> {
        let row = self.sql.first(
            "SELECT id FROM runs WHERE id > ?1 AND listed = 1 AND ?2 >
                 (SELECT written_at FROM steps WHERE run = id ORDER BY sequence DESC LIMIT 1)
             ORDER BY id LIMIT 1",
            params![after, time],
        )?;
        Ok(row.map(|row| row.integer(0)).transpose()?)
    }

    /// Says whether it did. The run may have been played or deleted since it was found.
    pub(in crate::store) fn delete_if_idle(
        &mut self,
        run: i64,
        time: i64,
    ) -> Result<bool, StoreError> {
        let find = "SELECT player FROM runs WHERE id = ?1 AND listed = 1";
        let Some(player) = self.lock_owner(find, params![run])? else { return Ok(false) };
        let is_idle = self.tip(run)?.written_at < time;
        if is_idle {
            self.unlist(player, run)?;
        }
        Ok(is_idle)
    }

    /// Does a little of what there is to sweep. Gives `false` if there was nothing.
    pub fn sweep(&mut self, whose: Sweep) -> Result<bool, StoreError> {
        let whose = Param::Integer(match whose {
            Sweep::Player(player) => Some(player),
            Sweep::Everyone => None,
        });
        let due =
            "SELECT id FROM runs WHERE sweep_at <= ?1 AND (?2 IS NULL OR player = ?2) LIMIT 1";
        let deleted =
            "SELECT id FROM players WHERE deleted = 1 AND (?1 IS NULL OR id = ?1) LIMIT 1";
        if let Some(run) = self.sql.first(due, params![now(), whose])? {
            self.sweep_run(run.integer(0)?)?;
        } else if let Some(player) = self.sql.first(deleted, params![whose])? {
            self.sweep_player(player.integer(0)?)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// It loses its id too, which stops a command from another server's cache.
    fn unlist(&mut self, player: i64, run: i64) -> Result<(), StoreError> {
        self.sql.execute(
            "UPDATE runs SET listed = 0, sweep_at = 0, public_id = ?2 WHERE id = ?1",
            params![run, &random_id().to_string()],
        )?;
        self.count(player, Usage { runs: -1, bytes: 0 })
    }

    /// Locks the player whom a query finds, and gives them if it still does.
    fn lock_owner(
        &mut self,
        find: &'static str,
        params: &[Param],
    ) -> Result<Option<i64>, StoreError> {
        let owner = |row: Option<Row>| row.map(|row| row.integer(0)).transpose();
        let Some(player) = owner(self.sql.first(find, params)?)? else { return Ok(None) };
        self.lock(player)?;
        Ok(owner(self.sql.first(find, params)?)?.filter(|still| *still == player))
    }

    /// Takes steps off the end of a run, down to the last that a branch reads.
    fn sweep_run(&mut self, run: i64) -> Result<(), StoreError> {
        let find = "SELECT player FROM runs WHERE id = ?1 AND sweep_at <= ?2";
        let Some(player) = self.lock_owner(find, params![run, now()])? else { return Ok(()) };
        let latest =
            "SELECT base_sequence FROM runs WHERE base = ?1 ORDER BY base_sequence DESC LIMIT 1";
        let shared =
            self.sql.first(latest, params![run])?.map(|row| row.integer::<i64>(0)).transpose()?;
        let kept = shared.unwrap_or(-1);

        let before = self.tip_if_any(run)?;
        let cut = before.map_or(kept, |tip| kept.max(i64::from(tip.sequence) - AT_ONCE));
        for statement in [
            "DELETE FROM steps WHERE run = ?1 AND sequence > ?2",
            "DELETE FROM attempts WHERE run = ?1 AND sequence > ?2",
        ] {
            self.sql.execute(statement, params![run, cut])?;
        }
        let after = self.tip_if_any(run)?;
        let [was, is] = [before, after].map(|tip| charged(tip.map_or(0, |tip| tip.total_bytes)));
        self.count(player, Usage { runs: 0, bytes: is - was })?;

        let last_touches: &[&str] = match shared {
            _ if after.is_some_and(|tip| i64::from(tip.sequence) > kept) => &[],
            Some(_) => &["UPDATE runs SET sweep_at = NULL WHERE id = ?1"],
            None => &[
                "UPDATE runs SET sweep_at = 0
                 WHERE listed = 0 AND id = (SELECT base FROM runs WHERE id = ?1)",
                "DELETE FROM runs WHERE id = ?1",
            ],
        };
        for statement in last_touches {
            self.sql.execute(statement, params![run])?;
        }
        Ok(())
    }

    /// The newest runs go first, since no others read their steps.
    fn sweep_player(&mut self, player: i64) -> Result<(), StoreError> {
        self.lock(player)?;
        let marked = self.sql.execute(
            "UPDATE runs SET listed = 0, sweep_at = 0
             WHERE id IN (SELECT id FROM runs WHERE player = ?1 ORDER BY id DESC LIMIT ?2)",
            params![player, AT_ONCE],
        )?;
        if marked == 0 {
            self.sql.execute("DELETE FROM players WHERE id = ?1", params![player])?;
        }
        Ok(())
    }
}
