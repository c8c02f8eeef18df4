//! The files that a command is given.

use std::{
    env,
    fs::File,
    io::{self, Read},
    iter,
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, ensure};
use augury_author::{EncounterFile, LoadedEncounter, decode, limits, pack::MANIFESTS};

use super::output;
use crate::catalog::Catalog;

/// Reads a file, or standard input for `-`. It stops at the limit, however much more there is.
pub fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let most = limits::IMPORT_BYTES;
    let read = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(most as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = read().with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() <= most, "{} is larger than the limit of {most} bytes", path.display());
    Ok(bytes)
}

/// A file's name, as diagnostics show it, and its text.
pub fn read_text(path: &Path) -> anyhow::Result<(String, String)> {
    Ok((path.display().to_string(), decode(&read_bytes(path)?)))
}

/// Reads an encounter, and shows its warnings.
pub fn read_encounter(path: &Path) -> anyhow::Result<LoadedEncounter> {
    let (name, text) = read_text(path)?;
    encounter_in(path, &name, &text)
}

/// The same, for a file that has been read already.
pub fn encounter_in(path: &Path, name: &str, text: &str) -> anyhow::Result<LoadedEncounter> {
    let loaded = EncounterFile::load(name, text).map_err(|faults| {
        if is_pack(&path.with_file_name("")) && EncounterFile::parse(name, text).is_err() {
            anyhow!("{name} is part of a pack, which is read as a whole: name its folder")
        } else {
            faults.into()
        }
    })?;
    output::warn(&loaded.warnings);
    Ok(loaded)
}

/// Reads a pack or a folder of encounters, and shows its warnings.
pub fn read_catalog(folder: &Path) -> anyhow::Result<Catalog> {
    Catalog::open(folder).inspect(|catalog| output::warn(catalog.warnings()))
}

/// The pack that the working directory is in: `.`, `..` or further up.
pub fn enclosing_pack() -> Option<PathBuf> {
    let levels = env::current_dir().ok()?.ancestors().position(is_pack)?;
    Some(if levels == 0 { ".".into() } else { iter::repeat_n("..", levels).collect() })
}

/// The path that was given, or else the enclosing pack.
pub fn or_enclosing_pack(path: Option<PathBuf>) -> anyhow::Result<PathBuf> {
    path.or_else(enclosing_pack).context("name a file or a folder, or run this inside a pack")
}

fn is_pack(folder: &Path) -> bool {
    MANIFESTS.iter().any(|manifest| folder.join(manifest).is_file())
}
