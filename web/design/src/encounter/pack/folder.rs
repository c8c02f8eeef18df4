//! Where a pack comes from: this release, or a folder on the user's disk.

use std::{collections::BTreeMap, sync::Arc};

use augury_author::{
    Diagnostics, KeyPath,
    draft::Value,
    folder::content_paths,
    limits::{IMPORT_BYTES, PACK_FILES},
    pack::{Pack, PackFiles},
};
use augury_sim::content::Content;
use augury_stage::{Icon, files::picked_files, icons};
use include_dir::{Dir, include_dir};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};
use web_sys::File;

use super::{OpenPack, warnings::Warnings};
use crate::frame::{Files, read_file};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../public/content/campaign");

pub(super) fn shipped() -> Arc<Content> {
    let (mut files, mut folders) = (PackFiles::new(), vec![&SHIPPED]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let texts =
            folder.files().filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
        files.extend(
            texts
                .filter(|(path, _)| Pack::reads(path))
                .map(|(path, text)| (path.into(), text.into())),
        );
    }
    load(&files).expect("the shipped pack is checked by the tests").0
}

/// Modes differ only in what happens between fights, so any will do.
fn load(files: &PackFiles) -> Result<(Arc<Content>, Diagnostics), String> {
    let mut pack = Pack::load("", files).map_err(|faults| faults.to_string())?;
    Ok((pack.modes.pop_first().unwrap_or_default().1.into(), pack.warnings))
}

/// The folder's content, and the pack's warnings.
async fn read_folder(picked: Vec<File>) -> Result<(Arc<Content>, Diagnostics), String> {
    let inside = |file: File| {
        let path = js_sys::Reflect::get(&file, &"webkitRelativePath".into()).ok()?.as_string()?;
        Some((path.split_once('/')?.1.to_owned(), file))
    };
    let picked: BTreeMap<_, _> = picked.into_iter().filter_map(inside).collect();
    let mut files = PackFiles::new();
    // One file past the limit is enough for the pack to be refused.
    for path in content_paths(picked.keys().map(String::as_str)).into_iter().take(PACK_FILES + 1) {
        // A report or an export may be larger than a pack's file, and is passed over once read.
        files.insert(path.into(), read_file(&picked[path], IMPORT_BYTES).await?);
    }
    load(&files)
}

#[component]
pub(super) fn Folder() -> impl IntoView {
    let (pack, files) = (OpenPack::expect(), Files::expect());
    let is_shipped = RwSignal::new(*pack.get_untracked() == *shipped());
    let warnings = RwSignal::new(Diagnostics::default());
    let open = move |content: Arc<Content>| {
        // Reading a pack again keeps the matchup, which is how its author sees an edit's effect.
        let named = files.source.text_at(&KeyPath::of("pack"));
        let wanted = if named.is_empty() { pack.get().title.clone() } else { named };
        if wanted != content.title {
            files.open(&first_matchup(&content));
        }
        files.notice.set(None);
        pack.set(content);
    };
    let pick = move |event| {
        let picked = picked_files(&event);
        spawn(async move {
            match read_folder(picked).await {
                Ok((content, found)) => {
                    untrack(|| open(content));
                    is_shipped.set(false);
                    warnings.set(found);
                }
                Err(cause) => files.report(cause),
            }
        });
    };
    let go_back = move |_| {
        open(shipped());
        is_shipped.set(true);
        warnings.set(Diagnostics::default());
    };
    view! {
        <div class="row">
            <h3 class="pack-title">{move || pack.read().title.clone()}</h3>
            <button class="button quiet" hidden=is_shipped on:click=go_back>"Use the shipped pack"</button>
            <label class="button file-button">
                <Icon icon=icons::LuFolderOpen />
                "Open a pack's folder"
                {view! { <input class="visually-hidden" type="file" on:change=pick /> }.attr("webkitdirectory", true)}
            </label>
        </div>
        <Warnings warnings />
    }
}

fn first_matchup(content: &Content) -> String {
    let mut file = Value::Null;
    file.set(&KeyPath::of("name"), Value::text(&content.title));
    file.set(&KeyPath::of("pack"), Value::text(&content.title));
    let first = content.battles.keys().next().cloned().unwrap_or_default();
    file.set(&KeyPath::of("encounter"), Value::Text(first));
    file.to_yaml()
}
