//! Lists of entries, and the buttons that lengthen and shorten them.

use augury_author::{KeyPath, draft::Value};
use augury_stage::{Glyph, Icon, icons};
use leptos::prelude::*;

use crate::source::Source;

/// Draws `item` with the path of each entry of the list at `path`.
#[component]
pub fn Each(path: KeyPath, #[prop(into)] item: Callback<KeyPath, AnyView>) -> impl IntoView {
    let (source, list) = (Source::expect(), path.clone());
    let length = Memo::new(move |_| {
        source.read(|file| file.get(&list).map_or(0, |list| list.items().len()))
    });
    view! {
        <For
            each=move || 0..length.get()
            key=|index| *index
            children=move |index| item.run(path.index(index))
        />
    }
}

/// What is added to a list.
#[derive(Clone, Copy)]
pub enum NewItem {
    /// A fragment of YAML.
    Fixed(&'static str),
    /// Made from the file and the list's path.
    Fitted(fn(&Value, &KeyPath) -> Value),
}

impl From<&'static str> for NewItem {
    fn from(yaml: &'static str) -> Self {
        Self::Fixed(yaml)
    }
}

/// Adds `template` to the list at `path`.
#[component]
pub fn AddButton(
    path: KeyPath,
    label: &'static str,
    #[prop(into)] template: NewItem,
) -> impl IntoView {
    let source = Source::expect();
    let item = move |file: &Value, list: &KeyPath| match template {
        NewItem::Fixed(yaml) => Value::parse(yaml).unwrap_or_default(),
        NewItem::Fitted(make) => make(file, list),
    };
    let add = move |_| source.edit(|file| file.push(&path, item(file, &path)));
    view! { <button class="button quiet" on:click=add><Icon icon=icons::LuPlus />{label}</button> }
}

#[component]
pub fn RemoveButton(path: KeyPath, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let source = Source::expect();
    view! { <IconButton icon=icons::LuTrash2 label on:click=move |_| source.edit(|file| file.remove(&path)) /> }
}

#[component]
pub fn IconButton(
    icon: Glyph,
    #[prop(into)] label: Signal<String>,
    // Props, because a signal given as `attr:` may be read after its view has been rebuilt.
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional, into)] expanded: MaybeProp<bool>,
) -> impl IntoView {
    let expanded = move || expanded.get().map(|expanded| expanded.to_string());
    view! {
        <button class="button quiet" aria-label=label title=label disabled=disabled aria-expanded=expanded>
            <Icon icon />
        </button>
    }
}

/// Names the keys at `path` that the form around it does not show, and so leaves alone.
#[component]
pub fn OtherKeys(path: KeyPath, shown: &'static [&'static str]) -> impl IntoView {
    let source = Source::expect();
    let others = Memo::new(move |_| {
        let entry = source.get(&path).unwrap_or_default();
        let keys = entry.entries().iter().map(|entry| entry.0.as_str());
        keys.filter(|key| !shown.contains(key)).collect::<Vec<_>>().join(", ")
    });
    view! {
        <Show when=move || !others.read().is_empty()>
            <p class="other-keys">"Also set in the YAML: " <code>{others}</code></p>
        </Show>
    }
}
