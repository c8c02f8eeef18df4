//! How a site with no server lays its runs out in the browser's database.
//!
//! | Key | Value |
//! |---|---|
//! | `1/run/RUN` | Its summary |
//! | `1/journal/RUN/SEQUENCE` | A record, or from release 0.1.0 the entry's text |
//! | `1/shared/RUN` | For a branch, the journals from which its earlier steps are read |
//! | `1/content/REVISION` | So that a run plays on after the site has changed |

use std::sync::Arc;

use augury_sim::{
    content::Content,
    dice::SecretKey,
    digest::Revision,
    protocol::{
        Entry, MemoryAuthority, Parent, RunSummary, SaveError,
        envelope::{self, Kind},
        predictor::Failure,
        record::{Packer, Unpacker},
    },
};
use augury_stage::{
    browser::random_id,
    json::BrowserJson,
    storage::{Change, Database, StorageError, Store},
};
use js_sys::{Date, Uint8Array};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use uuid::Uuid;
use wasm_bindgen::JsValue;

/// Begins every key, so that a later layout can lie beside this one.
const LAYOUT: &str = "1/";

/// Each names a run, and the last of its own steps that is shared. The earliest is first.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Shared {
    journals: Vec<Parent>,
}

/// A run in memory, and how much of it the database has.
pub struct StoredRun {
    pub summary: RunSummary,
    pub authority: MemoryAuthority,
    shared: Shared,
    packer: Packer,
    /// How many of the journal's entries are stored, those that it shares included.
    stored: usize,
    is_new: bool,
}

impl StoredRun {
    pub fn new(scenario: &str, authority: MemoryAuthority) -> Self {
        let title = authority.content().title.clone();
        let summary = RunSummary::new(random_id(), scenario.into(), title, Date::now() as i64);
        let (shared, packer) = Default::default();
        Self { summary, authority, shared, packer, stored: 0, is_new: true }
    }

    pub async fn load(run: Uuid) -> Result<Self, Failure> {
        let summary =
            open(Kind::Summary, &format!("run/{run}")).await?.pop().ok_or(Failure::NoRun)?;
        let shared = shared_by(run).await?;
        let (mut journal, mut unpacker) = (Vec::<Entry>::new(), Unpacker::default());
        for part in shared.journals.iter().chain([&Parent { run_id: run, sequence: u32::MAX }]) {
            for value in read(&format!("journal/{}/", part.run_id)).await? {
                match value.as_string() {
                    Some(text) => unpacker = Unpacker::after(text),
                    None => _ = unpacker.unpack(&Uint8Array::new(&value).to_vec())?,
                }
                let entry: Entry = envelope::read::<BrowserJson, _>(Kind::Entry, unpacker.text())?;
                let is_last = entry.sequence() >= part.sequence;
                journal.push(entry);
                if is_last {
                    break;
                }
            }
        }
        let head = journal.last().ok_or(Failure::NoRun)?;
        let (packer, stored) = (unpacker.into_packer(head.sequence()), journal.len());
        let content = content(head.state.view.revision).await?.ok_or(SaveError::OtherContent)?;
        let authority = MemoryAuthority::resume(content, journal)?;
        Ok(Self { summary, authority, shared, packer, stored, is_new: false })
    }

    /// A run that is yet to be saved, and will store only what follows `sequence`.
    pub fn branch(&self, sequence: u32, key: SecretKey) -> Result<Self, Failure> {
        let RunSummary { run_id, ref scenario, verified, .. } = self.summary;
        let mut branch = Self::new(scenario, self.authority.branch(sequence, key)?);
        (branch.summary.parent, branch.summary.verified) =
            (Some(Parent { run_id, sequence }), verified);
        let earlier = &self.shared.journals;
        let whole = earlier.partition_point(|part| part.sequence < sequence);
        let holder = earlier.get(whole).map_or(run_id, |part| part.run_id);
        branch.shared.journals =
            [&earlier[..whole], &[Parent { run_id: holder, sequence }]].concat();
        branch.stored =
            self.authority.journal().partition_point(|entry| entry.sequence() <= sequence);
        Ok(branch)
    }

