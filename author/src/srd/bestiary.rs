//! Common monsters, ready to put in an encounter.

use std::sync::LazyLock;

use super::{load, shipped};
use crate::encounter::EntryFile;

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
