//! The draft that a tool has open. Every change to a draft is made, and saved, here.

use std::{collections::BTreeMap, mem};

use super::{
    Baseline, DayPlan, SavedDraft, Store, Version, saved::UNTITLED, versions::is_sweeping,
};
use crate::draft::History;

/// While editing goes on, a version is kept this often.
const VERSION_MILLIS: f64 = 5.0 * 60_000.0;

/// The editors hold the open draft's [`History`], and lend it to whatever changes the draft.
pub struct OpenDraft {
    tool: &'static str,
    /// What is opened when there is nothing else.
    starter: &'static str,
    id: String,
    /// As it was opened or last saved. A new file is not stored until it is changed.
    draft: SavedDraft,
    /// When a version was last kept, if one has been since it was opened.
    versioned_at: Option<f64>,
    is_new_copy: bool,
    /// Of the other drafts that this tab has had open, by id.
    histories: BTreeMap<String, History>,
}

impl OpenDraft {
    /// Opens what this tab had open, or else the newest draft, or else `starter`.
    pub fn resume(store: &mut Store, tool: &'static str, starter: &'static str) -> Self {
        let (id, noted) = store.open_in_tab(tool).unwrap_or_else(|| newest(store, tool, starter));
        let draft = store.draft(tool, &id).unwrap_or_else(|| noted.clone());
        let (versioned_at, is_new_copy, histories) = Default::default();
        let mut open = Self { tool, starter, id, draft, versioned_at, is_new_copy, histories };
        // Release 0.1.0 left an edit that the browser had no room for in the tab's note alone.
        if noted.saved_at > open.draft.saved_at {
            open.set_text(store, &noted.text);
        }
        store.note_open_in_tab(tool, &open.id, &open.draft);
        open
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn draft(&self) -> &SavedDraft {
        &self.draft
    }

    /// The earlier texts that differ from the present one, newest first.
    pub fn versions(&self, store: &Store) -> Vec<Version> {
        let mut versions = store.versions(self.tool, &self.id).0;
        versions.retain(|version| version.text != self.draft.text);
        versions
    }

    /// Once after a change has gone into a copy, the copy's label.
    pub fn take_new_copy(&mut self, store: &Store) -> Option<String> {
        let drafts = mem::take(&mut self.is_new_copy).then(|| store.drafts(self.tool))?;
        drafts.into_iter().find(|listed| listed.id == self.id).map(|listed| listed.label)
    }

    /// Opens `text` as a new file, which becomes a draft once it is changed.
    pub fn open_text(&mut self, store: &mut Store, history: &mut History, text: &str) {
        self.leave(store, history);
        let new = new_file(store, text);
        self.enter(store, history, new);
    }

    /// Opens a draft, with the undo history that it had in this tab.
    pub fn open_draft(&mut self, store: &mut Store, history: &mut History, id: &str) {
        self.set_text(store, history.present());
        if let Some(draft) = store.draft(self.tool, id) {
            self.leave(store, history);
            self.enter(store, history, (id.into(), draft));
        }
    }

    /// Deletes a draft and its versions for good. If it is the open one, another takes its place.
    pub fn delete(&mut self, store: &mut Store, history: &mut History, id: &str) {
        store.delete(self.tool, id);
        self.histories.remove(id);
        if id == self.id {
            let next = newest(store, self.tool, self.starter);
            self.enter(store, history, next);
        }
    }

    /// Saves an edit. The text before it is kept as a version if this is the first edit since the
    /// draft was opened, the first for some minutes, or a sweeping one.
    pub fn set_text(&mut self, store: &mut Store, text: &str) {
        if text == self.draft.text {
            return;
        }
        let now = store.browser().now();
        let is_due = self.versioned_at.is_none_or(|then| now - then >= VERSION_MILLIS);
        let before = (is_due || is_sweeping(&self.draft.text, text))
            .then(|| Version { text: self.draft.text.clone(), saved_at: self.draft.saved_at });
        self.save(store, |draft| draft.set_text(text));
        if let Some(before) = before.filter(|before| !before.text.trim().is_empty()) {
            store.add_versions(self.tool, &self.id, vec![before]);
            self.versioned_at = Some(now);
        }
    }

    /// Goes back to an earlier text, as one step of undo. The present one is kept as a version.
    pub fn go_back(&mut self, store: &mut Store, history: &mut History, text: &str) {
        self.set_text(store, history.present());
        self.versioned_at = None;
        history.record(text.into(), None);
        self.set_text(store, text);
    }

    /// Makes the present text the baseline.
    pub fn pin(&mut self, store: &mut Store) {
        let SavedDraft { name, text, .. } = self.draft.clone();
        self.set_baseline(store, Some(Baseline { name, text, pinned_at: store.browser().now() }));
    }

    pub fn unpin(&mut self, store: &mut Store) {
        self.set_baseline(store, None);
    }

    pub fn plan_day(&mut self, store: &mut Store, change: impl FnOnce(&mut DayPlan)) {
        self.save(store, |draft| change(&mut draft.day));
    }

    /// A baseline that is let go of is kept as a version.
    fn set_baseline(&mut self, store: &mut Store, mut baseline: Option<Baseline>) {
        self.save(store, |draft| mem::swap(&mut draft.baseline, &mut baseline));
        if let Some(Baseline { text, pinned_at, .. }) = baseline {
            store.add_versions(self.tool, &self.id, vec![Version { text, saved_at: pinned_at }]);
        }
    }

    fn save(&mut self, store: &mut Store, change: impl FnOnce(&mut SavedDraft)) {
        let now = store.browser().now();
        let created_at = match store.draft(self.tool, &self.id) {
            Some(stored) if stored == self.draft => stored.created_at(),
            // Another tab has changed this draft: go on in a copy, so that neither is lost.
            Some(_) => {
                let original = mem::replace(&mut self.id, store.browser().new_id());
                store.add_versions(self.tool, &self.id, store.versions(self.tool, &original).0);
                (self.is_new_copy, self.versioned_at) = (true, None);
                now
            }
            None => now,
        };
        change(&mut self.draft);
        (self.draft.created_at, self.draft.saved_at) = (Some(created_at), now);
        store.save(self.tool, &self.id, &self.draft);
        store.note_open_in_tab(self.tool, &self.id, &self.draft);
    }

    fn leave(&mut self, store: &mut Store, history: &mut History) {
        self.set_text(store, history.present());
        history.end_gesture();
        self.histories.insert(self.id.clone(), mem::take(history));
    }

    fn enter(&mut self, store: &Store, history: &mut History, (id, draft): (String, SavedDraft)) {
        *history = self.histories.remove(&id).unwrap_or_else(|| History::new(draft.text.clone()));
        // What another tab has done to it meanwhile is one more step.
        history.record(draft.text.clone(), None);
        store.note_open_in_tab(self.tool, &id, &draft);
        (self.id, self.draft, self.versioned_at) = (id, draft, None);
    }
}

fn newest(store: &Store, tool: &str, starter: &str) -> (String, SavedDraft) {
    let newest = store.drafts(tool).into_iter().next();
    newest.map_or_else(|| new_file(store, starter), |listed| (listed.id, listed.draft))
}

fn new_file(store: &Store, text: &str) -> (String, SavedDraft) {
    // An editor reports every line ending as a line feed.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let draft = SavedDraft::new(UNTITLED.into(), text, store.browser().now());
    (store.browser().new_id(), draft.named())
}
