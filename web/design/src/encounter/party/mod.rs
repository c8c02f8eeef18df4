//! The party builder. A party is a file of its own, saved as drafts are, which any fight can use.

mod character;
mod sheet;
mod spells;

use augury_author::{
    KeyPath,
    draft::{History, Value, roster},
    encounter::EntryFile,
    srd,
};
use augury_sim::skirmish::Side;
use augury_stage::{Icon, icons};
use leptos::prelude::*;

use self::character::{CharacterForm, Recruits};
use crate::{
    form::{Each, Form, IconButton, Section, TextField, keep_undo},
    frame::{Files, Menu, Open, Starter, Tab},
    source::Source,
};

/// The closure gives the party a scope of its own, outside which its `Source` is not seen.
pub const TAB: Tab =
    Tab { name: "Party", icon: icons::LuUsers, view: || (|| untrack(Party)).into_any() };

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
    let is_open = RwSignal::new(false);
    Effect::watch(move || party.opened.get(), move |_, _, _| is_open.set(false), false);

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
        let problems = party.problems.read();
        problems
            .iter()
            .map(|problem| view! { <p class="callout bad">{problem.message()}</p> })
            .collect_view()
    };
    view! {
        <Form on:keydown=keep_undo>
            <div class="party-head">
                <TextField path=KeyPath::of("name") label="Party name" />
                <IconButton
                    icon=icons::LuUndo2
                    label="Undo the party's last change"
                    attr:disabled=move || !party.history.read().can_undo()
                    attr:data-repeatable=""
                    on:click=move |_| party.history.update(History::undo)
                />
                <Menu label="Saved parties" icon=icons::LuFolderOpen is_open><Open files /></Menu>
            </div>
            {move || files.notice.get().map(|notice| view! { <p class="callout bad" role="alert">{notice}</p> })}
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
            <button class="button" on:click=move |_| files.open(STARTERS[0].text.into())>"Start a new party"</button>
        </Show>
    }
}

/// Whether an encounter's heroes are just these.
fn has_heroes(file: &Value, heroes: &[EntryFile]) -> bool {
    let present = file.get(&roster::list(Side::Heroes)).map_or(&[][..], Value::items);
    present.len() == heroes.len()
        && present.iter().zip(heroes).all(|(entry, hero)| roster::is_entry_of(entry, hero))
}

/// On a map, each takes over the token, and so the square, of the hero in its place.
fn replace_heroes(file: &mut Value, heroes: &[EntryFile]) {
    let mut former = roster::members(file);
    former.retain(|member| member.side == Side::Heroes);
    for member in former.iter().skip(heroes.len()).rev() {
        roster::remove(file, &member.path);
    }
    for (place, hero) in heroes.iter().enumerate() {
        let token = former.get(place).and_then(|member| member.token);
        let entry = Value::of(&EntryFile { token, ..hero.clone() }).unwrap_or_default();
        match former.get(place) {
            Some(member) => {
                file.set(&member.path, entry);
                roster::set_count(file, &member.path, 1);
            }
            None => roster::add(file, Side::Heroes, entry),
        }
    }
}
