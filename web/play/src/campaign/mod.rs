//! A campaign's screens.

use std::sync::Arc;

use augury_sim::content::Content;
use leptos::prelude::*;

#[component]
pub fn Tabs(tab: RwSignal<()>) -> impl IntoView {
    let _ = tab;
}

#[component]
pub fn Campaign(content: Arc<Content>, tab: RwSignal<()>) -> impl IntoView {
    let _ = (content, tab);
    view! { <crate::run::FightScreen ending=|| () /> }
}
