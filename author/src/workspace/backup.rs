//! One file that holds every draft, party and monster, and its merging into a browser.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    NoRoom, SavedDraft, Store, Version,
    library::{MONSTERS, monster_of},
    store::{DRAFTS, draft_key},
};

const FORMAT: &str = "augury-designer-backup";
const VERSION: u32 = 1;

/// Far more than a browser keeps, since a backup's versions are not compressed.
pub const BACKUP_BYTES: usize = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Backup<Entries> {
    format: String,
    version: u32,
    #[serde(default)]
    entries: Entries,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    tool: String,
    id: String,
    draft: SavedDraft,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    versions: Vec<Version>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("This file is not a backup of the designer. Nothing was changed.")]
    NotABackup,
    #[error("This backup was made by a newer release of Augury. Nothing was changed.")]
    NewerVersion,
    #[error("This backup is damaged or cut short. Nothing was changed.")]
    Damaged,
}

/// What became of a backup's drafts, parties and monsters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub added: usize,
    /// The browser's own differs, and was left as it is.
    pub added_as_copies: usize,
    pub already_here: usize,
    pub without_room: usize,
}

impl Store {
    /// The file's text. It includes the changes that the browser has had no room for.
    pub fn back_up(&self) -> String {
        let entry = |key: String| {
            let (tool, id) = key.split_once('.')?;
            let (draft, versions) = (self.draft(tool, id)?, self.versions(tool, id).0);
            Some(Entry { tool: tool.into(), id: id.into(), draft, versions })
        };
        let entries: Vec<_> =
            self.records.keys_under(DRAFTS).into_iter().filter_map(entry).collect();
        let backup = Backup { format: FORMAT.into(), version: VERSION, entries };
        serde_json::to_string_pretty(&backup).expect("a backup has only text for keys")
    }

    /// Adds what the browser lacks, and replaces nothing. Restoring a file again adds nothing.
    pub fn restore(&mut self, file: &str) -> Result<Restored, BackupError> {
        let mut restored = Restored::default();
        for entry in read(file)? {
            let count = match self.merge(entry) {
                Ok(Merged::Added) => &mut restored.added,
                Ok(Merged::AddedAsCopy) => &mut restored.added_as_copies,
                Ok(Merged::AlreadyHere) => &mut restored.already_here,
                Err(NoRoom) => &mut restored.without_room,
            };
            *count += 1;
        }
        Ok(restored)
    }

    fn merge(&mut self, Entry { tool, id, mut draft, versions }: Entry) -> Result<Merged, NoRoom> {
        if let Some(monster) = monster_of(&draft).filter(|_| tool == MONSTERS) {
            return Ok(match self.add_monster(monster, draft.saved_at)? {
                (_, false) => Merged::AlreadyHere,
                (name, true) if name == id => Merged::Added,
                (_, true) => Merged::AddedAsCopy,
            });
        }
        let (mut place, mut merged) = (id, Merged::Added);
        while let Some(record) = self.records.get(&draft_key(&tool, &place)) {
            if SavedDraft::read(&record).is_some_and(|there| there.is_same_work(&draft)) {
                self.add_versions(&tool, &place, versions);
                return Ok(Merged::AlreadyHere);
            }
            (place, merged) = (place + "-restored", Merged::AddedAsCopy);
            draft.created_at = Some(self.browser().now());
        }
        self.records.try_set(&draft_key(&tool, &place), &draft.record())?;
        self.add_versions(&tool, &place, versions);
        Ok(merged)
    }
}

enum Merged {
    Added,
    AddedAsCopy,
    AlreadyHere,
}

fn read(file: &str) -> Result<Vec<Entry>, BackupError> {
    let Ok(header) = serde_json::from_str::<Backup<serde::de::IgnoredAny>>(file) else {
        return Err(if file.contains(FORMAT) {
            BackupError::Damaged
        } else {
            BackupError::NotABackup
        });
    };
    if header.format != FORMAT {
        return Err(BackupError::NotABackup);
    }
    if header.version > VERSION {
        return Err(BackupError::NewerVersion);
    }
    let backup =
        serde_json::from_str::<Backup<Vec<Entry>>>(file).map_err(|_| BackupError::Damaged)?;
    let is_sound = backup.entries.iter().all(|entry| entry.draft.is_known());
    is_sound.then_some(backup.entries).ok_or(BackupError::Damaged)
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counts = [
            (self.added, "added"),
            (self.added_as_copies, "added beside a different one of yours"),
            (self.already_here, "already here"),
            (self.without_room, "left out, since this browser has no room"),
        ];
        let told = counts.iter().filter(|(count, _)| *count > 0);
        let told: Vec<_> = told.map(|(count, fate)| format!("{count} {fate}")).collect();
        match told.is_empty() {
            true => f.write_str("This backup is empty."),
            false => write!(f, "The backup's drafts, parties and monsters: {}.", told.join("; ")),
        }
    }
}
