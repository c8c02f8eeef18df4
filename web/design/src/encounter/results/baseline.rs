//! A pinned version of the encounter, and how the present one differs on the same seeds.

use augury_sim::forecast::Estimate;
use augury_stage::{Icon, icons};
use leptos::prelude::*;

use crate::{
    encounter::live_forecast::{Baseline, LiveForecast},
    plot::{
        Card,
        figures::{percent, points},
    },
};

#[component]
pub(super) fn PinButton() -> impl IntoView {
    let LiveForecast { files, fight, baseline, .. } = LiveForecast::expect();
    let pin = move |_| {
        baseline.set(fight.get().map(|fight| Baseline { fight, text: files.source.text.get() }))
    };
    view! {
        <button class="button" disabled=move || files.source.has_problems() on:click=pin>
            <Icon icon=icons::LuPin />
            "Pin as baseline"
        </button>
    }
}

#[component]
pub(super) fn Compared() -> impl IntoView {
    let LiveForecast { files, baseline, comparison, .. } = LiveForecast::expect();
    let restore = move |_| {
        if let Some(Baseline { text, .. }) = baseline.get() {
            files.source.history.update(|history| history.record(text, None));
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
        <Show when=move || baseline.read().is_some()>
            <Card title="Against the baseline">
                <table class="table">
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
                    <button class="button quiet" on:click=restore>
                        <Icon icon=icons::LuRotateCcw />
                        "Go back to it"
                    </button>
                    <button class="button quiet" on:click=move |_| baseline.set(None)>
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
