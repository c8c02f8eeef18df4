//! A node's picture, and as much of its text as has come to pass.

use augury_sim::{
    campaign::Stage,
    combat::Outcome,
    content::{Battle, Content, Node, NodeKind, Rules},
    run::View,
};
use augury_stage::{
    Icon,
    duel::{Backdrop, Figure},
};
use leptos::prelude::*;

use super::map::look;

pub fn story(view: &View, content: &Content) -> AnyView {
    let Ok(node) = view.node(content) else { return ().into_any() };
    let opening =
        if is_won(view, node) && !node.aftermath.is_empty() { &node.aftermath } else { &node.text };
    let taken = node.choices.iter().filter(|choice| view.progress.taken.contains(&choice.id));
    let texts = [opening]
        .into_iter()
        .chain(taken.map(|choice| &choice.text))
        .filter(|text| !text.is_empty());
    let paragraphs = texts.map(|text| view! { <p class="prose">{text.clone()}</p> }).collect_view();
    view! { {picture(view, content, node)} <div class="stack scene-text">{paragraphs}</div> }
        .into_any()
}

fn picture(view: &View, content: &Content, node: &Node) -> AnyView {
    let pending = view.pending_encounter(content).and_then(|slug| content.encounters.get(slug));
    let foe = pending.and_then(|encounter| match &encounter.rules {
        Rules::Duel(setup) => Some(setup.opponent.clone()),
        Rules::Skirmish(_) => None,
    });
    let element = match node.kind {
        NodeKind::Camp => Some("fire".into()),
        _ => foe.as_ref().or(content.opponent_at(node)).and_then(|foe| foe.element.clone()),
    };
    let (icon, kind) = look(content, node);
    let walker = view.profile(content).ok().map(|profile| profile.walker);
    let facing = match foe {
        Some(duelist) => {
            view! { <div class="duelist opponent"><Figure duelist hero=false /></div> }.into_any()
        }
        None => view! { <div class="scene-emblem"><Icon icon /></div> }.into_any(),
    };
    view! {
        <div class="scene-picture">
            <Backdrop element />
            <p class="eyebrow">{kind}</p>
            <h2>{node.name.clone()}</h2>
            {walker.map(|duelist| view! { <div class="duelist walker"><Figure duelist hero=true /></div> })}
            {facing}
        </div>
    }
    .into_any()
}

/// Whether the node's own fight is behind the walker, and not by a loss that the mode lets pass.
fn is_won(view: &View, node: &Node) -> bool {
    let NodeKind::Encounter(own) = &node.kind else { return false };
    let was_lost = view.attempt.as_ref().is_some_and(|last| {
        last.node == view.progress.node
            && Battle::slug_of(&last.encounter) == own
            && last.fight.outcome() != Some(Outcome::Victory)
    });
    view.progress.stage != Stage::Fight && !was_lost
}
