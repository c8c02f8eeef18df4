//! One number over a range, with the odds at each setting.

use std::ops::RangeInclusive;

use augury_author::tuning::{KnobInfo, Stat, Unit};
use augury_sim::forecast::{Sweep, SweepPoint};
use augury_stage::icons;
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};

use super::knob::{Curve, KnobChoice, Tuning, playable};
use crate::{
    encounter::live_forecast::LiveForecast,
    form::NumberSetting,
    frame::Tab,
    plot::{Card, figures::percent},
};

pub const TAB: Tab =
    Tab { name: "Sweep", icon: icons::LuChartSpline, view: || SweepTab().into_any() };

const STEPS: u16 = 11;

/// The neighbourhood of the present setting, in which the odds usually turn.
fn usual_ends(info: &KnobInfo) -> [i32; 2] {
    let ends = match info.unit {
        Unit::Change => [-5, 5],
        Unit::Plain | Unit::Percent => [info.current / 2, (info.current * 2).max(info.current + 5)],
    };
    ends.map(|end| end.max(*info.range.start()).min(*info.range.end()))
}

fn limits_in_words(info: &KnobInfo, range: &RangeInclusive<i32>) -> String {
    let [from, to] = [range.start(), range.end()].map(|end| info.show(*end));
    let why = match info.knob.stat {
        Stat::Count => {
            "each entry needs a combatant, and a map needs room for them all and for its traps"
        }
        _ => "the rules allow no setting beyond that",
    };
    format!("The sweep runs only from {from} to {to}: {why}.")
}

#[component]
fn SweepTab() -> impl IntoView {
    let (live, tuning) = (LiveForecast::expect(), Tuning::expect());
    let knob = Memo::new(move |_| tuning.info.read().as_ref().map(|info| info.knob));
    let ends = RwSignal::new([0, 0]);
    Effect::new(move || {
        let info = knob.get().and_then(|_| tuning.info.get_untracked());
        ends.set(info.as_ref().map(usual_ends).unwrap_or_default());
    });
    let (points, failure) = (RwSignal::new(Vec::new()), RwSignal::new(None));
    let (is_running, cut_short) = (RwSignal::new(true), RwSignal::new(None));
    Effect::new(move || {
        is_running.set(true);
        failure.set(None);
        points.set(Vec::new());
        let Some(((fight, seed, trials), info)) = live.once_settled().zip(tuning.info.get()) else {
            return;
        };
        let [from, to] = ends.get();
        let wanted = from.min(to)..=from.max(to);
        let range = playable(&fight, info.knob, wanted.clone());
        cut_short.set((range != wanted).then(|| limits_in_words(&info, &range)));
        let mut sweep = Sweep::new(range, STEPS, seed, trials);
        spawn(async move {
            // Both ends first, so that the axis stays still while the curve fills in.
            while let Some(&probe) = if sweep.points().is_empty() {
                sweep.pending().last()
            } else {
                sweep.pending().first()
            } {
                match tuning.probe(&fight, &info, probe).await {
                    Ok(tally) => sweep.record(probe.setting, &tally),
                    Err(cause) => return failure.set(Some(cause)),
                }
                points.set(sweep.points().to_vec());
            }
            is_running.set(false);
        });
    });
    let end = move |label: &'static str, index: usize| {
        view! {
            <NumberSetting
                label
                value=Signal::derive(move || f64::from(ends.get()[index]))
                set=move |end: f64| ends.write()[index] = end as i32
                min=-1000.0
                max=1_000_000.0
            />
        }
    };
    let row = move |point: SweepPoint| {
        let setting =
            tuning.info.read().as_ref().map(|info| info.show(point.setting)).unwrap_or_default();
        view! {
            <tr>
                <th scope="row">{setting.clone()}</th>
                <td class="number">{percent(point.win_rate.value)}</td>
                <td class="number">{percent(point.risk.value)}</td>
                <td class="number">
                    <button
                        class="link"
                        aria-label=format!("Apply {setting}")
                        disabled=move || live.files.source.has_problems()
                        on:click=move |_| tuning.apply(point.setting)
                    >
                        "Apply"
                    </button>
                </td>
            </tr>
        }
    };
    view! {
        <Card title="Sweep one number" attr:aria-busy=move || is_running.get().to_string()>
            <div class="settings"><KnobChoice />{end("From", 0)}{end("To", 1)}</div>
            {move || failure.get().map(|cause| view! { <p class="callout bad" role="alert">{cause}</p> })}
            {move || cut_short.get().map(|note| view! { <p class="callout warn" role="status">{note}</p> })}
            <Curve points />
            <table class="table">
                <thead>
                    <tr>
                        <th>"Setting"</th>
                        <th class="number">"Win rate"</th>
                        <th class="number">"A hero falls"</th>
                        <td />
                    </tr>
                </thead>
                <tbody>{move || points.get().into_iter().map(row).collect_view()}</tbody>
            </table>
        </Card>
    }
}
