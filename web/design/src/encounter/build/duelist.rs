//! The form for one side of a duel.

use augury_author::KeyPath;
use leptos::prelude::*;

use crate::{
    form::{NumberField, OtherKeys, Section, TextField},
    source::Source,
};

const SHOWN: &[&str] = &[
    "name",
    "hp",
    "damage",
    "defense",
    "accuracy",
    "evasion",
    "critChance",
    "critMult",
    "energy",
    "energyCostPerAction",
    "element",
    "resist",
];

#[component]
pub(super) fn Duelist(key: &'static str, title: &'static str) -> impl IntoView {
    let (source, is_walker) = (Source::expect(), key == "walker");
    let at = move |field: &str| KeyPath::of(key).key(field);
    // Of all resistances, only the one to the other side's element has a bearing on this duel.
    let other = if is_walker { "opponent" } else { "walker" };
    let faced = Memo::new(move |_| source.text_at(&KeyPath::of(other).key("element")));
    let resistance = move || {
        let element = Some(faced.get()).filter(|element| !element.is_empty())?;
        let (path, label) = (at("resist").key(&element), format!("Resists {element}"));
        Some(view! { <NumberField path label placeholder="0" step=0.05 /> })
    };
    let energy = is_walker.then(|| {
        view! {
            <NumberField path=at("energy") label="Energy" placeholder="0" />
            <NumberField path=at("energyCostPerAction") label="Attack cost" placeholder="0" />
        }
    });
    view! {
        <Section title>
            <div class="entry entry-body" class:hero=is_walker class:foe=!is_walker>
                <div class="fields">
                    <TextField path=at("name") label="Name" wide=true />
                    <NumberField path=at("hp") label="Hit points" />
                    <NumberField path=at("damage") label="Damage" />
                    <NumberField path=at("defense") label="Defence" placeholder="0" />
                    <NumberField path=at("accuracy") label="Accuracy" step=0.05 />
                    <NumberField path=at("evasion") label="Evasion" placeholder="0" step=0.05 />
                    <NumberField path=at("critChance") label="Crit chance" placeholder="0" step=0.05 />
                    <NumberField path=at("critMult") label="Crit factor" placeholder="1.5" step=0.1 />
                    {energy}
                    <TextField path=at("element") label="Element" placeholder="none" />
                    {resistance}
                </div>
                <OtherKeys path=KeyPath::of(key) shown=SHOWN />
            </div>
        </Section>
    }
}
