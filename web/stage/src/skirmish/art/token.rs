//! A playing piece, one square wide, with its top left corner at the origin.

use leptos::prelude::*;

use super::Portrait;

const ROUND_RIM: &str = "M24 2a22 22 0 1 0 0 44 22 22 0 0 0 0-44z";
const SPIKED_RIM: &str = "M24 0l5.5 3.5 6.5-.3 3 5.8 5.8 3-.3 6.5L48 24l-3.5 5.5.3 6.5-5.8 3-3 5.8-6.5-.3L24 48l-5.5-3.5-6.5.3-3-5.8-5.8-3 .3-6.5L0 24l3.5-5.5-.3-6.5 5.8-3 3-5.8 6.5.3z";

/// For use inside an `<svg>`. The rim tells the sides apart by shape as well as by colour.
#[component]
pub fn Token(portrait: Portrait, hero: bool) -> impl IntoView {
    view! {
        <g class="token" class:token-hero=hero>
            <circle class="token-shadow" cx="24" cy="26.5" r="22" />
            <path class="token-rim" d=if hero { ROUND_RIM } else { SPIKED_RIM } />
            <circle class="token-field" cx="24" cy="24" r="19" />
            <g inner_html=portrait.svg />
        </g>
    }
}

/// A token among text. It is decoration: put the name beside it.
#[component]
pub fn TokenIcon(portrait: Portrait, hero: bool) -> impl IntoView {
    view! {
        <svg class="token-icon" viewBox="-1 -1 50 50" aria-hidden="true">
            <Token portrait hero />
        </svg>
    }
}
