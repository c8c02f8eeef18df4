//! A node's choices: cards on offer, things to do, and picking the card that one acts on.

use augury_sim::{
    campaign::OwnedCard,
    content::{Choice, Consequence, Content},
    duel::{Card, CardKey},
    run::{Command, View},
};
use augury_stage::{Glyph, duel::CardFace, icons};
use leptos::prelude::*;

use super::{Tale, tale::option_face};

#[component]
pub fn Choices(tale: Tale) -> impl IntoView {
    let picking_for = RwSignal::new(None::<Choice>);
    move || {
        tale.with(|view, content| {
            match picking_for
                .get()
                .filter(|picked| view.choices(content).any(|choice| choice == picked))
            {
                Some(choice) => picker(tale, view, content, &choice, picking_for),
                None => offers(tale, view, content, picking_for),
            }
        })
    }
}

fn offers(
    tale: Tale,
    view: &View,
    content: &Content,
    picking_for: RwSignal<Option<Choice>>,
) -> AnyView {
    let (mut cards, mut deeds) = (Vec::new(), Vec::new());
    for choice in view.choices(content) {
        let command = Command::Choose { choice: choice.id.clone(), card: None };
        if let Some(card) = offered_card(content, choice) {
            let price =
                choice.cost.iter().map(|(currency, amount)| format!(" · {amount} {currency}"));
            let caption = format!("{}{}", choice.label, price.collect::<String>());
            let refusal = tale.refusal(&command);
            let card = tale.button("card", command, view! { <CardFace card /> }.into_any());
            cards.push(view! { <div>{card}<p class="small dim">{caption} " " <span class="refusal">{refusal}</span></p></div> });
        } else if choice.needs_card() {
            let refusal =
                view.check_terms(content, choice).err().map(|refusal| refusal.to_string());
            let (barred, choice) = (refusal.is_some(), choice.clone());
            let face = option_face(icon(&choice), &choice.label, choice.lines(content), refusal);
            let pick = move |_| picking_for.set(Some(choice.clone()));
            deeds.push(
                view! { <button class="option" disabled=barred on:click=pick>{face}</button> }
                    .into_any(),
            );
        } else {
            deeds.push(tale.option(command, icon(choice), &choice.label, choice.lines(content)));
        }
    }
    view! {
        <div class="stack" role="group" aria-label="Choices">
            <div class="cards on-offer">{cards}</div>
            <div class="options">{deeds}</div>
        </div>
    }
    .into_any()
}

/// Shows each of the walker's cards as the choice would leave it.
fn picker(
    tale: Tale,
    view: &View,
    content: &Content,
    choice: &Choice,
    picking_for: RwSignal<Option<Choice>>,
) -> AnyView {
    let candidate = |owned: &OwnedCard| {
        view.check_choice(content, choice, Some(owned.id)).ok()?;
        let rework = |key: CardKey, each: &Consequence| {
            each.rework(content, &key).ok().flatten().unwrap_or(key)
        };
        let card = content.card(&choice.then.iter().fold(owned.key.clone(), rework)).ok()?;
        let command = Command::Choose { choice: choice.id.clone(), card: Some(owned.id) };
        Some(tale.button("card", command, view! { <CardFace card /> }.into_any()))
    };
    let cards: Vec<_> =
        view.walker.iter().flat_map(|walker| &walker.cards).filter_map(candidate).collect();
    let none =
        cards.is_empty().then(|| view! { <p class="empty">"None of your cards will do."</p> });
    view! {
        <div class="row spread">
            <h3>{choice.lines(content).join(" · ")}</h3>
            <button class="button" on:click=move |_| picking_for.set(None)>"Back"</button>
        </div>
        <div class="cards" role="group" aria-label="Pick a card">{cards}</div>
        {none}
    }
    .into_any()
}

fn offered_card(content: &Content, choice: &Choice) -> Option<Card> {
    let [Consequence::GainCard(slug)] = choice.then.as_slice() else { return None };
    content.card(&CardKey::plain(slug)).ok()
}

fn icon(choice: &Choice) -> Glyph {
    let telling = choice.then.iter().find_map(|consequence| match consequence {
        Consequence::HealPercent(_) => Some(icons::LuHeartPulse),
        Consequence::UpgradeCard => Some(icons::LuAnvil),
        Consequence::InscribeCard(_) => Some(icons::LuFeather),
        Consequence::RemoveCard => Some(icons::LuFlame),
        Consequence::GainCard(_) | Consequence::LendCard(_) => Some(icons::LuLayers),
        Consequence::Fight(_) => Some(icons::LuSwords),
        Consequence::Wallet(_) => Some(icons::LuCoins),
        Consequence::Reputation(_) => Some(icons::LuHandshake),
        Consequence::StartQuest(_) | Consequence::Lore(_) => Some(icons::LuScrollText),
        _ => None,
    });
    telling.unwrap_or(icons::LuChevronRight)
}
