//! All that can be seen of one person.

use augury_sim::site::Npc;
use leptos::prelude::*;

use super::{SiteView, face, privacy_look};
use crate::{Icon, icons};

/// `secret` is theirs, where whoever is looking knows it.
pub fn person_card(shown: &SiteView, npc: &Npc, secret: Option<&String>) -> impl IntoView + use<> {
    let home = shown.home(npc.id);
    let (zone, activity) = npc.whereabouts(home, shown.minute);
    let place = match home.space.sightline_zones.get(zone) {
        Some(named) if home.slug == shown.template.slug => {
            let doing = if activity.is_empty() { String::new() } else { format!(", {activity}") };
            format!("{} ({}){doing}", named.name, privacy_look(home.space.privacy(zone)).0)
        }
        _ => format!("Away at {}", home.name),
    };
    let name = |id| shown.world.name(id);
    let ties = npc.relationships.iter().map(|tie| {
        format!(
            "{} ({}, trust {})",
            name(tie.with),
            format!("{:?}", tie.kind).to_lowercase(),
            tie.trust
        )
    });
    let facts = [
        ("Wants", npc.want.clone()),
        ("Nature", list(npc.personality.iter().cloned())),
        ("Skills", list(npc.skills.iter().cloned())),
        ("Tolerance", npc.tolerance.to_string()),
        ("Ties", list(ties)),
        ("Knows of", list(npc.knows.iter().map(|id| format!("{}'s secret", name(*id))))),
    ];
    let facts = facts.into_iter().filter(|(_, fact)| !fact.is_empty());
    let secret = match secret {
        Some(secret) => Some(("gilt", icons::LuKeyRound, secret.clone())),
        None => npc.has_secret.then(|| ("", icons::LuLock, "Keeps a secret.".into())),
    };
    view! {
        <div class="site-card">
            {face(npc)}
            <div>
                <h3>{npc.name.clone()} " " <span class="dim small">{shown.title(npc).to_owned()}</span></h3>
                <p class="dim small">{place}</p>
            </div>
            <dl>{facts.map(|(term, fact)| view! { <dt>{term}</dt><dd>{fact}</dd> }).collect_view()}</dl>
            {secret.map(|(tone, icon, text)| view! { <p class=format!("callout {tone}")><Icon icon />{text}</p> })}
        </div>
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
