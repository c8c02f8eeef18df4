//! Imported monsters, kept in this browser under their names.

use std::iter;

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

    /// Gives the names of those that the browser had room for.
    pub fn add(self, monsters: Vec<EntryFile>) -> Vec<String> {
        let now = js_sys::Date::now();
        let names = monsters.into_iter().filter_map(|monster| shelve(monster, now)).collect();
        self.monsters.set(shelved());
        names
    }

    pub fn remove(self, name: &str) {
        forget(&SHELF.key(name));
        self.monsters.set(shelved());
    }
}

/// A monster whose name belongs to a different one is numbered, so that both are kept.
fn shelve(mut monster: EntryFile, now: f64) -> Option<String> {
    let name = monster.creature.name.clone();
    let mut names = iter::once(name.clone()).chain((2..).map(|n| format!("{name} ({n})")));
    loop {
        let name = names.next()?;
        monster.creature.name.clone_from(&name);
        let (key, text) = (SHELF.key(&name), serde_json::to_string(&monster).ok()?);
        if SHELF.get(&key).is_none_or(|there| there.text == text) {
            return SHELF.save(&key, &SavedDraft::new(name.clone(), text, now)).then_some(name);
        }
    }
}

fn shelved() -> Vec<EntryFile> {
    let mut records: Vec<_> = SHELF.list().into_iter().map(|(_, record)| record).collect();
    records.sort_by(|a, b| b.saved_at.total_cmp(&a.saved_at).then_with(|| a.name.cmp(&b.name)));
    records.iter().filter_map(|record| serde_json::from_str(&record.text).ok()).collect()
}
