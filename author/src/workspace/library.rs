//! Imported monsters, each kept under its name.

use super::{
    NoRoom, SavedDraft, Store,
    store::{draft_key, numbered},
};
use crate::encounter::EntryFile;

/// They are stored as the drafts of a tool of this name, in JSON.
pub(super) const MONSTERS: &str = "monster";

impl Store {
    /// The latest import first.
    pub fn monsters(&self) -> Vec<EntryFile> {
        let drafts = self.drafts(MONSTERS).into_iter();
        drafts.filter_map(|listed| monster_of(&listed.draft)).collect()
    }

    /// Gives the names of those that the browser had room for.
    pub fn add_monsters(&mut self, monsters: Vec<EntryFile>) -> Vec<String> {
        let now = self.browser().now();
        let added = monsters.into_iter().map(|monster| self.add_monster(monster, now));
        added.filter_map(|added| Some(added.ok()?.0)).collect()
    }

    pub fn delete_monster(&mut self, name: &str) {
        self.delete(MONSTERS, name);
    }

    /// A monster whose name belongs to a different one is numbered, so that both are kept. Gives
    /// its name, and whether it is new to the library.
    pub(super) fn add_monster(
        &mut self,
        mut monster: EntryFile,
        saved_at: f64,
    ) -> Result<(String, bool), NoRoom> {
        for name in numbered(&monster.creature.name) {
            monster.creature.name.clone_from(&name);
            let there = self.draft(MONSTERS, &name);
            if there.as_ref().is_none_or(|there| monster_of(there).as_ref() == Some(&monster)) {
                let text = serde_json::json!(monster).to_string();
                let record = SavedDraft::new(name.clone(), text, saved_at).record();
                self.records.try_set(&draft_key(MONSTERS, &name), &record)?;
                return Ok((name, there.is_none()));
            }
        }
        Err(NoRoom)
    }
}

pub(super) fn monster_of(draft: &SavedDraft) -> Option<EntryFile> {
    serde_json::from_str(&draft.text).ok()
}
