//! The main screen: a fight, then its result, then the scene beside the map.

use augury_sim::run::Attempt;
use leptos::prelude::*;

use super::{Tale, map::Map, result::ResultScreen, scene::Scene, tale::onward, walker::strip};
use crate::{route::scroll_to_top, run::FightScreen};

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Fight,
    Result,
    Road,
}

/// `read_up_to` is the latest combat whose result the player has read.
#[component]
pub fn Journey(tale: Tale, read_up_to: RwSignal<u32>) -> impl IntoView {
    let watched_up_to = RwSignal::new(0);
    let latest =
        move || tale.read(|view, _| view.attempt.as_ref().map_or(0, |attempt| attempt.combat_id));
    let moment = Memo::new(move |_| {
        tale.with(|view, _| match &view.attempt {
            Some(Attempt { resolved: false, .. }) => Moment::Fight,
            Some(Attempt { combat_id, result: Some(_), .. }) if *combat_id > read_up_to.get() => {
                if *combat_id > watched_up_to.get() {
                    Moment::Fight
                } else {
                    Moment::Result
                }
            }
            _ => Moment::Road,
        })
    });
    Effect::new(move || moment.with(|_| scroll_to_top()));
    move || match moment.get() {
        Moment::Fight => {
            let ending = move || onward("Continue", move || watched_up_to.set(latest()));
            let scene_text =
                tale.read(|view, content| view.node(content).map(|node| node.text.clone()));
            view! { <FightScreen ending scene_text=scene_text.unwrap_or_default() /> }.into_any()
        }
        Moment::Result => view! {
            {tale.run.network()}
            <ResultScreen tale>{onward("Onward", move || read_up_to.set(latest()))}</ResultScreen>
        }
        .into_any(),
        Moment::Road => view! {
            <div class="journey">
                <div class="stack">
                    {move || tale.with(strip)}
                    <Scene tale />
                </div>
                <div class="journey-side">
                    {tale.run.network()}
                    <Map tale />
                </div>
            </div>
        }
        .into_any(),
    }
}
