//! The form for the walker's deck.

use augury_author::{KeyPath, draft::Value};
use augury_sim::duel::CardKey;
use augury_stage::{Icon, icons};
use leptos::prelude::*;

use super::{OpenPack, matchup::named};
use crate::{
    form::{CheckField, Each, NumberField, RemoveButton, Section, SelectField, options},
    source::Source,
};

fn copies(card: &str, count: usize) -> Value {
    Value::Map(vec![
        ("card".into(), Value::text(card)),
        ("count".into(), Value::number(count as u32)),
    ])
}

#[component]
pub(super) fn Deck() -> impl IntoView {
    let (source, pack, list) = (Source::expect(), OpenPack::expect(), || KeyPath::of("deck"));
    let is_own = Memo::new(move |_| source.get(&list()).is_some());
    let starting = Memo::new(move |_| {
        let (pack, class) = (pack.get(), source.text_at(&KeyPath::of("class")));
        let class =
            pack.classes.get(&class).or_else(|| pack.classes.get(pack.default_class.as_ref()?));
        let deck = class.map(|class| class.deck.as_slice()).unwrap_or_default();
        deck.chunk_by(PartialEq::eq).map(|run| (run[0].clone(), run.len())).collect::<Vec<_>>()
    });
    let change = move |_| {
        let deck = starting.read().iter().map(|(card, count)| copies(card, *count)).collect();
        source.edit(|file| file.set(&list(), Value::List(deck)));
    };
    let add = move |_| {
        let first = pack.read().cards.keys().next().cloned().unwrap_or_default();
        source.edit(|file| file.push(&list(), copies(&first, 1)));
    };
    let chip = move |(card, count): (String, usize)| {
        let name = pack.read().cards.get(&card).map(|card| card.name.clone());
        view! { <li class="chip">{name} {(count > 1).then(|| format!(" × {count}"))}</li> }
    };
    let of_class = move || {
        view! {
            <ul class="row composed">{move || starting.get().into_iter().map(chip).collect_view()}</ul>
            <button class="button add" on:click=change><Icon icon=icons::LuPencil />"Change the deck"</button>
        }
    };
    view! {
        <Section title="Deck">
            <Show when=move || is_own.get() fallback=of_class>
                <Each path=list() item=|path| view! { <Copies path /> }.into_any() />
                <div class="row spread">
                    <button class="button add" on:click=add><Icon icon=icons::LuPlus />"Add a card"</button>
                    <button class="button quiet" on:click=move |_| source.edit(|file| file.remove(&list()))>
                        "Use the class's deck"
                    </button>
                </div>
            </Show>
        </Section>
    }
}

#[component]
fn Copies(path: KeyPath) -> impl IntoView {
    let (source, pack, path) = (Source::expect(), OpenPack::expect(), StoredValue::new(path));
    let at = move |key: &str| path.read_value().key(key);
    let card = Memo::new(move |_| {
        let inscription = Some(source.text_at(&at("inscription"))).filter(|slug| !slug.is_empty());
        let upgraded = source.text_at(&at("upgraded")) == "true";
        pack.read().card(&CardKey { card: source.text_at(&at("card")), upgraded, inscription }).ok()
    });
    let name = Memo::new(move |_| card.get().map(|card| card.name).unwrap_or_default());
    let inscriptions = Memo::new(move |_| {
        [options(&[("", "None")]), named(&pack.read().inscriptions, |each| &each.name)].concat()
    });
    view! {
        <div class="entry entry-body copies" role="group" aria-label=name>
            <SelectField path=at("card") label="Card" options=Memo::new(move |_| named(&pack.read().cards, |card| &card.name)) />
            <NumberField path=at("count") label="Count" placeholder="1" />
            <SelectField path=at("inscription") label="Inscription" options=inscriptions />
            <RemoveButton path=path.get_value() label=Signal::derive(move || format!("Remove {}", name.get())) />
            <div class="row spread">
                <p class="dim">{move || card.get().map(|card| format!("Costs {}. {}", card.cost, card.lines().join(". ")))}</p>
                <CheckField path=at("upgraded") label="Upgraded" />
            </div>
        </div>
    }
}
