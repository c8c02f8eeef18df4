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

use crate::{
    route::{Route, Router, RunChoice},
    saves::Saves,
    waiting::Task,
};

#[component]
pub fn Export(run: RunSummary, task: Task) -> impl IntoView {
    let label = format!("Export {}", run.title);
    let export = move |_| {
        let name = format!("augury-{}-{}.json", run.scenario, run.sequence);
        task.run(async move {
            download(&name, &Saves::here().export(run.run_id).await?);
            Ok(())
        });
    };
    view! {
        <button class="button quiet" aria-label=label title="Export to a file" on:click=export>
            <Icon icon=icons::LuDownload />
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
