//! The campaign tool: any encounter of a pack, against a chosen class, tree and deck.

mod deck;
mod folder;
mod matchup;
mod tree;
mod warnings;

use std::sync::Arc;

use augury_author::{Diagnostics, matchup as file};
use augury_sim::content::Content;
use augury_stage::icons;
use leptos::prelude::*;

use super::{live_forecast::CompiledFight, screens::Screens};
use crate::frame::{Files, Starter, Tool};

pub const TOOL: Tool =
    Tool { slug: "campaign", name: "Campaign", icon: icons::LuMap, view: || Campaign().into_any() };

const STARTERS: &[Starter] =
    &[Starter { name: "The first duel", text: include_str!("../../../starters/matchup.yaml") }];

/// The pack that is open, in context. It is only read: its author edits it in a text editor.
#[derive(Clone, Copy)]
struct OpenPack(RwSignal<Arc<Content>>);

impl OpenPack {
    fn expect() -> RwSignal<Arc<Content>> {
        expect_context::<Self>().0
    }
}

#[component]
fn Campaign() -> impl IntoView {
    let files = Files::provide(TOOL.slug, STARTERS);
    let OpenPack(pack) = files.keep(|| OpenPack(RwSignal::new(folder::shipped())));
    provide_context(OpenPack(pack));
    let compile = move |text: &str| -> Result<CompiledFight, Diagnostics> {
        let encounter = file::load(&pack.get(), "matchup.yaml", text)?;
        Ok(CompiledFight::new(text, file::stat_blocks(&encounter), encounter).with_fixed_walker())
    };
    view! { <Screens files editors=vec![matchup::TAB] compile=Arc::new(compile) /> }
}
