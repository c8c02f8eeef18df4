//! On the board, what the player is about to do: reach, path, area and targets.

use augury_sim::{combat::CombatantId, skirmish::Preview};
use leptos::prelude::*;

use super::{
    arena::{centre, corner, tiles, translate},
    art::Token,
    brief::chance,
    orders::Orders,
};

const BRACKETS: &str = "M-2 10V-2h12M38-2h12v12M50 38v12H38M10 50H-2V38";

fn preview(orders: Orders) -> Memo<Preview> {
    Memo::new(move |_| {
        let deed = orders.intent().filter(|_| orders.ready.get());
        deed.and_then(|deed| orders.ask(|now| now.preview(&deed))).unwrap_or_default()
    })
}

/// Drawn under the pieces.
#[component]
pub fn FloorMarks(orders: Orders) -> impl IntoView {
    let (table, preview) = (orders.table, preview(orders));
    let walking = Memo::new(move |_| orders.ready.get() && !orders.is_targeting());
    let reach = move || {
        let reach = orders.ask(|now| now.reach()).filter(|_| walking.get()).unwrap_or_default();
        tiles(reach.into_iter().map(|(square, _)| square))
    };
    let path = move || {
        let (to, who) = (orders.cursor.get().filter(|_| walking.get())?, orders.hero()?);
        let (from, steps) = orders.ask(|now| (now.space(who), now.path(to)))?;
        let points =
            [from.corner].into_iter().chain(steps?).map(centre).map(|[x, y]| format!("{x},{y} "));
        let points: String = points.collect();
        Some(view! {
            <polyline class="mark-path" points=points />
            <g class="mark-ghost" style:transform=format!("{} scale({})", translate(corner(to)), from.size)>
                <Token portrait=table.portrait(who) hero=true />
            </g>
        })
    };
    let sight = move || {
        let deed = orders.intent().filter(|_| orders.ready.get())?;
        let [x1, y1] = table.centre(orders.hero()?);
        let [x2, y2] = deed.at.map(centre).or(deed.target.map(|who| table.centre(who)))?;
        Some(view! { <line class="mark-sight" x1=x1 y1=y1 x2=x2 y2=y2 /> })
    };
    view! {
        <path class="mark-reach" d=reach />
        <path class="mark-area" d=move || tiles(preview.read().squares.iter().copied()) />
        <path class="mark-cursor" d=move || tiles(orders.cursor.get().filter(|_| orders.ready.get())) />
        {path}
        {sight}
    }
}

/// Drawn over the pieces.
#[component]
pub fn TargetMarks(orders: Orders) -> impl IntoView {
    let (table, preview) = (orders.table, preview(orders));
    let valid = Memo::new(move |_| match (orders.ready.get(), orders.is_targeting()) {
        (false, _) => Vec::new(),
        (true, true) => orders.targeting.read().targets(),
        (true, false) => orders
            .ask(|now| now.setup.ids().filter(|who| now.attack_on(*who).is_ok()).collect())
            .unwrap_or_default(),
    });
    let mark = move |who: CombatantId, chosen: bool, odds: Option<String>| {
        let space = table.read(|tableau| tableau.piece(who).space);
        view! {
            <g
                class="mark-target"
                class:chosen=chosen
                class:friendly=table.is_hero(who)
                data-name=table.name(who)
                style:transform=format!("{} scale({})", translate(corner(space.corner)), space.size)
            >
                <path d=BRACKETS />
                {odds.map(|odds| view! { <rect x="7" y="-10" width="34" height="14" rx="7" /><text x="24" y="0.5">{odds}</text> })}
            </g>
        }
    };
    move || {
        let affected = preview.get().affected;
        let others =
            valid.get().into_iter().filter(|who| affected.iter().all(|one| one.target != *who));
        let chosen = affected.iter().map(|one| mark(one.target, true, chance(one)));
        others.map(|who| mark(who, false, None)).chain(chosen).collect_view()
    }
}
