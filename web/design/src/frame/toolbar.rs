//! Open, undo, download and share.

use augury_author::{
    draft::{History, link, saved::SavedDraft},
    limits::FILE_BYTES,
};
use augury_stage::{Icon, browser::forget, icons};
use leptos::{ev, prelude::*, task::spawn_local_scoped_with_cancellation as spawn};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;

use super::{Files, Menu, Starter, address, download, picked_files, read_file};
use crate::form::IconButton;

#[component]
pub(super) fn Toolbar(files: Files, children: Children) -> impl IntoView {
    let history = files.source.history;
    // One history serves the forms, the map and the text, so the browser's own is bypassed.
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        let step = match event.key().to_lowercase().as_str() {
            "z" if is_command && !event.shift_key() => History::undo,
            "z" | "y" if is_command => History::redo,
            _ => return,
        };
        event.prevent_default();
        history.update(step);
    });
    on_cleanup(move || listener.remove());
    let save = move |_| download(&format!("{}.yaml", files.file_stem()), &files.source.text.read());
    let is_open = RwSignal::new(false);
    Effect::watch(move || files.source.opened.get(), move |_, _, _| is_open.set(false), false);
    view! {
        <div class="toolbar">
            <Menu label="Open" icon=icons::LuFolderOpen is_open><Open files /></Menu>
            <IconButton
                icon=icons::LuUndo2
                label="Undo"
                attr:disabled=move || !history.read().can_undo()
                attr:data-repeatable=""
                on:click=move |_| history.update(History::undo)
            />
            <IconButton
                icon=icons::LuRedo2
                label="Redo"
                attr:disabled=move || !history.read().can_redo()
                attr:data-repeatable=""
                on:click=move |_| history.update(History::redo)
            />
            <button class="button quiet" on:click=save>
                <Icon icon=icons::LuDownload />
                <span>"Download"</span>
            </button>
            <Menu label="Share" icon=icons::LuLink><Share files /></Menu>
            {children()}
        </div>
    }
}

#[component]
pub fn Open(files: Files) -> impl IntoView {
    let drafts = RwSignal::new(files.drafts.list());
    let starter = move |&Starter { name, text }| {
        view! { <li><button class="button quiet" on:click=move |_| files.open(text.into())>{name}</button></li> }
    };
    let draft = move |(key, SavedDraft { name, text, saved_at, .. }): (String, SavedDraft)| {
        let key = StoredValue::new(key);
        let saved = js_sys::Date::new(&saved_at.into());
        let saved = saved.to_locale_string("default", &js_sys::Object::new()).as_string();
        let is_asked = RwSignal::new(false);
        let delete = move |_| {
            forget(&key.read_value());
            drafts.set(files.drafts.list());
        };
        let label = format!("Delete {name}");
        view! {
            <li>
                <button class="button quiet" on:click=move |_| files.open_draft(key.get_value(), text.clone())>
                    <span>{name} <small>{saved}</small></span>
                </button>
                <button class="button danger" hidden=move || !is_asked.get() on:click=delete>"Delete"</button>
                <IconButton icon=icons::LuTrash2 label on:click=move |_| is_asked.update(|asked| *asked = !*asked) />
            </li>
        }
    };
    let pick = move |event| {
        let Some(file) = picked_files(&event).pop() else { return };
        spawn(async move {
            match read_file(&file, FILE_BYTES).await {
                Ok(text) => files.open(text),
                Err(cause) => files.notice.set(Some(cause)),
            }
        });
    };
    view! {
        <h2 class="eyebrow">"Start from"</h2>
        <ul class="menu-list starters">{files.starters.iter().map(starter).collect_view()}</ul>
        <label class="button file-button">
            <Icon icon=icons::LuUpload />
            "Open a file"
            <input class="visually-hidden" type="file" accept=".yaml,.yml,.json" on:change=pick />
        </label>
        <h2 class="eyebrow">"Your drafts"</h2>
        <Show
            when=move || !drafts.read().is_empty()
            fallback=|| view! { <p class="dim small">"Whatever you edit is kept here, in this browser."</p> }
        >
            <ul class="menu-list">{move || drafts.get().into_iter().map(draft).collect_view()}</ul>
        </Show>
    }
}

#[component]
fn Share(files: Files) -> impl IntoView {
    let url = Memo::new(move |_| {
        link::encode(&files.source.text.read())
            .map(|link| address::of_link(files.drafts.tool, &link))
    });
    let copied = RwSignal::new(None);
    let copy = move |_| {
        let Ok(url) = url.get() else { return };
        let written = window().navigator().clipboard().write_text(&url);
        spawn(async move { copied.set(JsFuture::from(written).await.ok().map(|_| url)) });
    };
    let select_all = |event: ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let is_copied = move || copied.get().is_some_and(|copied| Ok(copied) == url.get());
    view! {
        <label class="field">
            <span>"Link"</span>
            <input
                readonly
                prop:value=move || url.get().unwrap_or_default()
                on:focus=select_all
            />
        </label>
        // Browsers have a clipboard only on https and localhost.
        <button class="button" hidden=!window().is_secure_context() on:click=copy>
            {move || if is_copied() { "Copied" } else { "Copy the link" }}
        </button>
        <p class="dim small">
            {move || match url.get() {
                Ok(_) => "The whole file is in the link. Nothing is uploaded.".into(),
                Err(error) => error.to_string(),
            }}
        </p>
    }
}
