//! The search for the setting that comes nearest to a target.

use augury_author::tuning::Dial;
use augury_sim::forecast::{Balance, Balanced, Goal, Measure};
use augury_stage::{Icon, icons};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};

use super::knob::{Curve, KnobChoice, Tuning};
use crate::{
    encounter::study::Study,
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
    Found(Dial, Balanced),
}

/// Searches whenever the file or a choice changes, and alters nothing until asked to.
#[component]
fn BalanceTab() -> impl IntoView {
    let (study, tuning) = (Study::expect(), Tuning::expect());
    let (points, search) = (RwSignal::new(Vec::new()), RwSignal::new(Search::Running));
    Effect::new(move || {
        search.set(Search::Running);
        points.set(Vec::new());
        let Some(((design, seed, trials), dial)) = study.once_settled().zip(tuning.dial.get())
        else {
            return;
        };
        let goal =
            Goal { measure: tuning.measure.get(), target: tuning.target_percent.get() / 100.0 };
        let mut balance = Balance::new(goal, dial.range.clone(), dial.current, seed, trials);
        spawn(async move {
            while let Some(probe) = balance.probe() {
                match tuning.probe(&design, &dial, probe).await {
                    Ok(tally) => balance.record(&tally),
                    Err(cause) => return search.set(Search::Failed(cause)),
                }
                points.set(balance.points().to_vec());
            }
            if let Some(balanced) = balance.result() {
                search.set(Search::Found(dial, balanced));
            }
        });
    });
    let measures =
        vec![(Measure::WinRate, "Win rate".into()), (Measure::Risk, "A hero falls".into())];
    view! {
        <Card title="Balance to a target">
            <div class="settings">
                <Choice label="Measure" value=tuning.measure options=measures />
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
                    Search::Found(dial, balanced) => view! { <Finding dial balanced /> }.into_any(),
                }}
            </div>
            <Curve points />
        </Card>
    }
}

#[component]
fn Finding(dial: Dial, balanced: Balanced) -> impl IntoView {
    let (source, tuning) = (Study::expect().files.source, Tuning::expect());
    let Balanced { setting, confirmed, trials, reachable } = balanced;
    let is_current = setting == dial.current;
    let advice = match is_current {
        true => format!("{} is already at the nearest setting", dial.label),
        false => {
            format!("{} from {} to {}", dial.label, dial.show(dial.current), dial.show(setting))
        }
    };
    let [value, low, high] = [confirmed.value, confirmed.low, confirmed.high].map(percent);
    view! {
        <div class="callout" class:good=reachable class:warn=!reachable>
            <Icon icon=if reachable { icons::LuTarget } else { icons::LuTriangleAlert } />
            <p>
                <b>{advice}</b>
                {(!reachable).then_some("This knob cannot reach the target. ")}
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
