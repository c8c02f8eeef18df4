//! A run out to a file, and back in from one.

use augury_sim::protocol::{RunSummary, SavedRun, predictor::Failure};
use augury_stage::{
    Icon,
    files::{download, picked_files},
    icons,
};
use leptos::{ev, prelude::*};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::saved::RunList;
use crate::{
    route::{Route, Router, RunChoice},
    saves::Saves,
    waiting::Task,
};

/// Waits while the run `is_saving`, since the file would lack its last moves.
#[component]
pub fn Export(run: RunSummary, is_saving: Memo<bool>, list: RunList) -> impl IntoView {
    let RunSummary { run_id, scenario, title, sequence, exportable, .. } = run;
    Effect::new(move || {
        if list.to_export.get() == Some(run_id) && !is_saving.get() {
            list.to_export.set(None);
            let name = format!("augury-{scenario}-{sequence}.json");
            // A run that cannot be exported is asked for too, so that its refusal says why.
            list.task.run(async move {
                download(&name, &Saves::here().export(run_id).await?);
                Ok(())
            });
        }
    });
    let (icon, hint) = match exportable {
        true => (icons::LuDownload, "Export to a file"),
        false => (icons::LuLock, "It can be exported once it has ended"),
    };
    view! {
        <button
            class="button quiet"
            aria-label=format!("Export {title}")
            title=hint
            on:click=move |_| list.to_export.set(Some(run_id))
        >
            <Icon icon />
        </button>
    }
}

#[component]
pub fn Import(task: Task) -> impl IntoView {
    let router = expect_context::<Router>();
    let import = move |event: ev::Event| {
        let Some(file) = picked_files(&event).pop() else { return };
        task.run(async move {
            let run = Saves::here().import(read(file).await?).await?;
            let opened = Route::play(&run.scenario, RunChoice::Saved(run.run_id));
            // The list is where an unverified run is marked as such.
            router.go(if run.verified { opened } else { Route::Home });
            Ok(())
        });
    };
    view! {
        <label class="button file-button">
            <Icon icon=icons::LuUpload />
            "Import a run"
            <input class="visually-hidden" type="file" accept=".json,application/json" on:change=import />
        </label>
    }
}

async fn read(file: File) -> Result<String, Failure> {
    if file.size() > SavedRun::MAX_BYTES as f64 {
        let limit = SavedRun::MAX_BYTES >> 20;
        return Err(Failure::Refused(format!("This is not a saved run: it is over {limit} MiB.")));
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    text.ok_or_else(|| Failure::Refused("This file cannot be read.".into()))
}
