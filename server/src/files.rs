//! A tree of files, inside the binary or on disk.

use std::{fs, io, path::PathBuf};

use bytes::Bytes;
use walkdir::{DirEntry, WalkDir};

/// Names are relative and use `/`. Hidden files are never listed or read.
#[derive(Clone, Debug)]
pub enum Files {
    Embedded(&'static [(&'static str, &'static [u8])]),
    Folder(PathBuf),
}

impl Files {
    pub fn shipped_content() -> Self {
        include!(concat!(env!("OUT_DIR"), "/content.rs"))
    }

    /// The built client. Beside an embedded `NAME` are `NAME.br` and `NAME.gz`.
    pub fn pages() -> Self {
        include!(concat!(env!("OUT_DIR"), "/pages.rs"))
    }

    pub fn read(&self, name: &str) -> io::Result<Bytes> {
        let is_plain =
            |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
        match self {
            Self::Embedded(files) => {
                let file = files.iter().find(|(path, _)| *path == name);
                file.map(|(_, bytes)| Bytes::from_static(bytes))
                    .ok_or(io::ErrorKind::NotFound.into())
            }
            Self::Folder(_) if !name.split('/').all(is_plain) => {
                Err(io::ErrorKind::NotFound.into())
            }
            Self::Folder(folder) => fs::read(folder.join(name)).map(Bytes::from),
        }
    }

    pub fn names(&self) -> io::Result<Vec<String>> {
        let folder = match self {
            Self::Embedded(files) => return Ok(files.iter().map(|file| file.0.into()).collect()),
            Self::Folder(folder) => folder,
        };
        let is_shown = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
        let mut names = Vec::new();
        for entry in walk.into_iter().filter_entry(is_shown) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(folder).map_err(io::Error::other)?;
                names.push(name.to_string_lossy().replace('\\', "/"));
            }
        }
        Ok(names)
    }
}
