//! Checks a whole database, and only reads it: its pages, its tables, and a replay of every run.

use std::collections::BTreeMap;

use augury_sim::{
    digest::Revision,
    protocol::{Entry, Replay, SaveError, envelope::Kind},
    run::EndedAttempt,
};
use serde::Serialize;
use uuid::Uuid;

use super::{
    Access, Database, Session, StoreError,
    backup::draft_copy,
    guarded,
    quota::charged,
    runs::{Run, run_columns},
    sql::{Row, Unreadable, opened, params},
};

/// Each finds the rows that break one rule of the schema.
const RULES: [(&str, &str); 6] = [
    (
        "devices belong to no player",
        "SELECT COUNT(*) FROM tokens WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = player)",
    ),
    (
        "links belong to no player",
        "SELECT COUNT(*) FROM links WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = player)",
    ),
    (
        "runs belong to no player with a device",
        "SELECT COUNT(*) FROM runs
         WHERE NOT EXISTS (SELECT 1 FROM players WHERE players.id = runs.player
           AND (deleted = 1 OR EXISTS (SELECT 1 FROM tokens WHERE tokens.player = players.id)))",
    ),
    (
        "players have lost or gained a run",
        "SELECT COUNT(*) FROM players WHERE deleted = 0
         AND run_count <> (SELECT COUNT(*) FROM runs WHERE player = players.id AND listed = 1)",
    ),
    (
        "steps belong to no run",
        "SELECT COUNT(*) FROM steps WHERE NOT EXISTS (SELECT 1 FROM runs WHERE id = run)",
    ),
    (
        "attempts belong to no run",
        "SELECT COUNT(*) FROM attempts WHERE NOT EXISTS (SELECT 1 FROM runs WHERE id = run)",
    ),
];

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verification {
    pub runs: u64,
    /// Entries whose events, state and hashes came out the same. A shared one counts once.
    pub replayed: u64,
    /// Entries that older rules wrote, which are never run again.
    pub not_replayed: u64,
    pub unverified_imports: u64,
    /// What is wrong with the database itself.
    pub damage: Vec<String>,
    pub faults: Vec<Fault>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    pub run_id: Uuid,
    pub cause: String,
}

impl Database {
    /// Safe beside a running server, since it reads one snapshot.
    pub fn verify(&self) -> anyhow::Result<Verification> {
        let (mut sql, is_current) = self.open_as_it_is(Access::Read)?;
        let damage = sql.integrity_faults()?;
        if !damage.is_empty() {
            return Ok(Verification { damage, ..Verification::default() });
        }
        match self.file() {
            // An older file is checked as the migrated copy that a server would make of it.
            Some(file) if !is_current => {
                let folder = tempfile::tempdir()?;
                let copy = draft_copy(file, folder.path())?.into_temp_path();
                Ok(Self::Sqlite(copy.to_path_buf()).create()?.verify()?)
            }
            _ => Ok(self.open(Access::Read)?.verify()?),
        }
    }
}

impl Session {
    fn verify(&mut self) -> Result<Verification, StoreError> {
        let mut report = Verification::default();
        self.sql.begin_reading()?;
        self.check_tables(&mut report.damage)?;
        let mut after = 0;
        while let Some(row) = self.sql.first(
            concat!(
                "SELECT ",
                run_columns!(),
                ", listed, base_sequence, sweep_at FROM runs WHERE id > ?1 ORDER BY id LIMIT 1"
            ),
            params![after],
        )? {
            let (run, listed) = (Run::read(&row)?, row.flag(7)?);
            after = run.id;
            report.runs += u64::from(listed);
            report.unverified_imports += u64::from(listed && !run.verified);
            // One that is being imported or swept may have no steps at the moment.
            if row.optional(9, Row::integer::<i64>)?.is_some() && self.tip_if_any(run.id)?.is_none()
            {
                continue;
            }
            let shared = row.optional(8, Row::integer)?;
            if let Some(cause) = fault_in(guarded(|| self.replay(&run, shared, &mut report)))? {
                report.faults.push(Fault { run_id: run.public_id, cause });
            }
        }
        self.sql.commit()?;
        Ok(report)
    }

    fn check_tables(&mut self, damage: &mut Vec<String>) -> Result<(), StoreError> {
        for (fault, query) in RULES {
            for row in self.sql.query(query, &[])? {
                let rows: u64 = row.integer(0)?;
                damage.extend((rows > 0).then(|| format!("{rows} {fault}")));
            }
        }
        for row in self.sql.query("SELECT revision FROM contents", &[])? {
            let revision: Revision = row.parse(0)?;
            let fault = fault_in(self.content(revision))?;
            damage.extend(fault.map(|cause| format!("content {revision}: {cause}")));
        }
        // A journal that has lost its last steps still replays, but no longer adds up.
        let mut uncounted = BTreeMap::<i64, i64>::new();
        for row in self.sql.query(
            "SELECT player, (SELECT total_bytes FROM steps WHERE run = id ORDER BY sequence DESC LIMIT 1)
             FROM runs",
            &[],
        )? {
            let bytes = charged(row.optional(1, Row::integer)?.unwrap_or(0));
            *uncounted.entry(row.integer(0)?).or_default() += bytes;
        }
        for row in self.sql.query("SELECT id, stored_bytes FROM players", &[])? {
            *uncounted.entry(row.integer(0)?).or_default() -= row.integer::<i64>(1)?;
        }
        let players = uncounted.values().filter(|bytes| **bytes != 0).count();
        damage
            .extend((players > 0).then(|| format!("{players} players have lost or gained steps")));
        Ok(())
    }

    /// Replays a run's own steps, which follow `shared` ones if it is a branch.
    fn replay(
        &mut self,
        run: &Run,
        shared: Option<u32>,
        report: &mut Verification,
    ) -> Result<(), StoreError> {
        let content = self.content(run.revision)?;
        let mut replay = Replay::new(&content, run.revision);
        if let Some(sequence) = shared {
            replay = replay.after(self.entry(run.id, sequence)?);
        }
        self.tip(run.id)?;
        let mut ended = Vec::new();
        self.read_from(run.id, shared.map_or(0, |sequence| sequence + 1), |_, text| {
            let entry =
                replay.check(opened::<Entry>(Kind::Entry, text)?).map_err(SaveError::from)?;
            ended.extend(entry.ended_attempts().cloned());
            Ok(true)
        })?;
        let list = "SELECT attempt FROM attempts WHERE run = ?1 ORDER BY sequence, combat_id";
        let read = |row: &Row| opened::<EndedAttempt>(Kind::Attempt, row.text(0)?);
        if self.sql.query(list, params![run.id])?.iter().map(read).collect::<Result<Vec<_>, _>>()?
            != ended
        {
            return Err(Unreadable("its attempts differ from its journal".into()).into());
        }
        report.replayed += u64::from(replay.replayed);
        report.not_replayed += u64::from(replay.skipped);
        Ok(())
    }
}

/// What is wrong with a stored value, if anything. Only the database's own failure is an error.
fn fault_in<T>(result: Result<T, StoreError>) -> Result<Option<String>, StoreError> {
    match result {
        Err(error @ StoreError::Sql(_)) => Err(error),
        result => Ok(result.err().map(|fault| fault.to_string())),
    }
}
