//! Replays every stored run.

use augury_sim::protocol::{Replay, SaveError};
use serde::Serialize;
use uuid::Uuid;

use super::{
    Session, StoreError, guarded,
    runs::Run,
    sql::{Unreadable, params},
};

const PAGE: u32 = 500;

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verification {
    pub runs: u64,
    /// Entries whose events, state and hashes came out the same.
    pub replayed: u64,
    /// Entries that older rules wrote, which are never run again.
    pub not_replayed: u64,
    pub unverified_imports: u64,
    pub faults: Vec<Fault>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    pub run_id: Uuid,
    pub cause: String,
}

impl Session {
    /// Safe beside a running server: what it has read of a journal never changes.
    pub fn verify(&mut self) -> Result<Verification, StoreError> {
        let mut report = Verification::default();
        let mut after = 0;
        while let Some(row) = self.sql.first(
            "SELECT id, public_id, scenario, revision, verified FROM runs
             WHERE id > ?1 ORDER BY id LIMIT 1",
            params![after],
        )? {
            let run = Run::read(&row)?;
            after = run.id;
            report.runs += 1;
            report.unverified_imports += u64::from(!run.verified);
            match guarded(|| self.replay(&run, &mut report)) {
                Ok(()) => {}
                Err(error @ StoreError::Sql(_)) => return Err(error),
                Err(fault) => {
                    report.faults.push(Fault { run_id: run.public_id, cause: fault.to_string() });
                }
            }
        }
        Ok(report)
    }

    fn replay(&mut self, run: &Run, report: &mut Verification) -> Result<(), StoreError> {
        let content = self.content(run.revision)?;
        let mut replay = Replay::new(&content, run.revision);
        let mut after = None;
        loop {
            let page = self.entries(run, after, PAGE)?;
            let Some(last) = page.last() else { break };
            page.iter().try_for_each(|entry| replay.check(entry)).map_err(SaveError::from)?;
            after = Some(last.sequence());
        }
        after.ok_or_else(|| Unreadable("its journal is empty".into()))?;
        report.replayed += u64::from(replay.replayed);
        report.not_replayed += u64::from(replay.skipped);
        Ok(())
    }
}
