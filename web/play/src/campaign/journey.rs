//! The main screen: a fight, then its result, then the scene beside the map.

use augury_sim::run::Attempt;
use leptos::prelude::*;

use super::{
    Campaign, focus::onward, map::Map, result::ResultScreen, scene::Scene, walker::walker_bar,
};
use crate::{route::scroll_to_top, run::FightScreen};

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Fight,
    Result,
    Scene,
}

#[component]
pub fn Journey(campaign: Campaign) -> impl IntoView {
    let attempt = move || {
        campaign.read(|view, _| view.attempt.as_ref().map(|it| (it.combat_id, it.resolved)))
    };
    let latest = move || attempt().map_or(0, |(id, _)| id);
    // A fight that ended while another screen was on show has no last blow left to watch.
    let watched =
        RwSignal::new(attempt().filter(|(_, resolved)| *resolved).map_or(0, |(id, _)| id));
    let screen = Memo::new(move |_| {
        let is_unread = |id: u32| id > campaign.seen().result && !campaign.recap().has_moved_on;
        campaign.with(|view, _| match view.attempt {
            Some(Attempt { resolved: false, .. }) => Screen::Fight,
            Some(Attempt { combat_id, result: Some(_), .. }) if is_unread(combat_id) => {
                if combat_id > watched.get() { Screen::Fight } else { Screen::Result }
            }
            _ => Screen::Scene,
        })
    });
    Effect::new(move || screen.with(|_| scroll_to_top()));
    move || match screen.get() {
        Screen::Fight => {
            let ending = move || onward("Continue", move || watched.set(latest()));
            let scene_text =
                campaign.read(|view, content| view.node(content).map(|node| node.text.clone()));
            view! { <FightScreen ending scene_text=scene_text.unwrap_or_default() /> }.into_any()
        }
        Screen::Result => view! {
            {campaign.run.network()}
            <ResultScreen campaign on_read=move || campaign.see(|seen| seen.result = latest()) />
        }
        .into_any(),
        Screen::Scene => view! {
            <div class="journey">
                <div class="stack">
                    {move || campaign.with(walker_bar)}
                    <Scene campaign />
                </div>
                <div class="journey-side">
                    {campaign.run.network()}
                    <Map campaign />
                </div>
            </div>
        }
        .into_any(),
    }
}
