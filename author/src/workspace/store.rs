//! Each tool's drafts and their versions, under the keys that the browser keeps them at.

use std::{collections::BTreeSet, iter};

use super::{Area, Browser, SavedDraft, Version, records::Records, versions::Versions};

pub(super) const DRAFTS: &str = "augury.draft.";
const PASTED: &str = "augury.pasted";

pub struct Store {
    pub(super) records: Records,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedDraft {
    pub id: String,
    /// Its name, numbered if an older draft has that name too.
    pub label: String,
    pub draft: SavedDraft,
    /// The browser has had no room for its latest change.
    pub is_unsaved: bool,
}

impl Store {
    pub fn new(browser: impl Browser + 'static) -> Self {
        Self { records: Records::new(Box::new(browser)) }
    }

    /// The latest change first.
    pub fn drafts(&self, tool: &str) -> Vec<ListedDraft> {
        let ids = self.records.keys_under(&draft_key(tool, "")).into_iter();
        let mut drafts: Vec<_> = ids.filter_map(|id| Some((self.draft(tool, &id)?, id))).collect();
        drafts.sort_by(|a, b| a.0.created_at().total_cmp(&b.0.created_at()));
        let mut labels = BTreeSet::new();
        let list = |(draft, id): (SavedDraft, String)| ListedDraft {
            label: numbered(&draft.name)
                .find(|label| labels.insert(label.clone()))
                .unwrap_or_default(),
            is_unsaved: self.records.is_waiting(&draft_key(tool, &id)),
            id,
            draft,
        };
        let mut listed: Vec<_> = drafts.into_iter().map(list).collect();
        listed.sort_by(|a, b| b.draft.saved_at.total_cmp(&a.draft.saved_at));
        listed
    }

    pub fn draft(&self, tool: &str, id: &str) -> Option<SavedDraft> {
        SavedDraft::read(&self.records.get(&draft_key(tool, id))?)
    }

    /// Whether any change is held only in this tab, because the browser has no room for it.
    pub fn has_unsaved(&self) -> bool {
        self.records.has_waiting()
    }

    /// Tries the unsaved changes again, since another tab may have made room.
    pub fn retry(&mut self) {
        self.records.flush();
    }

    /// Stat blocks that have been pasted and not yet imported.
    pub fn pasted(&self) -> String {
        self.records.get(PASTED).unwrap_or_default()
    }

    pub fn set_pasted(&mut self, text: String) {
        if text.is_empty() {
            self.records.remove(PASTED)
        } else {
            self.records.set(PASTED.into(), text)
        }
    }

    pub(super) fn save(&mut self, tool: &str, id: &str, draft: &SavedDraft) {
        self.records.set(draft_key(tool, id), draft.record());
    }

    pub(super) fn delete(&mut self, tool: &str, id: &str) {
        self.records.remove(&draft_key(tool, id));
        self.records.remove(&versions_key(tool, id));
    }

    pub(super) fn versions(&self, tool: &str, id: &str) -> Versions {
        let record = self.records.get(&versions_key(tool, id));
        record.and_then(|record| Versions::read(&record)).unwrap_or_default()
    }

    pub(super) fn add_versions(&mut self, tool: &str, id: &str, added: Vec<Version>) {
        let mut versions = self.versions(tool, id);
        added.into_iter().for_each(|version| versions.add(version));
        if !versions.0.is_empty() {
            self.records.set(versions_key(tool, id), versions.record());
        }
    }

    /// The id and the draft that this tab had open before a reload, edited or not.
    pub(super) fn open_in_tab(&self, tool: &str) -> Option<(String, SavedDraft)> {
        let prefix = draft_key(tool, "");
        let note = self.browser().get(Area::Session, &prefix)?;
        let (id, record) = note.strip_prefix(&prefix)?.split_once(' ')?;
        Some((id.into(), SavedDraft::read(record)?))
    }

    pub(super) fn note_open_in_tab(&self, tool: &str, id: &str, draft: &SavedDraft) {
        let (prefix, note) =
            (draft_key(tool, ""), format!("{} {}", draft_key(tool, id), draft.record()));
        // If the new note does not fit, the old one must not come back in its place.
        self.browser().remove(Area::Session, &prefix);
        let _ = self.browser().set(Area::Session, &prefix, &note);
    }

    pub(super) fn browser(&self) -> &dyn Browser {
        &*self.records.browser
    }
}

pub(super) fn draft_key(tool: &str, id: &str) -> String {
    format!("{DRAFTS}{tool}.{id}")
}

fn versions_key(tool: &str, id: &str) -> String {
    format!("augury.versions.{tool}.{id}")
}

/// "Ogre", "Ogre (2)", "Ogre (3)" and so on.
pub(super) fn numbered(name: &str) -> impl Iterator<Item = String> + use<> {
    let name = name.to_owned();
    iter::once(name.clone()).chain((2..).map(move |number| format!("{name} ({number})")))
}
