//! What the player must not miss, each with its cause and a way on. It covers nothing.

use augury_sim::{
    protocol::predictor::{Failure, Notice},
    run::RunOptions,
};
use augury_stage::{ConfirmButton, Icon, icons, session::Connection, words::count};
use leptos::{prelude::*, task::spawn_local};
use uuid::Uuid;

use crate::route::{Link, Route, Router, RunChoice};

#[component]
pub fn Notices() -> impl IntoView {
    let connection = expect_context::<Connection>();
    let stopped = move |(run, failure)| view! { <Stopped connection run failure /> };
    view! {
        <div class="notices" role="status">
            <Retrying connection />
            <For each=move || connection.stopped_runs() key=|(run, failure)| (*run, failure.to_string()) children=stopped />
            <For each=move || connection.notices.runs() key=|run| *run children=move |run| view! { <Lost connection run /> } />
        </div>
    }
}

/// A failure that the page waits out.
#[component]
fn Retrying(connection: Connection) -> impl IntoView {
    let failure = Memo::new(move |_| connection.temporary_failure());
    let is_at_risk = move || {
        connection.sessions().into_iter().any(|each| each.unsent() > 0 && !each.can_store())
    };
    let is_simulated = connection.conditions.offline;
    // A network that comes and goes must not move the stage, so there the badge says it alone.
    let is_quiet = Memo::new(move |_| {
        let on_show = connection.on_show().and_then(|run| connection.session(run));
        let is_playing = on_show.is_some_and(|session| session.playback().view().is_some());
        // Something that is waiting to load has to be explained, though.
        let is_loading = connection.retrying.read().is_some();
        is_playing && failure.get() == Some(Failure::Unreachable) && !is_at_risk() && !is_loading
    });
    let cause = move || match failure.get() {
        Some(Failure::Unreachable) if is_simulated.get() => {
            "The network panel has this page offline.".into()
        }
        Some(Failure::Unreachable) => "You are offline, or the server is down.".into(),
        failure => failure.map(|failure| failure.to_string()).unwrap_or_default(),
    };
    let outlook = move || match connection.unsent_moves() {
        0 => "The page keeps trying.".into(),
        moves if is_at_risk() => {
            format!("This browser will not store {}, so keep the page open.", count(moves, "move"))
        }
        moves => format!("{} will be sent as soon as possible.", count(moves, "move")),
    };
    view! {
        <Show when=move || failure.read().is_some()>
            <p class="callout warn notice" class:visually-hidden=is_quiet>
                <Icon icon=icons::LuCloudOff />
                <span>{cause} " " {outlook}</span>
                <Show when=move || is_simulated.get() && !is_quiet.get()>
                    <button class="button" on:click=move |_| connection.set_offline(false)>"Go online"</button>
                </Show>
            </p>
        </Show>
    }
}

/// A run that cannot go on until something is put right. Its moves are kept meanwhile.
#[component]
fn Stopped(connection: Connection, run: Uuid, failure: Failure) -> impl IntoView {
    let is_on_show = untrack(|| connection.on_show()) == Some(run);
    let moves = move || connection.session(run).map_or(0, |session| session.unsent_moves());
    let heading = move || match (moves(), is_on_show) {
        (0, true) => String::new(),
        (0, false) => "The result of an earlier fight cannot be saved. ".into(),
        (moves, true) => format!("{} cannot be saved. ", count(moves, "move")),
        (moves, false) => format!("{} from earlier cannot be saved. ", count(moves, "move")),
    };
    let way_on = match untrack(|| expect_context::<Router>().route()) {
        _ if !is_on_show => view! {
            <ConfirmButton
                question="Discard these moves?"
                detail="They were never saved, and cannot be brought back."
                answer="Discard the moves"
                on_confirm=move || spawn_local(connection.discard(Some(run)))
            >
                "Discard"
            </ConfirmButton>
        }
        .into_any(),
        Route::Play(request) if !matches!(failure, Failure::StorageFull(_)) => {
            let to = Route::play(&request.scenario, RunChoice::New(RunOptions::default()));
            view! {
                <Link to class="button">"New run"</Link>
                <Link to=Route::Home class="button">"Home"</Link>
            }
            .into_any()
        }
        _ => view! { <Link to=Route::Home class="button">"See your runs"</Link> }.into_any(),
    };
    view! {
        <div class="callout bad notice">
            <Icon icon=icons::LuCircleAlert />
            <span><strong>{heading}</strong>{failure.to_string()}</span>
            <div class="row">
                <button class="button" on:click=move |_| connection.wake()>"Try again"</button>
                {way_on}
            </div>
        </div>
    }
}

/// Stays until it is dismissed, even across a reload.
#[component]
fn Lost(connection: Connection, run: Uuid) -> impl IntoView {
    let text = move || {
        let Notice { refusal, dropped, rolled_back_to } = connection.notices.of(run)?;
        let place = if connection.on_show() == Some(run) { "" } else { " in a run that you left" };
        let lost =
            (dropped > 0).then(|| format!("{} did not count{place}. ", count(dropped, "move")));
        let back = rolled_back_to.map(|step| format!("Play is back at step {step}{place}. "));
        let cause = refusal.unwrap_or_else(|| "An earlier move turned out differently.".into());
        Some(view! { <strong>{lost}{back}</strong>{cause} })
    };
    view! {
        <p class="callout corrected notice">
            <Icon icon=icons::LuRewind />
            <span>{text}</span>
            <button class="button" on:click=move |_| connection.notices.dismiss(run)>"Got it"</button>
        </p>
    }
}
