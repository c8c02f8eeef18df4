//! The files that are served as pages, less any that hold the server's secrets.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use bytes::Bytes;

use crate::files::Files;

const SQLITE_HEADER: [u8; 16] = *b"SQLite format 3\0";
const SQLITE_SIDE_FILES: [&str; 3] = ["-wal", "-shm", "-journal"];

pub struct PageFiles {
    files: Files,
    database: Option<PathBuf>,
    content: Option<PathBuf>,
}

impl PageFiles {
    /// A folder of pages may also hold the server's `database` file, and its `content` folder.
    pub fn new(files: Files, database: Option<&Path>, content: Option<&Path>) -> Self {
        let [database, content] = [database, content].map(|path| path?.canonicalize().ok());
        Self { files, database, content }
    }

    pub fn read(&self, name: &str) -> Option<Bytes> {
        match &self.files {
            Files::Folder(folder) if self.is_private(folder, name)? => None,
            files => files.read(name).ok(),
        }
    }

    /// Absent if there is no such file.
    fn is_private(&self, folder: &Path, name: &str) -> Option<bool> {
        let (folder, file) = (folder.canonicalize().ok()?, folder.join(name).canonicalize().ok()?);
        let ends_in = |ends: &[&str]| ends.iter().any(|end| file.to_string_lossy().ends_with(end));
        // Pages that are in the content's folder are still pages.
        let is_content = self.content.as_ref().is_some_and(|content| {
            file.starts_with(content)
                && (!folder.starts_with(content) || ends_in(&[".yaml", ".yml"]))
        });
        // The server's own are told by name, because closing one would drop SQLite's locks on it.
        let is_own = Some(&file) == self.database.as_ref() || ends_in(&SQLITE_SIDE_FILES);
        Some(is_content || is_own || !file.is_file() || is_sqlite(&file))
    }
}

/// Such as a backup.
fn is_sqlite(file: &Path) -> bool {
    let mut header = [0; SQLITE_HEADER.len()];
    File::open(file).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header == SQLITE_HEADER
}
