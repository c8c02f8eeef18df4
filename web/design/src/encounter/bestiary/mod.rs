//! Monsters to pick from: the starter bestiary, and the user's own.

mod import;
mod library;

use augury_author::{
    draft::{Value, roster},
    encounter::EntryFile,
    srd,
};
use augury_sim::skirmish::{Side, Timing};
use augury_stage::{
    Icon, icons,
    skirmish::art::{Portrait, TokenIcon},
};
use leptos::prelude::*;

use self::{import::Import, library::Library};
use crate::{
    form::{Form, IconButton, Section, keep_undo},
    frame::Tab,
    source::Source,
};

pub const TAB: Tab = Tab { name: "Monsters", icon: icons::LuSkull, view: || Bestiary().into_any() };

/// A library may hold thousands. The search finds the rest.
const MOST_LISTED: usize = 50;

#[component]
fn Bestiary() -> impl IntoView {
    let library = Library::open();
    let query = RwSignal::new(String::new());
    let found = move |monsters: &[EntryFile], library: Option<Library>| {
        let found = srd::search(monsters, &query.read());
        let more = found.len().saturating_sub(MOST_LISTED);
        let rows = found.iter().take(MOST_LISTED).map(|&monster| {
            view! { <Monster monster=monster.clone() library /> }
        });
        view! {
            <ul class="beasts">{rows.collect_view()}</ul>
            <p class="dim small" hidden=!found.is_empty()>"No monster here matches."</p>
            <p class="dim small" hidden=more == 0>{more} " more. Search to find them."</p>
        }
    };
    view! {
        <Form on:keydown=keep_undo>
            <Import library on_import=move || query.set(String::new()) />
            <label class="field">
                <span>"Search monsters"</span>
                <input type="search" bind:value=query />
            </label>
            <Show when=move || !library.monsters.read().is_empty()>
                <Section title="Your library">{move || found(&library.monsters.read(), Some(library))}</Section>
            </Show>
            <Section title="Starter bestiary">
                {move || found(srd::bestiary(), None)}
                <p class="attribution">{srd::ATTRIBUTION}</p>
            </Section>
        </Form>
    }
}

/// One that is in a `library` can be deleted from it.
#[component]
fn Monster(monster: EntryFile, library: Option<Library>) -> impl IntoView {
    let source = Source::expect();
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
    let in_fight = move |file: &Value| {
        roster::members(file).into_iter().find(|member| {
            member.side == Side::Monsters
                && file
                    .get(&member.path)
                    .is_some_and(|entry| roster::is_entry_of(entry, &monster.read_value()))
        })
    };
    let copies = Memo::new(move |_| source.read(in_fight).map_or(0, |member| member.count));
    let add = move |_| {
        source.edit(|file| match in_fight(file) {
            Some(member) => roster::set_count(file, &member.path, member.count + 1),
            None => roster::add(
                file,
                Side::Monsters,
                Value::of(&*monster.read_value()).unwrap_or_default(),
            ),
        });
    };
    let delete = library.map(|library| {
        let is_asked = RwSignal::new(false);
        let delete = move |_| library.remove(&monster.read_value().creature.name.clone());
        view! {
            <button class="button danger" hidden=move || !is_asked.get() on:click=delete>"Delete"</button>
            <IconButton icon=icons::LuTrash2 label=format!("Delete {name}") on:click=move |_| is_asked.update(|asked| *asked = !*asked) />
        }
    });
    view! {
        <li class="beast">
            <TokenIcon portrait hero=false />
            <div class="beast-words">
                <b>{name.clone()}</b>
                " "
                <span class="chip gilt" hidden=move || copies.get() == 0>
                    {move || format!("{} in the fight", copies.get())}
                </span>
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
