//! The buttons that back up and restore everything in the designer.

use augury_author::workspace::{BACKUP_BYTES, Store};
use augury_stage::{Icon, icons};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};

use super::{Files, Notice, Workspace, download, picked_files, read_file, storage};

#[component]
pub(super) fn BackUpButton() -> impl IntoView {
    let workspace = Workspace::expect();
    let back_up = move |_| {
        let today = String::from(js_sys::Date::new_0().to_iso_string());
        download(&format!("augury-backup-{}.json", &today[..10]), &workspace.read(Store::back_up));
    };
    view! { <button class="button" on:click=back_up><Icon icon=icons::LuArchive />"Back up"</button> }
}

#[component]
pub(super) fn Backup(files: Files, done: Callback<()>) -> impl IntoView {
    let (workspace, is_persistent) = (files.workspace, RwSignal::new(false));
    spawn(async move { is_persistent.set(storage::is_persistent().await) });
    let restore = move |event| {
        let Some(file) = picked_files(&event).pop() else { return };
        spawn(async move {
            let restored = read_file(&file, BACKUP_BYTES).await.and_then(|text| {
                workspace.change(|store| store.restore(&text)).map_err(|error| error.to_string())
            });
            files.notice.set(Some(match restored {
                Ok(restored) if restored.without_room > 0 => Notice::Problem(restored.to_string()),
                Ok(restored) => Notice::News(restored.to_string()),
                Err(cause) => Notice::Problem(cause),
            }));
            workspace.note_work();
            done.run(());
        });
    };
    view! {
        <h2 class="eyebrow">"Everything in the designer"</h2>
        <p class="dim small">
            {move || match is_persistent.get() {
                true => "This browser has agreed to keep your work until you clear its data. ",
                false => "A browser may clear what a site keeps; Safari can after a week without a visit. ",
            }}
            "A backup is one file with every draft, party and monster."
        </p>
        <div class="backup">
            <BackUpButton />
            <label class="button file-button">
                <Icon icon=icons::LuArchiveRestore />
                "Restore a backup"
                <input class="visually-hidden" type="file" accept=".json" on:change=restore />
            </label>
        </div>
    }
}
