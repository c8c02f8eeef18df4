//! Branches and exports. Both only read here, so they can be made away from the players' moves.

use augury_sim::protocol::{BranchRun, Exporter, Parent};
use uuid::Uuid;

use super::{Fork, NewRun, Origin, steps::Segment};
use crate::store::{Session, StoreError, TokenHash, fresh_key};

/// The most steps in one part of an export.
const PART: u32 = 256;

/// An export under way.
pub struct Export {
    run_id: Uuid,
    file: Exporter,
    /// Those still to be written, the next one last.
    segments: Vec<Segment>,
    next: u32,
}

impl Session {
    /// The run for [`Self::add_run`] to store.
    pub fn plan_branch(
        &mut self,
        token: TokenHash,
        run_id: Uuid,
        request: &BranchRun,
    ) -> Result<NewRun, StoreError> {
        let (run, sequence) = (self.run(token, run_id)?, request.sequence);
        let (content, head) = (self.content(run.revision)?, self.head(run.id)?);
        let base = self.holder(run.id, sequence)?;
        Ok(NewRun {
            origin: Origin::new(token, request.command_id, &(run_id, request)),
            entries: self.entry(base, sequence)?.branch(&content, &head.state.view, fresh_key())?,
            scenario: run.scenario,
            verified: run.verified,
            fork: Some(Fork { parent: Parent { run_id, sequence }, base, family: run.family }),
        })
    }

    /// The run as it stands now, whatever is played while the file is being written.
    pub fn begin_export(&mut self, token: TokenHash, run_id: Uuid) -> Result<Export, StoreError> {
        let run = self.run(token, run_id)?;
        let (content, head) = (self.content(run.revision)?, self.head(run.id)?);
        let file = Exporter::new(&run.scenario, &content, &head.state.view)?;
        let cut =
            |segment: Segment| Segment { through: segment.through.min(head.sequence()), ..segment };
        let segments = self.segments(run.id, 0)?.into_iter().rev().map(cut).collect();
        Ok(Export { run_id, file, segments, next: 0 })
    }

    /// The next part of the file, and the export if there is more.
    pub fn continue_export(
        &mut self,
        token: TokenHash,
        mut export: Export,
    ) -> Result<(String, Option<Export>), StoreError> {
        // A run that has been deleted in the meantime must not come out shortened.
        self.run(token, export.run_id)?;
        let Some(&segment) = export.segments.last() else {
            return Ok((export.file.finish(), None));
        };
        let rows = self.records(segment, export.next, PART)?;
        for row in &rows {
            export.file.push(row.bytes(1)?);
            export.next = row.integer::<u32>(0)? + 1;
        }
        if rows.len() < PART as usize {
            export.segments.pop();
        }
        Ok((export.file.drain(), Some(export)))
    }
}
