//! The walker's cards, by compartment, and the module that decides which are brought.

use augury_sim::{
    campaign::{OwnedCard, Walker},
    content::{Compartment, Content, Module},
    run::Command,
};
use augury_stage::{Icon, duel::CardFace, icons, words::count};
use leptos::prelude::*;

use super::Tale;

#[component]
pub fn Deck(tale: Tale) -> impl IntoView {
    move || tale.with(|view, content| Some(deck(tale, view.walker.as_ref()?, content)))
}

fn deck(tale: Tale, walker: &Walker, content: &Content) -> AnyView {
    let modules = content.modules.iter().map(|each| module(tale, walker, content, each));
    let compartments =
        content.compartments.iter().map(|each| compartment(tale, walker, content, each));
    let loose: Vec<_> = walker.cards.iter().filter(|card| card.compartment.is_none()).collect();
    let loose_title =
        if content.compartments.is_empty() { "Cards" } else { "On loan, for the next duel" };
    let in_a_fight = tale.with(|view, content| view.editable_walker(content).err());
    let warning = in_a_fight.or(walker.check_build(content).err()).map(|refusal| {
        view! { <p class="callout warn"><Icon icon=icons::LuCircleAlert />{refusal.to_string()}</p> }
    });
    view! {
        <div class="row spread">
            <h2>{count(walker.build(content).count(), "card")} " in your deck"</h2>
            <div class="row" role="group" aria-label="Module">{modules.collect_view()}</div>
        </div>
        <p class="small dim">"Pick a card to read it or to move it."</p>
        {warning}
        {(!loose.is_empty()).then(|| shelf(tale, loose_title.into(), true, &loose))}
        {compartments.collect_view()}
    }
    .into_any()
}

fn module(tale: Tale, walker: &Walker, content: &Content, module: &Module) -> AnyView {
    let is_selected = walker.module.as_ref() == Some(&module.id);
    let brought = content.compartments.iter().filter(|each| module.compartments.contains(&each.id));
    let brought = brought.map(|each| each.name.as_str()).collect::<Vec<_>>().join(" + ");
    let command = Command::SelectModule { module: module.id.clone() };
    let is_barred = !is_selected && tale.refusal(&command).is_some();
    view! {
        <button class="button" disabled=is_barred aria-pressed=is_selected.to_string() on:click=move |_| _ = tale.act(command.clone())>
            {module.name.clone()}
            <span class="module-parts">{brought}</span>
        </button>
    }
    .into_any()
}

fn compartment(
    tale: Tale,
    walker: &Walker,
    content: &Content,
    compartment: &Compartment,
) -> AnyView {
    let cards: Vec<_> = walker.cards_in(&compartment.id).collect();
    let title = match compartment.size {
        Some(size) => format!("{} ({} of {size})", compartment.name, cards.len()),
        None => format!("{} ({})", compartment.name, cards.len()),
    };
    shelf(tale, title, walker.counts(content, &compartment.id), &cards)
}

fn shelf(tale: Tale, title: String, is_brought: bool, cards: &[&OwnedCard]) -> AnyView {
    let (class, fate) =
        if is_brought { ("chip good", "Brought to duels") } else { ("chip", "Left behind") };
    view! {
        <section class="panel stack" aria-label=title.clone()>
            <div class="row spread"><h3>{title.clone()}</h3><span class=class>{fate}</span></div>
            <div class="cards">{cards.iter().map(|card| owned_card(tale, card)).collect_view()}</div>
            {cards.is_empty().then(|| view! { <p class="small dim">"Empty."</p> })}
        </section>
    }
    .into_any()
}

/// Pressed, the card shows its story and a button for each compartment that would take it.
fn owned_card(tale: Tale, owned: &OwnedCard) -> Option<AnyView> {
    let content = tale.content();
    let card = content.card(&owned.key).ok()?;
    let name = card.name.clone();
    let moves = content.compartments.iter().filter_map(|to| {
        let command = Command::StowCard { card: owned.id, compartment: to.id.clone() };
        let face = view! { <span class="visually-hidden">{format!("Move {name} to ")}</span><Icon icon=icons::LuArrowRight />{to.name.clone()} };
        let is_open = owned.compartment.as_ref() != Some(&to.id) && tale.refusal(&command).is_none();
        is_open.then(|| tale.button("button", command, face.into_any()))
    });
    let flavour = content.cards.get(&owned.key.card).map(|design| design.text.clone());
    let is_open = RwSignal::new(false);
    let shown = view! {
        <div>
            <button
                class="card"
                class:temporary=owned.lent
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.set(!is_open.get())
            >
                <CardFace card />
            </button>
            <div class="card-moves" hidden=move || !is_open.get()>
                <p class="prose small">{flavour}</p>
                {moves.collect_view()}
            </div>
        </div>
    };
    Some(shown.into_any())
}
