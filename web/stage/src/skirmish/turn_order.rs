//! The order of initiative, with everybody's hit points and effects.

use augury_sim::{combat::CombatantId, skirmish::Status};
use leptos::{html::Li, prelude::*};

use super::{badge::Badge, context::FightContext};
use crate::{Icon, Meter, gesture, icons};

/// Pressing an entry brings its combatant into view, and calls `on_press`. `children` end the row.
#[component]
pub fn TurnOrder(
    fight: FightContext,
    on_press: Callback<CombatantId>,
    children: Children,
) -> impl IntoView {
    let order = fight.watch(move |shown| {
        let mut order = shown.order();
        order.retain(|who| shown.piece(*who).status != Status::Waiting);
        order
    });
    let round = fight.watch(|shown| shown.round);
    view! {
        <div class="turn-order">
            <p class="turn-order-round">
                <span class="eyebrow">"Round "</span>
                <strong>{round}</strong>
            </p>
            <ol class="turn-order-list" aria-label="Initiative order">
                <For each=move || order.get() key=|who| who.0 let:who>
                    <Entry fight who on_press />
                </For>
            </ol>
            {children()}
        </div>
    }
}

#[component]
fn Entry(fight: FightContext, who: CombatantId, on_press: Callback<CombatantId>) -> impl IntoView {
    let piece = fight.piece(who);
    let active = fight.watch(move |shown| shown.active == Some(who));
    let item = NodeRef::<Li>::new();
    // Only the list scrolls: scrollIntoView would move the page as well.
    Effect::new(move || {
        if let Some(item) = item.get().filter(|_| active.get())
            && let Some(list) = item.parent_element()
        {
            list.set_scroll_left(
                item.offset_left() - (list.client_width() - item.client_width()) / 2,
            );
        }
    });
    let press = move |_| {
        if !gesture::is_echo() {
            fight.look_at.set(Some(fight.centre(who)));
            on_press.run(who);
        }
    };
    let hp = Signal::derive(move || piece.read().vitals.hp);
    let max = Signal::derive(move || piece.read().vitals.max_hp);
    let badge = |badge: Badge| {
        let label = badge.label();
        view! {
            <span class=format!("turn-order-badge {}", badge.tone) role="img" aria-label=label.clone() title=label>
                <Icon icon=badge.icon />
                {badge.figures()}
            </span>
        }
    };
    view! {
        <li
            class="turn-order-entry"
            class:defeated=move || piece.read().status == Status::Defeated
            aria-current=move || active.get().then_some("true")
            title=move || format!("{}, initiative {}", fight.name(who), piece.read().initiative)
            node_ref=item
            on:click=press
        >
            {fight.icon(who)}
            <button class="turn-order-name">{fight.name(who)}</button>
            <Meter
                label=format!("{}'s hit points", fight.name(who))
                value=hp
                max
                tone=if fight.is_hero(who) { "good" } else { "foe" }
            />
            <span class="turn-order-state">
                {move || format!("{}/{}", hp.get(), max.get())}
                <span class="turn-order-badge bad" role="img" aria-label="Just hit" title="Just hit" hidden=move || !fight.cues.read().hit.contains(&who)>
                    <Icon icon=icons::LuSwords />
                </span>
                {move || Badge::all(&fight.setup(), who, &piece.read()).into_iter().map(badge).collect_view()}
            </span>
        </li>
    }
}
