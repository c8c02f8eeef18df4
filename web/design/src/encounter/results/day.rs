//! This party's adventuring day: fights in a row, with wounds and resources carried over.

use augury_author::draft::{Value, roster};
use augury_sim::{
    content::Encounter,
    forecast::{Day, DayFightReport, DayReport, DayTally, MAX_FIGHTS},
};
use augury_stage::{Icon, icons};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};

use crate::{
    encounter::live_forecast::{CompiledFight, LiveForecast},
    form::{Choice, IconButton},
    frame::Tab,
    plot::{Card, Gauge, Stat, figures::percent},
    workers::Job,
};

pub const TAB: Tab = Tab { name: "Day", icon: icons::LuSunrise, view: || DayTab().into_any() };

#[derive(Clone)]
struct Leg {
    id: u32,
    /// The text of another encounter, or nothing for the one being edited.
    other: ArcRwSignal<Option<String>>,
    rest_after: ArcRwSignal<bool>,
}

/// The day as planned, which outlasts a visit to another tab.
#[derive(Clone, Copy)]
pub(super) struct Plan(RwSignal<Vec<Leg>>);

impl Plan {
    pub fn provide() {
        let plan = Self(RwSignal::default());
        plan.add();
        plan.add();
        provide_context(plan);
    }

    fn add(self) {
        let mut legs = self.0.write();
        let id = legs.last().map_or(0, |last| last.id + 1);
        legs.push(Leg { id, other: ArcRwSignal::default(), rest_after: ArcRwSignal::new(true) });
    }

    fn fights(
        self,
        live: LiveForecast,
        fight: &CompiledFight,
    ) -> Result<Vec<(Encounter, bool)>, String> {
        let planned = |(number, leg): (u32, Leg)| {
            let encounter = live.variant(fight, |file| {
                if let Some(mut other) = leg.other.get().and_then(|text| Value::parse(&text)) {
                    roster::bring_party(&mut other, file);
                    *file = other;
                }
            });
            let encounter = encounter.map_err(|faults| {
                let cause = faults.iter().next().map(|fault| fault.message()).unwrap_or_default();
                format!("Fight {number} cannot be played: {cause}.")
            })?;
            Ok((Encounter::clone(&encounter), leg.rest_after.get()))
        };
        (1..).zip(self.0.get()).map(planned).collect()
    }
}

#[component]
fn DayTab() -> impl IntoView {
    let (live, plan) = (LiveForecast::expect(), expect_context::<Plan>());
    let report = RwSignal::new(Ok::<_, String>(None::<DayReport>));
    let is_running = RwSignal::new(true);
    Effect::new(move || {
        is_running.set(true);
        let Some((fight, seed, trials)) = live.once_settled() else { return };
        let planned = plan.fights(live, &fight).and_then(|fights| {
            let day = Day::new(&fights)
                .map_err(|error| format!("This day cannot be played: {error}."))?;
            Ok((day, fights))
        });
        match planned {
            Ok((day, fights)) => spawn(async move {
                let show = |tally: &DayTally| report.set(Ok(Some(day.report(tally))));
                live.count(Job::Day(fights), seed, trials, show).await;
                is_running.set(false);
            }),
            Err(cause) => report.set(Err(cause)),
        }
    });
    let is_skirmish =
        |text: &str| Value::parse(text).is_some_and(|file| file.field("monsters").is_some());
    let others = live.files.others().into_iter().filter(|(_, text)| is_skirmish(text));
    let choices = [(None, "This encounter".into())]
        .into_iter()
        .chain(others.map(|(name, text)| (Some(text), name)));
    let choices = Signal::stored(choices.collect::<Vec<_>>());
    let leg = move |Leg { id, other, rest_after }: Leg| {
        let rest_after = RwSignal::from(rest_after);
        let is_last = move || plan.0.read().last().is_some_and(|last| last.id == id);
        view! {
            <li>
                <Choice label="Fight" value=other.into() options=choices />
                <label class="check" class:unused=is_last>
                    <input type="checkbox" bind:checked=rest_after />
                    "Then a short rest"
                </label>
                <IconButton
                    icon=icons::LuTrash2
                    label="Remove this fight"
                    attr:disabled=move || plan.0.read().len() == 1
                    on:click=move |_| plan.0.write().retain(|leg| leg.id != id)
                />
            </li>
        }
    };
    view! {
        <Card title="An adventuring day" attr:aria-busy=move || is_running.get().to_string()>
            <p class="dim small">"These heroes take the place of each fight's own. The day ends at the first fight that they do not win."</p>
            <ol class="legs"><For each=move || plan.0.get() key=|leg| leg.id children=leg /></ol>
            <button class="button add" disabled=move || { plan.0.read().len() >= MAX_FIGHTS } on:click=move |_| plan.add()>
                <Icon icon=icons::LuPlus />
                "Add a fight"
            </button>
            {move || match report.get() {
                Ok(report) => report.map(|report| view! { <Outcome report /> }).into_any(),
                Err(cause) => view! { <p class="callout bad" role="alert">{cause}</p> }.into_any(),
            }}
        </Card>
    }
}

#[component]
fn Outcome(report: DayReport) -> impl IntoView {
    let row = |(number, leg): (u32, DayFightReport)| {
        // Figures over the days that got this far mean nothing if none did.
        let figure = |text: String| if leg.reached > 0.0 { text } else { "–".into() };
        view! {
            <tr>
                <th scope="row">{format!("{number}. {}", leg.name)}</th>
                <td class="number">{percent(leg.reached)}</td>
                <td><Gauge share=leg.hp_before tone="good" text=figure(percent(leg.hp_before)) /></td>
                <td class="number">{figure(leg.resources_before.map_or("–".into(), percent))}</td>
                <td class="number">{figure(percent(leg.win_rate.value))}</td>
                <td class="number">{figure(format!("{:.2}", leg.heroes_lost))}</td>
            </tr>
        }
    };
    let rate = report.win_rate;
    view! {
        <dl class="stats">
            <Stat name="Wins the whole day" value=percent(rate.value) />
            <Stat name="95% interval" value=format!("{} to {}", percent(rate.low), percent(rate.high)) />
        </dl>
        <div class="table-frame" tabindex="0" role="group" aria-label="Fight by fight">
            <table class="table">
                <thead>
                    <tr>
                        <th>"Fight"</th>
                        <th class="number">"Reached"</th>
                        <th>"HP on entering"</th>
                        <th class="number">"Daily uses left"</th>
                        <th class="number">"Won"</th>
                        <th class="number">"Heroes lost"</th>
                    </tr>
                </thead>
                <tbody>{(1..).zip(report.fights).map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
