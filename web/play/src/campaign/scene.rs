//! The node at which the walker stands: its story, and what can be done there.

use augury_sim::{
    campaign::{Stage, duration},
    content::Content,
    event::Event,
    run::{Command, RunEvent, RunStatus, View},
    site::SiteEvent,
};
use augury_stage::{Icon, icons, words::count};
use leptos::{html, prelude::*};

use super::{
    Action, Campaign, Tab,
    action::option_face,
    attempts::Attempts,
    choices::Choices,
    focus::{is_focus_lost, take_focus},
    map::look,
    picture::story,
    swap::LeftBehind,
};
use crate::{
    route::{Link, Route},
    site::{Crises, SiteScreen},
};

const NEWS_LINES: usize = 6;

/// What the scene asks of the player.
#[derive(Clone, Copy, PartialEq)]
enum NextStep {
    Fight,
    Choice,
    Road,
    Ending,
}

impl NextStep {
    fn of(view: &View, content: &Content) -> Self {
        match (view.status, view.pending_encounter(content), view.progress.stage) {
            (RunStatus::Active, Some(_), _) => Self::Fight,
            (RunStatus::Active, None, Stage::Choosing) => Self::Choice,
            (RunStatus::Active, None, _) => Self::Road,
            _ => Self::Ending,
        }
    }
}

/// The next step comes before whatever can wait, so that a small screen shows it.
#[component]
pub fn Scene(campaign: Campaign) -> impl IntoView {
    let next = Memo::new(move |_| campaign.with(NextStep::of));
    let is_at_site = Memo::new(move |_| campaign.with(|view, content| view.site(content).is_ok()));
    let options = move || match next.get() {
        NextStep::Fight => None,
        NextStep::Choice => Some(view! { <Choices campaign /> }.into_any()),
        NextStep::Road => Some(campaign.with(|view, content| roads(campaign, view, content))),
        NextStep::Ending => Some(campaign.with(|view, content| ending(campaign, view, content))),
    };
    let fight = move || {
        (next.get() == NextStep::Fight)
            .then(|| campaign.with(|view, content| challenge(campaign, view, content)))
    };
    let name = move || campaign.with(|view, content| Some(view.node(content).ok()?.name.clone()));
    view! {
        <section class="panel scene" tabindex="-1" aria-label=name node_ref=keep_focus(campaign)>
            {move || campaign.with(story)}
            <div class="stack scene-options">
                <SiteScreen campaign />
                <LeftBehind campaign />
                {options}
            </div>
            {fight}
            <div class="stack scene-options">
                {move || campaign.with(|view, content| rest(campaign, view, content))}
                {move || (!is_at_site.get()).then(|| view! { <Crises campaign /> })}
                <News campaign />
            </div>
        </section>
    }
}

/// A road or a choice is gone once taken, or its button has become another's. So the scene takes
/// the focus, from where Tab leads to the first option and a second Enter does nothing.
fn keep_focus(campaign: Campaign) -> NodeRef<html::Section> {
    let scene = NodeRef::<html::Section>::new();
    let place = Memo::new(move |_| {
        campaign.with(|view, _| (view.progress.node.clone(), view.progress.taken.len()))
    });
    Effect::new(move |earlier: Option<_>| {
        let now = place.get();
        let has_moved = earlier.is_some_and(|earlier| earlier != now);
        campaign.with(|_, _| campaign.seen());
        // By the next frame the page has been redrawn.
        request_animation_frame(move || {
            if let Some(scene) =
                scene.try_get_untracked().flatten().filter(|_| has_moved || is_focus_lost())
            {
                take_focus(&scene);
            }
        });
        now
    });
    scene
}

/// The latest things to befall the walker since the last fight, whose result told its own.
#[component]
fn News(campaign: Campaign) -> impl IntoView {
    let is_news = |event: &&Event| !matches!(event, Event::Run(RunEvent::Resolved { .. }));
    let lines = move || {
        campaign.with(|view, content| {
            let tell = |event: &Event| match event {
                Event::Campaign(_) | Event::Site(SiteEvent::CrisisBroke { .. }) => {
                    event.describe_between_fights(content, &view.world)
                }
                _ => None,
            };
            let mut lines: Vec<_> = campaign.run.session.playback().with_reel(|reel| {
                let recent = reel.shown().iter().rev().take_while(is_news);
                recent.filter_map(tell).take(NEWS_LINES).collect()
            });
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

fn challenge(campaign: Campaign, view: &View, content: &Content) -> Option<AnyView> {
    let name = content.encounters.get(view.pending_encounter(content)?)?.name.clone();
    let last = view.attempt.as_ref().and_then(|last| last.result.as_ref());
    let has_tried = last.is_some_and(|result| result.retry);
    let action = Action::new(campaign, Command::StartEncounter {});
    let label = if has_tried { "Try again" } else { "Fight" };
    let face = option_face(icons::LuSwords, label, vec![name], action.cautions());
    let attempts = has_tried.then(|| {
        view! { <div class="scene-options"><Attempts campaign node=view.progress.node.clone() /></div> }
    });
    Some(
        view! { <div class="scene-fight">{action.button("option leading", face)}</div> {attempts} }
            .into_any(),
    )
}

fn roads(campaign: Campaign, view: &View, content: &Content) -> AnyView {
    let roads = view.node(content).into_iter().flat_map(|node| &node.roads);
    let options = roads.filter_map(|road| {
        let node = content.map.get(&road.to)?;
        let (icon, kind) = look(content, node);
        let time = if road.minutes == 0 { String::new() } else { duration(road.minutes) };
        let action = Action::new(campaign, Command::Travel { to: road.to.clone() });
        Some(action.option(icon, &node.name, vec![kind.into(), time, road.text.clone()]))
    });
    view! { <div class="options" role="group" aria-label="Roads">{options.collect_view()}</div> }
        .into_any()
}

/// Offered only when the rules would allow it.
fn rest(campaign: Campaign, view: &View, content: &Content) -> Option<AnyView> {
    let rest = content.rest.filter(|_| view.check(content, &Command::Rest {}).is_ok())?;
    let action = Action::new(campaign, Command::Rest {});
    let terms =
        format!("Rest: {} in {}", action.hit_points().unwrap_or_default(), duration(rest.minutes));
    let button = action.button("button", view! { <Icon icon=icons::LuMoon />{terms} }.into_any());
    Some(view! { <div class="scene-rest">{button} {action.cautions()}</div> }.into_any())
}

fn ending(campaign: Campaign, view: &View, content: &Content) -> AnyView {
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
            <h2>{view.status.title()}</h2>
            <p class="dim">{summary.join(" · ")}</p>
            <div class="row">
                <Link to=campaign.run.again() class="button primary">"Play again"</Link>
                <button class="button" on:click=move |_| campaign.tab.set(Tab::Timeline(None))>"Look back"</button>
                <Link to=Route::Home class="button">"Home"</Link>
            </div>
        </div>
    }
    .into_any()
}
