//! The party builder. A party is a file of its own, saved as drafts are, which any fight can use.

mod character;
mod sheet;
mod spells;

use augury_author::{
    KeyPath,
    srd::{self, has_heroes, replace_heroes},
};
use augury_stage::{Icon, icons};
use leptos::prelude::*;

use self::character::{CharacterForm, Recruits};
use crate::{
    form::{Each, Form, Section, TextField},
    frame::{Files, LatestNotice, OpenMenu, Starter, Tab, UndoTarget, VersionsMenu},
    source::Source,
};

pub const TAB: Tab = Tab { name: "Party", icon: icons::LuUsers, view: || Party().into_any() };

const STARTERS: &[Starter] = &[
    Starter { name: "An empty party", text: "name: My party\ncharacters: []\n" },
    Starter { name: "The classic four", text: include_str!("../../../starters/party.yaml") },
];

fn characters() -> KeyPath {
    KeyPath::of("characters")
}

#[component]
fn Party() -> impl IntoView {
    let fight = Source::expect();
    let files = Files::provide("party", STARTERS);
    let party = files.source;
    let heroes = party.compile(|text| srd::load_party("party", text));
    UndoTarget::show(party);

    let usable = move || heroes.get().filter(|heroes| !heroes.is_empty() && !party.has_problems());
    let is_in_fight = Memo::new(move |_| {
        usable().is_some_and(|heroes| fight.read(|file| has_heroes(file, &heroes)))
    });
    let send = move |_| {
        if let Some(heroes) = usable() {
            fight.edit(|file| replace_heroes(file, &heroes));
        }
    };
    let problems = move || {
        let told = party.read(|file| srd::party_problems(file, &party.problems.read()));
        told.into_iter().map(|told| view! { <p class="callout bad">{told}</p> }).collect_view()
    };
    view! {
        <Form>
            <div class="party-head">
                <TextField path=KeyPath::of("name") label="Party name" />
                <VersionsMenu files label="Versions of this party" />
                <OpenMenu files label="Saved parties" />
            </div>
            <LatestNotice files />
            <Each path=characters() item=|path| view! { <CharacterForm path /> }.into_any() />
            <Section title="Add a character"><Recruits /></Section>
            <p class="attribution">{srd::ATTRIBUTION}</p>
            <div class="party-foot stack">
                {problems}
                <button class="button primary" disabled=move || usable().is_none() || is_in_fight.get() || !fight.is_yaml() on:click=send>
                    {move || match is_in_fight.get() {
                        true => (view! { <Icon icon=icons::LuCheck /> }, "This party is in the fight"),
                        false => (view! { <Icon icon=icons::LuSwords /> }, "Make these the fight's heroes"),
                    }}
                </button>
            </div>
        </Form>
        <Show when=move || !party.is_yaml()>
            <button class="button" on:click=move |_| files.open(STARTERS[0].text)>"Start a new party"</button>
        </Show>
    }
}
