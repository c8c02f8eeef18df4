//! A tool's open draft, joined to the text that its editors change.

use augury_author::{
    draft::{History, link},
    workspace::{ListedDraft, OpenDraft, Starter, Store},
};
use leptos::prelude::*;

use super::{Notice, Workspace, address};
use crate::source::Source;

/// There is one for each tool, and it lasts as long as the page.
#[derive(Clone, Copy)]
pub struct Files {
    pub source: Source,
    /// The file came in a link, and has not been edited since.
    pub is_from_link: RwSignal<bool>,
    pub notice: RwSignal<Option<Notice>>,
    pub starters: &'static [Starter],
    pub(super) tool: &'static str,
    pub(super) workspace: Workspace,
    open: RwSignal<OpenDraft>,
}

impl Files {
    /// Provides the tool's files and its [`Source`] as context.
    pub fn provide(tool: &'static str, starters: &'static [Starter]) -> Self {
        let workspace = Workspace::expect();
        let files = workspace.keep(tool, || Self::new(workspace, tool, starters));
        provide_context(files.source);
        provide_context(files);
        files
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Opens the shared link, or else what this tab had open, the newest draft or a starter.
    fn new(workspace: Workspace, tool: &'static str, starters: &'static [Starter]) -> Self {
        let starter = starters.first().map_or("", |first| first.text);
        let open = workspace.change(|store| OpenDraft::resume(store, tool, starter));
        let (source, open) = (Source::new(open.draft().text.clone()), RwSignal::new(open));
        let (is_from_link, notice) = Default::default();
        let files = Self { source, is_from_link, notice, starters, tool, workspace, open };

        let address = address::follow();
        files.open_link(&address.get_untracked());
        Effect::watch(move || address.get(), move |address, _, _| files.open_link(address), false);
        Effect::new(move || {
            let text = source.text.get();
            if open.read_untracked().draft().text != text {
                files.change(|open, store| open.set_text(store, &text));
            }
        });
        Effect::new(move || {
            if !is_from_link.get() {
                address::drop_link(tool);
            }
        });
        files
    }

    /// State of this tool that outlives its tabs, a playtest and a visit to another tool.
    pub fn keep<T: Copy + Send + Sync + 'static>(self, make: impl FnOnce() -> T) -> T {
        self.workspace.keep(self.tool, make)
    }

    /// Something read from the open draft, which changes only when its value does.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&OpenDraft, &Store) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.workspace.read(|store| read(&self.open.read(), store)))
    }

    /// Changes the open draft, and says so if another tab has forced the change into a copy.
    pub fn change(self, change: impl FnOnce(&mut OpenDraft, &mut Store)) {
        let copy = self.workspace.change_quietly(|store| {
            let mut open = self.open.write();
            change(&mut open, store);
            open.take_new_copy(store)
        });
        if let Some(label) = copy {
            self.notice.set(Some(Notice::News(format!(
                "Another tab changed this draft, so your change went into a copy, “{label}”. Both are kept."
            ))));
        }
        self.is_from_link.maybe_update(std::mem::take);
        self.workspace.note_work();
    }

    /// Opens `text` as a new file, which becomes a draft once it is edited.
    pub fn open(self, text: &str) {
        self.switch(|open, store, history| open.open_text(store, history, text));
    }

    pub(super) fn open_draft(self, id: &str) {
        self.switch(|open, store, history| open.open_draft(store, history, id));
    }

    pub(super) fn delete(self, id: &str) {
        self.with_history(|open, store, history| open.delete(store, history, id));
    }

    /// Goes back to an earlier text of the open draft.
    pub fn go_back(self, text: &str) {
        self.change(|open, store| open.go_back(store, &mut self.source.history.write(), text));
    }

    /// This tool's drafts, the latest change first.
    pub fn drafts(self) -> Vec<ListedDraft> {
        self.workspace.read(|store| store.drafts(self.tool))
    }

    pub fn draft_texts(self) -> impl Iterator<Item = String> {
        self.drafts().into_iter().map(|listed| listed.draft.text)
    }

    /// The name as a download's, less its extension.
    pub fn file_stem(self) -> String {
        let name = self.open.read_untracked().draft().name.to_lowercase();
        let words: Vec<_> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
        if words.is_empty() { self.tool.into() } else { words.join("-") }
    }

    pub fn report(self, problem: impl ToString) {
        self.notice.set(Some(Notice::Problem(problem.to_string())));
    }

    fn switch(self, switch: impl FnOnce(&mut OpenDraft, &mut Store, &mut History)) {
        self.notice.set(None);
        self.with_history(switch);
    }

    /// For what may put another draft, and so another history, in this one's place.
    fn with_history(self, change: impl FnOnce(&mut OpenDraft, &mut Store, &mut History)) {
        let is_another = self.workspace.change(|store| {
            let mut open = self.open.write();
            let before = open.id().to_owned();
            change(&mut open, store, &mut self.source.history.write());
            open.id() != before
        });
        if is_another {
            self.is_from_link.set(false);
            self.source.opened.update(|count| *count += 1);
        }
    }

    fn open_link(self, address: &address::Address) {
        match address.link.as_deref().filter(|_| address.tool == self.tool).map(link::decode) {
            Some(Ok(text)) => {
                self.open(&text);
                self.is_from_link.set(true);
            }
            Some(Err(error)) => self.report(error),
            None => {}
        }
    }
}
