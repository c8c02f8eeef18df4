//! What surrounds a plot's marks: axes, rules, and a legend that reads out the pointed value.

use leptos::{ev, html, prelude::*};

use super::axis::{Axis, Scale};

pub(super) struct Key {
    pub name: String,
    pub tone: &'static str,
    pub dashed: bool,
    pub reading: Option<String>,
}

/// `children` draw in a square from 0 to 100, with y pointing up.
#[component]
pub(super) fn Grid(
    label: Signal<String>,
    x: Axis,
    y: Axis,
    scales: Memo<(Scale, Scale)>,
    /// Where the pointer is along x.
    pointer: RwSignal<Option<f64>>,
    /// The datum nearest to it.
    #[prop(into)]
    pointed: Signal<Option<f64>>,
    #[prop(into)] keys: Signal<Vec<Key>, LocalStorage>,
    children: Children,
) -> impl IntoView {
    let area = NodeRef::<html::Div>::new();
    let point = move |event: ev::PointerEvent| {
        let Some(bounds) = area.get().map(|area| area.get_bounding_client_rect()) else { return };
        let fraction = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        pointer.set(Some(scales.get().0.value_at(fraction)));
    };
    let ticks = move |scale: Scale, axis: Axis, class: &'static str| {
        let tick = |value| {
            let at = format!("{}%", scale.place(value));
            view! { <span class=class style=("--at", at)>{(axis.format)(value)}</span> }
        };
        scale.ticks().map(tick).collect_view()
    };
    let key = |key: &Key| {
        view! {
            <li class=key.tone>
                <span class="plot-swatch" class:dashed=key.dashed />
                {key.name.clone()}
                <b>{key.reading.clone()}</b>
            </li>
        }
    };
    let crosshair = move |at| {
        let at = scales.get().0.place(at);
        view! { <line class="plot-crosshair" x1=at x2=at y1="0" y2="100" /> }
    };
    view! {
        <figure class="plot">
            <ul class="plot-legend">{move || keys.read().iter().map(key).collect_view()}</ul>
            <div
                class="plot-area"
                role="img"
                aria-label=label
                node_ref=area
                on:pointermove=point
                on:pointerdown=point
                on:pointerleave=move |_| pointer.set(None)
            >
                {move || ticks(scales.get().1, y, "plot-y")}
                {move || ticks(scales.get().0, x, "plot-x")}
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <g transform="matrix(1 0 0 -1 0 100)">
                        {children()}
                        {move || pointed.get().map(crosshair)}
                    </g>
                </svg>
            </div>
            <figcaption>
                {move || match pointed.get() {
                    Some(at) => format!("{}: {}", x.title, (x.format)(at)),
                    None => format!("{} by {}", y.title, x.title.to_lowercase()),
                }}
            </figcaption>
        </figure>
    }
}

pub(super) fn nearest(xs: impl Iterator<Item = f64>, to: f64) -> Option<f64> {
    xs.min_by(|a, b| (a - to).abs().total_cmp(&(b - to).abs()))
}
