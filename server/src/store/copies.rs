//! Runs that begin from another's history: branches, exports and imports.

use augury_sim::protocol::{BranchRun, Imported, RunReply, SavedRun};
use uuid::Uuid;

use super::{
    Origin, Session, StoreError, TokenHash, fresh_key,
    runs::{Beginning, Run},
    sql::{SqlError, params},
};

impl Session {
    pub fn branch(
        &mut self,
        token: TokenHash,
        run_id: Uuid,
        request: &BranchRun,
    ) -> Result<RunReply, StoreError> {
        let run = self.run(token, run_id)?;
        let origin = Origin::new(token, request.command_id, &(run_id, request));
        if let Some(first) = self.first_reply(origin)? {
            return Ok(first);
        }
        let content = self.content(run.revision)?;
        let beginning = Beginning {
            scenario: &run.scenario,
            entries: &self.entry(&run, request.sequence)?.branch(&content, fresh_key())?,
            parent: Some((&run, request.sequence)),
            verified: run.verified,
        };
        self.insert_run(origin, &beginning)
    }

    pub fn export(&mut self, token: TokenHash, run_id: Uuid) -> Result<SavedRun, StoreError> {
        let run = self.run(token, run_id)?;
        let journal = self.entries(&run, None, SavedRun::MAX_STEPS as u32 + 1)?;
        Ok(SavedRun::export(&run.scenario, &*self.content(run.revision)?, &journal)?)
    }

    pub fn import(
        &mut self,
        origin: Origin,
        scenario: &str,
        imported: &Imported,
    ) -> Result<RunReply, StoreError> {
        if let Some(first) = self.first_reply(origin)? {
            return Ok(first);
        }
        let (entries, verified) = (&imported.journal, imported.verified);
        self.insert_run(origin, &Beginning { scenario, entries, parent: None, verified })
    }

    /// A branch gets rows of its own, so that reading it never involves its parent.
    pub(super) fn share_history(
        &mut self,
        parent: &Run,
        branch: &Run,
        through: u32,
    ) -> Result<(), SqlError> {
        for copy in [
            "INSERT INTO entries SELECT ?2, sequence, command_id, written_at, entry
             FROM entries WHERE run = ?1 AND sequence <= ?3",
            "INSERT INTO attempts SELECT ?2, combat_id, sequence, node, attempt
             FROM attempts WHERE run = ?1 AND sequence <= ?3",
        ] {
            self.sql.execute(copy, params![parent.id, branch.id, through])?;
        }
        Ok(())
    }
}
