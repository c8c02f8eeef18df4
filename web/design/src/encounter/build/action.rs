//! The form for one action: a plain attack, with the commoner additions folded away.

use augury_author::{KeyPath, draft::rename::Named};
use leptos::prelude::*;

use crate::{
    form::{CheckField, NumberField, OtherKeys, RemoveButton, SelectField, TextField, options},
    source::Source,
};

const SHOWN: &[&str] = &[
    "name", "toHit", "damage", "range", "strikes", "time", "aim", "heal", "save", "area",
    "priority",
];
const TIMES: &[(&str, &str)] =
    &[("", "Action"), ("bonus", "Bonus action"), ("lair", "Lair action")];
const AIMS: &[(&str, &str)] = &[("", "A foe"), ("ally", "An ally"), ("self", "Itself")];
const SHAPES: &[(&str, &str)] =
    &[("", "None"), ("sphere", "Sphere"), ("cube", "Cube"), ("cone", "Cone"), ("line", "Line")];
const ABILITIES: &[(&str, &str)] = &[
    ("", "None"),
    ("str", "Strength"),
    ("dex", "Dexterity"),
    ("con", "Constitution"),
    ("int", "Intelligence"),
    ("wis", "Wisdom"),
    ("cha", "Charisma"),
];

#[component]
pub(super) fn Action(path: KeyPath) -> impl IntoView {
    let (source, path) = (Source::expect(), StoredValue::new(path));
    let at = move |key: &str| path.read_value().key(key);
    let name = Memo::new(move |_| source.text_at(&at("name")));
    let has = move |key: &'static str| Memo::new(move |_| source.get(&at(key)).is_some());
    let (has_save, has_area) = (has("save"), has("area"));
    view! {
        <div class="action" role="group" aria-label=name>
            <TextField path=at("name") label="Action" names=Named::Action />
            <NumberField path=at("toHit") label="To hit" />
            <TextField path=at("damage") label="Damage" />
            <NumberField path=at("range") label="Range" placeholder="1" />
            <RemoveButton path=path.get_value() label=Signal::derive(move || format!("Remove {}", name.get())) />
            <details>
                <summary>"Saves, areas and uses"</summary>
                <div class="fields">
                    <NumberField path=at("strikes") label="Strikes" placeholder="1" />
                    <SelectField path=at("time") label="Takes" options=options(TIMES) />
                    <SelectField path=at("aim") label="Aimed at" options=options(AIMS) />
                    <TextField path=at("heal") label="Heals" />
                    <NumberField path=at("cost").key("recharge") label="Recharge on" />
                    <NumberField path=at("cost").key("perDay") label="Uses a day" />
                    <SelectField path=at("area").key("shape") label="Area" options=options(SHAPES) governs=true />
                    <Show when=move || has_area.get()>
                        <NumberField path=at("area").key("size") label="Squares" placeholder="1" />
                    </Show>
                    <SelectField path=at("save").key("ability") label="Saving throw" options=options(ABILITIES) governs=true />
                    <Show when=move || has_save.get()>
                        <NumberField path=at("save").key("dc") label="DC" placeholder="10" />
                        <TextField path=at("save").key("damage") label="On a failure" />
                        <CheckField path=at("save").key("half") label="Save halves" />
                    </Show>
                </div>
                <OtherKeys path=path.get_value() shown=SHOWN />
            </details>
        </div>
    }
}
