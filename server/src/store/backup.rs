//! Copying a SQLite database out to a file, and putting such a copy back.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use tempfile::NamedTempFile;

use super::{
    Database,
    session::now,
    sql::{Access, Sqlite, beside},
};

/// Only reads `database`, and does not hold up its writers.
pub fn back_up(database: &Path, file: &Path) -> anyhow::Result<()> {
    ensure!(!file.exists(), "{} already exists", file.display());
    let placed = draft_copy(database, folder_of(file)?)?.persist_noclobber(file);
    placed.with_context(|| format!("cannot write {}", file.display()))?;
    sync_folder(file)
}

/// Makes `database` a copy of `file`. Gives the name under which what it replaced is kept.
pub fn restore(file: &Path, database: &Path) -> anyhow::Result<Option<PathBuf>> {
    let database = &database.canonicalize().unwrap_or(database.into());
    ensure!(file.canonicalize().ok().as_ref() != Some(database), "that is the database itself");
    let (mut backup, _) = Database::Sqlite(file.into()).open_as_it_is(Access::Read)?;
    if let Some(fault) = backup.integrity_faults()?.first() {
        anyhow::bail!("{} is damaged: {fault}", file.display());
    }
    let draft = draft_copy(file, folder_of(database)?)?;
    ensure!(
        !Sqlite::is_in_use(database),
        "{} is in use; stop its server first",
        database.display()
    );

    // The log holds the old database's last commits, and would corrupt the new one.
    let kept = beside(database, &format!(".replaced-{}", now()));
    for suffix in ["", "-wal", "-shm", "-journal"] {
        if beside(database, suffix).exists() {
            fs::rename(beside(database, suffix), beside(&kept, suffix))?;
        }
    }
    draft.persist_noclobber(database)?;
    sync_folder(database)?;
    Ok(kept.exists().then_some(kept))
}

/// A consistent copy that only its owner can read. One that is cut short never gets a name.
pub(super) fn draft_copy(database: &Path, folder: &Path) -> anyhow::Result<NamedTempFile> {
    Database::Sqlite(database.into()).open_as_it_is(Access::Read)?;
    let copy = || -> anyhow::Result<_> {
        let draft = NamedTempFile::new_in(folder)?;
        let name = draft.path().to_str().context("its name is not UTF-8")?;
        Sqlite::open(database, Access::Read)?.copy_to(name)?;
        draft.as_file().sync_all()?;
        Ok(draft)
    };
    copy().with_context(|| format!("cannot copy {} to {}", database.display(), folder.display()))
}

fn folder_of(file: &Path) -> anyhow::Result<&Path> {
    file.parent().with_context(|| format!("{} is no file", file.display()))
}

/// A new name survives a power cut only once its folder is synced.
fn sync_folder(file: &Path) -> anyhow::Result<()> {
    if cfg!(unix) {
        fs::File::open(folder_of(file)?)?.sync_all()?;
    }
    Ok(())
}
