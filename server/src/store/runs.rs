//! Making runs, and finding a player's own.

use augury_sim::{
    digest::{Digest, Hex, Revision},
    protocol::{CreateRun, Entry, Parent, Rejection, RunPage, RunReply, RunSummary},
};
use serde::Serialize;
use uuid::Uuid;

use super::{
    Session, StoreError, TokenHash, fresh_key, guarded,
    session::end_page,
    sql::{Param, Row, params},
};

pub(super) const MAX_RUNS: u32 = 100_000;
const PAGE: u32 = 50;

/// A run's row, which is all that never changes about it.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub id: i64,
    pub public_id: Uuid,
    pub scenario: String,
    pub revision: Revision,
    pub verified: bool,
}

impl Run {
    /// From `id, public_id, scenario, revision, verified`.
    pub fn read(row: &Row) -> Result<Self, StoreError> {
        Ok(Self {
            id: row.integer(0)?,
            public_id: row.parse(1)?,
            scenario: row.text(2)?.into(),
            revision: row.parse(3)?,
            verified: row.integer::<i64>(4)? != 0,
        })
    }

    pub fn reply(&self, head: &Entry) -> RunReply {
        RunReply::new(self.public_id, self.scenario.clone(), self.verified, head)
    }
}

/// A request for a new run, as far as it takes to recognise its resend.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    token: TokenHash,
    command_id: Uuid,
    digest: Digest,
}

impl Origin {
    pub fn new(token: TokenHash, command_id: Uuid, request: &impl Serialize) -> Self {
        Self { token, command_id, digest: Digest::of(request) }
    }

    /// The same for every resend, so the database's key keeps out a second run.
    fn run_id(&self, player: i64) -> Uuid {
        uuid::Builder::from_custom_bytes(Hex::of(&(player, self.command_id)).0).into_uuid()
    }
}

/// What a new run begins with.
pub(super) struct Beginning<'a> {
    pub scenario: &'a str,
    /// Its journal, after what it shares with its parent.
    pub entries: &'a [Entry],
    pub parent: Option<(&'a Run, u32)>,
    pub verified: bool,
}

impl Session {
    /// `revision` is that of the scenario now, which a resend does not need.
    pub fn create_run(
        &mut self,
        token: TokenHash,
        request: &CreateRun,
        revision: Option<Revision>,
    ) -> Result<RunReply, StoreError> {
        let origin = Origin::new(token, request.command_id, request);
        if let Some(first) = self.first_reply(origin)? {
            return Ok(first);
        }
        let revision = revision.ok_or(StoreError::NoContent)?;
        let content = self.content(revision)?;
        let create = || Entry::create(&content, revision, &request.options(), fresh_key());
        let entries = &[guarded(|| create().map_err(Rejection::from))?];
        let scenario = &request.scenario;
        self.insert_run(origin, &Beginning { scenario, entries, parent: None, verified: true })
    }

    pub fn list_runs(
        &mut self,
        token: TokenHash,
        scenario: Option<&str>,
        before: Option<Uuid>,
    ) -> Result<RunPage, StoreError> {
        macro_rules! select {
            ($filter:literal) => {
                concat!(
                    "SELECT id, public_id, scenario, revision, verified, title, parent,
                            parent_sequence, written_at, entry
                     FROM runs JOIN entries ON run = id
                      AND sequence = (SELECT MAX(sequence) FROM entries AS own WHERE own.run = id)
                     WHERE player = ?1 AND id < ?2 AND ",
                    $filter,
                    " ORDER BY id DESC LIMIT ?4"
                )
            };
        }
        let player = self.player(token)?;
        let before = before.map_or(Ok(i64::MAX), |run| self.run(token, run).map(|run| run.id))?;
        let select =
            if scenario.is_some() { select!("scenario = ?3") } else { select!("?3 IS NULL") };
        let rows =
            self.sql.query(select, params![player, before, Param::Text(scenario), PAGE + 1])?;
        let mut runs = rows.iter().map(summary).collect::<Result<_, _>>()?;
        let next = end_page(&mut runs, PAGE).map(|last| last.run_id);
        Ok(RunPage { runs, next })
    }

