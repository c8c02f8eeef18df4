//! The player's runs.

use augury_sim::{
    protocol::{RunPage, RunSummary, Scenario},
    run::RunStatus,
};
use augury_stage::{Icon, icons, words::count};
use js_sys::Date;
use leptos::prelude::*;

use super::{
    device::LinkDevice,
    transfer::{Export, Import},
};
use crate::{
    route::{Link, Route, RunChoice},
    saves::Saves,
    waiting::{Task, loaded},
};

const ROWS_AT_FIRST: usize = 4;

#[component]
pub fn SavedRuns(campaigns: Vec<Scenario>) -> impl IntoView {
    let (campaigns, task) = (StoredValue::new(campaigns), Task::default());
    let list = move |page: RunPage| view! { <List page campaigns task /> }.into_any();
    view! {
        <section class="stack">
            <div class="row spread">
                <h2>"Saved runs"</h2>
                <div class="row">
                    <Import task />
                    {(Saves::here() == Saves::Server).then(|| view! { <LinkDevice task /> })}
                </div>
            </div>
            {task.error()}
            {loaded(async || Saves::here().runs(None, None).await, list)}
        </section>
    }
}

#[component]
fn List(page: RunPage, campaigns: StoredValue<Vec<Scenario>>, task: Task) -> impl IntoView {
    if page.runs.is_empty() {
        return view! { <p class="dim">"None yet. Every move you make is saved as you play."</p> }
            .into_any();
    }
    let (page, rows) = (RwSignal::new(page), RwSignal::new(ROWS_AT_FIRST));
    let has_more = move || page.with(|page| page.runs.len() > rows.get() || page.next.is_some());
    let show_more = move |_| match (rows.get(), page.read().next) {
        (usize::MAX, Some(before)) => task.run(async move {
            let older = Saves::here().runs(None, Some(before)).await?;
            page.try_update(|page| {
                page.runs.extend(older.runs);
                page.next = older.next;
            });
            Ok(())
        }),
        _ => rows.set(usize::MAX),
    };
    let row = move |run: &RunSummary| {
        let offer =
            campaigns.read_value().iter().find(|offer| offer.scenario == run.scenario).cloned();
        view! { <Row run=run.clone() mode=offer.and_then(|offer| offer.mode) task /> }
    };
    view! {
        <ul class="panel saved-runs" aria-label="Saved runs">
            {move || page.read().runs.iter().take(rows.get()).map(row).collect_view()}
        </ul>
        <button class="button quiet" hidden=move || !has_more() on:click=show_more>"Show older runs"</button>
    }
    .into_any()
}

#[component]
fn Row(run: RunSummary, mode: Option<String>, task: Task) -> impl IntoView {
    let (icon, tone, status) = match run.status {
        RunStatus::Active => (icons::LuFootprints, "hero", "Under way"),
        RunStatus::Completed => (icons::LuCrown, "gilt", "Completed"),
        RunStatus::Failed => (icons::LuSkull, "bad", "Failed"),
        RunStatus::Abandoned => (icons::LuFlag, "warn", "Abandoned"),
    };
    let branch = run.parent.map(|parent| format!("branched at step {}", parent.sequence));
    let facts = mode
        .into_iter()
        .chain([count(run.sequence, "step")])
        .chain(branch)
        .chain([ago(run.updated_at)]);
    let facts = facts.collect::<Vec<_>>().join(" · ");
    let to = Route::play(&run.scenario, RunChoice::Saved(run.run_id));
    let title = run.title.clone();
    view! {
        <li>
            <Link to class="saved-run">
                <strong>{title}</strong>
                <span class="small dim">{facts}</span>
            </Link>
            {(!run.verified).then(|| view! {
                <span class="chip warn" title="Imported from other rules, so it could not be replayed">"Unverified"</span>
            })}
            <span class=format!("chip {tone}")><Icon icon />{status}</span>
            <Export run task />
        </li>
    }
}

fn ago(millis: i64) -> String {
    match (Date::now() as i64 - millis) / 60_000 {
        ..1 => "just now".into(),
        minutes @ 1..60 => format!("{} ago", count(minutes, "minute")),
        minutes @ 60..1440 => format!("{} ago", count(minutes / 60, "hour")),
        minutes => format!("{} ago", count(minutes / 1440, "day")),
    }
}
