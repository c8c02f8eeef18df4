//! The forecast's plots.

use augury_sim::forecast::{Band, CombatantReport, HpByRound, Report};
use augury_stage::{Icon, icons};
use leptos::prelude::*;

use super::{from_forecast, heat_map::HeatMap};
use crate::{
    encounter::live_forecast::LiveForecast,
    form::{Choice, NumberSetting},
    frame::{Tab, download},
    plot::{
        Axis, Card, Columns, Gauge, Lines, Point, Series, Stack,
        figures::{percent, thousands},
    },
};

pub const TAB: Tab =
    Tab { name: "Forecast", icon: icons::LuChartColumn, view: || Overview().into_any() };

const TRIALS: [u32; 5] = [1_000, 10_000, 100_000, 1_000_000, 10_000_000];
/// Plots by round end once this share of the fights has.
const PLOTTED_SHARE: f64 = 0.998;

#[component]
fn Overview() -> impl IntoView {
    let rounds = from_forecast(|forecast| vec![rounds(&forecast.report)]);
    let rounds_label = from_forecast(|forecast| {
        format!("Half of the fights are over by round {}.", forecast.report.median_rounds)
    });
    let hp = from_forecast(|forecast| {
        let side = |name, tone, band| side_hp(&forecast.report, name, tone, band);
        vec![side("Heroes", "hero", |hp| hp.heroes), side("Monsters", "foe", |hp| hp.monsters)]
    });
    view! {
        <div class="cards">
            <Card title="How long it lasts">
                <Columns
                    label=rounds_label
                    x=Axis::whole("Last round")
                    y=Axis::share("Fights").including(&[])
                    stacks=rounds
                />
            </Card>
            <Card title="Hit points: median, and 8 fights in 10">
                <Lines
                    label="Each side's share of its hit points after each round."
                    x=Axis::whole("Round")
                    y=Axis::share("Hit points left")
                    series=hp
                />
            </Card>
            <Combatants />
            <HeatMap />
        </div>
        <Settings />
    }
}

fn last_plotted_round(report: &Report) -> usize {
    let mut ended = 0.0;
    let last = report.rounds.iter().position(|share| {
        ended += share;
        ended >= PLOTTED_SHARE
    });
    last.unwrap_or(report.rounds.len())
}

fn rounds(report: &Report) -> Stack {
    let shares = (0..).zip(report.rounds.iter().copied());
    let heights = shares.take(last_plotted_round(report) + 1).skip(1).collect();
    Stack { name: "Fights that end".into(), tone: "gilt", heights }
}

fn side_hp(
    report: &Report,
    name: &str,
    tone: &'static str,
    band: fn(&HpByRound) -> Band,
) -> Series {
    let point = |hp: &HpByRound| {
        let Band { p10, median, p90, .. } = band(hp);
        Point { x: hp.round.into(), y: median, low: p10, high: p90 }
    };
    let points =
        report.hp_by_round.iter().take(last_plotted_round(report) + 1).map(point).collect();
    Series { name: name.into(), tone, dashed: tone == "foe", points, ..Series::default() }
}

#[component]
fn Combatants() -> impl IntoView {
    let count = from_forecast(|forecast| forecast.report.combatants.len());
    view! {
        <Card title="Who falls">
            <div class="table-frame" tabindex="0" role="group" aria-label="Means per fight">
                <table class="table combatants">
                    <thead>
                        <tr>
                            <th>"Combatant"</th>
                            <th>"Falls"</th>
                            <th class="number">"Deals"</th>
                            <th class="number">"Takes"</th>
                            <th class="number">"HP left"</th>
                        </tr>
                    </thead>
                    <tbody>
                        <For each=move || 0..count.get() key=|id| *id children=|id| view! { <Row id /> } />
                    </tbody>
                </table>
            </div>
        </Card>
    }
}

#[component]
fn Row(id: usize) -> impl IntoView {
    let combatant = from_forecast(move |forecast| forecast.report.combatants.get(id).cloned());
    let cells = |combatant: CombatantReport| {
        let (share, tone) = (combatant.fall_rate, if combatant.hero { "hero" } else { "foe" });
        view! {
            <th scope="row">{combatant.name}</th>
            <td><Gauge share tone text=percent(share) /></td>
            <td class="number">{format!("{:.1}", combatant.damage_dealt)}</td>
            <td class="number">{format!("{:.1}", combatant.damage_taken)}</td>
            <td class="number">{format!("{:.1}", combatant.hp_left)}</td>
        }
    };
    let is_monster = move || combatant.read().as_ref().is_some_and(|combatant| !combatant.hero);
    view! { <tr class:monster=is_monster>{move || combatant.get().map(cells)}</tr> }
}

#[component]
fn Settings() -> impl IntoView {
    let LiveForecast { files, trials, seed, forecast, is_settled, .. } = LiveForecast::expect();
    let export = move |_| {
        if let Some(forecast) = forecast.get() {
            download(&format!("{}.csv", files.file_stem()), &forecast.report.to_csv());
        }
    };
    view! {
        <div class="settings">
            <Choice<u32>
                label="Fights"
                chosen=trials
                options=TRIALS.map(|n| (n, thousands(n))).to_vec()
                choose=move |chosen: u32| trials.set(chosen)
            />
            <NumberSetting
                label="Seed"
                value=Signal::derive(move || f64::from(seed.get()))
                set=move |chosen: f64| seed.set(chosen as u32)
                min=0.0
                max=f64::from(u32::MAX)
            />
            <button class="button" disabled=move || !is_settled.get() on:click=export>
                <Icon icon=icons::LuSheet />
                "Export CSV"
            </button>
        </div>
    }
}
