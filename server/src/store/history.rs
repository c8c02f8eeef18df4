//! Reading a run's past.

use augury_sim::{
    RULES_VERSION,
    protocol::{AttemptPage, Entry, EventPage, Head, SaveError},
    run::EndedAttempt,
};
use uuid::Uuid;

use super::{
    Session, StoreError, TokenHash,
    runs::Run,
    session::end_page,
    sql::{Param, json, params},
};

const PAGE: u32 = 200;

impl Session {
    pub fn events(
        &mut self,
        token: TokenHash,
        run_id: Uuid,
        after: Option<u32>,
    ) -> Result<EventPage, StoreError> {
        let run = self.run(token, run_id)?;
        let mut steps = self.entries(&run, after, PAGE + 1)?.iter().map(Entry::step).collect();
        let next = end_page(&mut steps, PAGE).map(|last| last.sequence);
        Ok(EventPage { steps, next, rules_version: RULES_VERSION })
    }

    /// Where the run stood at an earlier sequence.
    pub fn head_at(
        &mut self,
        token: TokenHash,
        run_id: Uuid,
        sequence: u32,
    ) -> Result<Head, StoreError> {
        let run = self.run(token, run_id)?;
        Ok(self.entry(&run, sequence)?.head())
    }

    /// The ended attempts, at one node or at all, whose combat id is above `after`.
    pub fn attempts(
        &mut self,
        token: TokenHash,
        run_id: Uuid,
        node: Option<&str>,
        after: u32,
    ) -> Result<AttemptPage, StoreError> {
        let (run, node) = (self.run(token, run_id)?, node.as_ref().map(json));
        let rows = self.sql.query(
            "SELECT attempt FROM attempts
             WHERE run = ?1 AND combat_id > ?2 AND (?3 IS NULL OR node = ?3)
             ORDER BY combat_id LIMIT ?4",
            params![run.id, after, Param::Text(node.as_deref()), PAGE + 1],
        )?;
        let mut attempts = rows.iter().map(|row| row.json(0)).collect::<Result<_, _>>()?;
        let next = end_page::<EndedAttempt>(&mut attempts, PAGE).map(|last| last.combat_id);
        Ok(AttemptPage { attempts, next })
    }

    pub(super) fn entry(&mut self, run: &Run, sequence: u32) -> Result<Entry, StoreError> {
        let find = "SELECT entry FROM entries WHERE run = ?1 AND sequence = ?2";
        let row = self.sql.first(find, params![run.id, sequence])?;
        Ok(row.ok_or(SaveError::NoSuchSequence(sequence))?.json(0)?)
    }

    pub(super) fn entries(
        &mut self,
        run: &Run,
        after: Option<u32>,
        limit: u32,
    ) -> Result<Vec<Entry>, StoreError> {
        let rows = self.sql.query(
            "SELECT entry FROM entries WHERE run = ?1 AND sequence > ?2 ORDER BY sequence LIMIT ?3",
            params![run.id, after.map_or(-1, i64::from), limit],
        )?;
        Ok(rows.into_iter().map(|row| row.json(0)).collect::<Result<_, _>>()?)
    }
}
