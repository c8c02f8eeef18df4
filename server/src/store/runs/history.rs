//! Reading a run's past.

use augury_sim::{
    RULES_VERSION,
    event::Event,
    protocol::{AttemptPage, EventPage, Head, StepEvents, envelope::Kind},
    run::EndedAttempt,
};
use serde::Deserialize;
use uuid::Uuid;

use crate::store::{
    Session, StoreError, TokenHash,
    session::end_page,
    sql::{Param, json, opened, params},
};

const PAGE: u32 = 200;
/// A page of events ends early once its entries have unpacked to this much.
const PAGE_BYTES: usize = 8 << 20;

/// The part of an entry that a timeline shows.
#[derive(Deserialize)]
struct Events {
    events: Vec<Event>,
}

impl Session {
    pub fn events(
        &mut self,
        token: TokenHash,
        run_id: Uuid,
        after: Option<u32>,
    ) -> Result<EventPage, StoreError> {
        let run = self.run(token, run_id)?;
        let (mut steps, mut bytes, mut next) = (Vec::<StepEvents>::new(), 0, None);
        self.read_from(
            run.id,
            after.map_or(0, |after| after.saturating_add(1)),
            |sequence, text| {
                if steps.len() == PAGE as usize || bytes > PAGE_BYTES {
                    next = steps.last().map(|last| last.sequence);
                    return Ok(false);
                }
                let Events { events } = opened(Kind::Entry, text)?;
                steps.push(StepEvents { sequence, events });
                bytes += text.len();
                Ok(true)
            },
        )?;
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
        Ok(self.entry(run.id, sequence)?.head())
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
        let mut attempts = Vec::<EndedAttempt>::new();
        for segment in self.segments(run.id, 0)? {
            let wanted = PAGE + 1 - attempts.len() as u32;
            if wanted == 0 {
                break;
            }
            for row in self.sql.query(
                "SELECT attempt FROM attempts
                 WHERE run = ?1 AND combat_id > ?2 AND (?3 IS NULL OR node = ?3) AND +sequence <= ?4
                 ORDER BY combat_id LIMIT ?5",
                params![segment.run, after, Param::Text(node.as_deref()), segment.through, wanted],
            )? {
                attempts.push(opened(Kind::Attempt, row.text(0)?)?);
            }
        }
        let next = end_page(&mut attempts, PAGE).map(|last| last.combat_id);
        Ok(AttemptPage { attempts, next })
    }
}
