//! A large body, held on disk until its turn comes, so that uploads which stall take no memory.

use std::{
    io::{self, Read, Seek},
    sync::Arc,
    time::Duration,
};

use tokio::{
    io::AsyncWriteExt,
    sync::{Mutex, OwnedSemaphorePermit, Semaphore},
};

use super::{Error, body::Incoming};
use crate::store::StoreError;

/// For all uploads together.
const KIBIBYTES: usize = 2 << 20;
/// Left to itself, the system writes all uploads out at once, and the database's syncs wait.
const SYNC_EVERY: usize = 1 << 20;
/// Freeing a large file keeps the disk busy too.
const REST_AFTER_CLOSING: Duration = Duration::from_millis(100);

/// The temporary folder, which may be on the database's disk.
pub struct UploadDisk {
    space: Arc<Semaphore>,
    /// Held by the one upload that is being synced or closed.
    turn: Mutex<()>,
}

pub struct Upload {
    file: std::fs::File,
    _space: OwnedSemaphorePermit,
}

impl UploadDisk {
    pub fn new() -> Self {
        Self { space: Arc::new(Semaphore::new(KIBIBYTES)), turn: Mutex::default() }
    }

    pub async fn receive(&self, mut body: Incoming) -> Result<Upload, Error> {
        let (mut space, mut bytes) = (self.reserve(0)?, 0);
        let mut file = tokio::fs::File::from_std(tempfile::tempfile().map_err(unwritable)?);
        let copy = async {
            while let Some(chunk) = body.next().await? {
                space.merge(self.reserve(chunk.len())?);
                file.write_all(&chunk).await.map_err(unwritable)?;
                bytes += chunk.len();
                if bytes % SYNC_EVERY < chunk.len() {
                    let _turn = self.turn.lock().await;
                    file.sync_data().await.map_err(unwritable)?;
                }
            }
            file.flush().await.map_err(unwritable)
        };
        match copy.await {
            Ok(()) => Ok(Upload { file: file.into_std().await, _space: space }),
            Err(error) if bytes < SYNC_EVERY => Err(error),
            Err(error) => {
                let _turn = self.turn.lock().await;
                tokio::task::spawn_blocking(move || drop(file));
                tokio::time::sleep(REST_AFTER_CLOSING).await;
                Err(error)
            }
        }
    }

    fn reserve(&self, bytes: usize) -> Result<OwnedSemaphorePermit, Error> {
        let permit = Arc::clone(&self.space).try_acquire_many_owned(bytes.div_ceil(1024) as u32);
        permit.map_err(|_| Error::TooFast { of: "uploads to this server at once", seconds: 10 })
    }
}

impl Upload {
    /// Blocks.
    pub fn read(mut self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.file.rewind().and_then(|()| self.file.read_to_end(&mut bytes)).map_err(unwritable)?;
        Ok(bytes)
    }
}

fn unwritable(error: io::Error) -> Error {
    tracing::error!(%error, "an upload cannot be kept in the temporary folder");
    StoreError::Unavailable.into()
}
