//! The player's runs, the last played first.

use augury_sim::protocol::{RunPage, RunSummary, Scenario};
use augury_stage::session::Connection;
use leptos::prelude::*;
use uuid::Uuid;

use super::{row::Row, transfer::Import};
use crate::{
    saves::Saves,
    waiting::{Task, loading, reloaded},
};

const ROWS_AT_FIRST: usize = 4;

/// What the rows share. It outlives them, since the list is fetched again as moves arrive.
#[derive(Clone, Copy)]
pub struct RunList {
    pub task: Task,
    /// Has the list fetched again.
    pub changed: Trigger,
    /// The run to export once all its moves are saved.
    pub to_export: RwSignal<Option<Uuid>>,
    campaigns: StoredValue<Vec<Scenario>>,
    rows: RwSignal<usize>,
}

#[component]
pub fn SavedRuns(campaigns: Vec<Scenario>) -> impl IntoView {
    let connection = expect_context::<Connection>();
    let list = RunList {
        task: Task::default(),
        changed: Trigger::new(),
        to_export: RwSignal::default(),
        campaigns: StoredValue::new(campaigns),
        rows: RwSignal::new(ROWS_AT_FIRST),
    };
    let unsaved = Memo::new(move |_| connection.unsaved_runs());
    let watch = move || _ = (unsaved.read(), list.changed.track());
    let load = async move || {
        let behind = untrack(|| connection.unsaved_runs());
        Ok((Saves::here().runs(None, None).await?, behind))
    };
    let show = move |(page, behind)| view! { <Rows page behind list /> }.into_any();
    view! {
        <section class="stack">
            <div class="row spread">
                <h2>"Saved runs"</h2>
                <Import task=list.task />
            </div>
            {list.task.error()}
            {move || if connection.is_ready() { reloaded(watch, load, show) } else { loading() }}
        </section>
    }
}

/// `behind` are the runs that still had moves on their way when the `page` was asked for.
#[component]
fn Rows(page: RunPage, behind: Vec<Uuid>, list: RunList) -> impl IntoView {
    if page.runs.is_empty() {
        return view! { <p class="dim">"None yet. Every move you make is saved as you play."</p> }
            .into_any();
    }
    let (page, rows) = (RwSignal::new(page), list.rows);
    let has_more = move || page.with(|page| page.runs.len() > rows.get() || page.next.is_some());
    let show_more = move |_| match (rows.get(), page.read().next) {
        (usize::MAX, Some(before)) => list.task.run(async move {
            let older = Saves::here().runs(None, Some(before)).await?;
            page.try_update(|page| {
                page.runs.extend(older.runs);
                page.next = older.next;
            });
            Ok(())
        }),
        _ => rows.set(usize::MAX),
    };
    let shown = move || page.read().runs.iter().take(rows.get()).cloned().collect::<Vec<_>>();
    let row = move |run: RunSummary| {
        let campaigns = list.campaigns.read_value();
        let offer = campaigns.iter().find(|offer| offer.scenario == run.scenario);
        let (mode, is_behind) =
            (offer.and_then(|offer| offer.mode.clone()), behind.contains(&run.run_id));
        view! { <Row run mode is_behind list /> }
    };
    view! {
        <ul class="panel listing" aria-label="Saved runs">
            <For each=shown key=|run| run.run_id children=row />
        </ul>
        <button class="button quiet" hidden=move || !has_more() on:click=show_more>"Show older runs"</button>
    }
    .into_any()
}
