//! The designer's drafts, in a browser that is only a few maps.

mod backup;
mod day;
mod drafts;
mod first_release;
mod full_storage;
mod versions;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
};

use augury_author::{
    draft::History,
    workspace::{Area, Browser, NoRoom, OpenDraft, Store},
};

const TOOL: &str = "encounter";
const STARTER: &str = "name: Camp\nhp: 1\n";

type Items = BTreeMap<String, String>;

/// What a browser's tabs share.
#[derive(Default)]
struct Profile {
    local: Items,
    /// In bytes, if the local storage has a limit.
    quota: Option<usize>,
    millis: f64,
    ids: u32,
}

#[derive(Clone, Default)]
struct Window {
    profile: Arc<Mutex<Profile>>,
    session: Arc<Mutex<Items>>,
}

impl Window {
    fn profile(&self) -> MutexGuard<'_, Profile> {
        self.profile.lock().unwrap()
    }

    fn with_items<R>(&self, area: Area, act: impl FnOnce(&mut Items) -> R) -> R {
        match area {
            Area::Local => act(&mut self.profile().local),
            Area::Session => act(&mut self.session.lock().unwrap()),
        }
    }

    /// Leaves no room for anything more.
    fn fill(&self) {
        let mut profile = self.profile();
        profile.quota = Some(bytes(&profile.local));
    }
}

fn bytes(items: &Items) -> usize {
    items.iter().map(|(key, value)| key.len() + value.len()).sum()
}

impl Browser for Window {
    fn keys(&self, area: Area) -> Vec<String> {
        self.with_items(area, |items| items.keys().cloned().collect())
    }

    fn get(&self, area: Area, key: &str) -> Option<String> {
        self.with_items(area, |items| items.get(key).cloned())
    }

    fn set(&self, area: Area, key: &str, value: &str) -> Result<(), NoRoom> {
        let quota = self.profile().quota.filter(|_| area == Area::Local);
        self.with_items(area, |items| {
            let mut after = items.clone();
            after.insert(key.into(), value.into());
            quota.is_none_or(|quota| bytes(&after) <= quota).then(|| *items = after).ok_or(NoRoom)
        })
    }

    fn remove(&self, area: Area, key: &str) {
        self.with_items(area, |items| items.remove(key));
    }

    /// Each look at the clock takes a millisecond.
    fn now(&self) -> f64 {
        let mut profile = self.profile();
        profile.millis += 1.0;
        profile.millis
    }

    fn new_id(&self) -> String {
        let mut profile = self.profile();
        profile.ids += 1;
        format!("id{}", profile.ids)
    }
}

/// One tab with one tool, joined up as the page joins them.
struct Tab {
    window: Window,
    store: Store,
    open: OpenDraft,
    history: History,
}

impl Tab {
    fn new() -> Self {
        Self::load(Window::default(), TOOL)
    }

    fn load(window: Window, tool: &'static str) -> Self {
        let mut store = Store::new(window.clone());
        let open = OpenDraft::resume(&mut store, tool, STARTER);
        Self { window, store, history: History::new(open.draft().text.clone()), open }
    }

    fn reload(self) -> Self {
        Self::load(self.window, TOOL)
    }

    fn second_tab(&self) -> Self {
        Self::load(Window { profile: Arc::clone(&self.window.profile), ..Window::default() }, TOOL)
    }

    fn wait_minutes(&self, minutes: u32) {
        self.window.profile().millis += f64::from(minutes) * 60_000.0;
    }

    fn write(&mut self, text: &str) -> &mut Self {
        self.history.record(text.into(), None);
        self.open.set_text(&mut self.store, text);
        self
    }

    /// Opens a new file and edits it to `text`. Gives its id.
    fn new_draft(&mut self, text: &str) -> String {
        self.open.open_text(&mut self.store, &mut self.history, "");
        self.write(text).open.id().into()
    }

    fn open(&mut self, id: &str) -> &mut Self {
        self.open.open_draft(&mut self.store, &mut self.history, id);
        self
    }

    fn delete(&mut self, id: &str) {
        self.open.delete(&mut self.store, &mut self.history, id);
    }

    fn go_back(&mut self, text: &str) {
        self.open.go_back(&mut self.store, &mut self.history, text);
    }

    fn text(&self) -> &str {
        assert_eq!(self.history.present(), self.open.draft().text);
        self.history.present()
    }

    fn labels(&self) -> Vec<String> {
        self.store.drafts(TOOL).into_iter().map(|listed| listed.label).collect()
    }

    fn texts(&self) -> Vec<String> {
        self.store.drafts(TOOL).into_iter().map(|listed| listed.draft.text).collect()
    }

    fn versions(&self) -> Vec<String> {
        self.open.versions(&self.store).into_iter().map(|version| version.text).collect()
    }
}
