//! The map: where the walker has been, and the roads that are open.

use augury_sim::{
    content::{Content, Node, NodeKind},
    run::{Command, View},
};
use augury_stage::{Glyph, Icon, icons};
use leptos::prelude::*;

use super::{
    Action, Campaign,
    attempts::Attempts,
    graph::{At, Grid, centre_on_selected},
};

/// A node's icon, and the name of its kind.
pub fn look(content: &Content, node: &Node) -> (Glyph, &'static str) {
    match node.kind {
        NodeKind::Story => (icons::LuSignpost, "Waypoint"),
        NodeKind::Camp => (icons::LuFlameKindling, "Camp"),
        NodeKind::Reward => (icons::LuGem, "Find"),
        NodeKind::Ending => (icons::LuCrown, "Ending"),
        NodeKind::Site(_) => (icons::LuHouse, "Settlement"),
        NodeKind::Encounter(_) if content.opponent_at(node).is_some() => (icons::LuSword, "Duel"),
        NodeKind::Encounter(_) => (icons::LuSwords, "Skirmish"),
    }
}

/// The road climbs the page, so that a narrow screen has room for it.
fn place(node: &Node) -> At {
    let [column, row] = node.at.unwrap_or_default();
    [row, -column]
}

#[component]
pub fn Map(campaign: Campaign) -> impl IntoView {
    let content = campaign.content();
    let here = Memo::new(move |_| campaign.with(|view, _| view.progress.node.clone()));
    let selected = RwSignal::new(here.get_untracked());
    Effect::new(move || {
        selected.set(here.get());
        request_animation_frame(|| _ = centre_on_selected());
    });

    let grid = Grid::around(&content.map.values().map(place).collect::<Vec<_>>());
    let (mut links, mut nodes) = (Vec::new(), Vec::new());
    for (id, node) in &content.map {
        nodes.push(grid.node(place(node), marker(campaign, id.clone(), node, selected)));
        for (road, to) in
            node.roads.iter().filter_map(|road| Some((road, content.map.get(&road.to)?)))
        {
            let ends = (id.clone(), road.to.clone());
            let state =
                Signal::derive(move || campaign.with(|view, _| road_state(view, &ends.0, &ends.1)));
            links.push(grid.link(place(node), place(to), state));
        }
    }
    view! {
        <section class="panel map" aria-label="Map">
            {grid.draw(links, nodes)}
            <div class="stack map-detail">{move || detail(campaign, selected.get())}</div>
        </section>
    }
}

fn road_state(view: &View, from: &str, to: &str) -> &'static str {
    if view.progress.visited.windows(2).any(|pair| pair[0] == from && pair[1] == to) {
        "taken"
    } else if view.progress.node == from {
        "open"
    } else {
        "far"
    }
}

fn marker(campaign: Campaign, id: String, node: &Node, selected: RwSignal<String>) -> AnyView {
    let id = StoredValue::new(id);
    let travel = move || Command::Travel { to: id.get_value() };
    let state = Memo::new(move |_| {
        campaign.with(|view, content| match id.get_value() {
            id if view.progress.node == id => "here",
            _ if view.check(content, &travel()).is_ok() => "open",
            id if view.progress.has_visited(&id) => "taken",
            _ => "far",
        })
    });
    let is_selected = move || *selected.read() == *id.read_value();
    let (icon, kind) = look(&campaign.content(), node);
    let told = move || match state.get() {
        "here" => ", you are here",
        "open" => ", within reach",
        "taken" => ", visited",
        _ => "",
    };
    view! {
        <button class="graph-node" data-kind=kind data-state=state aria-pressed=move || is_selected().to_string() on:click=move |_| selected.set(id.get_value())>
            <Icon icon />
            <span class="graph-label">{node.name.clone()}</span>
            <span class="visually-hidden">{told}</span>
        </button>
    }
    .into_any()
}

fn detail(campaign: Campaign, id: String) -> Option<AnyView> {
    let content = campaign.content();
    let node = content.map.get(&id)?;
    let (has_road, was_fought) = campaign.with(|view, content| {
        let has_road =
            view.node(content).is_ok_and(|here| here.roads.iter().any(|road| road.to == id));
        (has_road, view.progress.has_visited(&id) && view.past_attempts.count > 0)
    });
    let travel = has_road.then(|| Action::new(campaign, Command::Travel { to: id.clone() }));
    let detail = view! {
        <div class="row spread">
            <div>
                <p class="eyebrow">{look(&content, node).1}</p>
                <h3>{node.name.clone()}</h3>
            </div>
            {travel.map(|travel| travel.button("button primary", "Travel".into_any()))}
        </div>
        {travel.map(Action::cautions)}
        {was_fought.then(|| view! { <Attempts campaign node=id /> })}
    };
    Some(detail.into_any())
}
