//! The effect inspector: one periodic effect, worked out step by step.

mod form;
mod results;

use augury_author::effects::EffectInput;
use augury_stage::icons;
use leptos::prelude::*;

use crate::frame::{Files, Panes, Starter, Tool};

pub const TOOL: Tool =
    Tool { slug: "effect", name: "Effect", icon: icons::LuFlame, view: || Inspector().into_any() };

const STARTERS: &[Starter] = &[
    Starter {
        name: "A magical burn",
        text: include_str!("../../../../public/content/effects/burn.yaml"),
    },
    Starter {
        name: "A physical bleed",
        text: include_str!("../../../../public/content/effects/bleed.yaml"),
    },
];

#[component]
fn Inspector() -> impl IntoView {
    let files = Files::provide(TOOL.slug, STARTERS);
    let inspected = files.source.compile(|text| EffectInput::load("effect.yaml", text));
    let summary = Signal::derive(move || {
        inspected
            .get()
            .map(|both| format!("{} × {}", both.1.ticks, both.1.tick))
            .unwrap_or_default()
    });
    // An amount from earlier numbers would be a made-up one, so none is shown beside a fault.
    let results = move || match inspected.get().filter(|_| !files.source.has_problems()) {
        Some(both) => results::results(&both.0, &both.1).into_any(),
        None => {
            let reason =
                files.source.problems.read().iter().next().map(|problem| problem.message());
            view! { <p class="empty">"No amount: " {reason}</p> }.into_any()
        }
    };
    view! { <Panes files editors=vec![form::TAB] summary has_results=false>{results}</Panes> }
}
