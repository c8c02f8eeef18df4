//! A large body, held on disk until its turn comes, so that uploads which stall take no memory.

use std::{
    io::{self, Read, Seek},
    sync::Arc,
};

use tokio::{
    io::AsyncWriteExt,
    sync::{OwnedSemaphorePermit, Semaphore},
};

use super::{Error, body::Incoming};
use crate::store::StoreError;

/// For all uploads together, in KiB.
pub const DISK_SPACE: usize = 2 << 20;

pub struct Upload {
    file: std::fs::File,
    _space: OwnedSemaphorePermit,
}

impl Upload {
    pub async fn receive(mut body: Incoming, disk: &Arc<Semaphore>) -> Result<Self, Error> {
        let reserve = |bytes: usize| {
            let permit = disk.clone().try_acquire_many_owned(bytes.div_ceil(1024) as u32);
            permit.map_err(|_| Error::TooFast { of: "uploads to this server at once", seconds: 10 })
        };
        let mut space = reserve(0)?;
        let mut file = tokio::fs::File::from_std(tempfile::tempfile().map_err(unwritable)?);
        let copy = async {
            while let Some(chunk) = body.next().await? {
                space.merge(reserve(chunk.len())?);
                file.write_all(&chunk).await.map_err(unwritable)?;
            }
            file.flush().await.map_err(unwritable)
        };
        if let Err(error) = copy.await {
            // Closing a large file takes long enough to hold up everybody's requests.
            tokio::task::spawn_blocking(move || drop((file, space)));
            return Err(error);
        }
        Ok(Self { file: file.into_std().await, _space: space })
    }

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
