//! The encounter tool: edit a fight and see its odds.

mod build;
mod playtest;
mod results;
mod study;

use std::sync::Arc;

use augury_stage::{Icon, icons};
use leptos::prelude::*;

use self::{
    playtest::{Invitation, Playtest},
    results::{Results, from_forecast},
    study::Study,
};
use crate::{
    frame::{Bench, Files, Starter, Tool},
    plot::figures::percent,
};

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
    shipped!("Four Orcs", "four-orcs"),
    shipped!("Frost Wolf", "frost-wolf"),
    shipped!("Battlefield", "battlefield"),
    Starter { name: "Blank skirmish", text: include_str!("../../starters/skirmish.yaml") },
    Starter { name: "Blank duel", text: include_str!("../../starters/duel.yaml") },
];

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Invitation,
    Playtest,
    Bench,
}

#[component]
fn Designer() -> impl IntoView {
    let files = Files::provide(TOOL.slug, STARTERS);
    let design = Study::provide(files).design;
    let is_playing = RwSignal::new(false);
    Effect::watch(move || files.source.opened.get(), move |_, _, _| is_playing.set(false), false);
    let screen = Memo::new(move |_| match design.read().is_some() {
        true if is_playing.get() => Screen::Playtest,
        true if files.is_from_link.get() => Screen::Invitation,
        _ => Screen::Bench,
    });
    let play = Callback::new(move |()| is_playing.set(true));
    let edit = Callback::new(move |()| {
        is_playing.set(false);
        files.is_from_link.set(false);
    });
    let encounter = move || design.get().map(|design| Arc::clone(&design.encounter));
    let gist = from_forecast(|forecast| percent(forecast.report.win_rate));
    let editor = RwSignal::default();
    let actions = move || {
        view! {
            <button class="button primary" disabled=move || files.source.has_problems() on:click=move |_| play.run(())>
                <Icon icon=icons::LuPlay />
                "Playtest"
            </button>
        }
    };
    move || match screen.get() {
        Screen::Invitation => {
            encounter().map(|encounter| view! { <Invitation encounter play edit /> }).into_any()
        }
        Screen::Playtest => {
            encounter().map(|encounter| view! { <Playtest encounter leave=edit /> }).into_any()
        }
        Screen::Bench => {
            view! { <Bench files editors=vec![build::TAB] editor actions gist><Results /></Bench> }
                .into_any()
        }
    }
}
