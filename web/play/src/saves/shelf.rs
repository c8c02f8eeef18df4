//! How a site with no server lays its runs out in the browser's database, each value as JSON.

use std::sync::Arc;

use augury_sim::{
    content::Content,
    digest::Revision,
    protocol::{Entry, MemoryAuthority, RunSummary, predictor::Failure},
};
use augury_stage::storage::{Change, Database, StorageError, Store};
use serde::{Serialize, de::DeserializeOwned};
use uuid::Uuid;
use wasm_bindgen::JsValue;

/// Begins every key, so that a later layout can lie beside this one.
const FORMAT: u32 = 1;

pub fn refused(cause: impl ToString) -> Failure {
    Failure::Refused(cause.to_string())
}

fn unavailable(_: StorageError) -> Failure {
    let cause = "This browser will not store the game. Its storage may be full or switched off.";
    Failure::Unavailable(cause.into())
}

fn json(value: &impl Serialize) -> JsValue {
    serde_json::to_string(value).expect("a save is plain data").into()
}

async fn read<T: DeserializeOwned>(prefix: &str) -> Result<Vec<T>, Failure> {
    let database = Database::open().await.map_err(unavailable)?;
    let values =
        database.read(Store::Saves, &format!("{FORMAT}/{prefix}")).await.map_err(unavailable)?;
    let parse = |value: &JsValue| augury_stage::json::parse(&value.as_string().unwrap_or_default());
    let parsed: Result<_, _> = values.iter().map(parse).collect();
    parsed.map_err(|error| Failure::Damaged(format!("This save is damaged: {error}.")))
}

pub async fn summaries() -> Result<Vec<RunSummary>, Failure> {
    read("run/").await
}

/// A run keeps its content here, so it plays on after the site has changed.
pub async fn content(revision: Revision) -> Result<Option<Arc<Content>>, Failure> {
    Ok(read::<Content>(&format!("content/{revision}")).await?.pop().map(Arc::new))
}

/// A run in memory, and how much of it the database has.
pub struct Shelved {
    pub summary: RunSummary,
    pub authority: MemoryAuthority,
    stored: usize,
}

impl Shelved {
    pub fn unsaved(summary: RunSummary, authority: MemoryAuthority) -> Self {
        Self { summary, authority, stored: 0 }
    }

    pub async fn load(run: Uuid) -> Result<Self, Failure> {
        let missing = || Failure::NoRun;
        let summary = read(&format!("run/{run}")).await?.pop().ok_or_else(missing)?;
        let journal: Vec<Entry> = read(&format!("journal/{run}/")).await?;
        let revision = journal.last().ok_or_else(missing)?.state.view.revision;
        let (content, stored) = (content(revision).await?.ok_or_else(missing)?, journal.len());
        let authority = MemoryAuthority::resume(content, journal).map_err(refused)?;
        Ok(Self { summary, authority, stored })
    }

    /// Writes what is new. Entries are only ever added, so of two tabs that race, one fails.
    pub async fn save(&mut self) -> Result<(), Failure> {
        let (run, view, journal) =
            (self.summary.run_id, self.authority.view(), self.authority.journal());
        if self.stored == journal.len() {
            return Ok(());
        }
        (self.summary.status, self.summary.sequence) = (view.status, view.sequence);
        self.summary.updated_at = js_sys::Date::now() as i64;
        let mut changes = vec![Change::Put(format!("{FORMAT}/run/{run}"), json(&self.summary))];
        if self.stored == 0 {
            let content: &Content = self.authority.content();
            changes.push(Change::Put(format!("{FORMAT}/content/{}", view.revision), json(content)));
        }
        for entry in &journal[self.stored..] {
            let key = format!("{FORMAT}/journal/{run}/{:010}", entry.sequence());
            changes.push(Change::Add(key, json(entry)));
        }
        let database = Database::open().await.map_err(unavailable)?;
        database.write(Store::Saves, &changes).await.map_err(unavailable)?;
        self.stored = journal.len();
        Ok(())
    }
}
