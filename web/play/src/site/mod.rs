//! Among people: the site at which the walker is, and the crises that follow them from it.

mod conversation;
mod crises;
mod news;

use augury_sim::{
    run::Command,
    site::{NpcId, World},
};
use augury_stage::{
    Icon, icons,
    session::Session,
    site::{SitePlan, SiteView, Tensions, privacy_look},
};
use leptos::prelude::*;

pub use crises::Crises;

/// Draws nothing unless the walker is at a site.
#[component]
pub fn SiteScreen(session: Session) -> impl IntoView {
    let here = Memo::new(move |_| {
        let (view, content) = (session.playback().view()?, session.content()?);
        SiteView::new(
            &content.sites,
            &view.world,
            &view.site(&content).ok()?.slug,
            view.progress.minutes(),
        )
    });
    let slug = Memo::new(move |_| here.read().as_ref().map(|shown| shown.template.slug.clone()));
    move || {
        slug.get()?;
        let first = here.get_untracked()?;
        let shown = Memo::new(move |_| here.get().unwrap_or_else(|| first.clone()));
        Some(untrack(|| site(session, shown)))
    }
}

fn site(session: Session, shown: Memo<SiteView>) -> impl IntoView {
    let SiteView { template, site, .. } = shown.get();
    let (chosen, traced) =
        (RwSignal::new(site.npcs.first().map(|npc| npc.id)), RwSignal::new(None));
    let (privacy, icon, tone) = privacy_look(template.space.privacy_level);
    view! {
        <section class="site" aria-label=template.name.clone()>
            <div class="stack">
                <div class="row spread">
                    <h3>{template.name.clone()}</h3>
                    <span class=format!("chip {tone}")><Icon icon />{privacy}</span>
                </div>
                <p class="dim small">{template.description.clone()}</p>
                <SitePlan shown chosen traced />
                <news::News session />
            </div>
            <div class="stack">
                <conversation::Conversation session shown chosen />
                <button
                    class="button"
                    aria-disabled=session.barred(Command::Linger {})
                    data-repeatable
                    on:click=move |_| _ = session.act(Command::Linger {})
                >
                    <Icon icon=icons::LuHourglass />
                    {format!("Wait {} min", template.talk.minutes)}
                </button>
            </div>
            <Tensions shown traced />
        </section>
    }
}

/// Such as `Orla`, `Orla and Nils` or `Orla, Nils and Wren`.
fn names(world: &World, people: &[NpcId]) -> String {
    let names: Vec<_> = people.iter().map(|id| world.name(*id)).collect();
    match names.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
