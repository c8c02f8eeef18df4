//! A fight with its log beside it.

use augury_sim::{content::DiceMode, run::Command};
use augury_stage::{CombatLog, FightStage, Icon, RestartButton, icons, playback::PlaybackControls};
use leptos::prelude::*;

use super::Run;
use crate::route::{Link, Route};

#[component]
pub fn FightScreen(
    #[prop(into)] ending: ViewFn,
    #[prop(optional)] scene_text: String,
) -> impl IntoView {
    let run = expect_context::<Run>();
    let (session, playback) = (run.session, run.session.playback());
    let sealed = untrack(|| playback.view()).is_some_and(|view| view.dice == DiceMode::Sealed);
    let restart = session.content().is_some_and(|content| content.allow_restart).then(|| {
        let restart = move || _ = session.act(Command::Restart {});
        view! { <RestartButton session restart /> }
    });
    let description = Memo::new(move |_| playback.scene()?.encounter.description.clone());
    let text =
        move || Some(scene_text.clone()).filter(|text| !text.is_empty()).or(description.get());
    view! {
        <div class="fight-screen">
            <FightStage playback session ending />
            <div class="fight-side">
                {run.network()}
                <section class="panel fight-log">
                    <div class="row spread">
                        <h2 class="eyebrow">"Log"</h2>
                        {sealed.then(|| view! { <span class="chip"><Icon icon=icons::LuLock />"Sealed dice"</span> })}
                        <div class="row tools"><PlaybackControls playback /> {restart}</div>
                    </div>
                    {move || text().map(|text| view! { <p class="prose small">{text}</p> })}
                    <CombatLog playback />
                </section>
            </div>
        </div>
    }
}

/// A scenario that is one fight and nothing more.
#[component]
pub fn SingleFight() -> impl IntoView {
    let run = expect_context::<Run>();
    let ending = move || {
        view! {
            <div class="row">
                <Link to=run.again() class="button primary" focused=true>"Play again"</Link>
                <Link to=Route::Home class="button">"Home"</Link>
            </div>
        }
    };
    view! { <FightScreen ending /> }
}
