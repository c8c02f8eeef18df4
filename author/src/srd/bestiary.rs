//! Common monsters, ready to put in an encounter.

use std::sync::LazyLock;

use augury_sim::skirmish::Side;

use super::{load, shipped};
use crate::{
    draft::{
        Value,
        roster::{self, Member},
    },
    encounter::EntryFile,
    read,
    tuning::is_tuning_of,
};

/// By name.
pub fn bestiary() -> &'static [EntryFile] {
    static BESTIARY: LazyLock<Vec<EntryFile>> = LazyLock::new(|| {
        let files = [
            shipped!("bestiary/folk.yaml"),
            shipped!("bestiary/beasts.yaml"),
            shipped!("bestiary/undead.yaml"),
            shipped!("bestiary/giants-and-dragons.yaml"),
        ];
        let mut all: Vec<_> = files.into_iter().flat_map(load::<Vec<EntryFile>>).collect();
        all.sort_by(|a, b| a.creature.name.cmp(&b.creature.name));
        all
    });
    &BESTIARY
}

/// The monsters whose names hold every word of `query`, in any case.
pub fn search<'a>(monsters: &'a [EntryFile], query: &str) -> Vec<&'a EntryFile> {
    let query = query.to_lowercase();
    let matches = |monster: &&EntryFile| {
        let name = monster.creature.name.to_lowercase();
        query.split_whitespace().all(|word| name.contains(word))
    };
    monsters.iter().filter(matches).collect()
}

/// The entry that a monster already has in a fight.
#[derive(Clone, Debug, PartialEq)]
pub struct InFight {
    pub member: Member,
    /// Its hit points, armour class or damage have been changed, as a balance changes them.
    pub is_tuned: bool,
}

/// An entry with just the monster's numbers is preferred to a tuned one.
pub fn find_monster(file: &Value, monster: &EntryFile) -> Option<InFight> {
    let namesakes = roster::members(file)
        .into_iter()
        .filter(|member| member.side == Side::Monsters && member.name == monster.creature.name);
    let found = namesakes.filter_map(|member| {
        let (entry, _) = read::<EntryFile>("entry", &file.get(&member.path)?.to_yaml()).ok()?;
        let is_tuned = entry.creature != monster.creature;
        is_tuning_of(&entry.creature, &monster.creature).then_some(InFight { member, is_tuned })
    });
    found.min_by_key(|found| found.is_tuned)
}

/// One more of a monster joins the entry that it has, and so shares that entry's numbers.
pub fn add_monster(file: &mut Value, monster: &EntryFile) {
    match find_monster(file, monster) {
        Some(InFight { member, .. }) => roster::set_count(file, &member.path, member.count + 1),
        None => roster::add(file, Side::Monsters, Value::of(monster).unwrap_or_default()),
    }
}
