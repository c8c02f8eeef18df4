//! One character of a party, and the buttons that add another.

use augury_author::{
    KeyPath,
    draft::Value,
    encounter::EntryFile,
    read,
    srd::{Character, classes},
};
use augury_stage::skirmish::art::{Portrait, TokenIcon};
use leptos::prelude::*;

use super::{characters, sheet::Sheet, spells::Spells};
use crate::{
    form::{NumberField, RemoveButton, SelectField, TextField},
    source::Source,
};

const NO_CLASS: &str = "Sheet only";
const CLASSLESS: &str =
    "{ name: Hero, hp: 30, ac: 15, weapon: { name: Sword, toHit: 5, damage: 1d8+3 } }";

#[component]
pub fn CharacterForm(path: KeyPath) -> impl IntoView {
    let (party, path) = (Source::expect(), StoredValue::new(path));
    let at = move |key| path.read_value().key(key);
    let written = Memo::new(move |_| party.get(&path.read_value()).unwrap_or_default().to_yaml());
    // The last that could be read, so that the form holds still through a typing mistake.
    let character = Memo::new(move |before: Option<&Character>| {
        let read =
            read::<Character>("character", &written.read()).ok().map(|(character, _)| character);
        read.or(before.cloned()).unwrap_or_default()
    });
    let built = Memo::new(move |_| character.read().build().ok());
    let name = move || party.text_at(&at("name"));
    let icon = move || {
        let portrait = Portrait::choose(character.read().class.as_deref(), "", true);
        view! { <TokenIcon portrait hero=true /> }
    };
    let names = classes().iter().map(|class| (class.name.clone(), class.name.clone()));
    let options: Vec<_> = [(String::new(), NO_CLASS.to_owned())].into_iter().chain(names).collect();
    view! {
        <div
            class="entry character"
            class:wrong=move || party.has_problem_within(&path.read_value())
            role="group"
            aria-label=name
        >
            <div class="character-head">
                {icon}
                <TextField path=at("name") label="Name" />
                // Another class has other spells.
                <SelectField path=at("class") label="Class" options clears=at("spells") />
                <NumberField path=at("level") label="Level" />
                <RemoveButton path=path.get_value() label=Signal::derive(move || format!("Remove {}", name())) />
            </div>
            <div class="character-figures">{move || built.get().map(figures)}</div>
            <Spells path=at("spells") character />
            <Sheet path=path.get_value() />
        </div>
    }
}

fn figures(hero: EntryFile) -> impl IntoView {
    let creature = hero.creature;
    let actions = creature.actions.iter().filter(|action| !action.spell).map(|action| &action.name);
    let riders = creature.riders.iter().map(|rider| &rider.name);
    let features: Vec<_> = actions.chain(riders).map(String::as_str).collect();
    let unmodelled = hero.unmodelled.filter(|names| !names.is_empty());
    view! {
        <p><b>{format!("{} hp · AC {}", creature.hp, creature.ac)}</b> " · " {features.join(", ")}</p>
        <p class="beast-gaps">{unmodelled.map(|names| format!("Not modelled: {}", names.join(", ")))}</p>
    }
}

#[component]
pub fn Recruits() -> impl IntoView {
    let party = Source::expect();
    let recruit = move |class: Option<&'static str>| {
        party.edit(|file| {
            let last = file.get(&characters()).and_then(|list| list.items().last());
            let level = last.and_then(|last| last.field("level")).cloned();
            let new = match class {
                Some(class) => Value::of(&Character::new(class, class, 1)),
                None => Value::parse(CLASSLESS),
            };
            let mut new = new.unwrap_or_default();
            new.set(&KeyPath::of("level"), level.unwrap_or(Value::number(1)));
            file.push(&characters(), new);
        });
    };
    let choices = classes().iter().map(|class| Some(class.name.as_str())).chain([None]);
    let button = move |class: Option<&'static str>| {
        let name = class.unwrap_or(NO_CLASS);
        view! {
            <button class="button" aria-label=format!("Add {name}") on:click=move |_| recruit(class)>
                <TokenIcon portrait=Portrait::choose(class, "", true) hero=true />
                {name}
            </button>
        }
    };
    view! { <div class="recruits">{choices.map(button).collect_view()}</div> }
}
