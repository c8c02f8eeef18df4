//! The passive tree, which shows what a node changes before it is bought.

use augury_sim::{
    campaign::{Allocations, StatChange},
    content::TreeNode,
    run::Command,
};
use augury_stage::{Glyph, Icon, icons, words::count};
use leptos::prelude::*;

use super::{
    Campaign,
    action::caution,
    graph::{Grid, centre_on_selected},
    walker::stat_list,
};

#[component]
pub fn Tree(campaign: Campaign) -> impl IntoView {
    let content = campaign.content();
    let learned = Memo::new(move |_| {
        campaign.with(|view, _| {
            view.walker.as_ref().map(|walker| walker.tree.clone()).unwrap_or_default()
        })
    });
    let root = content.tree.iter().find(|(_, node)| node.requires.is_empty());
    let selected = RwSignal::new(root.map(|(id, _)| id.clone()).unwrap_or_default());
    Effect::new(|| _ = centre_on_selected());

    let place = |node: &TreeNode| node.at.unwrap_or_default();
    let grid = Grid::around(&content.tree.values().map(place).collect::<Vec<_>>());
    let (mut links, mut nodes) = (Vec::new(), Vec::new());
    for (id, node) in &content.tree {
        nodes.push(grid.node(place(node), marker(id.clone(), node, learned, selected)));
        for (required, from) in node.requires.iter().filter_map(|id| content.tree.get_key_value(id))
        {
            let ends = [required.clone(), id.clone()];
            let state = move || match ends.each_ref().map(|end| learned.read().contains_key(end)) {
                [true, true] => "taken",
                [true, false] => "open",
                _ => "far",
            };
            links.push(grid.link(place(from), place(node), Signal::derive(state)));
        }
    }
    let totals = move || {
        let profile = campaign.with(|view, content| view.profile(content)).ok()?;
        Some(view! {
            <div class="row spread">
                <h2>"Level " {profile.level}</h2>
                <span class="chip gilt">{count(profile.tree_points_banked, "point")} " to spend"</span>
            </div>
            {stat_list(&profile.walker.stats)}
            <p class="small dim">"Completed quests give points. A refund is free."</p>
        })
    };
    if content.tree.is_empty() {
        return view! { <p class="empty">"This campaign has no passive tree."</p> }.into_any();
    }
    view! {
        <div class="tree">
            <section class="panel tree-graph" aria-label="Passive tree">{grid.draw(links, nodes)}</section>
            <div class="stack">
                <section class="panel stack" aria-label="Selected node">
                    {move || view! { <Detail campaign id=selected.get() learned /> }}
                </section>
                <section class="panel stack" aria-label="Stats">{totals}</section>
            </div>
        </div>
    }
    .into_any()
}

fn marker(
    id: String,
    node: &TreeNode,
    learned: Memo<Allocations>,
    selected: RwSignal<String>,
) -> AnyView {
    let (icon, branch) = look(node);
    let (id, rules) = (StoredValue::new(id), node.clone());
    let state = Memo::new(move |_| match &*learned.read() {
        learned if learned.contains_key(&*id.read_value()) => "learned",
        learned if rules.is_open(learned) => "open",
        _ => "far",
    });
    view! {
        <button
            class="graph-node"
            data-branch=branch
            class:mastery=node.mastery.is_some()
            data-state=state
            aria-pressed=move || (*selected.read() == *id.read_value()).to_string()
            on:click=move |_| selected.set(id.get_value())
        >
            <Icon icon />
            <span class="graph-label">{node.name.clone()}</span>
            <span class="visually-hidden">{move || (state.get() == "learned").then_some(", learned")}</span>
        </button>
    }
    .into_any()
}

