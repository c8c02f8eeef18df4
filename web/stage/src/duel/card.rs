//! The face of a card, wherever it is shown.

use augury_sim::duel::{Card, Rating, Step};
use leptos::prelude::*;

use crate::{Glyph, Icon, icons};

/// Fills a `.card` element. `lines` replaces the printed rules with what they come to now.
#[component]
pub fn CardFace(card: Card, #[prop(optional)] lines: Option<Vec<String>>) -> impl IntoView {
    // Most cards strike, so what else one does tells it apart better.
    let telling =
        card.steps.iter().find(|step| !matches!(step, Step::Strike(_) | Step::Energy(..=1)));
    let (suit, icon) = telling.or(card.steps.first()).map_or(("curse", icons::LuSkull), emblem);
    let lines = lines.unwrap_or_else(|| card.lines());
    view! {
        <span class="card-face" data-suit=suit class:upgraded=card.key.upgraded>
            <span class="card-art"><Icon icon /></span>
            <span class="card-name">{card.name}</span>
            <span class="card-cost">{card.cost}<span class="visually-hidden">" energy. "</span></span>
            <span class="card-rules">
                {lines.into_iter().map(|line| view! { <span>{line}</span> }).collect_view()}
            </span>
        </span>
    }
}

/// The suit and the picture of a card that takes this step.
fn emblem(step: &Step) -> (&'static str, Glyph) {
    match step {
        Step::Strike(strike) => match strike.element.as_deref() {
            Some("fire") => ("strike", icons::LuFlame),
            Some("cold") => ("strike", icons::LuSnowflake),
            _ if strike.times > 1 => ("strike", icons::LuSwords),
            _ if strike.pierce => ("strike", icons::LuCrosshair),
            _ if strike.power >= 2.0 => ("strike", icons::LuAxe),
            _ if strike.power < 0.75 => ("curse", icons::LuBandage),
            _ if strike.power < 1.0 => ("strike", icons::LuSlice),
            _ => ("strike", icons::LuSword),
        },
        Step::Shield(_) => ("guard", icons::LuShield),
        Step::Heal(_) => ("mend", icons::LuHeartPulse),
        Step::Energy(_) => ("mend", icons::LuZap),
        Step::Boost(boost) => match boost.stat {
            Rating::Evasion => ("guard", icons::LuWind),
            Rating::Defense => ("guard", icons::LuShieldHalf),
            Rating::Damage | Rating::Accuracy | Rating::CritChance => {
                ("craft", icons::LuDraftingCompass)
            }
        },
        Step::Cards(_) => ("craft", icons::LuScroll),
        Step::Weaken(boost) if boost.stat == Rating::Accuracy => ("trick", icons::LuEyeOff),
        Step::Weaken(_) => ("trick", icons::LuShieldOff),
        Step::Stagger => ("trick", icons::LuHammer),
        Step::Skill(skill) if skill.afflictions().next().is_some() => {
            ("trick", icons::LuFlaskConical)
        }
        Step::Skill(_) => ("strike", icons::LuTarget),
    }
}
