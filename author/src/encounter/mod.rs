//! Encounter files: plain data that forms edit, and its compilation into a playable fight.

mod duel;
mod entry;
mod rooms;
mod skirmish;
pub(crate) mod tidy;
mod warnings;

use augury_sim::{
    combat::DEFAULT_ROUND_LIMIT,
    content::{DiceMode, Encounter, Rules},
};
use serde::{Deserialize, Serialize};

pub use duel::{DuelFile, DuelistFile};
pub use entry::{EntryFile, MAX_LEVEL};
pub use skirmish::SkirmishFile;
pub(crate) use skirmish::side_key;
pub(crate) use warnings::idle_resistance;

use crate::{Diagnostics, Document, KeyPath, limits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct EncounterFile {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(default, skip_serializing_if = "tidy::is_default")]
    pub dice: DiceMode,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round_limit: Option<u32>,
    #[serde(flatten)]
    pub rules: RulesFile,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "rules", rename_all = "camelCase")]
pub enum RulesFile {
    Duel(Box<DuelFile>),
    Skirmish(SkirmishFile),
}

/// The keys that every encounter has, whatever its rules.
const SHARED_KEYS: &[&str] = &["name", "description", "dice", "roundLimit", "rules"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum RulesName {
    Duel,
    Skirmish,
}

/// Reads, checks and compiles an encounter file.
pub fn load_encounter(file: &str, text: &str) -> Result<Encounter, Diagnostics> {
    Ok(EncounterFile::load(file, text)?.encounter)
}

/// An encounter as it was written, and ready to play.
#[derive(Clone, Debug, PartialEq)]
pub struct LoadedEncounter {
    pub file: EncounterFile,
    pub encounter: Encounter,
    pub warnings: Diagnostics,
}

impl EncounterFile {
    /// As [`load_encounter`], for a caller that shows warnings.
    pub fn load(file: &str, text: &str) -> Result<LoadedEncounter, Diagnostics> {
        let (file, document) = Self::parse(file, text)?;
        let encounter = file.compile().map_err(|faults| document.locate(faults))?;
        let mut warnings = document.warnings();
        warnings.append(file.warnings());
        Ok(LoadedEncounter { file, encounter, warnings: document.locate(warnings) })
    }

    /// Reads the file's shape. Its meaning is checked by [`Self::compile`].
    pub fn parse(file: &str, text: &str) -> Result<(Self, Document), Diagnostics> {
        let document = Document::parse(file, text)?;
        Ok((Self::read_at(&document, &KeyPath::root())?, document))
    }

    /// Reads an encounter that is all or part of a document. Unlike the derived `Deserialize`,
    /// which buffers what it flattens, this places each fault at its own key.
    pub fn read_at(document: &Document, at: &KeyPath) -> Result<Self, Diagnostics> {
        let rules = match document.read_at(&at.key("rules"), &[])? {
            RulesName::Duel => document.read_at(at, SHARED_KEYS).map(RulesFile::Duel),
            RulesName::Skirmish => document.read_at(at, SHARED_KEYS).map(RulesFile::Skirmish),
        };
        let mut faults = rules.as_ref().err().cloned().unwrap_or_default();
        let name = document.read_at(&at.key("name"), &[]).map_err(|more| faults.append(more));
        let description = document.optional(&at.key("description"), &mut faults);
        let dice = document.optional(&at.key("dice"), &mut faults).unwrap_or_default();
        let round_limit = document.optional(&at.key("roundLimit"), &mut faults);
        match (name, rules) {
            (Ok(name), Ok(rules)) if faults.is_empty() => {
                Ok(Self { name, description, dice, round_limit, rules })
            }
            _ => Err(document.locate(faults)),
        }
    }

    /// Checks the encounter. Its faults have key paths, and a document can add their lines.
    pub fn compile(&self) -> Result<Encounter, Diagnostics> {
        let mut faults = Diagnostics::default();
        let encounter = self.compile_at(&KeyPath::root(), &mut faults);
        faults.finish(encounter).and_then(|encounter| encounter.ok_or_else(Diagnostics::default))
    }

    /// What it says but is unlikely to mean, by key path.
    pub fn warnings(&self) -> Diagnostics {
        let mut warnings = Diagnostics::default();
        match &self.rules {
            RulesFile::Duel(duel) => duel.warn(&KeyPath::root(), &mut warnings),
            RulesFile::Skirmish(skirmish) => skirmish.warn(&KeyPath::root(), &mut warnings),
        }
        warnings
    }

    /// As [`Self::compile`], for an encounter inside a larger file. The result is only fit to play
    /// if no error was reported.
    pub fn compile_at(&self, at: &KeyPath, faults: &mut Diagnostics) -> Option<Encounter> {
        let name = faults.name(&at.key("name"), &self.name);
        let description = self.description.as_ref().map(|description| {
            faults.text(&at.key("description"), description, limits::DESCRIPTION_CHARS)
        });
        let round_limit = self.round_limit.unwrap_or(DEFAULT_ROUND_LIMIT);
        let round_limit = faults.bounded(&at.key("roundLimit"), round_limit, 1..=limits::ROUNDS);
        let rules = match &self.rules {
            RulesFile::Duel(duel) => Rules::Duel(duel.compile(round_limit, at, faults).into()),
            RulesFile::Skirmish(skirmish) => {
                Rules::Skirmish(skirmish.compile(round_limit, at, faults)?.into())
            }
        };
        Some(Encounter { name, description, dice: self.dice, rules })
    }

    pub fn skirmish(&self) -> Option<&SkirmishFile> {
        match &self.rules {
            RulesFile::Skirmish(skirmish) => Some(skirmish),
            RulesFile::Duel(_) => None,
        }
    }

    pub fn to_yaml(&self) -> String {
        crate::to_yaml(self).expect("an encounter holds only text, numbers, lists and named keys")
    }
}
