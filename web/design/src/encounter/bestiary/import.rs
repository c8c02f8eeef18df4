//! Takes stat blocks by paste, drop or file, and says what became of them.

use augury_author::{limits::IMPORT_BYTES, monsters, workspace::Store};
use augury_stage::{Icon, files::picked_files, icons, words::count};
use leptos::{ev::DragEvent, prelude::*, task::spawn_local_scoped_with_cancellation as spawn};
use web_sys::File;

use crate::{
    form::Section,
    frame::{Files, Workspace, read_file},
};

#[derive(Clone, Default)]
struct ImportReport {
    added: Vec<String>,
    problems: Vec<String>,
}

impl ImportReport {
    fn take(&mut self, workspace: Workspace, file: &str, text: &str) {
        let imported = match monsters::import(file, text) {
            Ok(imported) => imported,
            Err(faults) => return self.problems.push(faults.to_string()),
        };
        self.problems.extend(imported.failures.iter().map(ToString::to_string));
        let all = imported.monsters.len();
        let added = workspace.change(|store| store.add_monsters(imported.monsters));
        workspace.note_work();
        if added.len() < all {
            self.problems.push(format!(
                "This browser has no room for {} of the {}. Delete some and import again.",
                all - added.len(),
                count(all, "monster")
            ));
        }
        self.added.extend(added);
    }

    fn render(self) -> impl IntoView {
        let added = match self.added.as_slice() {
            [] => None,
            [name] => Some(format!("{name} is in your library.")),
            names => Some(format!("{} monsters are in your library.", names.len())),
        };
        let problem = |problem| view! { <li>{problem}</li> };
        view! {
            {added.map(|added| view! { <p class="callout good"><Icon icon=icons::LuCheck />{added}</p> })}
            <ul class="callout bad import-problems" tabindex="0" hidden=self.problems.is_empty()>
                {self.problems.iter().cloned().map(problem).collect_view()}
            </ul>
        }
    }
}

/// Outlives the tab, so that a failed paste is found as it was left, with its problems.
#[derive(Clone, Copy, Default)]
struct LastImport(RwSignal<ImportReport>);

#[component]
pub fn Import(#[prop(into)] on_import: Callback<()>) -> impl IntoView {
    let workspace = Workspace::expect();
    let LastImport(last) = Files::expect().keep(LastImport::default);
    let pasted = RwSignal::new(untrack(|| workspace.read(Store::pasted)));
    let keep_pasted =
        move |text: &String| workspace.change_quietly(|store| store.set_pasted(text.clone()));
    Effect::watch(move || pasted.get(), move |text, _, _| keep_pasted(text), false);
    let report = move |latest| {
        last.set(latest);
        on_import.run(());
    };
    let import_text = move |_| {
        let mut latest = ImportReport::default();
        latest.take(workspace, "Pasted text", &pasted.read());
        // Text with a problem stays, to be mended.
        if latest.problems.is_empty() {
            pasted.set(String::new());
        }
        report(latest);
    };
    let import_files = move |files: Vec<File>| {
        spawn(async move {
            let mut latest = ImportReport::default();
            for file in files {
                match read_file(&file, IMPORT_BYTES).await {
                    Ok(text) => latest.take(workspace, &file.name(), &text),
                    Err(cause) => latest.problems.push(cause),
                }
            }
            report(latest);
        });
    };
    // Dropped text is left to the text area.
    let on_drop = move |event: DragEvent| {
        if let Some(list) =
            event.data_transfer().and_then(|data| data.files()).filter(|list| list.length() > 0)
        {
            event.prevent_default();
            import_files((0..list.length()).filter_map(|n| list.get(n)).collect());
        }
    };
    view! {
        <Section title="Import">
            <div class="stack import" on:dragover=|event| event.prevent_default() on:drop=on_drop>
                <label class="field">
                    <span>"Stat block"</span>
                    <textarea
                        rows="3"
                        spellcheck="false"
                        placeholder="Paste stat blocks, or drop a text, 5e-bits or Improved Initiative file."
                        bind:value=pasted
                    />
                </label>
                <div class="row">
                    <button class="button" disabled=move || pasted.read().trim().is_empty() on:click=import_text>
                        <Icon icon=icons::LuImport />
                        "Import"
                    </button>
                    <label class="button quiet file-button">
                        <Icon icon=icons::LuUpload />
                        "Import files"
                        <input class="visually-hidden" type="file" multiple on:change=move |event| import_files(picked_files(&event)) />
                    </label>
                </div>
            </div>
            <div class="stack" role="status">{move || last.get().render()}</div>
        </Section>
    }
}
