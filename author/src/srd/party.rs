//! A party's file, as the designer saves it and the command line reads it, and its place in a fight.

use augury_sim::skirmish::Side;
use serde::Deserialize;

use super::Character;
use crate::{
    Diagnostic, Diagnostics, KeyPath, Step,
    draft::{Value, roster},
    encounter::EntryFile,
    read,
};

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

/// Each problem with the name of its character, since a list of them stands far from the fields.
pub fn party_problems(file: &Value, problems: &Diagnostics) -> Vec<String> {
    let tell = |problem: &Diagnostic| {
        let [_, Step::Index(place), field @ ..] = problem.path.steps() else {
            return problem.message();
        };
        let name = file.get(&KeyPath::of("characters").index(*place).key("name"));
        let name = name.and_then(Value::as_str).filter(|name| !name.trim().is_empty());
        let name = name.map_or_else(|| format!("Character {}", place + 1), String::from);
        match field.last() {
            Some(Step::Key(key)) => format!("{name}, {key}: {}", problem.message()),
            _ => format!("{name}: {}", problem.message()),
        }
    };
    problems.iter().map(tell).collect()
}

/// Whether an encounter's heroes are just these.
pub fn has_heroes(file: &Value, heroes: &[EntryFile]) -> bool {
    let present = file.get(&roster::list(Side::Heroes)).map_or(&[][..], Value::items);
    present.len() == heroes.len()
        && present.iter().zip(heroes).all(|(entry, hero)| roster::is_entry_of(entry, hero))
}

/// On a map, each takes over the token, and so the square, of the hero in its place.
pub fn replace_heroes(file: &mut Value, heroes: &[EntryFile]) {
    let mut former = roster::members(file);
    former.retain(|member| member.side == Side::Heroes);
    for member in former.iter().skip(heroes.len()).rev() {
        roster::remove(file, &member.path);
    }
    for (place, hero) in heroes.iter().enumerate() {
        let token = former.get(place).and_then(|member| member.token);
        let entry = Value::of(&EntryFile { token, ..hero.clone() }).unwrap_or_default();
        match former.get(place) {
            Some(member) => {
                file.set(&member.path, entry);
                roster::set_count(file, &member.path, 1);
            }
            None => roster::add(file, Side::Heroes, entry),
        }
    }
}
