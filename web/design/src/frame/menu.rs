//! A button with a panel that drops from it.

use augury_stage::{Glyph, Icon};
use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;

/// `children` are drawn anew each time it opens.
#[component]
pub fn Menu(
    label: &'static str,
    icon: Glyph,
    #[prop(optional)] is_open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let (menu, button) = (NodeRef::<html::Div>::new(), NodeRef::<html::Button>::new());
    let listener = window_event_listener(ev::pointerdown, move |event| {
        let target = event.target().and_then(|target| target.dyn_into().ok());
        if menu.get_untracked().is_some_and(|menu| !menu.contains(target.as_ref())) {
            is_open.set(false);
        }
    });
    on_cleanup(move || listener.remove());
    let on_keydown = move |event: ev::KeyboardEvent| {
        if let (Some(button), "Escape") = (button.get(), event.key().as_str()) {
            is_open.set(false);
            let _ = button.focus();
        }
    };
    let is_shown = Memo::new(move |_| is_open.get());
    view! {
        <div class="menu" node_ref=menu on:keydown=on_keydown>
            <button
                class="button quiet"
                aria-expanded=move || is_open.get().to_string()
                node_ref=button
                on:click=move |_| is_open.update(|open| *open = !*open)
            >
                <Icon icon />
                <span>{label}</span>
            </button>
            {move || is_shown.get().then(|| view! { <div class="menu-panel panel">{untrack(|| children())}</div> })}
        </div>
    }
}
