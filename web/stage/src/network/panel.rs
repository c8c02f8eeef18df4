//! Shows prediction at work, and lets anyone make it harder. It changes only this page.

use augury_sim::{
    content::DiceMode,
    event::Event,
    protocol::predictor::{Comparison, Verdict},
};
use leptos::prelude::*;

use super::Conditions;
use crate::{
    Icon, Line, icons,
    playback::Scene,
    session::{Connection, Session, Trace},
    words::count,
};

/// Draws nothing while it is closed. A screen that shows a run passes its `session`.
#[component]
pub fn NetworkPanel(#[prop(optional)] session: Option<Session>) -> impl IntoView {
    let connection = expect_context::<Connection>();
    let panel = move || {
        view! {
            <section class="panel stack network" aria-label="Network">
                <p class="small dim">
                    "This page runs the server's own rules, so each move plays at once and is checked afterwards. Try to catch it out."
                </p>
                {session.map(|session| view! { <Figures session /> })}
                <Faults connection session />
                {session.map(|session| view! { <Traces session /> })}
            </section>
        }
    };
    move || connection.is_panel_open.get().then(panel)
}

#[component]
fn Figures(session: Session) -> impl IntoView {
    let round_trip =
        move || session.round_trip().map_or("–".into(), |millis| format!("{millis} ms"));
    let figure = |name: &'static str, value: Signal<String>| {
        view! { <div><dt class="eyebrow">{name}</dt><dd>{value}</dd></div> }
    };
    view! {
        <dl class="network-figures">
            {figure("Round trip", Signal::derive(round_trip))}
            {figure("Unconfirmed", Signal::derive(move || session.unsent_moves().to_string()))}
            {figure("Mismatches", Signal::derive(move || session.mismatches().to_string()))}
        </dl>
    }
}

#[component]
fn Faults(connection: Connection, session: Option<Session>) -> impl IntoView {
    let Conditions { latency, offline } = connection.conditions;
    view! {
        <label class="network-latency">
            "Added latency"
            <input
                type="range"
                max="3000"
                step="100"
                prop:value=latency
                on:input=move |event| latency.set(event_target_value(&event).parse().unwrap_or(0))
            />
            <span aria-hidden="true">{latency} " ms"</span>
        </label>
        <div class="row">
            <button
                class="button"
                aria-pressed=move || offline.get().to_string()
                on:click=move |_| connection.set_offline(!offline.get())
            >
                <Icon icon=icons::LuUnplug />
                "Go offline"
            </button>
            {session.map(|session| view! { <SkewButton session /> })}
        </div>
    }
}

#[component]
fn SkewButton(session: Session) -> impl IntoView {
    let sealed =
        move || session.playback().view().is_some_and(|view| view.dice == DiceMode::Sealed);
    view! {
        <button
            class="button"
            disabled=sealed
            title=move || sealed().then_some("Sealed dice are never predicted")
            aria-pressed=move || session.will_skew().to_string()
            on:click=move |_| session.set_skew(!session.will_skew())
        >
            <Icon icon=icons::LuShuffle />
            "Skew next prediction"
        </button>
    }
}

#[component]
fn Traces(session: Session) -> impl IntoView {
    view! {
        <div class="network-pair eyebrow" aria-hidden="true">
            <span>"Predicted"</span>
            <span>"Canonical"</span>
        </div>
        <ol class="network-traces" aria-label="Predicted beside canonical events" tabindex="0">
            <For each=move || session.traces() key=|trace| trace.comparison.id children=move |each| trace(session, &each) />
        </ol>
    }
}

fn trace(session: Session, trace: &Trace) -> impl IntoView + use<> {
    let Comparison { predicted, canonical, verdict, .. } = &trace.comparison;
    let (icon, tone, verdict) = match verdict {
        Verdict::Matched => (icons::LuCheck, "good", "Matched"),
        Verdict::Completed => (icons::LuServer, "hero", "Decided by the server"),
        Verdict::Mismatched => (icons::LuRewind, "corrected", "Corrected"),
        Verdict::Refused => (icons::LuBan, "bad", "Refused"),
    };
    view! {
        <li class="network-pair">
            <span class=format!("chip {tone}")><Icon icon />{verdict}</span>
            {column(session, trace.scene.as_deref(), predicted)}
            {column(session, trace.scene.as_deref(), canonical)}
        </li>
    }
}

fn column(session: Session, scene: Option<&Scene>, events: &[Event]) -> impl IntoView + use<> {
    let lines = events.iter().enumerate().filter_map(|(index, event)| match event {
        Event::Campaign(event) => {
            Some(Line::new(icons::LuMapPin, "", event.describe(&*session.content()?)?))
        }
        _ => Line::of(scene?, events, index),
    });
    let mut lines: Vec<_> = lines.filter(|line| line.tone != Line::ROUND).collect();
    if lines.is_empty() {
        let text = if events.is_empty() { "Nothing".into() } else { count(events.len(), "event") };
        lines.push(Line::new(icons::LuMinus, "", text));
    }
    view! { <ul class="log-lines">{lines.into_iter().map(Line::render).collect_view()}</ul> }
}
