//! Open, undo, versions, download and share.

use augury_author::draft::link;
use augury_stage::{Icon, icons};
use leptos::{ev, prelude::*, task::spawn_local_scoped_with_cancellation as spawn};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;

use super::{Files, Menu, OpenMenu, VersionsMenu, address, download, undo::UndoButtons};

#[component]
pub(super) fn Toolbar(files: Files, children: Children) -> impl IntoView {
    let save = move |_| download(&format!("{}.yaml", files.file_stem()), &files.source.text.read());
    view! {
        <div class="toolbar">
            <OpenMenu files label="Open" />
            <UndoButtons />
            <VersionsMenu files label="Versions" />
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
fn Share(files: Files) -> impl IntoView {
    let url = Memo::new(move |_| {
        link::encode(&files.source.text.read()).map(|link| address::of_link(files.tool, &link))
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