    /// Writes what is new. Entries are only ever added, so of two tabs that race, one fails, and
    /// so does one whose run has been deleted. After a failure the run must be loaded again.
    pub async fn save(&mut self) -> Result<(), Failure> {
        let (run, view) = (self.summary.run_id, self.authority.view());
        let unstored = &self.authority.journal()[self.stored..];
        if unstored.is_empty() {
            return Ok(());
        }
        self.summary.stand_at(view, self.authority.content());
        self.summary.updated_at = Date::now() as i64;
        let rests_on =
            if self.is_new { self.summary.parent.map(|parent| parent.run_id) } else { Some(run) };
        let mut changes =
            Vec::from_iter(rests_on.map(|run| Change::Require(format!("{LAYOUT}run/{run}"))));
        changes
            .push(Change::Put(format!("{LAYOUT}run/{run}"), envelope::write(&self.summary).into()));
        if self.is_new {
            let (key, text) = match self.summary.parent {
                Some(_) => (format!("shared/{run}"), envelope::write(&self.shared)),
                None => (
                    format!("content/{}", view.revision),
                    envelope::write(self.authority.content()),
                ),
            };
            changes.push(Change::Put(format!("{LAYOUT}{key}"), text.into()));
        }
        for entry in unstored {
            let record = self.packer.pack(entry.sequence(), &envelope::write(entry));
            changes.push(Change::Add(
                step_key(run, entry.sequence()),
                Uint8Array::from(&*record).into(),
            ));
        }
        write(&changes).await?;
        (self.stored, self.is_new) = (self.authority.journal().len(), false);
        Ok(())
    }
}

pub async fn summaries() -> Result<Vec<RunSummary>, Failure> {
    open(Kind::Summary, "run/").await
}

pub async fn content(revision: Revision) -> Result<Option<Arc<Content>>, Failure> {
    Ok(open(Kind::Content, &format!("content/{revision}")).await?.pop().map(Arc::new))
}

/// Removes the run, and those of its steps and its deleted parents' that no other run reads.
pub async fn delete(run: Uuid) -> Result<(), Failure> {
    let mut needed = Vec::new();
    for other in summaries().await?.into_iter().filter(|other| other.run_id != run) {
        needed.push(Parent { run_id: other.run_id, sequence: u32::MAX });
        if other.parent.is_some() {
            needed.extend(shared_by(other.run_id).await?.journals);
        }
    }
    let mut changes =
        Vec::from(["run", "shared"].map(|kind| Change::Delete(format!("{LAYOUT}{kind}/{run}"))));
    for journal in shared_by(run).await?.journals.iter().map(|part| part.run_id).chain([run]) {
        let last =
            needed.iter().filter(|part| part.run_id == journal).map(|part| part.sequence).max();
        if let Some(first) = last.map_or(Some(0), |last| last.checked_add(1)) {
            changes
                .push(Change::DeleteRange(step_key(journal, first), step_key(journal, u32::MAX)));
        }
    }
    write(&changes).await
}

pub async fn delete_all() -> Result<(), Failure> {
    write(&[Change::DeleteRange(LAYOUT.into(), format!("{LAYOUT}\u{ffff}"))]).await
}

fn step_key(run: Uuid, sequence: u32) -> String {
    format!("{LAYOUT}journal/{run}/{sequence:010}")
}

async fn shared_by(run: Uuid) -> Result<Shared, Failure> {
    Ok(open(Kind::Lineage, &format!("shared/{run}")).await?.pop().unwrap_or_default())
}

async fn open<T: DeserializeOwned>(kind: Kind, prefix: &str) -> Result<Vec<T>, Failure> {
    let open = |value: &JsValue| {
        envelope::read::<BrowserJson, T>(kind, &value.as_string().unwrap_or_default())
    };
    Ok(read(prefix).await?.iter().map(open).collect::<Result<_, _>>()?)
}

async fn read(prefix: &str) -> Result<Vec<JsValue>, Failure> {
    let database = Database::open().await.map_err(unavailable)?;
    database.read(Store::Saves, &format!("{LAYOUT}{prefix}")).await.map_err(unavailable)
}

async fn write(changes: &[Change]) -> Result<(), Failure> {
    let database = Database::open().await.map_err(unavailable)?;
    database.write(Store::Saves, changes).await.map_err(unavailable)
}

fn unavailable(_: StorageError) -> Failure {
    let cause = "This browser will not store the game. Its storage may be full or switched off.";
    Failure::Unavailable(cause.into())
}
