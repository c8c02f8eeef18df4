//! A journal's rows: making them, and reading them back through the runs that a branch shares.

use augury_sim::protocol::{
    Entry, SaveError, Written,
    envelope::{self, Kind},
    record::{Packer, Unpacker, keyframe_for},
};
use uuid::Uuid;

use crate::store::{
    Session, StoreError,
    quota::row_bytes,
    session::now,
    sql::{Param, Row, SqlError, Unreadable, json, opened, params},
};

/// An entry, as the database takes it.
pub struct StepRow {
    pub(super) sequence: u32,
    command_id: Option<Uuid>,
    pub(super) record: Vec<u8>,
    attempts: Vec<AttemptRow>,
    pub total_bytes: i64,
}

struct AttemptRow {
    combat_id: u32,
    /// As JSON, because an unverified import can hold text that a database refuses.
    node: String,
    attempt: String,
}

/// Turns one run's entries into rows, in order.
#[derive(Default)]
pub struct StepRows {
    packer: Packer,
    total_bytes: i64,
}

/// A run's latest step, as far as it takes to see whether there has been another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::store) struct Tip {
    pub sequence: u32,
    pub written_at: i64,
    pub total_bytes: i64,
}

/// The steps of `run` up to `through`, as a part of some run's history.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub run: i64,
    pub through: u32,
}

impl StepRow {
    pub(super) fn command_id(&self) -> Param<'_> {
        Param::Bytes(self.command_id.as_ref().map(|id| id.as_bytes().as_slice()))
    }
}

impl StepRows {
    pub(super) fn after(tip: Tip, unpacker: Unpacker) -> Self {
        Self { packer: unpacker.into_packer(tip.sequence), total_bytes: tip.total_bytes }
    }

    pub fn next(&mut self, entry: &Written) -> StepRow {
        let record = self.packer.pack(entry.sequence(), entry.text());
        let attempts = entry.ended_attempts().map(|attempt| AttemptRow {
            combat_id: attempt.combat_id,
            node: json(&attempt.node),
            attempt: envelope::write(attempt),
        });
        let attempts: Vec<_> = attempts.collect();
        let values = attempts.iter().map(|row| row.node.len() + row.attempt.len());
        self.total_bytes += values.chain([record.len()]).map(row_bytes).sum::<i64>();
        StepRow {
            sequence: entry.sequence(),
            command_id: entry.request().map(|request| request.command_id),
            record,
            attempts,
            total_bytes: self.total_bytes,
        }
    }

    pub fn total_bytes(&self) -> i64 {
        self.total_bytes
    }

    /// The size of the latest entry's text.
    pub(super) fn entry_bytes(&self) -> usize {
        self.packer.size()
    }
}

impl Session {
    /// For a run that nobody else can see yet.
    pub(super) fn insert_steps(
        &mut self,
        run: i64,
        family: i64,
        rows: &[StepRow],
    ) -> Result<(), SqlError> {
        for row in rows {
            self.sql.execute(
                "INSERT INTO steps VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
                params![
                    run,
                    row.sequence,
                    family,
                    now(),
                    row.total_bytes,
                    row.command_id(),
                    &*row.record
                ],
            )?;
            self.insert_attempts(run, row)?;
        }
        Ok(())
    }

    pub(super) fn insert_attempts(&mut self, run: i64, row: &StepRow) -> Result<(), SqlError> {
        for AttemptRow { combat_id, node, attempt } in &row.attempts {
            self.sql.execute(
                "INSERT INTO attempts VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO NOTHING",
                params![run, *combat_id, row.sequence, node, attempt],
            )?;
        }
        Ok(())
    }

    pub(in crate::store) fn tip_if_any(&mut self, run: i64) -> Result<Option<Tip>, StoreError> {
        let find = "SELECT sequence, written_at, total_bytes FROM steps
                    WHERE run = ?1 ORDER BY sequence DESC LIMIT 1";
        let Some(row) = self.sql.first(find, params![run])? else { return Ok(None) };
        let (written_at, total_bytes) = (row.integer(1)?, row.integer(2)?);
        Ok(Some(Tip { sequence: row.integer(0)?, written_at, total_bytes }))
    }

