//! The node at which the walker stands: its story, and what can be done there.

use augury_sim::{
    campaign::{Stage, duration},
    content::{Content, Node, NodeKind, Rules},
    event::Event,
    run::{Command, RunEvent, RunStatus, View},
    site::SiteEvent,
};
use augury_stage::{
    Icon,
    duel::{Backdrop, Figure},
    icons,
    words::count,
};
use leptos::prelude::*;

use super::{Tab, Tale, attempts::Attempts, choices::Choices, map::look, tale::option_face};
use crate::{
    route::{Link, Route},
    site::{Crises, SiteScreen},
};

const NEWS_LINES: usize = 6;

#[component]
pub fn Scene(tale: Tale) -> impl IntoView {
    let story = move || tale.with(story);
    let options = move || {
        tale.with(|view, content| match (view.status, view.pending_encounter(content)) {
            (RunStatus::Active, Some(encounter)) => challenge(tale, view, content, encounter),
            (RunStatus::Active, None) if view.progress.stage == Stage::Choosing => {
                view! { <Choices tale /> }.into_any()
            }
            (RunStatus::Active, None) => roads(tale, view, content),
            _ => ending(tale, view, content),
        })
    };
    view! {
        <section class="panel scene">
            {story}
            <div class="stack scene-options">
                <SiteScreen session=tale.run.session />
                <Crises session=tale.run.session />
                <News tale />
                {options}
                {move || tale.with(|view, content| rest(tale, view, content))}
            </div>
        </section>
    }
}

/// The node's picture, and as much of its text as has come to pass.
pub fn story(view: &View, content: &Content) -> AnyView {
    let Ok(node) = view.node(content) else { return ().into_any() };
    let is_won = matches!(node.kind, NodeKind::Encounter(_)) && view.progress.stage != Stage::Fight;
    let opening = if is_won && !node.aftermath.is_empty() { &node.aftermath } else { &node.text };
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

/// The latest things to befall the walker since the last fight, whose result told its own.
#[component]
fn News(tale: Tale) -> impl IntoView {
    let lines = move || {
        let content = tale.content();
        tale.run.session.playback().with_reel(|reel| {
            let is_news = |event: &&Event| !matches!(event, Event::Run(RunEvent::Resolved { .. }));
            let recent = reel.shown().iter().rev().take_while(is_news);
            let mut lines: Vec<_> =
                recent.filter_map(|event| tell(event, &content)).take(NEWS_LINES).collect();
            lines.reverse();
            lines.dedup();
            lines
        })
    };
    view! {
        <ul class="news" aria-label="Lately" aria-live="polite">
            {move || lines().into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}
        </ul>
    }
}

/// An event between fights, in words.
pub fn tell(event: &Event, content: &Content) -> Option<String> {
    match event {
        Event::Campaign(event) => event.describe(content),
        Event::Site(SiteEvent::CrisisBroke { .. }) => Some("A crisis has broken".into()),
        Event::Site(SiteEvent::CrisisResolved { .. }) => Some("A crisis is settled".into()),
        _ => None,
    }
}

fn challenge(tale: Tale, view: &View, content: &Content, encounter: &str) -> AnyView {
    let name = content.encounters.get(encounter).map_or(encounter, |encounter| &encounter.name);
    let has_tried = view
        .attempt
        .as_ref()
        .is_some_and(|last| last.result.as_ref().is_some_and(|result| result.retry));
    let label = if has_tried { "Try again" } else { "Fight" };
    let face = option_face(
        icons::LuSwords,
        label,
        vec![name.into()],
        tale.refusal(&Command::StartEncounter {}),
    );
    view! {
        {tale.button("option leading", Command::StartEncounter {}, face)}
        {has_tried.then(|| view! { <Attempts tale node=view.progress.node.clone() /> })}
    }
    .into_any()
}

fn roads(tale: Tale, view: &View, content: &Content) -> AnyView {
    let roads = view.node(content).into_iter().flat_map(|node| &node.roads);
    let options = roads.filter_map(|road| {
        let node = content.map.get(&road.to)?;
        let (icon, kind) = look(content, node);
        let details = vec![kind.into(), duration(road.minutes), road.text.clone()];
        Some(tale.option(Command::Travel { to: road.to.clone() }, icon, &node.name, details))
    });
    view! { <div class="options" role="group" aria-label="Roads">{options.collect_view()}</div> }
        .into_any()
}

/// Offered only when the rules would allow it.
fn rest(tale: Tale, view: &View, content: &Content) -> Option<AnyView> {
    let rest = content.rest.filter(|_| view.check(content, &Command::Rest {}).is_ok())?;
    let terms = format!("Rest: heal {}% in {}", rest.heal_percent, duration(rest.minutes));
    Some(tale.button(
        "button scene-rest",
        Command::Rest {},
        view! { <Icon icon=icons::LuMoon />{terms} }.into_any(),
    ))
}

fn ending(tale: Tale, view: &View, content: &Content) -> AnyView {
    let title = match view.status {
        RunStatus::Failed => "Your road ends here",
        RunStatus::Abandoned => "You turned back",
        RunStatus::Completed | RunStatus::Active => "The end",
    };
    let progress = &view.progress;
    let summary = [
        duration(progress.minutes()),
        format!("{} of {} places", progress.visited.len(), content.map.len()),
        count(view.past_attempts.count, "fight"),
        format!(
            "{} completed",
            count(progress.quests.iter().filter(|quest| quest.completed).count(), "quest")
        ),
    ];
    view! {
        <div class="stack scene-ending">
            <h2>{title}</h2>
            <p class="dim">{summary.join(" · ")}</p>
            <div class="row">
                <Link to=tale.run.again() class="button primary">"Play again"</Link>
                <button class="button" on:click=move |_| tale.tab.set(Tab::Timeline(None))>"Look back"</button>
                <Link to=Route::Home class="button">"Home"</Link>
            </div>
        </div>
    }
    .into_any()
}
