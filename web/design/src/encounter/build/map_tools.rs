//! What surrounds the map: brushes, its size and its traps.

use augury_author::{
    KeyPath,
    draft::{
        grid::{FLOOR, ROUGH, WALL},
        roster::{self, Member},
    },
};
use augury_sim::skirmish::Map;
use augury_stage::{Icon, icons, skirmish::art::TokenIcon};
use leptos::prelude::*;

use super::{
    entry::portrait,
    map::MapCanvas,
    map_input::{Brush, MapInput},
};
use crate::{
    form::{NumberField, NumberSetting, Section, TextField},
    source::Source,
};

const LONGEST_SIDE: f64 = Map::MAX_SIDE as f64;

#[component]
pub(super) fn MapSection() -> impl IntoView {
    let source = Source::expect();
    let has_map = Memo::new(move |_| source.get(&KeyPath::of("map")).is_some());
    let without = move || {
        view! {
            <div class="row spread">
                <p class="dim small">"With no map, nobody moves and everyone is in reach."</p>
                <button class="button" on:click=move |_| source.edit(roster::add_map)>
                    <Icon icon=icons::LuMap />
                    "Add a map"
                </button>
            </div>
        }
    };
    view! {
        <Section title="Map">
            <Show when=move || has_map.get() fallback=without><MapTools /></Show>
        </Section>
    }
}

#[component]
fn MapTools() -> impl IntoView {
    let source = Source::expect();
    let input @ MapInput { grid, brush, .. } = MapInput::new(source);
    let members = Memo::new(move |_| source.read(roster::members));
    let tool = move |tool: Brush, name: String, face: AnyView| {
        view! {
            <button
                class="button quiet"
                aria-label=name.clone()
                title=name
                aria-pressed=move || (brush.get() == tool).to_string()
                on:click=move |_| brush.set(tool)
            >
                {face}
            </button>
        }
    };
    let plain = move |brush, name: &'static str, icon| {
        tool(brush, name.into(), view! { <Icon icon /><span>{name}</span> }.into_any())
    };
    let stamp = move |member: &Member| {
        let (portrait, hero) = portrait(member);
        let face = view! { <TokenIcon portrait hero /> }.into_any();
        Some(tool(Brush::Token(member.token?), format!("Place {}", member.name), face))
    };
    let size = Memo::new(move |_| grid.read().size());
    let traps = |key| KeyPath::of("traps").key(key);
    view! {
        <div class="row brushes" role="group" aria-label="Brushes">
            {plain(Brush::Move, "Move", icons::LuMove)}
            {plain(Brush::Ground(WALL), "Wall", icons::LuBrickWall)}
            {plain(Brush::Ground(ROUGH), "Rough", icons::LuWaves)}
            {plain(Brush::Ground(FLOOR), "Erase", icons::LuEraser)}
            {move || members.read().iter().filter_map(stamp).collect_view()}
        </div>
        <MapCanvas input members />
        <p class="map-notice" role="status">{move || input.notice().map(|notice| notice.to_string())}</p>
        <p class="field-problem">{move || source.problem_at(&KeyPath::of("map"))}</p>
        <details>
            <summary class="small">"Size and traps"</summary>
            <div class="fields">
                // Resizing on each key would cut the map to one column on the way to typing 16.
                <NumberSetting
                    label="Width"
                    value=Signal::derive(move || size.get().0 as f64)
                    set=move |width: f64| input.resize(width as usize, size.get().1)
                    min=2.0
                    max=LONGEST_SIDE
                    when_done=true
                />
                <NumberSetting
                    label="Height"
                    value=Signal::derive(move || size.get().1 as f64)
                    set=move |height: f64| input.resize(size.get().0, height as usize)
                    min=1.0
                    max=LONGEST_SIDE
                    when_done=true
                />
                <NumberField path=traps("count") label="Traps" placeholder="0" />
                <TextField path=traps("damage") label="Trap damage" />
                <button class="button quiet danger wide" on:click=move |_| source.edit(roster::remove_map)>
                    <Icon icon=icons::LuTrash2 />
                    "Remove the map"
                </button>
            </div>
        </details>
    }
}
