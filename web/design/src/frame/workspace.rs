//! What lasts as long as the page does, whichever tool and tab are on show.

use std::{
    any::{Any, TypeId},
    collections::HashMap,
};

use augury_author::workspace::Store;
use leptos::{ev, prelude::*};

use super::storage::{self, ThisBrowser};

type Kept = HashMap<(&'static str, TypeId), Box<dyn Any + Send + Sync>>;

#[derive(Clone, Copy)]
pub struct Workspace {
    store: StoredValue<Store>,
    /// Fires for every change but typing, which lists of drafts need not follow key by key.
    changed: Trigger,
    pub has_unsaved: RwSignal<bool>,
    has_work: RwSignal<bool>,
    page: StoredValue<Owner>,
    kept: StoredValue<Kept>,
}

impl Workspace {
    pub(super) fn provide() {
        let (changed, has_unsaved, has_work, kept) = Default::default();
        let store = StoredValue::new(Store::new(ThisBrowser));
        let page = StoredValue::new(Owner::new());
        let workspace = Self { store, changed, has_unsaved, has_work, page, kept };
        provide_context(workspace);
        window_event_listener(ev::storage, move |_| workspace.change(Store::retry));
        window_event_listener(ev::beforeunload, move |event| {
            if workspace.has_unsaved.get_untracked() {
                event.prevent_default();
            }
        });
        // A visitor who only looks, or plays a link, is not asked anything.
        Effect::new(move || {
            if workspace.has_work.get() {
                storage::ask_to_persist()
            }
        });
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// A tool's one value of this type, which `make` makes on first use. Its signals and effects
    /// belong to the page, so they outlive the component that asked.
    pub fn keep<T: Copy + Send + Sync + 'static>(
        self,
        tool: &'static str,
        make: impl FnOnce() -> T,
    ) -> T {
        let key = (tool, TypeId::of::<T>());
        let kept = self.kept.read_value().get(&key).and_then(|kept| kept.downcast_ref().copied());
        kept.unwrap_or_else(|| {
            let made = self.page.get_value().with(|| untrack(make));
            self.kept.write_value().insert(key, Box::new(made));
            made
        })
    }

    /// A reactive caller runs again after each [`Self::change`], and each write by another tab.
    pub fn read<R>(self, read: impl FnOnce(&Store) -> R) -> R {
        self.changed.track();
        read(&self.store.read_value())
    }

    pub fn change<R>(self, change: impl FnOnce(&mut Store) -> R) -> R {
        let result = self.change_quietly(change);
        self.changed.notify();
        result
    }

    pub fn change_quietly<R>(self, change: impl FnOnce(&mut Store) -> R) -> R {
        let result = change(&mut self.store.write_value());
        let has_unsaved = self.store.read_value().has_unsaved();
        self.has_unsaved.maybe_update(|shown| std::mem::replace(shown, has_unsaved) != has_unsaved);
        result
    }

    /// The user has stored something that is worth protecting.
    pub fn note_work(self) {
        self.has_work.maybe_update(|has_work| !std::mem::replace(has_work, true));
    }
}
