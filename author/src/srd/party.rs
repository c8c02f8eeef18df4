//! A party's file, as the designer saves it and the command line reads it.

use serde::Deserialize;

use super::Character;
use crate::{Diagnostics, KeyPath, encounter::EntryFile, read};

#[derive(Deserialize)]
struct PartyFile {
    #[serde(default, rename = "name")]
    _name: String,
    characters: Vec<Character>,
}

/// Its characters, as entries for an encounter's `heroes`.
pub fn load_party(file: &str, text: &str) -> Result<Vec<EntryFile>, Diagnostics> {
    let (party, document) = read::<PartyFile>(file, text)?;
    let (mut heroes, mut faults) = (Vec::new(), Diagnostics::default());
    for (place, character) in party.characters.iter().enumerate() {
        match character.build_at(&KeyPath::of("characters").index(place)) {
            Ok(hero) => heroes.push(hero),
            Err(more) => faults.append(more),
        }
    }
    document.locate(faults).finish(heroes)
}
