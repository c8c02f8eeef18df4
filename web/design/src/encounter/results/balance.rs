//! The search for the setting that comes nearest to a target.

use augury_author::tuning::KnobInfo;
use augury_sim::forecast::{Balance, Balanced, Fit, Goal, Measure};
use augury_stage::{Icon, icons};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};

use super::knob::{Curve, KnobChoice, Tuning, playable};
use crate::{
    encounter::live_forecast::LiveForecast,
    form::{Choice, NumberSetting},
    frame::Tab,
    plot::{
        Card,
        figures::{percent, thousands},
    },
};

pub const TAB: Tab =
    Tab { name: "Balance", icon: icons::LuScale, view: || BalanceTab().into_any() };

#[derive(Clone, PartialEq)]
enum Search {
    Running,
    Failed(String),
    Found(KnobInfo, Balanced),
}

/// Searches whenever the file or a choice changes, and alters nothing until asked to.
#[component]
fn BalanceTab() -> impl IntoView {
    let (live, tuning) = (LiveForecast::expect(), Tuning::expect());
    let (points, search) = (RwSignal::new(Vec::new()), RwSignal::new(Search::Running));
    Effect::new(move || {
        search.set(Search::Running);
        points.set(Vec::new());
        let Some(((fight, seed, trials), info)) = live.once_settled().zip(tuning.info.get()) else {
            return;
        };
        let goal =
            Goal { measure: tuning.measure.get(), target: tuning.target_percent.get() / 100.0 };
        let range = playable(&fight, info.knob, info.range.clone());
        let mut balance = Balance::new(goal, range, info.current, seed, trials);
        spawn(async move {
            while let Some(probe) = balance.probe() {
                match tuning.probe(&fight, &info, probe).await {
                    Ok(tally) => balance.record(&tally),
                    Err(cause) => return search.set(Search::Failed(cause)),
                }
                points.set(balance.points().to_vec());
            }
            if let Some(balanced) = balance.result() {
                search.set(Search::Found(info, balanced));
            }
        });
    });
    let measures =
        vec![(Measure::WinRate, "Win rate".into()), (Measure::Risk, "A hero falls".into())];
    view! {
        <Card title="Balance to a target">
            <div class="settings">
                <Choice<Measure>
                    label="Measure"
                    chosen=tuning.measure
                    options=measures
                    choose=move |measure: Measure| tuning.measure.set(measure)
                />
                <NumberSetting
                    label="Target, in percent"
                    value=tuning.target_percent
                    set=move |target: f64| tuning.target_percent.set(target)
                    min=0.0
                    max=100.0
                    fractional=true
                />
                <KnobChoice />
            </div>
            <div class="finding" role="status" aria-label="Nearest setting">
                {move || match search.get() {
                    Search::Running => view! { <p class="callout">"Searching…"</p> }.into_any(),
                    Search::Failed(cause) => view! { <p class="callout bad">{cause}</p> }.into_any(),
                    Search::Found(info, balanced) => view! { <Finding info balanced /> }.into_any(),
                }}
            </div>
            <Curve points />
        </Card>
    }
}

#[component]
fn Finding(info: KnobInfo, balanced: Balanced) -> impl IntoView {
    let (source, tuning) = (LiveForecast::expect().files.source, Tuning::expect());
    let Balanced { setting, confirmed, trials, fit } = balanced;
    let is_current = setting == info.current;
    let advice = match is_current {
        true => format!("{} is already at the nearest setting", info.label),
        false => {
            format!("{} from {} to {}", info.label, info.show(info.current), info.show(setting))
        }
    };
    let miss = (confirmed.value * 100.0 - tuning.target_percent.get()).abs();
    let why = match fit {
        Fit::Met => None,
        Fit::BetweenSteps => Some("one step of this knob jumps over it"),
        Fit::OutOfRange => Some("this knob cannot reach it"),
    };
    let is_met = why.is_none();
    let [value, low, high] = [confirmed.value, confirmed.low, confirmed.high].map(percent);
    view! {
        <div class="callout" class:good=is_met class:warn=!is_met>
            <Icon icon=if is_met { icons::LuTarget } else { icons::LuTriangleAlert } />
            <p>
                <b>{advice}</b>
                {why.map(|why| format!("It misses the target by {miss:.0} points: {why}. "))}
                {format!("That gives {value} ({low} to {high}) in {} fights on fresh seeds.", thousands(trials))}
            </p>
            <button
                class="button primary"
                hidden=is_current
                disabled=move || source.has_problems()
                on:click=move |_| tuning.apply(setting)
            >
                "Apply"
            </button>
        </div>
    }
}
