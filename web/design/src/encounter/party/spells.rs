//! The picker of a character's spells.

use augury_author::{
    KeyPath,
    draft::Value,
    srd::{Character, Class, Spell},
};
use leptos::prelude::*;

use crate::{form::keep_undo, source::Source};

/// Until one is picked, a character has the usual spells of its class and level.
#[component]
pub fn Spells(path: KeyPath, character: Memo<Character>) -> impl IntoView {
    let (party, path) = (Source::expect(), StoredValue::new(path));
    let training = Memo::new(move |_| character.with(|one| (one.class.clone(), one.level)));
    let class = move || Class::named(&training.get().0?);
    let offered =
        move || class().map(|class| class.spells_at(training.read().1)).unwrap_or_default();
    let known = Memo::new(move |_| {
        let usual = || class().map(|class| class.usual_spells(training.read().1));
        character.get().spells.or_else(usual).unwrap_or_default()
    });
    let toggle = move |name: &String| {
        let mut spells = known.get();
        if spells.extract_if(.., |known| known == name).count() == 0 {
            spells.push(name.clone());
        }
        party.edit(|file| file.set(&path.read_value(), Value::of(&spells).unwrap_or_default()));
    };
    let check = move |name: String| {
        let name = StoredValue::new(name);
        view! {
            <label class="check">
                <input
                    type="checkbox"
                    prop:checked=move || known.read().contains(&name.read_value())
                    on:change=move |_| toggle(&name.get_value())
                />
                {name.get_value()}
            </label>
        }
    };
    let group = move |title: String, names: Vec<String>| {
        view! {
            <h3 class="eyebrow" hidden=names.is_empty()>{title}</h3>
            <div class="spells">{names.iter().cloned().map(check).collect_view()}</div>
        }
    };
    let by_level = move || {
        let mut spells = offered();
        spells.sort_by_key(|spell| (spell.level, &spell.name));
        let level = |spells: &[&Spell]| {
            let title = match spells[0].level {
                0 => "Cantrips".into(),
                level => format!("Level {level}"),
            };
            group(title, spells.iter().map(|spell| spell.name.clone()).collect())
        };
        spells.chunk_by(|a, b| a.level == b.level).map(level).collect_view()
    };
    let others = Memo::new(move |_| {
        let (mut names, offered) = (known.get(), offered());
        names.retain(|name| offered.iter().all(|spell| spell.name != *name));
        names
    });
    let typed = RwSignal::new(String::new());
    let add_typed = move || {
        let name = typed.read().trim().to_owned();
        let name = Spell::named(&name).map_or(name, |spell| spell.name.clone());
        if !name.is_empty() && !known.read().contains(&name) {
            toggle(&name);
        }
        typed.set(String::new());
    };
    view! {
        <details hidden=move || offered().is_empty() && known.read().is_empty()>
            <summary>"Spells (" {move || known.read().len()} ")"</summary>
            {by_level}
            {move || group("Others".into(), others.get())}
            <form class="party-head" on:keydown=keep_undo on:submit=move |event| { event.prevent_default(); add_typed() }>
                <label class="field form-field"><span>"Another spell, by name"</span><input bind:value=typed /></label>
                <button class="button">"Add"</button>
            </form>
        </details>
    }
}
