//! A bar that shows how much of something is left.

use leptos::prelude::*;

/// `tone` is one of the theme's tone classes, such as `good`, `foe` or `energy`.
#[component]
pub fn Meter(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] max: Signal<u32>,
    tone: &'static str,
) -> impl IntoView {
    let scale = move || {
        format!("scaleX({}%)", (u64::from(value.get()) * 100).div_ceil(max.get().max(1).into()))
    };
    view! {
        <div
            class=format!("meter {tone}")
            role="meter"
            aria-label=label
            aria-valuemin="0"
            aria-valuenow=value
            aria-valuemax=max
        >
            <div class="meter-trail" style:transform=scale />
            <div class="meter-fill" style:transform=scale />
        </div>
    }
}
