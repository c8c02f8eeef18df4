//! The short form for numbers copied from a character sheet.

use augury_author::KeyPath;
use leptos::prelude::*;

use crate::form::{CheckField, NumberField, TextField};

const ABILITIES: [&str; 6] = ["Str", "Dex", "Con", "Int", "Wis", "Cha"];

#[component]
pub fn Sheet(path: KeyPath) -> impl IntoView {
    let six = |key, suffix| {
        ABILITIES.map(|ability| {
            let path = path.key(key).key(&ability.to_lowercase());
            view! { <NumberField path label=format!("{ability}{suffix}") /> }
        })
    };
    let (scores, saves) = (six("abilities", ""), six("saves", " save"));
    let weapon = path.key("weapon");
    view! {
        <details>
            <summary>"Copy from a character sheet"</summary>
            <p class="dim">"What you leave empty is typical of the class and level."</p>
            <div class="fields">
                <NumberField path=path.key("hp") label="Hit points" />
                <NumberField path=path.key("ac") label="AC" />
                <NumberField path=path.key("initiative") label="Initiative" />
                <NumberField path=path.key("speed") label="Speed, ft." step=5.0 />
                <NumberField path=path.key("spellDc") label="Spell DC" />
            </div>
            <h3 class="eyebrow">"Main weapon"</h3>
            <div class="fields">
                <TextField path=weapon.key("name") label="Weapon" wide=true />
                <NumberField path=weapon.key("toHit") label="To hit" />
                <TextField path=weapon.key("damage") label="Damage" placeholder="1d8+3 slashing" wide=true />
                <NumberField path=weapon.key("range") label="Range, ft." step=5.0 />
                <NumberField path=weapon.key("attacks") label="Attacks" />
            </div>
            <CheckField path=weapon.key("magical") label="Magical" />
            <h3 class="eyebrow">"Ability scores"</h3>
            <div class="fields">{scores}</div>
            <h3 class="eyebrow">"Saving throws"</h3>
            <div class="fields">{saves}</div>
        </details>
    }
}
