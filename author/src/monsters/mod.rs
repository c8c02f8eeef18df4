//! Monsters that people already have, read into entries for an encounter.
//!
//! Each source is first brought to the same [`StatBlock`](block::StatBlock) of figures and
//! prose, and one parser reads the prose. What it cannot turn into rules it names in `unmodelled`.

mod block;
mod five_e_bits;
mod improved_initiative;
mod pasted;
mod prose;
mod text;

use serde::Serialize;
use serde_json::Value;

use crate::{
    Diagnostic, Diagnostics, KeyPath, Position, diagnostic::excerpt, encounter::EntryFile, limits,
};
use block::StatBlock;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Imported {
    pub monsters: Vec<EntryFile>,
    pub failures: Vec<Failure>,
}

/// A monster that could not be read. The others in its file still load.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct Failure {
    pub name: String,
    pub cause: String,
}

/// Reads stat blocks pasted as text in 2014 or 2024 wording, 5e-bits JSON, or Improved Initiative
/// JSON. `file` is only the name that diagnostics show.
///
/// ```
/// let text = "Mudling\nArmor Class 11\nHit Points 9 (2d8)\nActions
/// Slap. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 3 (1d4 + 1) acid damage.";
/// let mudling = &augury_author::monsters::import("pasted", text)?.monsters[0].creature;
/// assert_eq!(mudling.actions[0].damage.to_string(), "1d4+1 acid");
/// # Ok::<(), augury_author::Diagnostics>(())
/// ```
pub fn import(file: &str, text: &str) -> Result<Imported, Diagnostics> {
    let fault = |cause: String, position| {
        let fault = Diagnostic::new(&KeyPath::root(), cause);
        Diagnostics::from(Diagnostic { file: file.to_owned(), position, ..fault })
    };
    let text = text.trim_start_matches('\u{feff}');
    let is_json = text.trim_start().starts_with(['[', '{']);
    let most = if is_json { limits::IMPORT_BYTES } else { limits::FILE_BYTES };
    if text.len() > most {
        return Err(fault(format!("larger than the limit of {most} bytes"), None));
    }
    let blocks = if is_json {
        let json = serde_json::from_str(text).map_err(|error| {
            let position = Position { line: error.line(), column: error.column().max(1) };
            fault(format!("this is not valid JSON: {error}"), Some(position))
        })?;
        records(json).into_iter().enumerate().map(read_record).collect()
    } else {
        pasted::read(text)
    };
    if blocks.is_empty() {
        let cause = "no stat block found; each needs a name, an armour class and hit points";
        return Err(fault(cause.to_owned(), None));
    }
    let mut imported = Imported::default();
    for block in blocks {
        match block.and_then(StatBlock::into_entry) {
            Ok(entry) => imported.monsters.push(entry),
            Err(failure) => imported.failures.push(failure),
        }
    }
    Ok(imported)
}

impl Failure {
    fn new(name: &str, cause: impl ToString) -> Self {
        Self { name: excerpt(&text::one_line(name)), cause: cause.to_string() }
    }
}

/// A file holds a list of monsters, one monster, or all of an Improved Initiative user's data.
fn records(json: Value) -> Vec<Value> {
    match json {
        Value::Array(records) => records,
        Value::Object(data) if name(&data).is_none() => improved_initiative::creatures(data),
        record => vec![record],
    }
}

fn name(record: &serde_json::Map<String, Value>) -> Option<&str> {
    record.get("name").or_else(|| record.get("Name"))?.as_str()
}

fn read_record((index, record): (usize, Value)) -> Result<StatBlock, Failure> {
    let name = record.as_object().and_then(name);
    let name = name.map_or_else(|| format!("Monster {}", index + 1), str::to_owned);
    let block = match record.get("Name") {
        Some(_) => improved_initiative::read(&record),
        None => five_e_bits::read(&record),
    };
    block.map_err(|error| Failure::new(&name, error))
}
