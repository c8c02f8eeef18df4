//! Everything that the server remembers, written once for SQLite and PostgreSQL.
//!
//! A [`Session`] is a connection with the store's operations on it. The [`Store`] runs them on its
//! lanes, and hands a result back only after the commit.

mod contents;
mod copies;
mod database;
mod error;
mod history;
mod journal;
mod lane;
mod players;
mod postgres;
mod runs;
mod schema;
mod session;
mod sql;
mod sqlite;
mod verify;

use std::io;

pub use contents::Pinned;
pub use database::Database;
pub use error::{StoreError, guarded};
pub use players::{Token, TokenHash};
pub use runs::Origin;
pub use session::{Session, fresh_key};
pub use verify::Verification;

use lane::{Access, Lane};

const READERS: usize = 2;

pub struct Store {
    writers: Vec<Lane>,
    readers: Vec<Lane>,
}

impl Store {
    /// `database` must have been [created](Database::create).
    pub fn start(database: &Database) -> io::Result<Self> {
        let lanes = |count, access| -> io::Result<_> {
            (0..count).map(|_| Lane::spawn(database.clone(), access)).collect()
        };
        Ok(Self {
            writers: lanes(database.writers(), Access::Write)?,
            readers: lanes(READERS, Access::Read)?,
        })
    }

    /// Runs `task` in a transaction. One player's tasks run in the order of their arrival.
    pub async fn write<T: Send + 'static>(
        &self,
        player: TokenHash,
        task: impl FnOnce(&mut Session) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        lane_of(&self.writers, player).run(player, task).await
    }

    /// Runs a `task` that changes nothing, out of the way of those that do.
    pub async fn read<T: Send + 'static>(
        &self,
        player: TokenHash,
        task: impl FnOnce(&mut Session) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        lane_of(&self.readers, player).run(player, task).await
    }
}

fn lane_of(lanes: &[Lane], player: TokenHash) -> &Lane {
    &lanes[usize::from(player.0[0]) % lanes.len()]
}
