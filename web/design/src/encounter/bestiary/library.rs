//! Imported monsters, kept in this browser under their names.

use std::iter;

use augury_author::{draft::saved::SavedDraft, encounter::EntryFile};
use augury_stage::browser::forget;
use leptos::prelude::*;

use crate::frame::Drafts;

const STORE: Drafts = Drafts { tool: "monster" };

#[derive(Clone, Copy)]
pub struct Library {
    /// The latest import first.
    pub monsters: RwSignal<Vec<EntryFile>>,
}

impl Library {
    pub fn open() -> Self {
        Self { monsters: RwSignal::new(stored()) }
    }

    /// Gives the names of those that the browser had room for.
    pub fn add(self, monsters: Vec<EntryFile>) -> Vec<String> {
        let now = js_sys::Date::now();
        let names = monsters.into_iter().filter_map(|monster| store(monster, now)).collect();
        self.monsters.set(stored());
        names
    }

    pub fn remove(self, name: &str) {
        forget(&STORE.key(name));
        self.monsters.set(stored());
    }
}

/// A monster whose name belongs to a different one is numbered, so that both are kept.
fn store(mut monster: EntryFile, now: f64) -> Option<String> {
    let name = monster.creature.name.clone();
    let mut names = iter::once(name.clone()).chain((2..).map(|n| format!("{name} ({n})")));
    loop {
        let name = names.next()?;
        monster.creature.name.clone_from(&name);
        let (key, text) = (STORE.key(&name), serde_json::to_string(&monster).ok()?);
        if STORE.get(&key).is_none_or(|there| there.text == text) {
            return STORE.save(&key, &SavedDraft::new(name.clone(), text, now)).then_some(name);
        }
    }
}

fn stored() -> Vec<EntryFile> {
    let mut records: Vec<_> = STORE.list().into_iter().map(|(_, record)| record).collect();
    records.sort_by(|a, b| b.saved_at.total_cmp(&a.saved_at).then_with(|| a.name.cmp(&b.name)));
    records.iter().filter_map(|record| serde_json::from_str(&record.text).ok()).collect()
}