    pub(in crate::store) fn tip(&mut self, run: i64) -> Result<Tip, StoreError> {
        Ok(self.tip_if_any(run)?.ok_or_else(|| Unreadable("its journal is empty".into()))?)
    }

    pub(super) fn head(&mut self, run: i64) -> Result<Entry, StoreError> {
        let tip = self.tip(run)?;
        self.entry(run, tip.sequence)
    }

    pub(in crate::store) fn entry(&mut self, run: i64, sequence: u32) -> Result<Entry, StoreError> {
        opened(Kind::Entry, self.unpack_to(run, sequence)?.text())
    }

    /// An unpacker that has just read `sequence`.
    pub(super) fn unpack_to(&mut self, run: i64, sequence: u32) -> Result<Unpacker, StoreError> {
        let segment = Segment { run: self.holder(run, sequence)?, through: sequence };
        let (mut unpacker, mut last) = (Unpacker::default(), None);
        for row in self.records(segment, keyframe_for(sequence), u32::MAX)? {
            unpacker.unpack(row.bytes(1)?).map_err(Unreadable::from)?;
            last = Some(row.integer(0)?);
        }
        Ok((last == Some(sequence))
            .then_some(unpacker)
            .ok_or(SaveError::NoSuchSequence(sequence))?)
    }

    /// Gives `visit` the text of each entry from `first` on, for as long as it asks for more.
    pub(in crate::store) fn read_from(
        &mut self,
        run: i64,
        first: u32,
        mut visit: impl FnMut(u32, &str) -> Result<bool, StoreError>,
    ) -> Result<(), StoreError> {
        const AT_ONCE: u32 = 128;
        let mut unpacker = Unpacker::default();
        for segment in self.segments(run, first)? {
            let mut next = Some(keyframe_for(first));
            while let Some(from) = next {
                let rows = self.records(segment, from, AT_ONCE)?;
                next = None;
                for row in &rows {
                    let sequence: u32 = row.integer(0)?;
                    let text = unpacker.unpack(row.bytes(1)?).map_err(Unreadable::from)?;
                    if sequence >= first && !visit(sequence, text)? {
                        return Ok(());
                    }
                    next = sequence.checked_add(1).filter(|_| rows.len() == AT_ONCE as usize);
                }
            }
        }
        Ok(())
    }

    /// Rows of `sequence, record`.
    pub(super) fn records(
        &mut self,
        segment: Segment,
        from: u32,
        limit: u32,
    ) -> Result<Vec<Row>, SqlError> {
        self.sql.query(
            "SELECT sequence, record FROM steps WHERE run = ?1 AND sequence BETWEEN ?2 AND ?3
             ORDER BY sequence LIMIT ?4",
            params![segment.run, from, segment.through, limit],
        )
    }

    /// The run among whose own steps a sequence of this one's history is.
    pub(super) fn holder(&mut self, run: i64, sequence: u32) -> Result<i64, StoreError> {
        Ok(self.segments(run, sequence)?.first().ok_or(StoreError::NoRun)?.run)
    }

    /// The parts of a run's history from `first` on, the earliest first.
    pub(super) fn segments(&mut self, run: i64, first: u32) -> Result<Vec<Segment>, StoreError> {
        let rows = self.sql.query(
            "WITH RECURSIVE line (run, through, base, base_sequence) AS (
                 SELECT id, ?2, base, base_sequence FROM runs WHERE id = ?1
                 UNION ALL
                 SELECT id, line.base_sequence, runs.base, runs.base_sequence
                 FROM line JOIN runs ON id = line.base
                 WHERE line.base_sequence >= ?3 AND id < line.run
             ) SELECT run, through FROM line ORDER BY run",
            params![run, u32::MAX, first],
        )?;
        rows.iter()
            .map(|row| Ok(Segment { run: row.integer(0)?, through: row.integer(1)? }))
            .collect()
    }
}
