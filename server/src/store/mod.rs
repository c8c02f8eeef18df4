//! Everything that the server remembers, written once for SQLite and PostgreSQL.
//!
//! A [`Session`] is a connection with the store's operations on it. The [`Store`] runs them on its
//! workers, and hands a result back only after the commit.

pub mod backup;
mod contents;
mod database;
mod error;
mod players;
mod prune;
mod quota;
mod runs;
mod schema;
mod session;
mod sql;
mod verify;
mod worker;

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

pub use contents::Pinned;
pub use database::Database;
pub use error::{StoreError, guarded};
pub use players::{NewDevice, Token, TokenHash};
pub use runs::{Arriving, Export, Origin, RunOrder, StepRow, StepRows, Sweep};
pub use session::{Session, fresh_key};
pub use sql::Access;
pub use verify::Verification;

use worker::DbWorker;

const READERS: usize = 2;
/// How long a test of the disk is believed, unless a write fails first.
const PROBE_LASTS: Duration = Duration::from_secs(60);

pub struct Store {
    writers: Vec<DbWorker>,
    readers: Vec<DbWorker>,
    /// For branches and exports.
    long_reader: DbWorker,
    /// Held for each turn of a sweep, so that a batch of moves never waits for several.
    sweeping: tokio::sync::Mutex<()>,
    probed_at: Mutex<Option<Instant>>,
}

impl Store {
    /// `database` must have been [created](Database::create). One player may store `player_bytes`.
    pub fn start(database: &Database, player_bytes: u64) -> anyhow::Result<Self> {
        let spawn = |access| DbWorker::spawn(database.clone(), access, player_bytes);
        let workers = |count, access| (0..count).map(|_| spawn(access)).collect::<Result<_, _>>();
        Ok(Self {
            writers: workers(database.writers(), Access::Write)?,
            readers: workers(READERS, Access::Read)?,
            long_reader: spawn(Access::Read)?,
            sweeping: tokio::sync::Mutex::default(),
            probed_at: Mutex::default(),
        })
    }

    /// Runs `task` in a transaction. One player's tasks run in the order of their arrival.
    pub async fn write<T: Send + 'static>(
        &self,
        player: TokenHash,
        task: impl FnOnce(&mut Session) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let result = worker_of(&self.writers, player).run(player, task).await;
        if let Err(StoreError::Unavailable) = result {
            *self.probed_at() = None;
        }
        result
    }

    /// Runs a `task` that changes nothing, out of the way of those that do.
    pub async fn read<T: Send + 'static>(
        &self,
        player: TokenHash,
        task: impl FnOnce(&mut Session) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        worker_of(&self.readers, player).run(player, task).await
    }

    /// Like [`Self::read`], and out of the way of the reading that play needs too.
    pub async fn read_long<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Session) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.long_reader.run(TokenHash::default(), task).await
    }

    /// Removes the rows of deleted runs, in turns between which the players' moves go first.
    pub async fn sweep(&self, whose: Sweep) -> Result<(), StoreError> {
        loop {
            let _turn = self.sweeping.lock().await;
            if !self.write(TokenHash::default(), move |session| session.sweep(whose)).await? {
                return Ok(());
            }
        }
    }

    /// Goes the way that a command does, so it fails when a command would.
    pub async fn check_health(&self) -> Result<(), StoreError> {
        if self.probed_at().is_some_and(|time| time.elapsed() < PROBE_LASTS) {
            return self.write(TokenHash::default(), Session::id).await.map(drop);
        }
        self.write(TokenHash::default(), Session::probe).await?;
        *self.probed_at() = Some(Instant::now());
        Ok(())
    }

    fn probed_at(&self) -> MutexGuard<'_, Option<Instant>> {
        self.probed_at.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn worker_of(workers: &[DbWorker], player: TokenHash) -> &DbWorker {
    &workers[usize::from(player.0[0]) % workers.len()]
}
