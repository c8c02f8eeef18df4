//! The one way to put a fight on a page, whatever its rules.

use augury_sim::{
    combat::{CombatEvent, Outcome},
    content::Rules,
    event::Event,
    run::Fight,
};
use leptos::prelude::*;

use crate::{
    Icon,
    duel::DuelStage,
    icons,
    playback::{Phase, Playback},
    session::Session,
    skirmish::SkirmishStage,
};

/// Draws what `playback` shows. With a `session` it can be played; without, it is only watched.
#[component]
pub fn FightStage(
    playback: Playback,
    #[prop(optional)] session: Option<Session>,
    /// What to offer under the outcome, such as a button to play again.
    #[prop(optional, into)]
    ending: ViewFn,
) -> impl IntoView {
    // Each attempt gets a stage of its own, which may therefore read its setup just once.
    let attempt = Memo::new(move |_| {
        playback.scene().map(|scene| (scene.combat_id, scene.encounter.clone()))
    });
    let stage = move || {
        attempt.get()?;
        let scene = untrack(|| playback.scene())?;
        Some(match (scene.fight.clone(), scene.encounter.rules.clone()) {
            (Fight::Duel { setup, .. }, _) => {
                view! { <DuelStage playback session setup /> }.into_any()
            }
            (_, Rules::Skirmish(setup)) => {
                view! { <SkirmishStage playback session setup /> }.into_any()
            }
            _ => return None,
        })
    };
    let outcome = Memo::new(move |_| {
        playback.with_reel(|reel| {
            reel.shown().iter().rev().find_map(|event| match event {
                Event::Combat(CombatEvent::FightEnded { outcome }) => Some(*outcome),
                _ => None,
            })
        })
    });
    let phase = Memo::new(move |_| match playback.phase() {
        Phase::Idle => "idle",
        Phase::Playing => "playing",
        Phase::Rewinding => "rewinding",
        Phase::Correcting => "correcting",
    });
    view! {
        <div class="stage" data-phase=phase style=("--tempo", move || playback.tempo().to_string())>
            {stage}
            <div class="stage-rewind" aria-hidden="true">
                <span class="chip corrected">
                    <Icon icon=icons::LuRewind />
                    "The server saw it differently"
                </span>
            </div>
            {move || outcome.get().map(|outcome| view! { <Banner outcome ending=ending.clone() /> })}
        </div>
    }
}

#[component]
fn Banner(outcome: Outcome, ending: ViewFn) -> impl IntoView {
    let (title, icon, tone) = outcome_look(outcome);
    view! {
        <div class=format!("stage-banner {tone}")>
            <Icon icon />
            <h2>{title}</h2>
            {ending.run()}
        </div>
    }
}

/// An outcome's name, icon and tone class.
pub fn outcome_look(outcome: Outcome) -> (&'static str, crate::Glyph, &'static str) {
    match outcome {
        Outcome::Victory => ("Victory", icons::LuCrown, "gilt"),
        Outcome::Defeat => ("Defeat", icons::LuSkull, "bad"),
        Outcome::Draw => ("Draw", icons::LuScale, "hero"),
        Outcome::Abandoned => ("Retreat", icons::LuFlag, "warn"),
    }
}
