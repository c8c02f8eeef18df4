//! A campaign's screens. Each draws the view on show, and acts through the session.

mod action;
mod attempts;
mod cards;
mod chapters;
mod choices;
mod context;
mod deck;
mod focus;
mod graph;
mod journey;
mod map;
mod picture;
mod profile;
mod result;
mod scene;
mod seen;
mod swap;
mod tabs;
mod timeline;
mod tree;
mod walker;

use std::sync::Arc;

use augury_sim::content::Content;
use leptos::prelude::*;

pub use action::Action;
pub use cards::notes;
pub use context::Campaign;
pub use focus::take_focus;
pub use tabs::{Tab, Tabs};

use self::{deck::Deck, journey::Journey, profile::Profile, timeline::Timeline, tree::Tree};
use crate::{route::scroll_to_top, run::Run};

#[component]
pub fn CampaignScreens(content: Arc<Content>, tab: RwSignal<Tab>) -> impl IntoView {
    let run = expect_context::<Run>();
    let campaign = Campaign::new(run, content, tab)?;
    let node = Memo::new(move |_| campaign.with(|view, _| view.progress.node.clone()));
    Effect::new(move || {
        tab.track();
        node.with(|_| scroll_to_top());
    });
    Some(move || {
        let screen = match tab.get() {
            Tab::Journey => view! { <Journey campaign /> }.into_any(),
            Tab::Tree => view! { <Tree campaign /> }.into_any(),
            Tab::Deck => view! { <Deck campaign /> }.into_any(),
            Tab::Profile => view! { <Profile campaign /> }.into_any(),
            Tab::Timeline(start) => view! { <Timeline campaign start /> }.into_any(),
        };
        let network = (tab.get() != Tab::Journey).then(|| run.network());
        view! { <div class="stack">{network}{screen}</div> }
    })
}
