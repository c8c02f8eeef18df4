//! One tool's drafts in browser storage: a record each, and each tab's note of which it has open.

use augury_author::draft::saved::SavedDraft;
use augury_stage::browser::random_id;
use leptos::prelude::window;
use web_sys::Storage;

#[derive(Clone, Copy)]
pub struct Drafts {
    pub tool: &'static str,
}

impl Drafts {
    pub fn new_key(self) -> String {
        self.key(&random_id().to_string())
    }

    pub fn key(self, name: &str) -> String {
        format!("{}{name}", self.prefix())
    }

    /// The newest first, each with its key.
    pub fn list(self) -> Vec<(String, SavedDraft)> {
        let Some(storage) = lasting() else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|n| storage.key(n).ok()?);
        let own = keys.filter(|key| key.starts_with(&self.prefix()));
        let mut drafts: Vec<_> =
            own.filter_map(|key| Some((key.clone(), self.get(&key)?))).collect();
        drafts.sort_by(|a, b| b.1.saved_at.total_cmp(&a.1.saved_at));
        drafts
    }

    pub fn get(self, key: &str) -> Option<SavedDraft> {
        SavedDraft::read(&lasting()?.get_item(key).ok()??)
    }

    /// Whether the browser kept it.
    pub fn save(self, key: &str, draft: &SavedDraft) -> bool {
        lasting().is_some_and(|storage| storage.set_item(key, &draft.record()).is_ok())
    }

    /// What this tab had open before a reload, edited or not.
    pub fn open_in_tab(self) -> Option<(String, SavedDraft)> {
        let note = of_tab()?.get_item(&self.prefix()).ok()??;
        let (key, record) = note.split_once(' ')?;
        Some((key.into(), SavedDraft::read(record)?))
    }

    pub fn note_open_in_tab(self, key: &str, draft: &SavedDraft) {
        if let Some(storage) = of_tab() {
            // If the new note does not fit, the old one must not come back in its place.
            let _ = storage.remove_item(&self.prefix());
            let _ = storage.set_item(&self.prefix(), &format!("{key} {}", draft.record()));
        }
    }

    fn prefix(self) -> String {
        format!("augury.draft.{}.", self.tool)
    }
}

fn lasting() -> Option<Storage> {
    window().local_storage().ok()?
}

fn of_tab() -> Option<Storage> {
    window().session_storage().ok()?
}
