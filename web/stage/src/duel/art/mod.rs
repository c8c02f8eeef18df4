//! The drawings: duelists, all facing right, and the land behind them.

use augury_sim::duel::Duelist;
use leptos::prelude::*;

/// A figure's own name first, then other words that suggest it.
type Drawing = (&'static [&'static str], &'static str);

const KNIGHT: &str = include_str!("knight.svg");
const CARTOGRAPHER: Drawing =
    (&["cartographer", "walker", "ranger"], include_str!("cartographer.svg"));
const BANDIT: Drawing = (&["bandit", "thief", "rogue", "raider"], include_str!("bandit.svg"));
const DRAWINGS: [Drawing; 13] = [
    CARTOGRAPHER,
    BANDIT,
    (&["warden", "knight", "guard", "fighter", "soldier"], KNIGHT),
    (&["revenant", "skeleton", "wight", "zombie"], KNIGHT),
    (&["wolf", "hound", "dog", "fox"], include_str!("wolf.svg")),
    (&["bear"], include_str!("bear.svg")),
    (&["boar", "hog", "rat"], include_str!("boar.svg")),
    (&["wraith", "ghost", "shade", "spirit"], include_str!("wraith.svg")),
    (&["witch", "hag", "mage", "wizard"], include_str!("witch.svg")),
    (&["golem", "giant", "ogre", "troll"], include_str!("golem.svg")),
    (&["spider"], include_str!("spider.svg")),
    (&["crow", "raven", "hawk", "bird"], include_str!("crow.svg")),
    (&["serpent", "snake", "wyrm", "dragon", "drake"], include_str!("serpent.svg")),
];

/// Drawn as its `figure` says, or else as its name suggests.
#[component]
pub fn Figure(duelist: Duelist, hero: bool) -> impl IntoView {
    let hints =
        format!("{} {}", duelist.figure.unwrap_or_default(), duelist.name).to_ascii_lowercase();
    let suggested = |word| DRAWINGS.into_iter().find(|(words, _)| words.contains(&word));
    let (words, svg) = hints.split([' ', '-']).find_map(suggested).unwrap_or(if hero {
        CARTOGRAPHER
    } else {
        BANDIT
    });
    view! { <div class="pose" aria-hidden="true"><div class="figure" data-figure=words[0] inner_html=svg /></div> }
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
