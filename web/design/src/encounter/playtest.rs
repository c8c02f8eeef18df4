//! The encounter played by hand, on the rules inside this page.

use std::sync::Arc;

use augury_sim::{
    content::{Content, Encounter},
    run::RunOptions,
};
use augury_stage::{
    CombatLog, FightStage, Icon, RestartButton, icons, playback::PlaybackControls, session::Session,
};
use leptos::prelude::*;

/// What a shared link opens on. It shows no odds, since its reader may be about to play.
#[component]
pub fn Invitation(
    encounter: Arc<Encounter>,
    play: Callback<()>,
    edit: Callback<()>,
) -> impl IntoView {
    view! {
        <section class="invitation">
            <Icon icon=icons::LuSwords />
            <p class="eyebrow">"An encounter, shared with you"</p>
            <h2>{encounter.name.clone()}</h2>
            <p class="dim">{encounter.description.clone()}</p>
            <button class="button primary large" on:click=move |_| play.run(())>
                <Icon icon=icons::LuPlay />
                "Play"
            </button>
            <button class="button quiet" on:click=move |_| edit.run(())>"Open in the designer"</button>
        </section>
    }
}

#[component]
pub fn Playtest(encounter: Arc<Encounter>, leave: Callback<()>) -> impl IntoView {
    let content = Arc::new(Content::single(Encounter::clone(&encounter)));
    let again = Trigger::new();
    move || {
        again.track();
        match untrack(|| Session::in_page(Arc::clone(&content), &RunOptions::default())) {
            Ok(session) => {
                view! { <PlaytestStage name=encounter.name.clone() session again leave /> }
                    .into_any()
            }
            Err(refusal) => view! { <p class="empty">{refusal.to_string()}</p> }.into_any(),
        }
    }
}

#[component]
fn PlaytestStage(
    name: String,
    session: Session,
    again: Trigger,
    leave: Callback<()>,
) -> impl IntoView {
    let playback = session.playback();
    let ending = move || {
        view! { <button class="button primary" on:click=move |_| again.notify()>"Play again"</button> }
    };
    view! {
        <section class="playtest" aria-label="Playtest">
            <div class="row">
                <button class="button quiet" on:click=move |_| leave.run(())>
                    <Icon icon=icons::LuArrowLeft />
                    "Designer"
                </button>
                <h2>{name}</h2>
                <PlaybackControls playback />
                <RestartButton session restart=move || again.notify() />
            </div>
            <FightStage playback session ending />
            <CombatLog playback />
        </section>
    }
}
