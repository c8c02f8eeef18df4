//! The order of initiative, with everybody's hit points and effects.

use std::cmp::Reverse;

use augury_sim::{combat::CombatantId, skirmish::Status};
use leptos::{html::Li, prelude::*};

use super::{badge::Badge, table::Table};
use crate::{Icon, Meter, icons};

#[component]
pub fn Roster(table: Table) -> impl IntoView {
    let order = table.watch(move |tableau| {
        let arrived = |who: &CombatantId| tableau.piece(*who).status != Status::Waiting;
        let mut order: Vec<_> = table.setup().ids().filter(arrived).collect();
        order.sort_by_key(|who| Reverse(tableau.piece(*who).initiative));
        order
    });
    let round = table.watch(|tableau| tableau.round);
    view! {
        <div class="roster">
            <p class="roster-round">
                <span class="eyebrow">"Round "</span>
                <strong>{round}</strong>
            </p>
            <ol class="roster-order" aria-label="Initiative order" tabindex="0">
                <For each=move || order.get() key=|who| who.0 let:who>
                    <Place table who />
                </For>
            </ol>
        </div>
    }
}

#[component]
fn Place(table: Table, who: CombatantId) -> impl IntoView {
    let piece = table.piece(who);
    let active = table.watch(move |tableau| tableau.active == Some(who));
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
    let hp = Signal::derive(move || piece.read().vitals.hp);
    let max = Signal::derive(move || piece.read().vitals.max_hp);
    let badge = |badge: Badge| {
        let label = badge.label();
        view! {
            <span class=format!("roster-badge {}", badge.tone) role="img" aria-label=label.clone() title=label>
                <Icon icon=badge.icon />
                {badge.figures()}
            </span>
        }
    };
    view! {
        <li
            class="roster-place"
            class:defeated=move || piece.read().status == Status::Defeated
            aria-current=move || active.get().then_some("true")
            title=move || format!("{}, initiative {}", table.name(who), piece.read().initiative)
            node_ref=item
            on:click=move |_| table.gaze.set(Some(table.centre(who)))
        >
            {table.icon(who)}
            <span class="roster-name">{table.name(who)}</span>
            <Meter
                label=format!("{}'s hit points", table.name(who))
                value=hp
                max
                tone=if table.is_hero(who) { "good" } else { "foe" }
            />
            <span class="roster-state">
                {move || format!("{}/{}", hp.get(), max.get())}
                <span class="roster-badge bad" role="img" aria-label="Just hit" title="Just hit" hidden=move || !table.cues.read().hit.contains(&who)>
                    <Icon icon=icons::LuSwords />
                </span>
                {move || Badge::all(&table.setup(), &piece.read()).into_iter().map(badge).collect_view()}
            </span>
        </li>
    }
}
