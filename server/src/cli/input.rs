//! The files that a command is given.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, anyhow, ensure};
use augury_author::{EncounterFile, decode, limits, pack::MANIFESTS};
use augury_sim::content::Encounter;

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

/// An encounter as it was written, and ready to play.
pub fn read_encounter(path: &Path) -> anyhow::Result<(EncounterFile, Encounter)> {
    let (name, text) = read_text(path)?;
    encounter_in(path, &name, &text)
}

/// The same, for a file that has been read already.
pub fn encounter_in(
    path: &Path,
    name: &str,
    text: &str,
) -> anyhow::Result<(EncounterFile, Encounter)> {
    let (file, document) = EncounterFile::parse(name, text).map_err(|faults| {
        if MANIFESTS.iter().any(|manifest| path.with_file_name(manifest).is_file()) {
            anyhow!("{name} is part of a pack, which is read as a whole: name its folder")
        } else {
            faults.into()
        }
    })?;
    let encounter = file.compile().map_err(|faults| document.locate(faults))?;
    Ok((file, encounter))
}
