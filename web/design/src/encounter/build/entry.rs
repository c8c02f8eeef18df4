//! The forms for a skirmish's heroes and monsters.

use augury_author::{
    KeyPath,
    draft::{
        Value,
        roster::{self, Member},
    },
};
use augury_sim::skirmish::{Side, limits::MAX_COMBATANTS};
use augury_stage::{
    Icon, icons,
    skirmish::art::{Portrait, TokenIcon},
};
use leptos::prelude::*;

use super::{action::Action, figures};
use crate::{
    form::{
        AddButton, CheckField, Each, IconButton, NumberField, NumberSetting, OtherKeys,
        RemoveButton, Section, SelectField, TextField, options,
    },
    source::Source,
};

const NEW_HERO: &str = "{ name: Fighter, level: 3, hp: 24, ac: 16, actions: [{ name: Longsword, toHit: 5, damage: 1d8+3 }] }";
const NEW_MONSTER: &str = "{ name: Orc, xp: 100, hp: 15, ac: 13, actions: [{ name: Greataxe, toHit: 5, damage: 1d12+3 }] }";
const NEW_ACTION: &str = "{ name: Strike, toHit: 4, damage: 1d6+2 }";
const NEW_POISON: &str = "{ range: 3, turns: 3, damage: 2 }";

const ENTRY_KEYS: &[&str] = &[
    "name",
    "token",
    "count",
    "figure",
    "hp",
    "ac",
    "initiative",
    "speed",
    "targets",
    "actions",
    "poisonStrike",
    "size",
    "level",
    "xp",
    "boss",
    "surprised",
    "arrives",
    "unmodelled",
];
const SIZES: &[(&str, &str)] =
    &[("", "Medium"), ("2", "Large"), ("3", "Huge"), ("4", "Gargantuan")];
const TARGETS: &[(&str, &str)] = &[("", "Nearest"), ("weakest", "Weakest"), ("random", "Random")];

pub(super) fn portrait(member: &Member) -> (Portrait, bool) {
    let hero = member.side == Side::Heroes;
    (Portrait::choose(member.figure.as_deref(), &member.name, hero), hero)
}

#[component]
pub(super) fn Roster(side: Side) -> impl IntoView {
    let source = Source::expect();
    let members = Memo::new(move |_| -> Vec<_> {
        source.read(roster::members).into_iter().filter(|member| member.side == side).collect()
    });
    let (title, label, template) = match side {
        Side::Heroes => ("Heroes", "Add a hero", NEW_HERO),
        Side::Monsters => ("Monsters", "Add a monster", NEW_MONSTER),
    };
    let unfolded = RwSignal::new(None);
    let add = move |_| {
        source.edit(|file| roster::add(file, side, Value::parse(template).unwrap_or_default()));
        unfolded.set(members.read().last().map(|added| added.path.clone()));
    };
    view! {
        <Section title>
            <Each path=roster::list(side) item=move |path| view! { <Entry path side members unfolded /> }.into_any() />
            <button class="button add" on:click=add><Icon icon=icons::LuPlus />{label}</button>
        </Section>
    }
}

/// The numbers that are tuned most are always on show, and the rest fold away.
#[component]
fn Entry(
    path: KeyPath,
    side: Side,
    members: Memo<Vec<Member>>,
    unfolded: RwSignal<Option<KeyPath>>,
) -> impl IntoView {
    let (source, path) = (Source::expect(), StoredValue::new(path));
    let at = move |key: &str| path.read_value().key(key);
    let member =
        Memo::new(move |_| members.read().iter().find(|m| m.path == *path.read_value()).cloned());
    let name = move || member.get().map(|member| member.name).unwrap_or_default();
    let look = Memo::new(move |_| member.read().as_ref().map(portrait));
    let is_open = Memo::new(move |_| unfolded.get() == Some(path.get_value()));
    let count = Signal::derive(move || member.get().map_or(0.0, |member| member.count as f64));
    let set_count = move |count: f64| {
        source.redo_in(at("count"), |file| {
            roster::set_count(file, &path.read_value(), count as usize)
        });
    };
    view! {
        <div
            class="entry"
            class:wrong=move || source.has_problem_within(&path.read_value())
            role="group"
            aria-label=name
        >
            <div class="entry-head">
                {move || look.get().map(|(portrait, hero)| view! { <TokenIcon portrait hero /> })}
                <TextField path=at("name") label="Name" />
                <NumberSetting label="Count" value=count set=set_count min=1.0 max=MAX_COMBATANTS as f64 />
                <NumberField path=at("hp") label="HP" />
                <NumberField path=at("ac") label="AC" />
                <IconButton
                    icon=icons::LuChevronDown
                    label=Signal::derive(move || format!("More about {}", name()))
                    expanded=Signal::derive(move || Some(is_open.get()))
                    on:click=move |_| unfolded.set((!is_open.get()).then(|| path.get_value()))
                />
            </div>
            <Show when=move || is_open.get()>
                <Details path=path.get_value() side />
            </Show>
        </div>
    }
}

#[component]
fn Details(path: KeyPath, side: Side) -> impl IntoView {
    let (source, path) = (Source::expect(), StoredValue::new(path));
    let at = move |key: &str| path.read_value().key(key);
    let (worth, worth_label) = if side == Side::Heroes { ("level", "Level") } else { ("xp", "XP") };
    let has_poison = Memo::new(move |_| source.get(&at("poisonStrike")).is_some());
    let add_poison = move |_| {
        source.edit(|file| {
            file.set(&at("poisonStrike"), Value::parse(NEW_POISON).unwrap_or_default())
        });
    };
    let remove = move |_| source.edit(|file| roster::remove(file, &path.read_value()));
    view! {
        <div class="entry-body">
            <div class="fields">
                <NumberField path=at("initiative") label="Initiative" placeholder="0" />
                <NumberField path=at("speed") label="Speed" placeholder="6" />
                <SelectField path=at("targets") label="Targets" options=options(TARGETS) />
                <SelectField path=at("figure") label="Figure" options=figures(Portrait::ALL.iter().map(|p| p.name)) />
                <SelectField path=at("size") label="Size" options=options(SIZES) />
                <NumberField path=at(worth) label=worth_label />
                <NumberField path=at("arrives").key("round") label="Arrives in round" />
                <NumberField path=at("arrives").key("hpPercent") label="Or at HP %" />
            </div>
            <div class="checks">
                <CheckField path=at("surprised") label="Surprised" />
                <CheckField path=at("boss") label="Its fall ends the fight" />
            </div>
            <Each path=at("actions") item=|path| view! { <Action path /> }.into_any() />
            <Show when=move || has_poison.get()>
                <div class="action" role="group" aria-label="Poison strike">
                    <b class="small">"Poison strike"</b>
                    <NumberField path=at("poisonStrike").key("turns") label="Turns" />
                    <NumberField path=at("poisonStrike").key("damage") label="Damage" />
                    <NumberField path=at("poisonStrike").key("range") label="Range" />
                    <RemoveButton path=at("poisonStrike") label="Remove the poison strike" />
                </div>
            </Show>
            <OtherKeys path=path.get_value() shown=ENTRY_KEYS />
            <div class="row">
                <AddButton path=at("actions") label="Attack" template=NEW_ACTION />
                <button class="button quiet" hidden=has_poison on:click=add_poison>
                    <Icon icon=icons::LuPlus />
                    "Poison strike"
                </button>
                <button class="button quiet danger" on:click=remove>
                    <Icon icon=icons::LuTrash2 />
                    "Remove"
                </button>
            </div>
        </div>
    }
}
