//! Tabs. Only the chosen one is mounted, so state that should outlast it belongs in `Files::keep`.

use augury_stage::{Glyph, Icon};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

#[derive(Clone, Copy)]
pub struct Tab {
    pub name: &'static str,
    pub icon: Glyph,
    pub view: fn() -> AnyView,
}

#[component]
pub fn Tabs(
    label: &'static str,
    #[prop(into)] tabs: Signal<Vec<Tab>>,
    /// A tab's name. The first is shown if none has it.
    #[prop(optional)]
    chosen: RwSignal<&'static str>,
) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let tabs = tabs.read();
        tabs.iter().find(|tab| tab.name == chosen.get()).or(tabs.first()).map_or("", |tab| tab.name)
    });
    let id = |name: &str| format!("tab-{}", name.replace(' ', "-"));
    let on_keydown = move |event: ev::KeyboardEvent| {
        let tabs = tabs.get();
        let step = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => tabs.len() - 1,
            _ => return,
        };
        let place = tabs.iter().position(|tab| tab.name == shown.get()).unwrap_or(0);
        let next = tabs[(place + step) % tabs.len()].name;
        event.stop_propagation();
        chosen.set(next);
        if let Some(button) = document().get_element_by_id(&id(next)) {
            let _ = button.unchecked_into::<HtmlElement>().focus();
        }
    };
    let button = move |Tab { name, icon, .. }| {
        view! {
            <button
                role="tab"
                id=id(name)
                aria-selected=move || (shown.get() == name).to_string()
                tabindex=move || if shown.get() == name { 0 } else { -1 }
                on:click=move |_| chosen.set(name)
            >
                <Icon icon />
                {name}
            </button>
        }
    };
    let panel = move |name| {
        untrack(|| tabs.get().into_iter().find(|tab| tab.name == name).map(|tab| (tab.view)()))
    };
    view! {
        <div class="tabs" role="tablist" aria-label=label on:keydown=on_keydown>
            <For each=move || tabs.get() key=|tab| tab.name children=button />
        </div>
        <div class="tab-panel" role="tabpanel" tabindex="0" aria-labelledby=move || id(shown.get())>
            <For each=move || [shown.get()] key=|name| *name children=panel />
        </div>
    }
}
