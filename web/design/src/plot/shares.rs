//! Parts of a whole, as bars.

use leptos::prelude::*;

use super::figures::percent;

#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub name: &'static str,
    pub tone: &'static str,
    pub share: f64,
}

/// One bar divided among `shares`, with a legend that gives each figure.
#[component]
pub fn Shares(#[prop(into)] shares: Signal<Vec<Share>>) -> impl IntoView {
    let each = move |draw: fn(Share) -> AnyView| {
        move || shares.get().into_iter().filter(|part| part.share > 0.0).map(draw).collect_view()
    };
    let part = |Share { tone, share, .. }| {
        view! { <span class=tone style:flex-grow=share.to_string() /> }.into_any()
    };
    let key = |Share { name, tone, share }| {
        view! { <li class=tone><span class="plot-swatch" />{name}<b>{percent(share)}</b></li> }
            .into_any()
    };
    view! {
        <div class="shares">
            <div class="shares-bar">{each(part)}</div>
            <ul class="plot-legend">{each(key)}</ul>
        </div>
    }
}

/// A figure with a bar of its size, for a table's cell.
#[component]
pub fn Gauge(share: f64, tone: &'static str, text: String) -> impl IntoView {
    view! {
        <span class=format!("portion {tone}")>
            <span class="portion-track"><span style:transform=format!("scaleX({share})") /></span>
            <span class="portion-text">{text}</span>
        </span>
    }
}
