//! The fields of an effect, its caster and its target.

use augury_author::KeyPath;
use augury_stage::icons;
use leptos::prelude::*;

use crate::{
    form::{CheckField, Form, NumberField, Section, SelectField, TextField, options},
    frame::Tab,
    source::Source,
};

pub const TAB: Tab = Tab { name: "Build", icon: icons::LuHammer, view: || Build().into_any() };

/// A key, its label, and what an arrow key adds.
type Number = (&'static str, &'static str, f64);

const EFFECT: &[Number] = &[
    ("base", "Base", 1.0),
    ("skillLvArg", "% per power", 1.0),
    ("period", "Period", 1.0),
    ("effectTime", "Effect time", 1.0),
    ("effectTimeSkillArg", "Time % per rank", 1.0),
    ("levelDiffArg", "Time % per level", 1.0),
    ("maxSkillLv", "Skill cap", 1.0),
    ("buffMaxLv", "Buff cap", 1.0),
];
const FLAGS: &[(&str, &str)] = &[
    ("hpPercent", "Percent of maximum hp"),
    ("fixedPower", "Fixed power"),
    ("showPowerLv", "Shows its rank"),
    ("noKill", "Never kills"),
];
const CAST: &[Number] = &[("magicLv", "Rank", 1.0), ("spellTime", "Spell time", 0.5)];
const CASTER: &[Number] =
    &[("level", "Level", 1.0), ("exRate", "exRate", 0.1), ("dotArg", "dotArg", 0.01)];
const MAGICAL: &[Number] = &[("mdmg", "Magic damage", 1.0), ("matk", "Magic attack", 10.0)];
const PHYSICAL: &[Number] = &[
    ("mainDmg", "Weapon damage", 1.0),
    ("mainAtkSpeed", "Weapon speed", 0.1),
    ("atk", "Attack", 10.0),
];
const TARGET: &[Number] = &[("level", "Level", 1.0), ("maxHp", "Maximum hp", 10.0)];

#[component]
fn Build() -> impl IntoView {
    let source = Source::expect();
    let effect = |key| KeyPath::of("effect").key(key);
    let is_physical = Memo::new(move |_| source.text_at(&effect("kind")) == "physical");
    let element = Memo::new(move |_| source.text_at(&effect("element")));
    let by_kind = move |part, physical: &'static [Number], magical: &'static [Number]| {
        move || numbers(part, if is_physical.get() { physical } else { magical })
    };
    let by_element = move |part, key, label| {
        move || {
            let element =
                Some(element.get()).filter(|element| !is_physical.get() && !element.is_empty())?;
            Some(
                view! { <NumberField path=KeyPath::of(part).key(key).key(&element) label step=0.05 /> },
            )
        }
    };
    let flags =
        FLAGS.iter().map(move |&(key, label)| view! { <CheckField path=effect(key) label /> });
    let kinds = options(&[("magical", "Magical"), ("physical", "Physical")]);
    view! {
        <Form>
            <Section title="Effect">
                <div class="fields">
                    <SelectField path=effect("kind") label="Kind" options=kinds />
                    <TextField path=effect("element") label="Element" />
                    {numbers("effect", EFFECT)}
                </div>
                <div class="row flags">{flags.collect_view()}</div>
            </Section>
            <Section title="Caster">
                <div class="fields">
                    {numbers("cast", CAST)}
                    {numbers("caster", CASTER)}
                    {by_kind("caster", PHYSICAL, MAGICAL)}
                    {by_element("caster", "magicPower", "Magic power")}
                </div>
                <CheckField path=KeyPath::of("caster").key("npc") label="An NPC, who may reach level 200" />
            </Section>
            <Section title="Target">
                <div class="fields">
                    {numbers("target", TARGET)}
                    {by_kind("target", &[("def", "Defence", 10.0)], &[("mdef", "Magic defence", 10.0)])}
                    {by_element("target", "resist", "Resist")}
                </div>
            </Section>
        </Form>
    }
}

fn numbers(part: &'static str, fields: &'static [Number]) -> impl IntoView {
    let field = |&(key, label, step): &Number| view! { <NumberField path=KeyPath::of(part).key(key) label step /> };
    fields.iter().map(field).collect_view()
}
