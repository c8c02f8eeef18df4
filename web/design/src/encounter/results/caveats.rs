//! What to weigh beside a skirmish's win rate: the monsters' tactics, the XP formulas, and
//! whatever the forecast leaves out.

use augury_author::srd::{ASSUMPTIONS, Omission, XpDifficulty, omissions};
use augury_sim::{
    forecast::{Tally, with_monster_play},
    skirmish::{Play, Side},
};
use augury_stage::{Icon, icons};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};

use super::from_forecast;
use crate::{
    encounter::live_forecast::LiveForecast,
    plot::{Stat, figures::percent},
    workers::Job,
};

const PLAYS: [Play; 2] = [Play::Focused, Play::Scattered];
/// These two forecasts run unasked, so they stay short however long the main one is.
const MOST_TRIALS: u32 = 10_000;

#[component]
pub(super) fn Caveats() -> impl IntoView {
    let xp = from_forecast(|forecast| XpDifficulty::of(forecast.fight.skirmish()?));
    let left_out =
        from_forecast(|forecast| forecast.fight.skirmish().map(omissions).unwrap_or_default());
    let rates = rates_by_play();
    let rate =
        move |play: usize| Signal::derive(move || rates.get()[play].map_or("…".into(), percent));
    let ratings = move || {
        let [old, new] = xp.get()?;
        Some(
            view! { <Stat name="By XP, 2014" value=old.rating /><Stat name="By XP, 2024" value=new.rating /> },
        )
    };
    let working = |difficulty: XpDifficulty| {
        view! {
            <h3 class="eyebrow">{format!("The {} rules", difficulty.edition)}</h3>
            <ol>{difficulty.working.into_iter().map(|step| view! { <li>{step}</li> }).collect_view()}</ol>
        }
    };
    view! {
        <section class="card-box caveats" aria-label="Second opinions" aria-busy=move || rates.read().contains(&None).to_string()>
            <dl class="stats">
                <Stat name="If monsters focus" value=rate(0) />
                <Stat name="If they scatter" value=rate(1) />
                {ratings}
            </dl>
            {move || favouring(Side::Heroes, &left_out.read())}
            {move || favouring(Side::Monsters, &left_out.read())}
            <details>
                <summary>"Working and assumptions"</summary>
                <div class="stack small">
                    <p>
                        "Focused monsters all go for the weakest hero in reach, and scattered ones pick at \
                         random. Most tables fall between the two win rates."
                    </p>
                    {move || match xp.get() {
                        Some(editions) => editions.map(working).into_any(),
                        None => view! { <p>"For the XP difficulty, give each hero a level and each monster its XP."</p> }.into_any(),
                    }}
                    <p class="dim">{ASSUMPTIONS}</p>
                </div>
            </details>
        </section>
    }
}

fn rates_by_play() -> RwSignal<[Option<f64>; 2]> {
    let (live, rates) = (LiveForecast::expect(), RwSignal::new([None; 2]));
    Effect::new(move || {
        rates.set([None; 2]);
        let Some((fight, seed, trials)) = live.once_settled() else { return };
        spawn(async move {
            for (index, play) in PLAYS.into_iter().enumerate() {
                let Some(variant) = with_monster_play(&fight.encounter, play) else { return };
                let trials = trials.min(MOST_TRIALS);
                let show = |tally: &Tally| {
                    if tally.trials() == trials {
                        rates.write()[index] = Some(tally.win_rate().value);
                    }
                };
                live.count(Job::Alone(variant.into()), seed, trials, show).await;
            }
        });
    });
    rates
}

fn favouring(side: Side, omissions: &[Omission]) -> Option<impl IntoView + use<>> {
    let favouring: Vec<_> = omissions.iter().filter(|omission| omission.favours == side).collect();
    let by_owner = favouring.chunk_by(|a, b| a.who == b.who).map(|owned| {
        let features: Vec<_> = owned.iter().map(|omission| omission.what.as_str()).collect();
        format!("{}: {}.", owned[0].who, features.join(", "))
    });
    let list = by_owner.collect::<Vec<_>>().join(" ");
    let side = if side == Side::Heroes { "heroes" } else { "monsters" };
    (!list.is_empty()).then(|| {
        view! {
            <p class="callout warn">
                <Icon icon=icons::LuTriangleAlert />
                <span><b>{format!("Not modelled, which favours the {side}. ")}</b>{list}</span>
            </p>
        }
    })
}