/// A node's icon, and the branch whose colour it takes.
fn look(node: &TreeNode) -> (Glyph, &'static str) {
    match node.modifiers.first().filter(|_| node.mastery.is_none()).map(|first| first.stat.as_str())
    {
        Some("hp") => (icons::LuHeart, "body"),
        Some("energy" | "energyCostPerAction") => (icons::LuZap, "pace"),
        Some("damage") => (icons::LuSword, "blade"),
        Some("defense") => (icons::LuShield, "body"),
        Some("accuracy") => (icons::LuCrosshair, "blade"),
        Some("evasion") => (icons::LuWind, "pace"),
        Some("critChance" | "critMult") => (icons::LuSparkles, "blade"),
        Some(stat) if stat.starts_with("resist.") => (icons::LuShieldHalf, "body"),
        _ => (icons::LuStar, "mastery"),
    }
}

#[component]
fn Detail(campaign: Campaign, id: String, learned: Memo<Allocations>) -> impl IntoView {
    let content = campaign.content();
    let node = content.tree.get(&id)?;
    let known = learned.read_untracked().get(&id).cloned();
    let pick = RwSignal::new(known.or(content.picks(node).into_iter().next()).flatten());
    let id = StoredValue::new(id);
    let is_learned = Memo::new(move |_| learned.read().contains_key(&*id.read_value()));
    let text = move |effect: Option<String>| {
        let lines = campaign.with(|view, content| {
            view.walker()?.passive_text(content, &id.read_value(), effect.as_deref())
        });
        lines.unwrap_or_default().join(" · ")
    };

    let mastery = node.mastery.as_ref().and_then(|id| content.masteries.get(id));
    let effects = mastery.into_iter().flat_map(|mastery| &mastery.effects).map(|(effect_id, effect)| {
        let effect_id = StoredValue::new(Some(effect_id.clone()));
        view! {
            <label class="check">
                <input
                    type="radio"
                    name="mastery"
                    disabled=is_learned
                    prop:checked=move || pick.get() == effect_id.get_value()
                    on:change=move |_| pick.set(effect_id.get_value())
                />
                <span><strong>{effect.name.clone()}</strong> " " <span class="dim">{move || text(effect_id.get_value())}</span></span>
            </label>
        }
    });
    let changes = move || {
        let changes = campaign.with(|view, content| {
            view.walker()?.preview_node(content, &id.read_value(), pick.get().as_deref())
        });
        let changes = changes.unwrap_or_default();
        let none =
            changes.is_empty().then(|| view! { <div><dt>"No stat changes"</dt><dd /></div> });
        (none, changes.into_iter().map(change).collect_view())
    };
    let learn = move || Command::Allocate { node: id.get_value(), effect: pick.get() };
    let refund = move || Command::Refund { node: id.get_value() };
    let refusal = move || campaign.refusal(&if is_learned.get() { refund() } else { learn() });
    let barred =
        move |command: Command| campaign.run.session.check(&command).is_err().then_some("true");
    // Each has a place of its own, so that pressing one again never presses the other.
    Some(view! {
        <h2>{node.name.clone()}</h2>
        <p class="small"><span class="dim">{node.text.clone()}</span> " " {move || text(None)}</p>
        <div>{effects.collect_view()}</div>
        <div class="tree-actions">
            <button class="button primary" aria-disabled=move || barred(learn()) on:click=move |_| _ = campaign.act(learn())>"Learn"</button>
            <button class="button" aria-disabled=move || barred(refund()) on:click=move |_| _ = campaign.act(refund())>"Refund"</button>
        </div>
        {move || refusal().map(|reason| caution(icons::LuLock, reason))}
        <p class="eyebrow">{move || if is_learned.get() { "If refunded" } else { "If learned" }}</p>
        <dl class="ledger">{changes}</dl>
    })
}

fn change(StatChange { label, before, after, better }: StatChange) -> impl IntoView {
    let (class, icon) = if better {
        ("toned good", icons::LuChevronsUp)
    } else {
        ("toned bad", icons::LuChevronsDown)
    };
    view! { <div><dt>{label}</dt><dd><span class="dim">{before} " → "</span><strong class=class>{after}<Icon icon /></strong></dd></div> }
}
