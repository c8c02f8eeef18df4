//! The scenarios from which a new run can be started.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use anyhow::{Context, ensure};
use augury_sim::{
    content::Content,
    protocol::{Scenario, ScenarioList},
};

use crate::files::Files;

#[derive(Clone, Debug, Default)]
pub struct Catalog(BTreeMap<String, Offer>);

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
        ensure!(!catalog.0.is_empty(), "{} holds no pack or encounter", folder.display());
        Ok(catalog)
    }

    pub fn get(&self, name: &str) -> Option<&Offer> {
        self.0.get(name)
    }

    pub fn offers(&self) -> impl Iterator<Item = &Offer> {
        self.0.values()
    }

    pub fn list(&self) -> ScenarioList {
        ScenarioList { scenarios: self.offers().map(|offer| offer.scenario.clone()).collect() }
    }

    fn read(files: &Files) -> anyhow::Result<Self> {
        let mut catalog = Self::default();
        for name in files.names()? {
            let file = name.strip_prefix("encounters/").unwrap_or(&name);
            let Some((stem, "yaml" | "yml" | "json")) = file.rsplit_once('.') else { continue };
            if stem.contains('/') {
                continue;
            }
            let text = augury_author::decode(&name, &files.read(&name)?)?;
            catalog.add(stem, Content::single(augury_author::load_encounter(&name, &text)?));
        }
        Ok(catalog)
    }

    fn add(&mut self, name: &str, content: Content) {
        let scenario = Scenario::new(name.into(), &content);
        self.0.insert(name.into(), Offer { scenario, content: Arc::new(content) });
    }
}
