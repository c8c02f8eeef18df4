//! Each broken triangle as a choice, and then how it ended.

use augury_sim::{
    content::{Consequence, Content},
    protocol::predictor::Blocked,
    run::{Command, RunStatus},
    site::{Choice, OpenCrisis, TriangleId},
};
use augury_stage::{Icon, icons, session::Session, site::face};
use leptos::{html, prelude::*};
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

#[component]
pub fn Crises(session: Session) -> impl IntoView {
    let open = Memo::new(move |_| {
        let (view, content) = (session.playback().view()?, session.content()?);
        let crises =
            view.world.open_crises(&content.sites).filter(|_| view.status == RunStatus::Active);
        Some(crises.map(|open| open.triangle.id).collect::<Vec<_>>())
    });
    // The one just settled stays, to tell its ending, until the player has read it.
    let settled = RwSignal::new(None);
    let ending = move || {
        let (id, view) = (settled.get()?, session.playback().view()?);
        let mut triangles = view.world.sites.values().flat_map(|site| &site.triangles);
        let outcome =
            triangles.find(|triangle| triangle.id == id)?.resolution.as_ref()?.outcome.clone();
        Some(view! {
            <p class="callout good crisis-ending" role="status">
                <Icon icon=icons::LuScale />
                <span>{outcome}</span>
                <button class="button quiet" aria-label="Dismiss" on:click=move |_| settled.set(None)><Icon icon=icons::LuX /></button>
            </p>
        })
    };
    view! {
        {ending}
        <For each=move || open.get().unwrap_or_default() key=TriangleId::to_string children=move |id| untrack(|| crisis(session, id, settled)) />
    }
}

fn crisis(
    session: Session,
    id: TriangleId,
    settled: RwSignal<Option<TriangleId>>,
) -> impl IntoView {
    let (view, content) = (session.playback().view()?, session.content()?);
    let open = view.world.open_crisis(&content.sites, id).ok()?;
    let faces = open
        .triangle
        .parties
        .iter()
        .filter_map(|party| view.world.npc(party.npc))
        .map(face)
        .collect_view();
    let choices = open
        .crisis
        .choices
        .iter()
        .map(|each| choice(session, &content, open, each, settled))
        .collect_view();
    let (name, place, text) =
        (open.def.name.clone(), open.template.name.clone(), open.with_names(&open.crisis.text));
    // It may break below the fold, while the player is watching the plan.
    let section = NodeRef::<html::Section>::new();
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    section
        .on_load(move |section| section.scroll_into_view_with_scroll_into_view_options(&options));
    Some(view! {
        <section class="crisis panel" node_ref=section aria-label=format!("Crisis: {name}")>
            <header>
                <div class="crisis-faces">{faces}</div>
                <div>
                    <p class="eyebrow"><Icon icon=icons::LuZap /> " Crisis at " {place}</p>
                    <h3>{name.clone()}</h3>
                </div>
            </header>
            <p role="status">{text}</p>
            <div class="crisis-choices">{choices}</div>
        </section>
    })
}

fn choice(
    session: Session,
    content: &Content,
    open: OpenCrisis,
    choice: &Choice,
    settled: RwSignal<Option<TriangleId>>,
) -> impl IntoView + use<> {
    let triangle = open.triangle.id;
    let command = StoredValue::new(Command::Settle { triangle, choice: choice.id.clone() });
    let reason = move || match session.check(&command.read_value()) {
        Err(Blocked::Refused(refusal)) => Some(
            view! { <span class="crisis-bar"><Icon icon=icons::LuLock />{refusal.to_string()}</span> },
        ),
        _ => None,
    };
    let stakes = choice.then.iter().filter_map(|each: &Consequence| each.describe(content));
    let stakes = stakes.map(|stake| view! { <span class="chip">{stake}</span> }).collect_view();
    let (label, takes_knowledge) = (open.with_names(&choice.label), !choice.needs.is_empty());
    let settle = move |_| {
        if session.act(command.get_value()).is_ok() {
            settled.set(Some(triangle));
        }
    };
    view! {
        <button class="crisis-choice" aria-disabled=session.barred(command.get_value()) on:click=settle>
            <b>{takes_knowledge.then(|| view! { <Icon icon=icons::LuKeyRound /> " " })}{label}</b>
            <span class="row">{stakes}</span>
            {reason}
        </button>
    }
}
