//! A spreadsheet of effects by skill, component and rank, imported as pack content.

mod cell;
mod row;
mod sheet;

use std::collections::{BTreeMap, BTreeSet};

use augury_sim::{
    digest::Hex,
    periodic::{Effect, Flat},
};
use serde::{Deserialize, Serialize};

use crate::{Diagnostic, Diagnostics, KeyPath, decode, limits, to_yaml};
use row::Reading;
use sheet::Sheet;

const BANNER: &str = "# Written by `augury import effects`. Edit the table and import it again.";
const KEEPS: &str = "periodic damage to hit points, with a negative base";

/// What an import writes, and what a pack reads as `effects.yaml`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EffectTable {
    pub format: u32,
    pub source: Source,
    pub effects: Vec<EffectRow>,
    /// Rows that are outside the model.
    #[serde(default)]
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub file: String,
    pub sha256: Hex<32>,
    pub filter: Filter,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    pub keeps: String,
    /// Every skill, when empty.
    #[serde(default)]
    pub skills: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EffectRow {
    /// As the spreadsheet numbers it.
    pub row: usize,
    pub skill: String,
    pub component: String,
    /// Also the cast's `magicLv`.
    pub rank: u32,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spell_time: Option<f64>,
    pub effect: Effect,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flat: Option<Flat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skipped {
    pub row: usize,
    pub skill: String,
    pub component: String,
    pub rank: u32,
    pub reason: String,
}

impl EffectTable {
    pub const FORMAT: u32 = 1;

    pub fn to_yaml(&self) -> Result<String, serde_saphyr::SerializeError> {
        Ok(format!("{BANNER}\n{}", to_yaml(self)?))
    }

    /// Whether `text` is the result of an import, which the next one may replace.
    pub fn wrote(text: &str) -> bool {
        text.starts_with(BANNER)
    }

    /// Reads a CSV or TSV, with its warnings. Only `skills` are imported, if any are given.
    pub fn import(
        file: &str,
        bytes: &[u8],
        skills: &BTreeSet<String>,
    ) -> Result<(Self, Diagnostics), Diagnostics> {
        let whole_file = |fault: Diagnostic| Diagnostic { file: file.to_owned(), ..fault };
        if bytes.len() > limits::FILE_BYTES {
            let cause =
                format!("the file is larger than the limit of {} bytes", limits::FILE_BYTES);
            return Err(whole_file(Diagnostic::new(&KeyPath::root(), cause)).into());
        }
        let mut faults = Diagnostics::default();
        let sheet = Sheet::read(file, &decode(bytes), &mut faults)?;

        let (mut effects, mut skipped, mut seen) = (Vec::new(), Vec::new(), BTreeMap::new());
        for row in &sheet.rows {
            let read = row::ids(&sheet, row).and_then(|ids| {
                if let Some(earlier) = seen.insert(ids.clone(), row.number) {
                    let cause = format!("row {earlier} has the same skill, component and rank");
                    return Err(sheet.fault(row, None, cause));
                }
                let wanted = skills.is_empty() || skills.contains(&ids.skill);
                wanted.then(|| row::read(&sheet, row, ids)).transpose()
            });
            match read {
                Ok(Some(Reading::Kept(effect))) => effects.push(effect),
                Ok(Some(Reading::Outside(row))) => skipped.push(row),
                Ok(None) => {}
                Err(fault) => faults.append(fault),
            }
        }
        let known: BTreeSet<_> = seen.keys().map(|ids| ids.skill.as_str()).collect();
        for skill in skills.iter().filter(|skill| !known.contains(skill.as_str())) {
            faults.push(whole_file(Diagnostic::unknown(
                &KeyPath::root(),
                "skill",
                skill,
                known.clone(),
            )));
        }

        let source = Source {
            file: file.rsplit(['/', '\\']).next().unwrap_or(file).to_owned(),
            sha256: Hex::of_bytes(bytes),
            filter: Filter { keeps: KEEPS.into(), skills: skills.clone() },
        };
        let table = Self { format: Self::FORMAT, source, effects, skipped };
        if faults.has_errors() { Err(faults) } else { Ok((table, faults)) }
    }
}
