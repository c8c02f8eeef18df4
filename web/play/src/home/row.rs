//! One saved run: what tells it from the others, how it stands, and what can be done with it.

use augury_sim::{combat::Outcome, protocol::RunSummary, run::RunStatus};
use augury_stage::{
    ConfirmButton, Glyph, Icon, icons, outcome_look, session::Connection, words::count,
};
use leptos::prelude::*;

use super::{
    dates::{ago, date_and_time},
    saved::RunList,
    transfer::Export,
};
use crate::{
    route::{Link, Route, RunChoice},
    saves::Saves,
};

/// `is_behind` if the summary lacks moves that were on their way.
#[component]
pub fn Row(run: RunSummary, mode: Option<String>, is_behind: bool, list: RunList) -> impl IntoView {
    let (connection, id) = (expect_context::<Connection>(), run.run_id);
    let is_saving = Memo::new(move |_| is_behind || connection.unsaved_runs().contains(&id));
    let standing = standing(&run);
    let status = move || {
        let session = connection.session(id);
        let (label, icon, tone) = match session.map_or(0, |session| session.unsent_moves()) {
            _ if !is_saving.get() => (standing.0.into(), standing.1, standing.2),
            _ if session.is_some_and(|session| session.failure().is_some()) => {
                ("Not all saved".into(), icons::LuCloudOff, "warn")
            }
            0 => ("Saving".into(), icons::LuCloudUpload, ""),
            moves => (format!("Saving {}", count(moves, "move")), icons::LuCloudUpload, ""),
        };
        view! { <span class=format!("chip {tone}")><Icon icon />{label}</span> }
    };
    let corrected = move || {
        connection.notices.of(id)?;
        Some(
            view! { <span class="chip corrected"><Icon icon=icons::LuRewind />"Moves were lost"</span> },
        )
    };
    let unverified = (!run.verified).then(|| {
        view! { <span class="chip warn" title="Imported from other rules, so it could not be replayed">"Unverified"</span> }
    });
    let (to, title) = (Route::play(&run.scenario, RunChoice::Saved(id)), run.title.clone());
    let summary = run.clone();
    let facts = move || facts(&summary, mode.clone(), is_saving.get());
    view! {
        <li>
            <Link to class="listed">
                <span class="row"><strong>{title}</strong>{status}{corrected}{unverified}</span>
                <span class="small dim">{facts}</span>
                <span class="small dim" hidden=move || list.to_export.get() != Some(id)>
                    "It will be exported once all its moves are saved."
                </span>
            </Link>
            <Export run=run.clone() is_saving list />
            <Delete run list />
        </li>
    }
}

#[component]
fn Delete(run: RunSummary, list: RunList) -> impl IntoView {
    let (connection, id) = (expect_context::<Connection>(), run.run_id);
    let delete = move || {
        list.task.run(async move {
            Saves::here().delete(id).await?;
            connection.discard(Some(id)).await;
            // Moves that were waiting for room may now have it.
            connection.wake();
            list.changed.notify();
            Ok(())
        });
    };
    let label = format!("Delete {}", run.title);
    view! {
        <ConfirmButton
            class="button quiet"
            question=format!("{label}?")
            detail=format!("This run, last played {}, goes for good with its timeline. Its branches stay.", ago(run.updated_at))
            answer="Delete the run"
            on_confirm=delete
            attr:aria-label=label.clone()
            attr:title="Delete"
        >
            <Icon icon=icons::LuTrash2 />
        </ConfirmButton>
    }
}

/// A name, an icon and a tone class. A run that is one fight stands as that fight ended.
fn standing(run: &RunSummary) -> (&'static str, Glyph, &'static str) {
    match (run.status, run.outcome) {
        (RunStatus::Active, _) => ("Under way", icons::LuFootprints, "hero"),
        (RunStatus::Abandoned, _) => ("Abandoned", icons::LuFlag, "warn"),
        (RunStatus::Failed, Some(retreat @ Outcome::Abandoned)) => outcome_look(retreat),
        (_, Some(outcome)) if run.node.is_none() => outcome_look(outcome),
        (RunStatus::Completed, _) => ("Completed", icons::LuCrown, "gilt"),
        (RunStatus::Failed, _) => ("Failed", icons::LuSkull, "bad"),
    }
}

fn facts(run: &RunSummary, mode: Option<String>, is_saving: bool) -> String {
    let is_under_way = run.status == RunStatus::Active && !is_saving;
    let facts = [
        mode,
        run.node.as_ref().map(|node| format!("at {node}")),
        is_under_way.then(|| count(run.sequence, "step")),
        run.parent.map(|parent| format!("branched at step {}", parent.sequence)),
        run.started_at.map(|millis| format!("begun {}", date_and_time(millis))),
        Some(format!("played {}", ago(run.updated_at))),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
