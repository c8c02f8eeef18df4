//! Runs: finding a player's own, and making new ones.

mod copies;
mod history;
mod import;
mod list;
mod live;
mod play;
mod removal;
mod steps;

use augury_sim::{
    digest::{Digest, Hex, Revision},
    protocol::{CreateRun, Entry, Parent, Rejection, RunReply, Written},
};
use serde::Serialize;
use uuid::Uuid;

pub use copies::Export;
pub use import::Arriving;
pub use list::RunOrder;
pub(super) use live::LiveRuns;
pub use removal::Sweep;
pub use steps::{StepRow, StepRows};

use super::{
    Session, StoreError, TokenHash, fresh_key, guarded,
    quota::{Usage, charged},
    sql::{Param, Row, Unreadable, params},
};

/// The columns that [`Run::read`] takes, to begin a statement with.
macro_rules! run_columns {
    () => {
        "id, public_id, scenario, revision, verified, COALESCE(runs.family, id), made_at_sequence"
    };
}
pub(super) use run_columns;

/// What never changes about a run.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub id: i64,
    pub public_id: Uuid,
    pub scenario: String,
    pub revision: Revision,
    pub verified: bool,
    /// The first run of its line of branches, which may be itself.
    pub family: i64,
    /// Where it stood when it was made: 0, except in a branch or an import.
    made_at_sequence: u32,
}

impl Run {
    pub fn read(row: &Row) -> Result<Self, Unreadable> {
        Ok(Self {
            id: row.integer(0)?,
            public_id: row.parse(1)?,
            scenario: row.text(2)?.into(),
            revision: row.parse(3)?,
            verified: row.flag(4)?,
            family: row.integer(5)?,
            made_at_sequence: row.integer(6)?,
        })
    }

    fn reply(&self, head: &Entry) -> RunReply {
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

    /// The same for every resend.
    fn run_id(&self, player: i64) -> Uuid {
        uuid::Builder::from_custom_bytes(Hex::of(&(player, self.command_id)).0).into_uuid()
    }
}

/// A run that is ready to be stored.
pub struct NewRun {
    origin: Origin,
    scenario: String,
    /// Its own journal, after what it shares with its parent. Never empty.
    entries: Vec<Written>,
    verified: bool,
    fork: Option<Fork>,
}

/// Where a branch leaves its parent.
struct Fork {
    parent: Parent,
    /// The run that holds that sequence: the parent, or one that it branched from.
    base: i64,
    family: i64,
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
        let entries = vec![guarded(|| create().map_err(Rejection::from))?];
        let scenario = request.scenario.clone();
        self.add_run(&NewRun { origin, scenario, entries, verified: true, fork: None })
    }

    pub fn add_run(&mut self, new: &NewRun) -> Result<RunReply, StoreError> {
        let NewRun { origin, scenario, entries, verified, fork } = new;
        let player = self.lock_player(origin.token)?;
        if let Some(first) = self.first_reply(*origin)? {
            return Ok(first);
        }
        if let Some(fork) = fork {
            self.run(origin.token, fork.parent.run_id)?;
        }
        let head = entries.last().expect("a run begins with an entry of its own");
        let revision = head.state.view.revision;
        let content = self.content(revision)?;
        let mut maker = StepRows::default();
        let rows: Vec<_> = entries.iter().map(|entry| maker.next(entry)).collect();
        self.reserve(player, Usage { runs: 1, bytes: charged(maker.total_bytes()) })?;

        let parent = fork.as_ref().map(|fork| fork.parent.run_id.to_string());
        let of_fork = |part: fn(&Fork) -> i64| Param::Integer(fork.as_ref().map(part));
        let row = self.sql.first(
            concat!(
                "INSERT INTO runs (public_id, player, origin, scenario, title, revision,
                                   made_at_sequence, verified, parent, parent_sequence,
                                   base_sequence, base, family)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?10, ?11, ?12) RETURNING ",
                run_columns!()
            ),
            params![
                &origin.run_id(player).to_string(),
                player,
                &origin.digest.to_string(),
                scenario,
                &content.title,
                &revision.to_string(),
                head.sequence(),
                i64::from(*verified),
                Param::Text(parent.as_deref()),
                of_fork(|fork| fork.parent.sequence.into()),
                of_fork(|fork| fork.base),
                of_fork(|fork| fork.family),
            ],
        )?;
        let run = Run::read(&row.ok_or(StoreError::Unavailable)?)?;
        self.insert_steps(run.id, run.family, &rows)?;
        Ok(run.reply(head))
    }

    /// What this request was answered, if it has been here before.
    pub fn first_reply(&mut self, origin: Origin) -> Result<Option<RunReply>, StoreError> {
        let run_id = origin.run_id(self.player(origin.token)?);
        let row = self.sql.first(
            concat!("SELECT ", run_columns!(), ", origin FROM runs WHERE public_id = ?1"),
            params![&run_id.to_string()],
        )?;
        let Some(row) = row else { return Ok(None) };
        if row.parse::<Digest>(7)? != origin.digest {
            return Err(Rejection::IdReused.into());
        }
        let run = Run::read(&row)?;
        Ok(Some(run.reply(&self.entry(run.id, run.made_at_sequence)?)))
    }

    /// The one way to a run, so that nothing reaches another player's.
    fn run(&mut self, token: TokenHash, run_id: Uuid) -> Result<Run, StoreError> {
        let player = self.player(token)?;
        let row = self.sql.first(
            concat!(
                "SELECT ",
                run_columns!(),
                " FROM runs WHERE public_id = ?1 AND player = ?2 AND listed = 1"
            ),
            params![&run_id.to_string(), player],
        )?;
        Ok(Run::read(&row.ok_or(StoreError::NoRun)?)?)
    }
}
