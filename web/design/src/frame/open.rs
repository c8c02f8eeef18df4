//! The menu of starters, files and drafts.

use augury_author::{
    limits::FILE_BYTES,
    workspace::{ListedDraft, Starter},
};
use augury_stage::{ConfirmButton, Icon, icons};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};

use super::{Files, Menu, backup::Backup, picked_files, read_file};
use crate::plot::figures::moment;

#[component]
pub fn OpenMenu(files: Files, label: &'static str) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let close = Callback::new(move |()| is_open.set(false));
    let starter = move |&Starter { name, text }| {
        let open = move |_| {
            files.open(text);
            close.run(());
        };
        view! { <li><button class="button quiet" on:click=open>{name}</button></li> }
    };
    view! {
        <Menu label icon=icons::LuFolderOpen is_open>
            <h2 class="eyebrow">"Start from"</h2>
            <ul class="menu-list starters">{files.starters.iter().map(starter).collect_view()}</ul>
            <OpenFile files close />
            <h2 class="eyebrow">"Your drafts"</h2>
            <Drafts files close />
            <Backup files done=close />
        </Menu>
    }
}

#[component]
fn OpenFile(files: Files, close: Callback<()>) -> impl IntoView {
    let pick = move |event| {
        let Some(file) = picked_files(&event).pop() else { return };
        spawn(async move {
            match read_file(&file, FILE_BYTES).await {
                Ok(text) => files.open(&text),
                Err(cause) => files.report(cause),
            }
            close.run(());
        });
    };
    view! {
        <label class="button file-button">
            <Icon icon=icons::LuUpload />
            "Open a file"
            <input class="visually-hidden" type="file" accept=".yaml,.yml,.json" on:change=pick />
        </label>
    }
}

#[component]
fn Drafts(files: Files, close: Callback<()>) -> impl IntoView {
    let drafts = files.memo(move |_, store| store.drafts(files.tool));
    let open_id = files.memo(|open, _| open.id().to_owned());
    let row = move |ListedDraft { id, label, draft, is_unsaved }| {
        let id = StoredValue::new(id);
        let open = move |_| {
            files.open_draft(&id.get_value());
            close.run(());
        };
        view! {
            <li>
                <button
                    class="button quiet"
                    aria-current=move || (*open_id.read() == *id.read_value()).then_some("true")
                    on:click=open
                >
                    <span>{label.clone()} <small>{moment(draft.saved_at)}</small></span>
                    {is_unsaved.then(|| view! { <span class="chip bad">"Not saved"</span> })}
                </button>
                <ConfirmButton
                    class="button quiet"
                    question=format!("Delete “{label}”?")
                    detail="Its earlier versions go with it. This cannot be undone."
                    answer="Delete"
                    on_confirm=move || files.delete(&id.get_value())
                    attr:aria-label=format!("Delete {label}")
                >
                    <Icon icon=icons::LuTrash2 />
                </ConfirmButton>
            </li>
        }
    };
    view! {
        <p class="dim small" hidden=move || !drafts.read().is_empty()>"Whatever you edit is kept here, in this browser."</p>
        <ul class="menu-list" hidden=move || drafts.read().is_empty()>
            <For
                each=move || drafts.get()
                key=|one| (one.id.clone(), one.label.clone(), one.draft.saved_at.to_bits(), one.is_unsaved)
                children=row
            />
        </ul>
    }
}
