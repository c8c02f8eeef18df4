//! The form that picks the encounter and the walker.

use augury_author::KeyPath;
use augury_sim::{
    campaign::Stat,
    content::{Battle, Catalog, Content, Encounter, Rules},
    duel::Stats,
};
use augury_stage::icons;
use leptos::prelude::*;

use super::{OpenPack, deck::Deck, folder::Folder, tree::Tree};
use crate::{
    encounter::live_forecast::LiveForecast,
    form::{Form, NumberField, Section, SelectField, TextField},
    frame::Tab,
    source::Source,
};

pub const TAB: Tab = Tab { name: "Matchup", icon: icons::LuSwords, view: || Matchup().into_any() };

/// A catalog as the options of a field.
pub(super) fn named<T>(catalog: &Catalog<T>, name: impl Fn(&T) -> &str) -> Vec<(String, String)> {
    catalog.iter().map(|(slug, part)| (slug.clone(), name(part).into())).collect()
}

/// A skirmish is listed once for each company that can fight it.
fn encounters(content: &Content) -> Vec<(String, String)> {
    let name = |slug: &str, encounter: &Encounter| match &encounter.rules {
        Rules::Skirmish(setup)
            if content
                .battles
                .get(Battle::slug_of(slug))
                .is_some_and(|b| !b.companions.is_empty()) =>
        {
            let heroes: Vec<_> =
                setup.plan().heroes.iter().map(|hero| hero.creature.name.as_str()).collect();
            format!("{}: {}", encounter.name, heroes.join(", "))
        }
        _ => encounter.name.clone(),
    };
    content
        .encounters
        .iter()
        .map(|(slug, encounter)| (slug.clone(), name(slug, encounter)))
        .collect()
}

fn classes(content: &Content) -> Vec<(String, String)> {
    let mut classes = named(&content.classes, |class| &class.walker.name);
    classes.sort_by_key(|(slug, _)| Some(slug) != content.default_class.as_ref());
    classes
}

#[component]
fn Matchup() -> impl IntoView {
    let (source, pack) = (Source::expect(), OpenPack::expect());
    let opponent = Memo::new(move |_| {
        match &pack.read().encounters.get(&source.text_at(&KeyPath::of("encounter")))?.rules {
            Rules::Duel(setup) => Some(setup.opponent.stats.clone()),
            Rules::Skirmish(_) => None,
        }
    });
    let changes = |stats: Stats| {
        let at = |key| KeyPath::of("opponent").key(key);
        view! {
            <NumberField path=at("hp") label="Hit points" placeholder=stats.hp.to_string() />
            <NumberField path=at("damage") label="Damage" placeholder=stats.damage.to_string() />
            <NumberField path=at("defense") label="Defence" placeholder=stats.defense.to_string() />
        }
    };
    let no_walker =
        || view! { <p class="dim small">"Class, tree and deck count only in a duel."</p> };
    view! {
        <Form>
            <Section title="Pack">
                <Folder />
                <p class="field-problem">{move || source.problem_at(&KeyPath::of("pack"))}</p>
            </Section>
            <div class="fields">
                <SelectField
                    path=KeyPath::of("encounter")
                    label="Encounter"
                    options=Memo::new(move |_| encounters(&pack.read()))
                    clears=KeyPath::of("opponent")
                    wide=true
                />
                <TextField path=KeyPath::of("name") label="Draft name" wide=true />
            </div>
            <Show when=move || opponent.read().is_some() fallback=no_walker>
                <Section title="Try the opponent with">
                    <div class="fields">{move || opponent.get().map(changes)}</div>
                </Section>
                <Section title="Walker">
                    <SelectField path=KeyPath::of("class") label="Class" options=Memo::new(move |_| classes(&pack.read())) />
                    <Composed />
                </Section>
                <Deck />
                <Tree />
            </Show>
        </Form>
    }
}

/// The class's stats with the tree applied.
#[component]
fn Composed() -> impl IntoView {
    let fight = LiveForecast::expect().fight;
    let chips = move || {
        let fight = fight.get()?;
        let Rules::Duel(setup) = &fight.encounter.rules else { return None };
        let stats = &setup.walker.stats;
        let chip = |stat: Stat| view! { <li class="chip">{stat.label()} " " <b>{stat.show(stat.of(stats))}</b></li> };
        Some(Stat::all(&[stats]).into_iter().map(chip).collect_view())
    };
    view! { <ul class="row composed" aria-label="Stats">{chips}</ul> }
}
