//! Among people: the site at which the walker is, and the crises that follow them from it.

mod conversation;
mod crises;
mod news;

use augury_stage::{
    Icon, icons,
    site::{SitePlan, SiteView, Tensions, privacy_look},
};
use leptos::{html, prelude::*};

pub use crises::Crises;

use self::{
    conversation::{person, talk_or_wait},
    crises::open_crises,
    news::News,
};
use crate::campaign::{Campaign, take_focus};

/// Draws nothing unless the walker is at a site.
#[component]
pub fn SiteScreen(campaign: Campaign) -> impl IntoView {
    let here = Memo::new(move |_| {
        campaign.with(|view, content| {
            let slug = &view.site(content).ok()?.slug;
            SiteView::new(&content.sites, &view.world, slug, view.progress.minutes())
        })
    });
    let slug = Memo::new(move |_| here.read().as_ref().map(|shown| shown.template.slug.clone()));
    move || {
        slug.get()?;
        let first = here.get_untracked()?;
        let shown = Memo::new(move |_| here.get().unwrap_or_else(|| first.clone()));
        Some(untrack(|| site(campaign, shown)))
    }
}

fn site(campaign: Campaign, shown: Memo<SiteView>) -> impl IntoView {
    let SiteView { template, site, .. } = shown.get();
    let (chosen, traced) =
        (RwSignal::new(site.npcs.first().map(|npc| npc.id)), RwSignal::new(None));
    let (privacy, icon, tone) = privacy_look(template.space.privacy_level);
    let crises = NodeRef::<html::Div>::new();
    view! {
        <section class="site" aria-label=template.name.clone()>
            <div class="stack">
                <div class="row spread">
                    <h3>{template.name.clone()}</h3>
                    <span class=format!("chip {tone}")><Icon icon />{privacy}</span>
                </div>
                <p class="dim small">{template.description.clone()}</p>
                <div class="site-stage">
                    <SitePlan shown chosen traced />
                    <div class="crisis-alarm" role="status">{alarm(campaign, crises)}</div>
                </div>
                {move || chosen.get().map(|npc| talk_or_wait(campaign, shown, npc))}
            </div>
            <div class="stack">
                <News campaign />
                {move || chosen.get().map(|npc| person(campaign, shown, npc))}
            </div>
            <div class="stack site-crises" tabindex="-1" node_ref=crises><Crises campaign /></div>
            <Tensions shown traced />
        </section>
    }
}

/// A crisis may break below the fold. This lies over the plan, so nothing moves until it is pressed.
fn alarm(campaign: Campaign, crises: NodeRef<html::Div>) -> impl IntoView {
    let open = open_crises(campaign);
    let show = move |_| {
        if let Some(crises) = crises.get_untracked() {
            crises.scroll_into_view();
            take_focus(&crises);
        }
    };
    move || {
        let text = match open.read().as_slice() {
            [] => return None,
            [(_, name)] => format!("A crisis has broken: {name}"),
            all => format!("{} crises have broken", all.len()),
        };
        Some(view! {
            <button class="button danger" on:click=show>
                <Icon icon=icons::LuZap />{text}<Icon icon=icons::LuArrowDown />
            </button>
        })
    }
}
