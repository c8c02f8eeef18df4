//! The plan of a site: its sight-line zones, its people, and the triangles among them.

use augury_sim::site::{NpcId, Phase, Traffic, Triangle, TriangleId, Zone};
use leptos::prelude::*;

use super::{
    SiteView, face,
    layout::{Circle, HEIGHT, Layout, STREET, WALL, WIDTH},
    privacy_look,
    tension::phase_look,
};
use crate::Icon;

const DOOR: f64 = 72.0;

#[component]
pub fn SitePlan(
    shown: Memo<SiteView>,
    /// The person whom the page is showing.
    chosen: RwSignal<Option<NpcId>>,
    /// The triangle to bring forward.
    traced: RwSignal<Option<TriangleId>>,
) -> impl IntoView {
    let layout = Memo::new(move |_| Layout::of(&shown.read()));
    let zones = move || {
        let zones = shown.read().template.space.sightline_zones.clone();
        let drawn = zones.into_iter().zip(layout.get().zones).enumerate();
        drawn
            .map(|(index, (zone, circle))| zone_view(&shown.read(), index, zone, circle))
            .collect_view()
    };
    let triangles = move || {
        let draw = |triangle| triangle_view(triangle, &layout.read(), traced.get());
        shown.read().site.triangles.iter().map(draw).collect_view()
    };
    let people = move || {
        let (shown, layout) = (shown.read(), layout.read());
        // A new seed or an edit can put another person under the same id.
        layout.people.keys().map(|id| (*id, shown.world.name(*id).to_owned())).collect::<Vec<_>>()
    };
    let tile = move || format!("{:.3}cqw", layout.read().tile * 200.0 / WIDTH);
    let room = move || room(shown.read().template.space.traffic_pattern);
    view! {
        <div class="site-plan" role="group" aria-label=move || format!("Plan of {}", shown.read().template.name)>
            <div class="site-floor" style=("--tile", tile) />
            {zones}
            <svg viewBox=format!("0 0 {WIDTH} {HEIGHT}") aria-hidden="true">{room}{triangles}</svg>
            <For each=people key=|(id, name)| format!("{id} {name}") children=move |(id, _)| untrack(|| person(shown, layout, chosen, id)) />
        </div>
    }
}

/// The walls, with as many ways in as the traffic calls for.
fn room(traffic: Traffic) -> impl IntoView {
    let (edge, right, bottom) = (WALL / 2.0, WIDTH - WALL / 2.0, HEIGHT - STREET - WALL / 2.0);
    let (door_left, door_right) = ((WIDTH - DOOR) / 2.0, (WIDTH + DOOR) / 2.0);
    let top = if traffic == Traffic::Thoroughfare {
        format!("H{door_left}M{door_right} {edge}")
    } else {
        String::new()
    };
    let walls = format!("M{door_left} {bottom}H{edge}V{edge}{top}H{right}V{bottom}H{door_right}");
    let door = match traffic {
        Traffic::Restricted => format!("M{door_left} {bottom}H{door_right}"),
        _ => format!("M{door_left} {bottom}l{} {}", DOOR * 0.6, DOOR * 0.6),
    };
    view! { <path class="site-door" d=door /> <path class="site-walls" d=walls /> }
}

fn zone_view(
    shown: &SiteView,
    index: usize,
    zone: Zone,
    Circle { x, y, radius }: Circle,
) -> impl IntoView + use<> {
    let (privacy, icon, tone) = privacy_look(shown.template.space.privacy(index));
    let share = |length: f64, whole: f64| format!("{:.2}%", 100.0 * length / whole);
    view! {
        <div
            class=format!("site-zone {tone} {privacy}")
            style:left=share(x - radius, WIDTH)
            style:top=share(y - radius, HEIGHT)
            style:width=share(2.0 * radius, WIDTH)
        >
            <span class="chip" title=privacy>
                <Icon icon />{zone.name}<span class="visually-hidden">", " {privacy}</span>
            </span>
        </div>
    }
}

fn triangle_view(
    triangle: &Triangle,
    layout: &Layout,
    traced: Option<TriangleId>,
) -> impl IntoView + use<> {
    let corners = triangle.parties.iter().filter_map(|party| layout.people.get(&party.npc));
    let points: String = corners.map(|(x, y)| format!("{x:.0},{y:.0} ")).collect();
    let strain =
        (f64::from(triangle.tension) / f64::from(triangle.lowest_tolerance.max(1))).min(1.0);
    let is_traced = traced == Some(triangle.id);
    let is_faint = !is_traced && (traced.is_some() || triangle.phase == Phase::Resolved);
    view! {
        <polygon
            class=format!("site-triangle {}", phase_look(triangle).2)
            class:traced=is_traced
            class:faint=is_faint
            class:broken=triangle.phase == Phase::Active
            stroke-width=1.5 + 4.0 * strain
            points=points
        />
    }
}

fn person(
    shown: Memo<SiteView>,
    layout: Memo<Layout>,
    chosen: RwSignal<Option<NpcId>>,
    id: NpcId,
) -> impl IntoView {
    let now = shown.read();
    let npc = now.world.npc(id)?;
    let (name, title, is_away) =
        (npc.name.clone(), now.title(npc).to_owned(), now.site.npc(id).is_none());
    let place = move || {
        let (x, y) = layout.read().people.get(&id).copied().unwrap_or_default();
        format!("translate({:.2}%, {:.2}%)", 100.0 * x / WIDTH, 100.0 * y / HEIGHT)
    };
    Some(view! {
        <div class="site-spot" style:transform=place>
            <button
                class="site-person"
                class:away=is_away
                aria-label=format!("{name}, {title}")
                aria-pressed=move || (chosen.get() == Some(id)).to_string()
                on:click=move |_| chosen.set(Some(id))
            >
                {face(npc)}
                <span>{name.clone()}</span>
            </button>
        </div>
    })
}
