//! This party's adventuring day: fights in a row, with wounds and resources carried over.

use augury_author::workspace::{DayPlan, FightChoice, OtherFight, PlannedFight};
use augury_sim::forecast::{Day, DayFightReport, DayReport, DayTally};
use augury_stage::{Icon, icons};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};

use crate::{
    encounter::live_forecast::LiveForecast,
    form::{Choice, IconButton},
    frame::{Files, Tab},
    plot::{Card, Gauge, Stat, figures::percent},
    workers::Job,
};

pub const TAB: Tab = Tab { name: "Day", icon: icons::LuSunrise, view: || DayTab().into_any() };

#[component]
fn DayTab() -> impl IntoView {
    let live = LiveForecast::expect();
    let files = live.files;
    let plan = files.memo(|open, _| open.draft().day.clone());
    let own_id = files.memo(|open, _| open.id().to_owned());
    let others =
        Memo::new(move |_| OtherFight::all(&files.drafts(), &own_id.get(), files.starters));
    let report = RwSignal::new(Ok::<_, String>(None::<DayReport>));
    let is_running = RwSignal::new(true);
    Effect::new(move || {
        is_running.set(true);
        let Some((fight, seed, trials)) = live.once_settled() else { return };
        let fights = plan.get().compile(&fight.value, &others.read());
        let planned = fights.map_err(|error| error.to_string()).and_then(|fights| {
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
            Err(cause) => {
                report.set(Err(cause));
                is_running.set(false);
            }
        }
    });
    let add = move |_| files.change(|open, store| open.plan_day(store, DayPlan::add));
    view! {
        <Card title="An adventuring day" attr:aria-busy=move || is_running.get().to_string()>
            <p class="dim small">"These heroes take the place of each fight's own. The day ends at the first fight that they do not win."</p>
            <ol class="day-plan">
                <For
                    each=move || 0..plan.read().fights().len()
                    key=|place| *place
                    children=move |place| view! { <Planned plan place others /> }
                />
            </ol>
            <button class="button add" disabled=move || !plan.read().can_add() on:click=add>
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
fn Planned(plan: Memo<DayPlan>, place: usize, others: Memo<Vec<OtherFight>>) -> impl IntoView {
    let files = Files::expect();
    let planned = move || plan.read().fights().get(place).cloned();
    let chosen = Memo::new(move |_| planned().map_or(FightChoice::This, |planned| planned.fight));
    let options = Memo::new(move |_| OtherFight::options(&others.read(), &chosen.get()));
    let change = move |change: &dyn Fn(&mut PlannedFight)| {
        files.change(|open, store| open.plan_day(store, |plan| plan.change(place, change)));
    };
    let choose = move |fight: FightChoice| change(&|planned| planned.fight = fight.clone());
    let rest = move |event| change(&|planned| planned.rest_after = event_target_checked(&event));
    let remove =
        move |_| files.change(|open, store| open.plan_day(store, |plan| plan.remove(place)));
    view! {
        <li>
            <Choice<FightChoice> label="Fight" chosen options choose />
            <label class="check" class:unused=move || place + 1 == plan.read().fights().len()>
                <input type="checkbox" prop:checked=move || planned().is_some_and(|it| it.rest_after) on:change=rest />
                "Then a short rest"
            </label>
            <IconButton
                icon=icons::LuTrash2
                label="Remove this fight"
                disabled=Signal::derive(move || !plan.read().can_remove())
                on:click=remove
            />
        </li>
    }
}

#[component]
fn Outcome(report: DayReport) -> impl IntoView {
    let row = |(number, fight): (u32, DayFightReport)| {
        // Figures over the days that got this far mean nothing if none did.
        let figure = |text: String| if fight.reached > 0.0 { text } else { "–".into() };
        view! {
            <tr>
                <th scope="row">{format!("{number}. {}", fight.name)}</th>
                <td class="number">{percent(fight.reached)}</td>
                <td><Gauge share=fight.hp_before tone="good" text=figure(percent(fight.hp_before)) /></td>
                <td class="number">{figure(fight.resources_before.map_or("–".into(), percent))}</td>
                <td class="number">{figure(percent(fight.win_rate.value))}</td>
                <td class="number">{figure(format!("{:.2}", fight.heroes_lost))}</td>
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
