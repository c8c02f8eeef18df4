//! Monsters to pick from: the starter bestiary, and the user's own.

mod import;

use augury_author::{encounter::EntryFile, srd, workspace::Store};
use augury_sim::skirmish::Timing;
use augury_stage::{
    ConfirmButton, Icon, icons,
    skirmish::art::{Portrait, TokenIcon},
};
use leptos::prelude::*;

use self::import::Import;
use crate::{
    form::{Form, Section, keep_undo},
    frame::{Tab, Workspace},
    source::Source,
};

pub const TAB: Tab = Tab { name: "Monsters", icon: icons::LuSkull, view: || Bestiary().into_any() };

/// A library may hold thousands. The search finds the rest.
const MOST_LISTED: usize = 50;

#[component]
fn Bestiary() -> impl IntoView {
    let workspace = Workspace::expect();
    let library = Memo::new(move |_| workspace.read(Store::monsters));
    let query = RwSignal::new(String::new());
    let starters = Signal::stored(srd::bestiary().to_vec());
    view! {
        <Form on:keydown=keep_undo>
            <Import on_import=move || query.set(String::new()) />
            <label class="field">
                <span>"Search monsters"</span>
                <input type="search" bind:value=query />
            </label>
            <Show when=move || !library.read().is_empty()>
                <Section title="Your library"><Matches monsters=library query is_imported=true /></Section>
            </Show>
            <Section title="Starter bestiary">
                <Matches monsters=starters query is_imported=false />
                <p class="attribution">{srd::ATTRIBUTION}</p>
            </Section>
        </Form>
    }
}

#[component]
fn Matches(
    #[prop(into)] monsters: Signal<Vec<EntryFile>>,
    query: RwSignal<String>,
    is_imported: bool,
) -> impl IntoView {
    let found = Memo::new(move |_| {
        let monsters = monsters.read();
        let found = srd::search(&monsters, &query.read());
        let listed: Vec<_> = found.iter().take(MOST_LISTED).map(|&one| one.clone()).collect();
        (listed, found.len().saturating_sub(MOST_LISTED))
    });
    let more = move || found.read().1;
    view! {
        <ul class="beasts">
            <For
                each=move || found.get().0
                key=|monster| monster.creature.name.clone()
                children=move |monster| view! { <Monster monster is_imported /> }
            />
        </ul>
        <p class="dim small" hidden=move || !found.read().0.is_empty()>"No monster here matches."</p>
        <p class="dim small" hidden=move || more() == 0>{more} " more. Search to find them."</p>
    }
}

#[component]
fn Monster(monster: EntryFile, is_imported: bool) -> impl IntoView {
    let (source, workspace) = (Source::expect(), Workspace::expect());
    let creature = &monster.creature;
    let name = creature.name.clone();
    let portrait = Portrait::choose(creature.figure.as_deref(), &name, false);
    let xp = monster.xp.map(|xp| format!(" · {xp} XP")).unwrap_or_default();
    let figures = format!("{} hp · AC {}{xp}", creature.hp, creature.ac);
    let actions = creature.actions.iter().filter(|action| action.time != Timing::Part);
    let actions = actions.map(|action| action.name.as_str()).collect::<Vec<_>>().join(", ");
    let unmodelled = monster.unmodelled.as_ref().filter(|names| !names.is_empty());
    let unmodelled = unmodelled.map(|names| format!("Not modelled: {}", names.join(", ")));

    let monster = StoredValue::new(monster);
    let in_fight = Memo::new(move |_| {
        let found = source.read(|file| srd::find_monster(file, &monster.read_value()))?;
        let tuned = if found.is_tuned { ", with changed numbers" } else { "" };
        Some(format!("{} in the fight{tuned}", found.member.count))
    });
    let add = move |_| source.edit(|file| srd::add_monster(file, &monster.read_value()));
    let delete = is_imported.then(|| {
        let name = name.clone();
        let (question, label) = (format!("Delete “{name}”?"), format!("Delete {name}"));
        view! {
            <ConfirmButton
                class="button quiet"
                question
                detail="It leaves your library for good. Fights that have it keep their copy."
                answer="Delete"
                on_confirm=move || workspace.change(|store| store.delete_monster(&name))
                attr:aria-label=label
            >
                <Icon icon=icons::LuTrash2 />
            </ConfirmButton>
        }
    });
    view! {
        <li class="beast">
            <TokenIcon portrait hero=false />
            <div class="beast-words">
                <b>{name.clone()}</b>
                " "
                <span class="chip gilt" hidden=move || in_fight.read().is_none()>{move || in_fight.get()}</span>
                <p>{figures}</p>
                <p>{actions}</p>
                <p class="beast-gaps">{unmodelled}</p>
            </div>
            {delete}
            <button class="button" aria-label=format!("Add {name}") data-repeatable on:click=add>
                <Icon icon=icons::LuPlus />
                "Add"
            </button>
        </li>
    }
}
