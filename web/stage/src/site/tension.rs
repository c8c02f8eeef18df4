//! A site's triangles, each with its three people and how near it is to breaking.

use augury_sim::site::{ConflictType, Phase, Triangle, TriangleId};
use leptos::prelude::*;

use super::{SiteView, face};
use crate::{Glyph, Icon, Meter, icons};

#[component]
pub fn Tensions(shown: Memo<SiteView>, traced: RwSignal<Option<TriangleId>>) -> impl IntoView {
    let count = Memo::new(move |_| shown.read().site.triangles.len());
    view! {
        <ul class="site-tensions" aria-label="Tensions">
            <For each=move || 0..count.get() key=|index| *index children=move |index| tension(shown, traced, index) />
        </ul>
    }
}

pub(super) fn phase_look(triangle: &Triangle) -> (&'static str, Glyph, &'static str) {
    match triangle.phase {
        Phase::Dormant => ("Dormant", icons::LuMoon, "hero"),
        Phase::Simmering if triangle.conflict_type == ConflictType::LatentTension => {
            ("Simmering", icons::LuWaves, "hero")
        }
        Phase::Simmering => ("Simmering", icons::LuFlame, "warn"),
        Phase::Active => ("Crisis", icons::LuZap, "bad"),
        Phase::Resolved => ("Resolved", icons::LuCheck, "good"),
    }
}

fn tension(
    shown: Memo<SiteView>,
    traced: RwSignal<Option<TriangleId>>,
    index: usize,
) -> impl IntoView {
    let state = Memo::new(move |_| shown.read().site.triangles.get(index).cloned());
    let number = move |read: fn(&Triangle) -> u8| {
        Signal::derive(move || state.read().as_ref().map_or(0, read).into())
    };
    let id = move || state.read().as_ref().map(|triangle| triangle.id);
    let name = Memo::new(move |_| {
        shown.read().template.triangles.get(index).map(|def| def.name.clone()).unwrap_or_default()
    });
    let tone = move || state.read().as_ref().map_or("", |triangle| phase_look(triangle).2);
    let limit = number(|triangle| triangle.lowest_tolerance);
    let strain = number(|triangle| triangle.tension.min(triangle.lowest_tolerance));

    let faces = move || {
        let (shown, triangle) = (shown.read(), state.get()?);
        Some(
            triangle
                .parties
                .iter()
                .filter_map(|party| shown.world.npc(party.npc))
                .map(face)
                .collect_view(),
        )
    };
    let phase = move || {
        let (word, icon, _) = phase_look(&state.get()?);
        Some(view! { <Icon icon />{word} })
    };
    let among = move || {
        let (shown, triangle) = (shown.read(), state.get()?);
        let [a, b, c] = triangle.parties.each_ref().map(|party| shown.world.name(party.npc));
        Some(format!("{}: {a}, {b} and {c}", conflict_name(triangle.conflict_type)))
    };
    view! {
        <li class=move || format!("site-tension {}", tone()) aria-label=name>
            <button
                class="site-trio"
                aria-label=move || format!("Show {} on the plan", name.read())
                aria-pressed=move || (traced.get() == id()).to_string()
                on:click=move |_| traced.set(id().filter(|id| traced.get() != Some(*id)))
            >
                <svg viewBox="0 0 72 68" aria-hidden="true"><path d="M36 15 57 53H15z" /></svg>
                {faces}
            </button>
            <div class="row spread"><b>{name}</b><span class="chip">{phase}</span></div>
            <p class="dim small">{among}</p>
            <Meter label="Tension" value=strain max=limit tone="" />
            <p class="small">{move || state.get().map(|triangle| outlook(&shown.read(), &triangle))}</p>
        </li>
    }
}

fn outlook(shown: &SiteView, triangle: &Triangle) -> String {
    let Triangle { tension, rate, lowest_tolerance, .. } = triangle;
    let who = shown.world.name(triangle.first_to_break);
    match (&triangle.resolution, triangle.phase, triangle.minutes_to_crisis()) {
        (Some(resolution), ..) => resolution.outcome.clone(),
        (_, Phase::Active, _) => {
            format!("Tension {tension} is past {lowest_tolerance}: {who} has broken.")
        }
        (.., Some(minutes)) => {
            format!(
                "Tension {tension} of {lowest_tolerance}, +{rate} a minute. {who} breaks in {minutes} min."
            )
        }
        _ => format!("Tension {tension}. It will never come to a head."),
    }
}

fn conflict_name(conflict: ConflictType) -> &'static str {
    match conflict {
        ConflictType::ResourceCompetition => "Not enough to go round",
        ConflictType::LoyaltyConflict => "Divided loyalty",
        ConflictType::SecretExposure => "A secret at risk",
        ConflictType::AuthorityChallenge => "A challenge to authority",
        ConflictType::LatentTension => "An old grievance",
    }
}
