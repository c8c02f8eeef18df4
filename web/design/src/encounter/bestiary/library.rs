//! Imported monsters, kept in this browser under their names.

use augury_author::{draft::shelf::SavedDraft, encounter::EntryFile};
use augury_stage::browser::forget;
use leptos::prelude::*;

use crate::frame::Drafts;

const SHELF: Drafts = Drafts { tool: "monster" };

#[derive(Clone, Copy)]
pub struct Library {
    /// The latest import first.
    pub monsters: RwSignal<Vec<EntryFile>>,
}

impl Library {
    pub fn open() -> Self {
        Self { monsters: RwSignal::new(shelved()) }
    }

    /// Each replaces the one of its name. Returns how many the browser had no room for.
    pub fn add(self, monsters: &[EntryFile]) -> usize {
        let now = js_sys::Date::now();
        let save = |monster: &EntryFile| {
            let name = &monster.creature.name;
            serde_json::to_string(monster).is_ok_and(|text| {
                SHELF.save(&SHELF.key(name), &SavedDraft::new(name.clone(), text, now))
            })
        };
        let unsaved = monsters.iter().filter(|monster| !save(monster)).count();
        self.monsters.set(shelved());
        unsaved
    }

    pub fn remove(self, name: &str) {
        forget(&SHELF.key(name));
        self.monsters.set(shelved());
    }
}

fn shelved() -> Vec<EntryFile> {
    let mut records: Vec<_> = SHELF.list().into_iter().map(|(_, record)| record).collect();
    records.sort_by(|a, b| b.saved_at.total_cmp(&a.saved_at).then_with(|| a.name.cmp(&b.name)));
    records.iter().filter_map(|record| serde_json::from_str(&record.text).ok()).collect()
}
