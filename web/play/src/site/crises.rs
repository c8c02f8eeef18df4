//! Each crisis that awaits the player, and then how it ended.

use augury_sim::{
    content::Content,
    run::{Command, View},
    site::{Choice, OpenCrisis, Phase, TriangleId},
};
use augury_stage::{Icon, icons, site::face};
use leptos::prelude::*;

use crate::campaign::{Action, Campaign, notes};

/// Each open crisis and its name.
pub fn open_crises(campaign: Campaign) -> Memo<Vec<(TriangleId, String)>> {
    Memo::new(move |_| {
        campaign.with(|view, content| {
            let open = view.world.open_crises(&content.sites).filter(|_| campaign.is_active());
            open.map(|open| (open.triangle.id, open.def.name.clone())).collect()
        })
    })
}

/// A crisis that has been settled keeps its place, to tell its ending, until that has been read.
#[component]
pub fn Crises(campaign: Campaign) -> impl IntoView {
    let (open, listed) = (open_crises(campaign), RwSignal::new(Vec::new()));
    Effect::new(move || {
        for (id, _) in open.get() {
            if !listed.read_untracked().contains(&id) {
                listed.write().push(id);
            }
        }
    });
    let entry = move |id| {
        let dismiss = move || listed.write().retain(|each| *each != id);
        move || campaign.with(|view, content| crisis(campaign, view, content, id, dismiss))
    };
    view! { <For each=move || listed.get() key=TriangleId::to_string children=entry /> }
}

fn crisis(
    campaign: Campaign,
    view: &View,
    content: &Content,
    id: TriangleId,
    dismiss: impl Fn() + 'static,
) -> Option<AnyView> {
    let (triangle, _) = view.world.triangle(&content.sites, id)?;
    if triangle.phase == Phase::Resolved {
        let ending = view! {
            <p class="callout good crisis-ending" role="status">
                <Icon icon=icons::LuScale />
                <span>{triangle.resolution.as_ref()?.outcome.clone()}</span>
                <button class="button quiet" aria-label="Dismiss" on:click=move |_| dismiss()><Icon icon=icons::LuX /></button>
            </p>
        };
        return Some(ending.into_any());
    }
    let open = view.world.open_crisis(&content.sites, id).ok().filter(|_| campaign.is_active())?;
    let (name, place) = (open.def.name.clone(), open.template.name.clone());
    if view.check_no_pending_fight().is_err() {
        let text = format!("Crisis at {place}: {name}. It can be settled after this fight.");
        return Some(
            view! { <p class="callout bad crisis-waiting"><Icon icon=icons::LuZap />{text}</p> }
                .into_any(),
        );
    }
    let people = triangle.parties.iter().filter_map(|party| view.world.npc(party.npc));
    let choices =
        open.crisis.choices.iter().map(|each| choice(campaign, view, content, open, each));
    let shown = view! {
        <section class="crisis panel" aria-label=format!("Crisis: {name}")>
            <header>
                <div class="crisis-faces">{people.map(face).collect_view()}</div>
                <div>
                    <p class="eyebrow"><Icon icon=icons::LuZap /> " Crisis at " {place}</p>
                    <h3>{name.clone()}</h3>
                </div>
            </header>
            <p>{open.with_names(&open.crisis.text)}</p>
            <div class="crisis-choices">{choices.collect_view()}</div>
        </section>
    };
    Some(shown.into_any())
}

fn choice(
    campaign: Campaign,
    view: &View,
    content: &Content,
    open: OpenCrisis,
    choice: &Choice,
) -> AnyView {
    let command = Command::Settle { triangle: open.triangle.id, choice: choice.id.clone() };
    let action = Action::new(campaign, command);
    let stakes = choice.then.iter().filter_map(|each| each.describe(content));
    let explained = view.walker.iter().flat_map(|walker| walker.offer_text(content, &choice.then));
    let key = (!choice.needs.is_empty()).then(|| view! { <Icon icon=icons::LuKeyRound /> " " });
    let face = view! {
        <b>{key}{open.with_names(&choice.label)}</b>
        <span class="row">{stakes.map(|stake| view! { <span class="chip">{stake}</span> }).collect_view()}</span>
        {notes(explained.collect())}
        {action.cautions()}
    };
    action.button("crisis-choice", face.into_any()).into_any()
}
