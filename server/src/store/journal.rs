//! Adding to a run's journal.

use augury_sim::{
    protocol::{CommandRequest, Entry, Receipt, RunReply},
    run::Command,
};
use uuid::Uuid;

use super::{
    Pinned, Session, StoreError, TokenHash, guarded,
    runs::Run,
    session::now,
    sql::{Param, SqlError, Unreadable, json, params},
};

/// A run as this connection last saw it. Another server may have moved it on since.
pub(super) struct LiveRun {
    run: Run,
    /// The token that was found to own it.
    token: TokenHash,
    content: Pinned,
    head: Entry,
}

impl Session {
    pub fn open_run(&mut self, token: TokenHash, run_id: Uuid) -> Result<RunReply, StoreError> {
        let live = self.load(token, run_id)?;
        Ok(live.run.reply(&live.head))
    }

    pub fn legal(&mut self, token: TokenHash, run_id: Uuid) -> Result<Vec<Command>, StoreError> {
        let live = self.load(token, run_id)?;
        guarded(|| Ok::<_, StoreError>(live.head.state.view.legal(&live.content)))
    }

    pub fn submit(
        &mut self,
        token: TokenHash,
        run_id: Uuid,
        request: &CommandRequest,
    ) -> Result<Receipt, StoreError> {
        // The usual command costs one insert, which fails if the cached head is behind or the id
        // is taken. Only an acceptance can be trusted in that way: a refusal needs a fresh look.
        if self.live_runs.get(&run_id).is_some_and(|live| live.token == token) {
            match self.advance(run_id, request) {
                Ok(Some(receipt)) => return Ok(receipt),
                Ok(None) | Err(StoreError::Rejected(_)) => {}
                Err(error) => return Err(error),
            }
        }
        // A lost race leaves the request a repeat or stale, so the second look settles it.
        for _ in 0..2 {
            let run = self.load(token, run_id)?.run.id;
            // A resend is stale by definition, so it has to be recognised first.
            let find = "SELECT entry FROM entries WHERE run = ?1 AND command_id = ?2";
            if let Some(row) =
                self.sql.first(find, params![run, &request.command_id.to_string()])?
            {
                return Ok(row.json::<Entry>(0)?.repeat(request)?);
            }
            if let Some(receipt) = self.advance(run_id, request)? {
                return Ok(receipt);
            }
        }
        Err(StoreError::Unavailable)
    }

    /// Gives `false`, having written nothing, if the sequence or the command id is taken.
    pub(super) fn append(&mut self, run: i64, entry: &Entry) -> Result<bool, SqlError> {
        let command_id = entry.request().map(|request| request.command_id.to_string());
        let inserted = self.sql.execute(
            "INSERT INTO entries VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO NOTHING",
            params![run, entry.sequence(), Param::Text(command_id.as_deref()), now(), &json(entry)],
        )? == 1;
        for attempt in entry.ended_attempts().filter(|_| inserted) {
            // As JSON, because an unverified import can hold text that a database refuses.
            let node = json(&attempt.node);
            self.sql.execute(
                "INSERT INTO attempts VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO NOTHING",
                params![run, attempt.combat_id, entry.sequence(), &node, &json(attempt)],
            )?;
        }
        Ok(inserted)
    }

    /// Decides on the cached head. Gives `None` if that turns out not to be the run's head.
    fn advance(
        &mut self,
        run_id: Uuid,
        request: &CommandRequest,
    ) -> Result<Option<Receipt>, StoreError> {
        let Some(live) = self.live_runs.peek(&run_id) else { return Ok(None) };
        let entry = guarded(|| live.head.decide(&live.content, request))?;
        if !self.append(live.run.id, &entry)? {
            return Ok(None);
        }
        let receipt = entry.receipt();
        if let Some(live) = self.live_runs.peek_mut(&run_id) {
            live.head = entry;
        }
        Ok(Some(receipt))
    }

    /// Reads a run afresh, and carries it over to the present rules if older ones wrote it.
    fn load(&mut self, token: TokenHash, run_id: Uuid) -> Result<&LiveRun, StoreError> {
        let run = self.run(token, run_id)?;
        let mut head = self.head(&run)?;
        if let Some(checkpoint) = head.checkpoint()? {
            self.append(run.id, &checkpoint)?;
            head = self.head(&run)?;
        }
        let content = self.content(run.revision)?;
        self.live_runs.pop(&run_id);
        Ok(self.live_runs.get_or_insert(run_id, || LiveRun { run, token, content, head }))
    }

    fn head(&mut self, run: &Run) -> Result<Entry, StoreError> {
        let find = "SELECT entry FROM entries WHERE run = ?1 ORDER BY sequence DESC LIMIT 1";
        let row = self.sql.first(find, params![run.id])?;
        Ok(row.ok_or_else(|| Unreadable("its journal is empty".into()))?.json(0)?)
    }
}
