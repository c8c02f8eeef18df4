//! Light or dark: the system's choice, until the player makes one.

use leptos::prelude::*;

use crate::{
    Icon,
    browser::{recall, remember},
    icons,
};

const KEY: &str = "augury.dark";

#[component]
pub fn ThemeToggle() -> impl IntoView {
    let apply = |dark: bool| {
        let root = document().document_element()?;
        root.set_attribute("data-theme", if dark { "dark" } else { "light" }).ok()
    };
    let chosen = RwSignal::new(recall(KEY));
    chosen.get_untracked().and_then(apply);
    let toggle = move |_| {
        let system = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
        let dark = !chosen.get().unwrap_or(system.is_some_and(|query| query.matches()));
        chosen.set(Some(dark));
        remember(KEY, &dark);
        apply(dark);
    };
    view! {
        <button class="button quiet theme-toggle" aria-label="Light or dark" title="Light or dark" on:click=toggle>
            <Icon icon=icons::LuSunMoon />
        </button>
    }
}
