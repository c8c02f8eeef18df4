//! The drawings: duelists, all facing right, and the land behind them.

use augury_sim::{content, duel::Duelist};
use leptos::prelude::*;

/// A figure's name, and its SVG.
type Drawing = (&'static str, &'static str);

const KNIGHT: &str = include_str!("knight.svg");
const CARTOGRAPHER: Drawing = ("cartographer", include_str!("cartographer.svg"));
const BANDIT: Drawing = ("bandit", include_str!("bandit.svg"));
const DRAWINGS: [Drawing; content::DUEL_FIGURES.len()] = [
    CARTOGRAPHER,
    BANDIT,
    ("warden", KNIGHT),
    ("revenant", KNIGHT),
    ("wolf", include_str!("wolf.svg")),
    ("bear", include_str!("bear.svg")),
    ("boar", include_str!("boar.svg")),
    ("wraith", include_str!("wraith.svg")),
    ("witch", include_str!("witch.svg")),
    ("golem", include_str!("golem.svg")),
    ("spider", include_str!("spider.svg")),
    ("crow", include_str!("crow.svg")),
    ("serpent", include_str!("serpent.svg")),
];

/// Drawn as its `figure` says, or else as its name suggests.
#[component]
pub fn Figure(duelist: Duelist, hero: bool) -> impl IntoView {
    let suited = duelist
        .figure
        .iter()
        .chain([&duelist.name])
        .find_map(|text| content::Figure::for_duel(text));
    let drawn =
        suited.and_then(|figure| DRAWINGS.into_iter().find(|(name, _)| *name == figure.name));
    let (name, svg) = drawn.unwrap_or(if hero { CARTOGRAPHER } else { BANDIT });
    view! { <div class="pose" aria-hidden="true"><div class="figure" data-figure=name inner_html=svg /></div> }
}

/// Fills its positioned parent, in the colours of an element.
#[component]
pub fn Backdrop(element: Option<String>) -> impl IntoView {
    view! {
        <div class="backdrop" data-element=element aria-hidden="true">
            <div class="backdrop-land" inner_html=include_str!("backdrop.svg") />
            <div class="backdrop-motes" />
        </div>
    }
}
