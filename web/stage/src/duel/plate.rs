//! What is known of each duelist: its bars, what holds on it, and what it means to do.

use std::sync::Arc;

use augury_sim::{
    combat::{ActiveEffect, CombatantId},
    duel::{ActiveBoost, Duel, DuelSetup, Intent, WALKER},
};
use leptos::prelude::*;

use crate::{
    Glyph, Icon, Meter, effect, icons,
    words::{count, span},
};

#[component]
pub fn Plate(
    who: CombatantId,
    setup: StoredValue<Arc<DuelSetup>>,
    duel: Memo<Duel>,
) -> impl IntoView {
    let duelist = setup.read_value().duelist(who).clone();
    let (name, stats) = (duelist.name, duelist.stats);
    let vitals = Memo::new(move |_| duel.read().vitals[who.index()]);
    let hp = Signal::derive(move || vitals.get().hp);
    let (side, tone) =
        if who == WALKER { ("plate walker", "good") } else { ("plate opponent", "foe") };
    let energy = (who == WALKER).then(|| {
        let energy = Signal::derive(move || duel.read().energy);
        gauge(icons::LuZap, format!("{name} energy"), energy, stats.energy, "energy")
    });
    let shield = move || {
        let shield = vitals.get().shield;
        (shield > 0).then(|| badge(icons::LuShield, "hero", format!("{shield} shield")))
    };
    let boosts = move || {
        let boost = |ActiveBoost { boost, .. }: &ActiveBoost| {
            let (icon, tone) = if boost.by < 0.0 {
                (icons::LuChevronsDown, "bad")
            } else {
                (icons::LuChevronsUp, "gilt")
            };
            badge(
                icon,
                tone,
                format!("{} · {}", boost.stat.describe(boost.by), count(boost.rounds, "round")),
            )
        };
        duel.read().boosts.iter().filter(|active| active.target == who).map(boost).collect_view()
    };
    let borne = Memo::new(move |_| duel.read().effects.on(who).copied().collect::<Vec<_>>());
    let effects = move || {
        let setup = setup.read_value();
        let badge = |active: &ActiveEffect| {
            Some(effect::badge(setup.effect_name(active.effect)?, active, stats.hp))
        };
        borne.read().iter().map(badge).collect_view()
    };
    view! {
        <div class=side>
            <h2>{name.clone()}</h2>
            {gauge(icons::LuHeart, format!("{name} hit points"), hp, stats.hp, tone)}
            {energy}
            <div class="plate-badges">{shield} {boosts} {effects}</div>
        </div>
    }
}

fn gauge(
    icon: Glyph,
    label: String,
    value: Signal<u32>,
    max: u32,
    tone: &'static str,
) -> impl IntoView {
    view! {
        <div class=format!("gauge {tone}")>
            <Icon icon />
            <Meter label value max tone />
            <span><strong>{value}</strong> "/" {max}</span>
        </div>
    }
}

fn badge(icon: Glyph, tone: &'static str, text: String) -> impl IntoView {
    view! { <span class=format!("chip {tone}")><Icon icon />{text}</span> }
}

#[component]
pub fn IntentBubble(setup: StoredValue<Arc<DuelSetup>>, duel: Memo<Duel>) -> impl IntoView {
    let intent = Memo::new(move |_| duel.read().preview_intent(&setup.read_value()));
    move || {
        let Intent { name, lines, damage } = intent.get()?;
        let icon = if damage.is_some() { icons::LuSwords } else { icons::LuEye };
        Some(view! {
            <div class="intent" class:foe=damage.is_some() role="group" aria-label="Intent">
                <p class="intent-name">
                    <Icon icon />
                    {damage.map(|(least, most)| view! { <strong>{span(least..=most)}</strong> })}
                    <span class="visually-hidden">"Next: "</span>
                    {name}
                </p>
                <p>{lines.join(". ")}</p>
            </div>
        })
    }
}
