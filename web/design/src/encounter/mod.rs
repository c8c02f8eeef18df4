//! The encounter tool: edit a fight and see its odds.

mod bestiary;
mod build;
mod live_forecast;
pub mod pack;
mod party;
mod playtest;
mod results;
mod screens;

use std::sync::Arc;

use augury_author::KeyPath;
use augury_stage::icons;
use leptos::prelude::*;

use self::{live_forecast::CompiledFight, screens::Screens};
use crate::frame::{Files, Starter, Tool};

pub const TOOL: Tool = Tool {
    slug: "encounter",
    name: "Encounter",
    icon: icons::LuSwords,
    view: || Designer().into_any(),
};

macro_rules! shipped {
    ($name:literal, $stem:literal) => {
        Starter {
            name: $name,
            text: include_str!(concat!("../../../../public/content/encounters/", $stem, ".yaml")),
        }
    };
}

const STARTERS: &[Starter] = &[
    shipped!("The Sunken Crypt", "crypt"),
    shipped!("The Cinder Throne", "lair"),
    shipped!("Hold the Ford", "ford"),
    shipped!("The Gilded Vault", "vault"),
    shipped!("Four Orcs", "four-orcs"),
    shipped!("Frost Wolf", "frost-wolf"),
    shipped!("Battlefield", "battlefield"),
    Starter { name: "Blank skirmish", text: include_str!("../../starters/skirmish.yaml") },
    Starter { name: "Blank duel", text: include_str!("../../starters/duel.yaml") },
];

#[component]
fn Designer() -> impl IntoView {
    let files = Files::provide(TOOL.slug, STARTERS);
    let editors =
        Signal::derive(move || match files.source.text_at(&KeyPath::of("rules")).as_str() {
            "duel" => vec![build::TAB],
            _ => vec![build::TAB, party::TAB, bestiary::TAB],
        });
    view! { <Screens files editors compile=Arc::new(CompiledFight::of_encounter) /> }
}
