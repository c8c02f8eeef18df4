//! A pinned version of the encounter, and how the present one differs on the same seeds.

use augury_author::workspace::OpenDraft;
use augury_sim::forecast::Estimate;
use augury_stage::{Icon, icons};
use leptos::prelude::*;

use crate::{
    encounter::live_forecast::LiveForecast,
    frame::Files,
    plot::{
        Card,
        figures::{moment, percent, points},
    },
};

#[component]
pub(super) fn PinButton() -> impl IntoView {
    let files = Files::expect();
    view! {
        <button class="button" disabled=move || files.source.has_problems() on:click=move |_| files.change(OpenDraft::pin)>
            <Icon icon=icons::LuPin />
            "Pin as baseline"
        </button>
    }
}

#[component]
pub(super) fn Compared() -> impl IntoView {
    let LiveForecast { files, baseline, comparison, .. } = LiveForecast::expect();
    let pinned = files.memo(|open, _| open.draft().baseline.clone());
    let is_present = files.memo(|open, _| {
        open.draft().baseline.as_ref().is_some_and(|pinned| pinned.text == open.draft().text)
    });
    let title = move || {
        pinned.get().map(|it| format!("“{}”, as pinned on {}.", it.name, moment(it.pinned_at)))
    };
    let go_back = move |_| {
        if let Some(pinned) = pinned.get() {
            files.go_back(&pinned.text);
        }
    };
    let row = move |name: &'static str, read: fn(&_) -> (f64, Estimate)| {
        let cell = move |write: fn(f64, Estimate) -> String| {
            move || {
                comparison
                    .read()
                    .as_ref()
                    .map(read)
                    .map_or("…".into(), |(was, change)| write(was, change))
            }
        };
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td class="number">{cell(|was, _| percent(was))}</td>
                <td class="number"><b>{cell(|_, change| points(change.value))}</b></td>
                <td>
                    {cell(|_, change| format!("{} to {}", points(change.low), points(change.high)))}
                    " "
                    <span class="chip">{cell(|_, change| reading(change).into())}</span>
                </td>
            </tr>
        }
    };
    view! {
        <Show when=move || pinned.read().is_some()>
            <Card title="Against the baseline">
                <p class="dim small baseline-name">{title}</p>
                <p class="callout warn" hidden=move || baseline.read().is_some()>
                    "It no longer makes a fight. Go back to it to see why, or pin another."
                </p>
                <table class="table" hidden=move || baseline.read().is_none()>
                    <thead>
                        <tr>
                            <th>"On the same seeds"</th>
                            <th class="number">"Baseline"</th>
                            <th class="number">"Change, in points"</th>
                            <th>"95% interval"</th>
                        </tr>
                    </thead>
                    <tbody>
                        {row("Win rate", |(report, change)| (report.win_rate, change.win_rate))}
                        {row("A hero falls", |(report, change)| (report.any_hero_down.value, change.risk))}
                    </tbody>
                </table>
                <div class="row">
                    <button class="button quiet" disabled=is_present on:click=go_back>
                        <Icon icon=icons::LuRotateCcw />
                        "Go back to it"
                    </button>
                    <button class="button quiet" on:click=move |_| files.change(OpenDraft::unpin)>
                        <Icon icon=icons::LuPinOff />
                        "Unpin"
                    </button>
                </div>
            </Card>
        </Show>
    }
}

fn reading(change: Estimate) -> &'static str {
    match change.value {
        _ if change.contains(0.0) => "No clear change",
        0.0.. => "Higher",
        _ => "Lower",
    }
}
