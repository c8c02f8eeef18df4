//! Trials worth watching, replayed on the real stage.

use std::sync::Arc;

use augury_sim::{
    content::Encounter,
    forecast::{Report, Trial, replay},
};
use augury_stage::{
    CombatLog, FightStage, Icon, icons, outcome_look,
    playback::{Playback, PlaybackControls, Scene},
};
use leptos::{html, prelude::*};

use super::from_forecast;
use crate::{encounter::live_forecast::LiveForecast, frame::Tab};

pub const TAB: Tab =
    Tab { name: "Watch", icon: icons::LuClapperboard, view: || Watch().into_any() };

type Pick = fn(&Report) -> Option<Trial>;

const PICKS: [(&str, Pick); 3] = [
    ("Typical fight", |report| report.typical),
    ("Narrowest win", |report| report.narrowest_win),
    ("Worst loss", |report| report.worst_loss),
];

type Showing = Option<(Arc<Encounter>, Trial)>;

#[component]
fn Watch() -> impl IntoView {
    let (forecast, chosen) = (LiveForecast::expect().forecast, RwSignal::new(0));
    // Records keep falling while trials stream in, and must not restart the replay each time.
    let showing = Memo::new(move |previous: Option<&(usize, Showing)>| {
        let (chosen, forecast) = (chosen.get(), forecast.get());
        let is_complete = forecast.as_ref().is_some_and(|forecast| forecast.is_complete);
        match previous {
            Some(previous) if previous.0 == chosen && !is_complete => previous.clone(),
            _ => {
                let pick = |f: &super::Forecast| {
                    Some((Arc::clone(&f.fight.encounter), PICKS[chosen].1(&f.report)?))
                };
                (chosen, forecast.as_deref().and_then(pick))
            }
        }
    });
    // The stage needs the whole height of the pane.
    let picks = NodeRef::<html::Div>::new();
    picks.on_load(|picks| request_animation_frame(move || picks.scroll_into_view()));
    let button = move |(index, (name, pick)): (usize, (&'static str, Pick))| {
        let is_missing = from_forecast(move |forecast| pick(&forecast.report).is_none());
        view! {
            <button
                class="button"
                disabled=is_missing
                aria-pressed=move || (chosen.get() == index).to_string()
                on:click=move |_| chosen.set(index)
            >
                {name}
            </button>
        }
    };
    view! {
        <div class="row picks" node_ref=picks>{PICKS.into_iter().enumerate().map(button).collect_view()}</div>
        {move || match showing.get().1 {
            Some((encounter, trial)) => view! { <Replay encounter trial /> }.into_any(),
            None => view! { <p class="empty">"No fight of this forecast went that way."</p> }.into_any(),
        }}
    }
}

#[component]
fn Replay(encounter: Arc<Encounter>, trial: Trial) -> impl IntoView {
    let (playback, recording) = (Playback::default(), replay(&encounter, trial.dice_seed));
    playback.load(
        Scene { encounter, combat_id: trial.index, fight: recording.fight },
        recording.events,
    );
    playback.resume();
    let toggle = move |_| match (playback.is_idle(), playback.position() == playback.length()) {
        (false, _) => playback.stop(),
        (true, false) => playback.resume(),
        (true, true) => {
            playback.seek(0);
            playback.resume();
        }
    };
    let is_idle = Memo::new(move |_| playback.is_idle());
    let (outcome, ..) = outcome_look(trial.outcome);
    view! {
        <div class="replay">
            <div class="scrubber">
                <button class="button" aria-label=move || if is_idle.get() { "Play" } else { "Pause" } on:click=toggle>
                    {move || view! { <Icon icon=if is_idle.get() { icons::LuPlay } else { icons::LuPause } /> }}
                </button>
                <input
                    type="range"
                    aria-label="Position in the fight"
                    max=move || playback.length()
                    prop:value=move || playback.position()
                    on:input=move |event| playback.seek(event_target_value(&event).parse().unwrap_or(0))
                />
                <PlaybackControls playback />
            </div>
            <FightStage playback />
            <p class="dim small">
                {format!("{outcome} in round {}. Its dice seed is {}.", trial.rounds, trial.dice_seed)}
            </p>
            <CombatLog playback />
        </div>
    }
}
