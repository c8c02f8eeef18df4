//! The scenarios from which a new run can be started.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, ensure};
use augury_author::{
    Diagnostics, EncounterFile, decode,
    folder::{content_paths, not_an_encounter},
    limits,
    pack::{MANIFESTS, Pack, PackFiles},
};
use augury_sim::{
    content::Content,
    protocol::{Scenario, ScenarioList},
};

use crate::files::Files;

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    offers: BTreeMap<String, Offer>,
    warnings: Diagnostics,
}

#[derive(Clone, Debug)]
pub struct Offer {
    pub scenario: Scenario,
    pub content: Arc<Content>,
}

impl Catalog {
    pub fn shipped() -> anyhow::Result<Self> {
        Self::read(&Files::shipped_content()).context("the shipped content does not load")
    }

    /// The scenarios in a designer's folder.
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        let catalog = Self::read(&Files::Folder(folder.into()))?;
        let passed_over: String =
            catalog.warnings.iter().map(|warning| format!("\n{warning}")).collect();
        ensure!(
            !catalog.offers.is_empty(),
            "{} holds no pack or encounter{passed_over}",
            folder.display()
        );
        Ok(catalog)
    }

    pub fn get(&self, name: &str) -> Option<&Offer> {
        self.offers.get(name)
    }

    pub fn offers(&self) -> impl Iterator<Item = &Offer> {
        self.offers.values()
    }

    pub fn list(&self) -> ScenarioList {
        ScenarioList { scenarios: self.offers().map(|offer| offer.scenario.clone()).collect() }
    }

    /// What the content's author should know, though it loads.
    pub fn warnings(&self) -> &Diagnostics {
        &self.warnings
    }

    /// Reads a folder that is a pack, or else the packs and the encounters in it.
    fn read(files: &Files) -> anyhow::Result<Self> {
        let (mut catalog, mut faults) = (Self::default(), Diagnostics::default());
        let names = files.names().with_context(|| format!("cannot read {}", shown(files, "")))?;
        let packs = names.iter().filter_map(|name| {
            let folder = MANIFESTS.iter().find_map(|manifest| name.strip_suffix(manifest))?;
            let is_near = folder.is_empty() || folder.find('/') == Some(folder.len() - 1);
            is_near.then_some(folder)
        });
        let mut packs: BTreeSet<_> = packs.collect();
        let is_pack = packs.contains("");
        packs.retain(|folder| folder.is_empty() || !is_pack);

        for folder in packs {
            match read_pack(files, &names, folder)? {
                Ok(pack) => {
                    catalog.warnings.append(pack.warnings);
                    pack.modes.into_iter().try_for_each(|(name, mode)| catalog.add(&name, mode))?;
                }
                Err(more) => faults.append(more),
            }
        }
        for name in names.iter().filter(|_| !is_pack) {
            let file = name.strip_prefix("encounters/").unwrap_or(name);
            let Some((stem, "yaml" | "yml" | "json")) = file.rsplit_once('.') else { continue };
            if stem.contains('/') {
                continue;
            }
            let (shown, text) = (shown(files, name), read_text(files, name)?);
            if let Some(warning) = not_an_encounter(&shown, &text) {
                catalog.warnings.push(warning);
                continue;
            }
            match EncounterFile::load(&shown, &text) {
                Ok(loaded) => {
                    catalog.warnings.append(loaded.warnings);
                    catalog.add(stem, Content::single(loaded.encounter))?;
                }
                Err(more) => faults.append(more),
            }
        }
        Ok(faults.finish(catalog)?)
    }

    fn add(&mut self, name: &str, content: Content) -> anyhow::Result<()> {
        let offer =
            Offer { scenario: Scenario::new(name.into(), &content), content: Arc::new(content) };
        ensure!(self.offers.insert(name.into(), offer).is_none(), "two scenarios are named {name}");
        Ok(())
    }
}

/// `folder` is empty or ends in `/`.
fn read_pack(
    files: &Files,
    names: &[String],
    folder: &str,
) -> anyhow::Result<Result<Pack, Diagnostics>> {
    let mut texts = PackFiles::new();
    let paths = names.iter().filter_map(|name| name.strip_prefix(folder));
    // One file past the limit is enough for the pack to be refused.
    for path in content_paths(paths).into_iter().take(limits::PACK_FILES + 1) {
        texts.insert(path.into(), read_text(files, &format!("{folder}{path}"))?);
    }
    Ok(Pack::load(&shown(files, folder), &texts))
}

fn read_text(files: &Files, name: &str) -> anyhow::Result<String> {
    Ok(decode(&files.read(name).with_context(|| format!("cannot read {}", shown(files, name)))?))
}

/// A file's name as its owner knows it.
fn shown(files: &Files, name: &str) -> String {
    match files {
        Files::Folder(folder) => folder.join(name).display().to_string(),
        Files::Embedded(_) => name.into(),
    }
}
