//! Opening a run, and adding its commands to its journal.

use augury_sim::{
    protocol::{CommandRequest, Entry, Receipt, RunReply, Written, envelope::Kind},
    run::Command,
};
use uuid::Uuid;

use super::{Run, StepRows, live::LiveRun, steps::Tip};
use crate::store::{
    Session, StoreError, TokenHash, guarded,
    quota::{Usage, charged},
    session::now,
    sql::{opened, params},
};

impl Session {
    pub fn open_run(&mut self, token: TokenHash, run_id: Uuid) -> Result<RunReply, StoreError> {
        let live = self.load(token, run_id)?;
        let reply = live.run.reply(&live.head);
        self.live_runs.put(live);
        Ok(reply)
    }

    pub fn legal(&mut self, token: TokenHash, run_id: Uuid) -> Result<Vec<Command>, StoreError> {
        let live = self.load(token, run_id)?;
        let legal = guarded(|| Ok::<_, StoreError>(live.head.state.view.legal(&live.content)));
        self.live_runs.put(live);
        legal
    }

    pub fn submit(
        &mut self,
        token: TokenHash,
        run_id: Uuid,
        request: &CommandRequest,
    ) -> Result<Receipt, StoreError> {
        // The usual command costs one insert, which fails if the cached head is behind or the id
        // is taken. Only an acceptance can be trusted in that way: a refusal needs a fresh look.
        if let Some(live) = self.live_runs.take(run_id).filter(|live| live.token == token) {
            match self.advance(live, request) {
                Ok(Some(receipt)) => return Ok(receipt),
                Ok(None) | Err(StoreError::Rejected(_) | StoreError::StorageFull(_)) => {}
                Err(error) => return Err(error),
            }
        }
        // A lost race leaves the request a repeat or stale, so the second look settles it.
        for _ in 0..2 {
            let live = self.load(token, run_id)?;
            // A resend is stale by definition, so it has to be recognised first.
            if let Some(first) = self.find_command(&live.run, request.command_id)? {
                self.live_runs.put(live);
                return Ok(first.repeat(request)?);
            }
            if let Some(receipt) = self.advance(live, request)? {
                return Ok(receipt);
            }
        }
        Err(StoreError::Unavailable)
    }

    /// Decides on a cached head. Gives `None` if that turns out not to be the run's head.
    fn advance(
        &mut self,
        live: Box<LiveRun>,
        request: &CommandRequest,
    ) -> Result<Option<Receipt>, StoreError> {
        let entry = match guarded(|| live.head.decide(&live.content, request)) {
            Ok(entry) => entry,
            Err(refusal) => {
                self.live_runs.put(live);
                return Err(refusal);
            }
        };
        // The database's key sees only a branch's own ids.
        if live.run.family != live.run.id
            && self.find_command(&live.run, request.command_id)?.is_some()
        {
            return Ok(None);
        }
        let receipt = entry.receipt();
        let Some(live) = self.append(live, entry)? else { return Ok(None) };
        self.live_runs.put(live);
        Ok(Some(receipt))
    }

    /// Gives `None`, having written nothing, if the run has moved on, is no longer the token's, or
    /// has the command's id already.
    fn append(
        &mut self,
        mut live: Box<LiveRun>,
        entry: Written,
    ) -> Result<Option<Box<LiveRun>>, StoreError> {
        let (row, before) = (live.rows.next(&entry), live.tip);
        let bytes = charged(row.total_bytes) - charged(before.total_bytes);
        let payer = (bytes > 0).then(|| self.lock_player(live.token)).transpose()?;
        if let Some(player) = payer {
            // A player with no room left can still open a run, and end it so as to export it.
            match entry.request().map(|request| &request.command) {
                None | Some(Command::AbandonRun {}) => {
                    self.count(player, Usage { runs: 0, bytes })?
                }
                Some(_) => self.reserve(player, Usage { runs: 0, bytes })?,
            }
        }
        let tip = Tip { sequence: row.sequence, written_at: now(), total_bytes: row.total_bytes };
        let inserted = self.sql.execute(
            "INSERT INTO steps SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
             FROM runs JOIN tokens USING (player) JOIN steps ON run = id
             WHERE id = ?1 AND public_id = ?8 AND hash = ?9 AND sequence = ?10 AND written_at = ?11
             ON CONFLICT DO NOTHING",
            params![
                live.run.id,
                tip.sequence,
                live.run.family,
                tip.written_at,
                tip.total_bytes,
                row.command_id(),
                &*row.record,
                &live.run.public_id.to_string(),
                &live.token.to_string(),
                before.sequence,
                before.written_at,
            ],
        )?;
        if inserted == 0 {
            payer.map(|player| self.count(player, Usage { runs: 0, bytes: -bytes })).transpose()?;
            return Ok(None);
        }
        self.insert_attempts(live.run.id, &row)?;
        (live.head, live.tip) = (entry.into_entry(), tip);
        Ok(Some(live))
    }

    /// The run as it stands now, carried over to the present rules if older ones wrote it.
    fn load(&mut self, token: TokenHash, run_id: Uuid) -> Result<Box<LiveRun>, StoreError> {
        // If another server writes the checkpoint first, the second look finds it.
        for _ in 0..2 {
            let run = self.run(token, run_id)?;
            let tip = self.tip(run.id)?;
            let cached = self.live_runs.take(run_id);
            let live = match cached.filter(|live| live.run.id == run.id && live.tip == tip) {
                Some(live) => Box::new(LiveRun { token, ..*live }),
                None => {
                    let unpacker = self.unpack_to(run.id, tip.sequence)?;
                    let head = opened(Kind::Entry, unpacker.text())?;
                    let (content, rows) =
                        (self.content(run.revision)?, StepRows::after(tip, unpacker));
                    Box::new(LiveRun { run, token, content, head, tip, rows })
                }
            };
            let Some(checkpoint) = live.head.checkpoint()? else { return Ok(live) };
            if let Some(live) = self.append(live, checkpoint)? {
                return Ok(live);
            }
        }
        Err(StoreError::Unavailable)
    }

    /// The entry in a run's history that bears this id.
    fn find_command(&mut self, run: &Run, id: Uuid) -> Result<Option<Entry>, StoreError> {
        let find = "SELECT run, sequence FROM steps WHERE family = ?1 AND command_id = ?2";
        let rows = self.sql.query(find, params![run.family, id.as_bytes().as_slice()])?;
        let segments = if rows.is_empty() { Vec::new() } else { self.segments(run.id, 0)? };
        for row in rows {
            let (holder, sequence) = (row.integer(0)?, row.integer(1)?);
            let segment = segments.binary_search_by_key(&holder, |segment| segment.run);
            if segment.is_ok_and(|index| sequence <= segments[index].through) {
                return self.entry(holder, sequence).map(Some);
            }
        }
        Ok(None)
    }
}
