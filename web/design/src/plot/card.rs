//! The titled boxes that results are set in.

use leptos::prelude::*;

#[component]
pub fn Card(
    title: &'static str,
    /// Takes the whole width of a grid of `cards`.
    #[prop(optional)]
    wide: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="card-box" class:wide=wide aria-label=title>
            <h2 class="eyebrow">{title}</h2>
            {children()}
        </section>
    }
}

/// One figure and its name, within a `<dl class="stats">`.
#[component]
pub fn Stat(name: &'static str, #[prop(into)] value: Signal<String>) -> impl IntoView {
    view! { <div><dt>{name}</dt><dd>{value}</dd></div> }
}
