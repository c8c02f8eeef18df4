//! Which file a tool has open, and its saving as a draft on every edit.

use augury_author::{
    KeyPath,
    draft::{link, saved::SavedDraft},
};
use leptos::prelude::*;

use super::{address, drafts::Drafts};
use crate::source::Source;

const UNSAVED: &str =
    "This browser has no room for the draft. Download it, or delete older drafts under Open.";

/// A file to start from.
#[derive(Clone, Copy)]
pub struct Starter {
    pub name: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy)]
pub struct Files {
    pub source: Source,
    /// The file came in a link, and has not been edited since.
    pub is_from_link: RwSignal<bool>,
    /// Something that went wrong outside the file's text.
    pub notice: RwSignal<Option<String>>,
    pub(super) starters: &'static [Starter],
    pub(super) drafts: Drafts,
    /// Where the draft is saved.
    key: StoredValue<String>,
    /// The text as it was opened or last saved.
    settled: StoredValue<String>,
}

impl Files {
    /// Opens the shared link, or else what this tab had open, the newest draft or the first
    /// starter. Provides the [`Source`] as context.
    pub fn provide(tool: &'static str, starters: &'static [Starter]) -> Self {
        let drafts = Drafts { tool };
        let (key, text) = match drafts.open_in_tab().or_else(|| drafts.list().into_iter().next()) {
            Some((key, draft)) => (key, draft.text),
            None => (drafts.new_key(), starters.first().map_or("", |first| first.text).into()),
        };
        let source = Source::new(text.clone());
        let (key, settled) = (StoredValue::new(key), StoredValue::new(text));
        let (is_from_link, notice) = Default::default();
        let files = Self { source, is_from_link, notice, starters, drafts, key, settled };
        provide_context(source);
        provide_context(files);

        let address = address::follow();
        files.open_link(&address.get_untracked());
        Effect::watch(move || address.get(), move |address, _, _| files.open_link(address), false);
        Effect::new(move || files.save(source.text.get()));
        Effect::new(move || {
            if !is_from_link.get() {
                address::drop_link();
            }
        });
        files
    }

    /// Opens `text` as a new file, which becomes a draft once it is edited.
    pub fn open(self, text: String) {
        self.open_draft(self.drafts.new_key(), text);
    }

    /// The texts of this tool's drafts, newest first.
    pub fn draft_texts(self) -> impl Iterator<Item = String> {
        self.drafts.list().into_iter().map(|(_, draft)| draft.text)
    }

    pub fn name(self) -> String {
        let name = self.source.text_at(&KeyPath::of("name"));
        if name.is_empty() { "Untitled".into() } else { name }
    }

    /// The name and text of each other draft, and then of each starter.
    pub fn others(self) -> Vec<(String, String)> {
        let drafts =
            self.drafts.list().into_iter().filter(|(key, _)| *key != *self.key.read_value());
        let drafts = drafts.map(|(_, draft)| (format!("{} (draft)", draft.name), draft.text));
        drafts.chain(self.starters.iter().map(|one| (one.name.into(), one.text.into()))).collect()
    }

    /// The name as a download's, less its extension.
    pub fn file_stem(self) -> String {
        let name = self.name().to_lowercase();
        let words: Vec<_> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
        if words.is_empty() { self.drafts.tool.into() } else { words.join("-") }
    }

    pub(super) fn open_draft(self, key: String, text: String) {
        // A text area reports every line ending as a line feed.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        self.key.set_value(key);
        self.settled.set_value(text.clone());
        self.is_from_link.set(false);
        self.notice.set(None);
        self.source.open(text);
    }

    fn open_link(self, address: &address::Address) {
        match address.link.as_deref().filter(|_| address.tool == self.drafts.tool).map(link::decode)
        {
            Some(Ok(text)) => {
                self.open(text);
                self.is_from_link.set(true);
            }
            Some(Err(error)) => self.notice.set(Some(error.to_string())),
            None => {}
        }
    }

    fn save(self, text: String) {
        let draft = SavedDraft::new(untrack(|| self.name()), text, js_sys::Date::now());
        let settled = self.settled.get_value();
        if draft.text != settled {
            // Another tab has changed this draft: go on in a copy, so that neither is lost.
            if self.drafts.get(&self.key.read_value()).is_some_and(|saved| saved.text != settled) {
                self.key.set_value(self.drafts.new_key());
            }
            let is_saved = self.drafts.save(&self.key.read_value(), &draft);
            if is_saved {
                self.settled.set_value(draft.text.clone());
            }
            self.notice.set((!is_saved).then(|| UNSAVED.into()));
            self.is_from_link.set(false);
        }
        self.drafts.note_open_in_tab(&self.key.read_value(), &draft);
    }
}
