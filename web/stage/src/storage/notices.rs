//! News of moves that did not count, kept for each run until the player has dismissed it.

use std::collections::BTreeMap;

use augury_sim::protocol::predictor::Notice;
use leptos::prelude::*;
use uuid::Uuid;

use crate::browser::{forget, recall, remember, remembered_keys};

const PREFIX: &str = "augury.notice.";

/// Reactive, and the same after a reload.
#[derive(Clone, Copy)]
pub struct NoticeStore(RwSignal<BTreeMap<Uuid, Notice>>);

impl NoticeStore {
    pub fn load() -> Self {
        let stored = |key: String| Some((key.strip_prefix(PREFIX)?.parse().ok()?, recall(&key)?));
        Self(RwSignal::new(remembered_keys().into_iter().filter_map(stored).collect()))
    }

    pub fn runs(self) -> Vec<Uuid> {
        self.0.read().keys().copied().collect()
    }

    pub fn of(self, run: Uuid) -> Option<Notice> {
        self.0.read().get(&run).cloned()
    }

    /// Counts in the moves of an earlier notice that the player has yet to dismiss.
    pub fn add(self, run: Uuid, mut notice: Notice) {
        let earlier = recall::<Notice>(&key(run)).or_else(|| untrack(|| self.of(run)));
        notice.dropped += earlier.map_or(0, |earlier| earlier.dropped);
        remember(&key(run), &notice);
        self.0.write().insert(run, notice);
    }

    pub fn dismiss(self, run: Uuid) {
        forget(&key(run));
        self.0.write().remove(&run);
    }
}

fn key(run: Uuid) -> String {
    format!("{PREFIX}{run}")
}
