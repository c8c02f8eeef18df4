//! The forms and the map, from which an encounter can be built without typing YAML.

mod action;
mod duelist;
mod entry;
mod map;
mod map_input;
mod map_tools;

use augury_author::KeyPath;
use augury_sim::{combat::DEFAULT_ROUND_LIMIT, skirmish::Side};
use augury_stage::icons;
use leptos::prelude::*;

use crate::{
    form::{CheckField, Form, NumberField, Section, SelectField, TextField, options},
    frame::Tab,
    source::Source,
};

pub const TAB: Tab = Tab { name: "Build", icon: icons::LuHammer, view: || Build().into_any() };

#[component]
fn Build() -> impl IntoView {
    let source = Source::expect();
    let is_duel = Memo::new(move |_| source.text_at(&KeyPath::of("rules")) == "duel");
    let option = |key| KeyPath::of("options").key(key);
    view! {
        <Form>
            <TextField path=KeyPath::of("name") label="Encounter name" />
            <Show when=move || is_duel.get()>
                <duelist::Duelist key="walker" title="Walker" />
                <duelist::Duelist key="opponent" title="Opponent" />
            </Show>
            <Show when=move || !is_duel.get()>
                <map_tools::MapSection />
                <entry::Roster side=Side::Heroes />
                <entry::Roster side=Side::Monsters />
            </Show>
            <Section title="Options">
                <div class="fields">
                    <TextField path=KeyPath::of("description") label="Scene text" wide=true />
                    <NumberField
                        path=KeyPath::of("roundLimit")
                        label="Round limit"
                        placeholder=DEFAULT_ROUND_LIMIT.to_string()
                    />
                    <SelectField
                        path=KeyPath::of("dice")
                        label="Dice"
                        options=options(&[("", "Open"), ("sealed", "Sealed")])
                    />
                </div>
                <div class="checks" hidden=is_duel>
                    <CheckField path=option("deathSaves") label="Death saves" />
                    <CheckField path=option("opportunityAttacks") label="Opportunity attacks" />
                </div>
            </Section>
        </Form>
    }
}

/// Makes a choice among drawings, in which the default is to go by the name.
fn figures(names: impl Iterator<Item = &'static str>) -> Vec<(String, String)> {
    let named = names.map(|name| (name.into(), name.into()));
    options(&[("", "By name")]).into_iter().chain(named).collect()
}