    /// The one way to a run, so that nothing reaches another player's.
    pub(super) fn run(&mut self, token: TokenHash, run_id: Uuid) -> Result<Run, StoreError> {
        let player = self.player(token)?;
        let row = self.sql.first(
            "SELECT id, public_id, scenario, revision, verified FROM runs
             WHERE public_id = ?1 AND player = ?2",
            params![&run_id.to_string(), player],
        )?;
        Run::read(&row.ok_or(StoreError::NoRun)?)
    }

    /// What this request was answered, if it has been here before.
    pub(super) fn first_reply(&mut self, origin: Origin) -> Result<Option<RunReply>, StoreError> {
        let run_id = origin.run_id(self.player(origin.token)?);
        let row = self.sql.first(
            "SELECT id, public_id, scenario, revision, verified, origin, entry
             FROM runs JOIN entries ON run = id AND sequence = made_at_sequence
             WHERE public_id = ?1",
            params![&run_id.to_string()],
        )?;
        let Some(row) = row else { return Ok(None) };
        if row.parse::<Digest>(5)? != origin.digest {
            return Err(Rejection::IdReused.into());
        }
        Ok(Some(Run::read(&row)?.reply(&row.json(6)?)))
    }

    pub(super) fn insert_run(
        &mut self,
        origin: Origin,
        beginning: &Beginning,
    ) -> Result<RunReply, StoreError> {
        let Beginning { scenario, entries, parent, verified } = *beginning;
        let head = entries.last().expect("a run begins with an entry of its own");
        let revision = head.state.view.revision;
        let (player, content) = (self.player(origin.token)?, self.content(revision)?);
        let parent_id = parent.map(|(run, _)| run.public_id.to_string());
        let count = "UPDATE players SET run_count = run_count + 1 WHERE id = ?1 AND run_count < ?2";
        if self.sql.execute(count, params![player, MAX_RUNS])? == 0 {
            return Err(StoreError::TooManyRuns);
        }
        let row = self.sql.first(
            "INSERT INTO runs (public_id, player, origin, scenario, title, revision,
                               made_at_sequence, parent, parent_sequence, verified)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO NOTHING
             RETURNING id, public_id, scenario, revision, verified",
            params![
                &origin.run_id(player).to_string(),
                player,
                &origin.digest.to_string(),
                scenario,
                &content.title,
                &revision.to_string(),
                head.sequence(),
                Param::Text(parent_id.as_deref()),
                Param::Integer(parent.map(|(_, sequence)| sequence.into())),
                i64::from(verified),
            ],
        )?;
        let Some(row) = row else {
            // Another server took the same request in the meantime.
            let uncount = "UPDATE players SET run_count = run_count - 1 WHERE id = ?1";
            self.sql.execute(uncount, params![player])?;
            return self.first_reply(origin)?.ok_or(StoreError::Unavailable);
        };
        let run = Run::read(&row)?;
        if let Some((parent, sequence)) = parent {
            self.share_history(parent, &run, sequence)?;
        }
        for entry in entries {
            self.append(run.id, entry)?;
        }
        Ok(run.reply(head))
    }
}

fn summary(row: &Row) -> Result<RunSummary, StoreError> {
    let (run, head) = (Run::read(row)?, row.json::<Entry>(9)?);
    let parent =
        || Ok::<_, StoreError>(Parent { run_id: row.parse(6)?, sequence: row.integer(7)? });
    Ok(RunSummary {
        run_id: run.public_id,
        scenario: run.scenario,
        title: row.text(5)?.into(),
        status: head.state.view.status,
        sequence: head.sequence(),
        updated_at: row.integer(8)?,
        parent: (!row.is_null(6)).then(parent).transpose()?,
        verified: run.verified,
    })
}
