//! A campaign's screens. Each draws the view on show, and acts through the session.

mod attempts;
mod choices;
mod deck;
mod graph;
mod journey;
mod map;
mod profile;
mod result;
mod scene;
mod tale;
mod timeline;
mod tree;
mod walker;

use std::sync::Arc;

use augury_sim::content::Content;
use augury_stage::{Glyph, Icon, icons};
use leptos::prelude::*;

pub use tale::Tale;

use self::{deck::Deck, journey::Journey, profile::Profile, timeline::Timeline, tree::Tree};
use crate::{route::scroll_to_top, run::Run};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Journey,
    Tree,
    Deck,
    Profile,
    /// At this sequence, or else at the latest.
    Timeline(Option<u32>),
}

static TABS: [(Tab, &str, Glyph); 5] = [
    (Tab::Journey, "Journey", icons::LuMap),
    (Tab::Tree, "Tree", icons::LuGitFork),
    (Tab::Deck, "Deck", icons::LuLayers),
    (Tab::Profile, "Profile", icons::LuScrollText),
    (Tab::Timeline(None), "Timeline", icons::LuHistory),
];

#[component]
pub fn Tabs(tab: RwSignal<Tab>) -> impl IntoView {
    let playback = expect_context::<Run>().session.playback();
    let points =
        move || Some(playback.view()?.walker.as_ref()?.points).filter(|points| *points > 0);
    let button = |(to, name, icon)| {
        let is_current = move || std::mem::discriminant(&tab.get()) == std::mem::discriminant(&to);
        let badge = move || {
            let points = points().filter(|_| to == Tab::Tree)?;
            Some(
                view! { <span class="tab-badge">{points}<span class="visually-hidden">" to spend"</span></span> },
            )
        };
        view! {
            <button class="button quiet" aria-current=move || is_current().then_some("page") on:click=move |_| tab.set(to)>
                <Icon icon />
                {name}
                {badge}
            </button>
        }
    };
    view! { <nav class="tabs" aria-label="Screens">{TABS.into_iter().map(button).collect_view()}</nav> }
}

#[component]
pub fn Campaign(content: Arc<Content>, tab: RwSignal<Tab>) -> impl IntoView {
    let run = expect_context::<Run>();
    let tale = Tale::new(run, content, tab)?;
    let settled = tale.read(|view, _| {
        view.attempt.as_ref().filter(|attempt| attempt.resolved).map(|attempt| attempt.combat_id)
    });
    let read_up_to = RwSignal::new(settled.unwrap_or(0));
    let node = Memo::new(move |_| tale.with(|view, _| view.progress.node.clone()));
    Effect::new(move || {
        tab.track();
        node.with(|_| scroll_to_top());
    });
    Some(move || {
        let screen = match tab.get() {
            Tab::Journey => view! { <Journey tale read_up_to /> }.into_any(),
            Tab::Tree => view! { <Tree tale /> }.into_any(),
            Tab::Deck => view! { <Deck tale /> }.into_any(),
            Tab::Profile => view! { <Profile tale /> }.into_any(),
            Tab::Timeline(start) => view! { <Timeline tale start /> }.into_any(),
        };
        let network = (tab.get() != Tab::Journey).then(|| run.network());
        view! { <div class="stack">{network}{screen}</div> }
    })
}
